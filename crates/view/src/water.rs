//! Draws the sea over the tiles, from the same heights as the simulation, and ponds' reflections.

use archipelago_content::{Ground, Moment, level::Terrain};
use archipelago_geometry::grid::cells_between;
use archipelago_sim::{Creature, Position, Progress, Surroundings, sailing::Fleet};
use bevy::{
    asset::RenderAssetUsages,
    camera::RenderTarget,
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::{
    DrawLayer, DrawSet, Smooth, Viewport,
    canvas::{ReflectionCamera, cover},
    cues::CueWriter,
    daylight,
    set_pieces::Scenery,
    shown_if,
};

/// The height of the seabed where the map has no tile.
const ABYSS: f32 = -4.0;
const SECONDS_BETWEEN_RIPPLES: f32 = 0.7;
/// The offset from the player's feet to the face of their reflection.
const REFLECTED_FACE: Vec2 = Vec2::new(0.0, 21.0);
/// Shifts the ripples over the reflection further out, to keep them off the pond's bank.
const BANK: f32 = 7.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<WaterMaterial>::default());
    app.add_systems(PostStartup, spawn);
    app.add_systems(
        Update,
        (
            (ripple, look_for_ponds).in_set(DrawSet::React),
            update.in_set(DrawSet::Show),
        ),
    );
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct WaterMaterial {
    #[uniform(0)]
    origin: Vec2,
    #[uniform(0)]
    tile_size: Vec2,
    #[uniform(0)]
    tide: f32,
    #[uniform(0)]
    seconds: f32,
    /// A multiplier for the sea's blue, since golden light would otherwise turn it green.
    #[uniform(0)]
    blueing: f32,
    /// Of the boat that the player is aboard, or 0. Water shallower than this is hatched.
    #[uniform(0)]
    draught: f32,
    /// A texel for each tile, holding the heights of its four corners.
    #[texture(1, filterable = false)]
    heights: Option<Handle<Image>>,
    /// A texel for each tile, holding 1 for each corner that is fresh water.
    #[texture(2, filterable = false)]
    ponds: Option<Handle<Image>>,
    #[texture(3)]
    reflections: Option<Handle<Image>>,
}

impl Material2d for WaterMaterial {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/water.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(
    mirror: Single<&RenderTarget, With<ReflectionCamera>>,
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<WaterMaterial>>,
) {
    let water = WaterMaterial {
        reflections: mirror.as_image().cloned(),
        ..default()
    };
    commands.spawn((
        cover(DrawLayer::Water, &mut meshes),
        MeshMaterial2d(materials.add(water)),
    ));
}

/// Spawns ripples round anything that stands in the sea, and over the player's reflection until the
/// story reveals it.
fn ripple(
    creatures: Query<&Position, With<Creature>>,
    around: Surroundings,
    smooth: Smooth,
    progress: Progress,
    scenery: Res<Scenery>,
    time: Res<Time>,
    mut cues: CueWriter,
) {
    if time.elapsed_secs() % SECONDS_BETWEEN_RIPPLES >= time.delta_secs()
        || !matches!(*scenery, Scenery::Island)
    {
        return;
    }
    let feet = creatures.iter().map(|at| at.0).chain([smooth.player()]);
    let face = smooth.player() + REFLECTED_FACE;
    for at in feet.filter(|&at| around.depth_at(at) > 0.0) {
        cues.play_moment(Moment("Ripple"), at - Vec2::Y * 2.0);
    }
    let is_pond = around
        .level()
        .terrain
        .ground_at(face)
        .is_some_and(|ground| ground.drinkable);
    if !progress.situation().guise().is_reflected && is_pond {
        cues.play_moment(Moment("Reflection"), face + Vec2::Y * BANK);
    }
}

/// Enables the reflection camera only while a pond is in view.
fn look_for_ponds(
    mut mirror: Single<&mut Camera, With<ReflectionCamera>>,
    around: Surroundings,
    viewport: Res<Viewport>,
) {
    let terrain = &around.level().terrain;
    let view = viewport.area();
    let tiles = cells_between(terrain.tile_at(view.min) - 1, terrain.tile_at(view.max) + 1);
    mirror.is_active = tiles
        .filter_map(|tile| terrain.corners(tile))
        .flatten()
        .any(|ground| ground.drinkable);
}

fn update(
    sea: Single<(&MeshMaterial2d<WaterMaterial>, &mut Visibility)>,
    scenery: Res<Scenery>,
    around: Surroundings,
    fleet: Fleet,
    time: Res<Time>,
    mut materials: ResMut<Assets<WaterMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (sea, mut visibility) = sea.into_inner();
    visibility.set_if_neq(shown_if(matches!(*scenery, Scenery::Island)));
    let Some(mut water) = materials.get_mut(sea) else {
        return;
    };
    water.tide = around.tide();
    water.draught = fleet.manned(&around).map_or(0.0, |boat| boat.draught());
    water.seconds = time.elapsed_secs_wrapped();
    let light = LinearRgba::from(daylight(around.sky.at(*around.clock), &around.content));
    water.blueing = (light.green / light.blue.max(0.01)).clamp(1.0, 2.0);
    if around.here.is_changed() {
        let terrain = &around.level().terrain;
        water.origin = terrain.area().min;
        water.tile_size = terrain.tile_size();
        // A large tile may overhang a cell that has no tile of its own. Keep such a cell dry.
        let bed = |cell| {
            if around
                .level()
                .backdrop
                .shows_anything(terrain.rect_of(cell).center())
            {
                -ABYSS
            } else {
                ABYSS
            }
        };
        water.heights = Some(images.add(at_corners(terrain, bed, |ground| ground.floods_at)));
        water.ponds = Some(images.add(at_corners(
            terrain,
            |_| 0.0,
            |ground| ground.drinkable.into(),
        )));
    }
}

fn at_corners(
    terrain: &Terrain,
    unpainted: impl Fn(IVec2) -> f32,
    value: fn(&Ground) -> f32,
) -> Image {
    let corners = |cell| {
        terrain
            .corners(cell)
            .map_or([unpainted(cell); 4], |corners| corners.map(value))
    };
    let texels = cells_between(IVec2::ZERO, terrain.size() - 1)
        .flat_map(corners)
        .flat_map(f32::to_le_bytes)
        .collect();
    let size = Extent3d {
        width: terrain.size().x as u32,
        height: terrain.size().y as u32,
        ..default()
    };
    Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::Rgba32Float,
        RenderAssetUsages::RENDER_WORLD,
    )
}
