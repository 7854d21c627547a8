//! Bevy with nothing of the game in it.

use bevy::{prelude::*, window::PresentMode, winit::WinitSettings};
use bevy_ecs_tiled::prelude::*;

use crate::islands::HOME;

pub fn window(size: UVec2) -> App {
    let window = Window {
        resolution: size.into(),
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(AssetPlugin {
            file_path: env!("CARGO_MANIFEST_DIR").into(),
            ..default()
        })
        .set(ImagePlugin::default_nearest());
    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(WinitSettings::continuous());
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app
}

/// The same part of the home island, as `bevy_ecs_tiled` draws it: its tiles, and a sprite for each
/// object.
pub fn with_the_map(size: UVec2, centre: Vec2) -> App {
    let mut app = window(size);
    app.add_plugins(TiledPlugin(TiledPluginConfig {
        tiled_types_export_file: None,
        ..default()
    }));
    let spawn = move |mut camera: Single<&mut Transform, With<Camera>>,
                      assets: Res<AssetServer>,
                      mut commands: Commands| {
        commands.spawn((TiledMap(assets.load(HOME)), TilemapAnchor::TopLeft));
        let scale = 1.0 / (size.y as f32 / 270.0).round();
        **camera =
            Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(Vec3::new(scale, scale, 1.0));
    };
    app.add_systems(Startup, spawn);
    app
}

pub fn has_its_map(maps: Query<(), (With<TiledMap>, With<Children>)>) -> bool {
    !maps.is_empty()
}
