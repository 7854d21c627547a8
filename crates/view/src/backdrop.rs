//! The island's tile map, drawn by `bevy_ecs_tiled`.

use archipelago_sim::{CurrentIsland, Surroundings};
use bevy::prelude::*;
use bevy_ecs_tiled::prelude::*;

use crate::{DrawLayer, DrawSet, files::Served, to_bevy};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(TiledPlugin(TiledPluginConfig {
        tiled_types_export_file: None,
        ..default()
    }));
    app.add_systems(
        Update,
        (request.run_if(resource_changed::<CurrentIsland>), retire)
            .chain()
            .in_set(DrawSet::Show),
    );
}

#[derive(Component)]
pub struct BackdropMap {
    name: String,
    /// The files generated for this map and added to the in-memory asset source.
    files: Vec<String>,
}

/// Marks a replaced tile map. It stays until the next is ready, so that a reload doesn't flash.
#[derive(Component)]
pub struct Outdated;

pub fn is_drawn(
    current: Query<(), (With<BackdropMap>, With<Children>, Without<Outdated>)>,
) -> bool {
    !current.is_empty()
}

fn request(
    around: Surroundings,
    current: Query<(Entity, &BackdropMap), Without<Outdated>>,
    served: Res<Served>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    let level = around.level();
    let corner = level.terrain.area().min;
    let name = level.backdrop.name.clone();
    if current.iter().any(|(_, backdrop)| backdrop.name == name) {
        return;
    }
    for (entity, _) in &current {
        commands.entity(entity).insert(Outdated);
    }
    let serve = |(file, bytes): (String, Vec<u8>)| {
        served.root.insert_asset(file.as_ref(), bytes);
        file
    };
    let files: Vec<String> = level.backdrop.paint().into_iter().map(serve).collect();
    commands.spawn((
        TiledMap(assets.load(files[0].clone())),
        BackdropMap { name, files },
        TilemapAnchor::TopLeft,
        TiledMapLayerZOffset(0.1),
        // Small chunks, so that little is drawn beyond the view.
        TilemapRenderSettings {
            render_chunk_size: UVec2::splat(24),
            y_sort: false,
        },
        Transform::from_translation(to_bevy(corner, DrawLayer::Tiles.z())),
    ));
}

fn retire(
    backdrops: Query<(Entity, &BackdropMap, Has<Outdated>, Has<Children>)>,
    served: Res<Served>,
    mut commands: Commands,
) {
    let Some((_, current, ..)) = backdrops
        .iter()
        .find(|&(.., is_outdated, is_ready)| is_ready && !is_outdated)
    else {
        return;
    };
    for (entity, backdrop, ..) in backdrops
        .iter()
        .filter(|&(_, _, is_outdated, _)| is_outdated)
    {
        commands.entity(entity).despawn();
        for file in backdrop
            .files
            .iter()
            .filter(|file| !current.files.contains(file))
        {
            served.root.remove_asset(file.as_ref());
        }
    }
}
