//! Takes the picture that a save's slot shows.

use std::io::Cursor;

use archipelago_session::{Saving, TakesPictures};
use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{DrawSet, Viewport, canvas::WorldCamera};

/// It is cut from the middle of the canvas, so its pixels are the world's.
pub const THUMBNAIL: UVec2 = UVec2::new(104, 54);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TakesPictures>()
        .add_systems(Update, ask.after(DrawSet::Show));
}

fn ask(
    canvas: Single<&RenderTarget, With<WorldCamera>>,
    viewport: Res<Viewport>,
    mut saving: ResMut<Saving>,
    mut commands: Commands,
) {
    // By the end of a fade, the island that it leads to has been drawn.
    if viewport.brightness == 1.0 && saving.take_wish_for_picture() {
        commands.spawn(Screenshot((*canvas).clone())).observe(keep);
    }
}

fn keep(shot: On<ScreenshotCaptured>, mut saving: ResMut<Saving>) -> Result {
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
