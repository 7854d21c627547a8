//! The island's tile layers, drawn by `bevy_ecs_tiled`.

use bevy::prelude::*;
use bevy_ecs_tiled::prelude::*;

use super::{Drawing, Plane, files::Served, to_bevy};
use crate::{
    content::digest,
    sim::{Here, Surroundings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TiledPlugin(TiledPluginConfig { tiled_types_export_file: None, ..default() }));
    app.add_systems(Update, (request.run_if(resource_changed::<Here>), retire).chain().in_set(Drawing::Show));
}

/// The name under which its map is served.
#[derive(Component)]
pub struct Backdrop(String);

/// It stays until the next is ready, so that a reload doesn't flash.
#[derive(Component)]
pub struct Outdated;

pub fn is_drawn(current: Query<(), (With<Backdrop>, With<Children>, Without<Outdated>)>) -> bool {
    !current.is_empty()
}

fn request(
    around: Surroundings,
    current: Query<(Entity, &Backdrop), Without<Outdated>>,
    served: Res<Served>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    let level = around.level();
    let corner = level.terrain.area().min;
    let name = format!("{}.tmx", digest(format!("{corner}{}", level.backdrop)));
    if current.iter().any(|(_, backdrop)| backdrop.0 == name) {
        return;
    }
    for (entity, _) in &current {
        commands.entity(entity).insert(Outdated);
    }
    served.root.insert_asset_text(name.as_ref(), &level.backdrop);
    commands.spawn((
        TiledMap(assets.load(name.clone())),
        Backdrop(name),
        TilemapAnchor::TopLeft,
        TiledMapLayerZOffset(0.1),
        // Small chunks, so that little is drawn beyond the view.
        TilemapRenderSettings { render_chunk_size: UVec2::splat(24), y_sort: false },
        Transform::from_translation(to_bevy(corner, Plane::Tiles.z())),
    ));
}

fn retire(
    backdrops: Query<(Entity, &Backdrop, Has<Outdated>, Has<Children>)>,
    served: Res<Served>,
    mut commands: Commands,
) {
    let Some((_, current, ..)) =
        backdrops.iter().find(|&(.., is_outdated, is_ready)| is_ready && !is_outdated)
    else {
        return;
    };
    for (entity, backdrop, ..) in backdrops.iter().filter(|&(_, _, is_outdated, _)| is_outdated) {
        commands.entity(entity).despawn();
        if backdrop.0 != current.0 {
            served.root.remove_asset(backdrop.0.as_ref());
        }
    }
}
