//! Renders to an offscreen image instead of the window, which is then never opened.

use bevy::{camera::RenderTarget, prelude::*, render::render_resource::TextureFormat};

use crate::WindowCamera;

pub fn plugin(app: &mut App) {
    app.add_systems(First, match_window);
}

fn match_window(
    window: Single<&Window, Changed<Window>>,
    mut target: Single<&mut RenderTarget, With<WindowCamera>>,
    mut images: ResMut<Assets<Image>>,
) {
    let size = window.physical_size();
    let picture = target.as_image().and_then(|handle| images.get(handle));
    if picture.is_none_or(|picture| picture.size() != size) {
        let picture =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        **target = RenderTarget::Image(images.add(picture).into());
    }
}
