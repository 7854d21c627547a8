//! Captures the thumbnail for a save slot.

use std::io::Cursor;

use archipelago_session::{Saving, TakesPictures};
use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{DrawSet, Viewport, canvas::WorldCamera};

/// The thumbnail's size. It is cropped from the centre of the canvas, without scaling.
pub const THUMBNAIL: UVec2 = UVec2::new(104, 54);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TakesPictures>()
        .add_systems(Update, request_screenshot.after(DrawSet::Show));
}

fn request_screenshot(
    canvas: Single<&RenderTarget, With<WorldCamera>>,
    viewport: Res<Viewport>,
    mut saving: ResMut<Saving>,
    mut commands: Commands,
) {
    // Wait for the fade-in to end, by when the new island has been drawn.
    if viewport.brightness == 1.0 && saving.take_thumbnail_request() {
        commands
            .spawn(Screenshot((*canvas).clone()))
            .observe(store_thumbnail);
    }
}

fn store_thumbnail(shot: On<ScreenshotCaptured>, mut saving: ResMut<Saving>) -> Result {
    let corner = shot.image.size().saturating_sub(THUMBNAIL) / 2;
    let picture = shot.image.clone().try_into_dynamic()?.crop_imm(
        corner.x,
        corner.y,
        THUMBNAIL.x,
        THUMBNAIL.y,
    );
    let mut png = Cursor::new(Vec::new());
    picture
        .into_rgb8()
        .write_to(&mut png, image::ImageFormat::Png)?;
    saving.keep_picture(png.into_inner());
    Ok(())
}
