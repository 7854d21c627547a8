//! The sea, painted over the tiles from the same heights that the rules use.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{
    Drawing, Plane,
    canvas::cover,
    set_pieces::{Scenery, shown_if},
};
use crate::{content::level::Terrain, geometry::grid::cells_between, sim::Surroundings};

/// The height of the sea's bed where no tile is painted.
const ABYSS: f32 = -4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Water>::default());
    app.add_systems(Startup, spawn).add_systems(Update, update.in_set(Drawing::Show));
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Water {
    #[uniform(0)]
    origin: Vec2,
    #[uniform(0)]
    tile_size: Vec2,
    #[uniform(0)]
    tide: f32,
    #[uniform(0)]
    seconds: f32,
    /// A texel for each tile, holding the heights of its four corners.
    #[texture(1, filterable = false)]
    heights: Option<Handle<Image>>,
}

impl Material2d for Water {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/water.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Water>>) {
    commands.spawn((cover(Plane::Water, &mut meshes), MeshMaterial2d(materials.add(Water::default()))));
}

fn update(
    sea: Single<(&MeshMaterial2d<Water>, &mut Visibility)>,
    scenery: Res<Scenery>,
    around: Surroundings,
    time: Res<Time>,
    mut materials: ResMut<Assets<Water>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (sea, mut visibility) = sea.into_inner();
    visibility.set_if_neq(shown_if(matches!(*scenery, Scenery::Island)));
    let Some(mut water) = materials.get_mut(sea) else { return };
    (water.tide, water.seconds) = (around.tide(), time.elapsed_secs_wrapped());
    if around.here.is_changed() {
        let terrain = &around.level().terrain;
        (water.origin, water.tile_size) = (terrain.area().min, terrain.tile_size());
        water.heights = Some(images.add(heights(terrain)));
    }
}

fn heights(terrain: &Terrain) -> Image {
    let corners =
        |cell| terrain.corners(cell).map_or([ABYSS; 4], |corners| corners.map(|ground| ground.floods_at));
    let texels =
        cells_between(IVec2::ZERO, terrain.size() - 1).flat_map(corners).flat_map(f32::to_le_bytes).collect();
    let size = Extent3d { width: terrain.size().x as u32, height: terrain.size().y as u32, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::Rgba32Float,
        RenderAssetUsages::RENDER_WORLD,
    )
}
