//! Sprite batching: y-sorts a frame's sprites and draws them, with their shadows and reflections,
//! in a few meshes.

use archipelago_content::Content;
use archipelago_geometry::shape::corners_of;
use archipelago_sim::{Clock, CurrentIsland, Sky};
use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::{NoFrustumCulling, RenderLayers},
    math::FloatOrd,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::{
    DrawLayer, DrawSet,
    atlas::{Pages, SpriteMaterial},
    canvas::{REFLECTION_LAYER, ReflectionCamera, SHADOW_LAYER},
    draw_list::{DrawList, SpriteDraw, WHITEN},
    light::shadow_transform,
};

/// With no sun to cast them, shadows are short and stay still.
const INDOOR_SHADOW: Mat2 = Mat2::from_diagonal(Vec2::new(1.0, 0.25));

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Outlined>()
        .add_systems(Startup, keep_mesh_buffer);
    app.add_systems(Update, arrange.pipe(show).in_set(DrawSet::Show));
}

/// Bevy drops a vertex buffer once all its meshes have changed, and then allocates another. One
/// mesh that never changes saves doing that in every frame.
fn keep_mesh_buffer(mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    let quad = Quads {
        corners: vec![default(); 4],
        texels: vec![default(); 4],
        colours: vec![default(); 4],
    };
    commands.spawn((Mesh2d(meshes.add(quad)), Visibility::Hidden));
}

/// The sprite to outline in this frame, and the outline's z.
#[derive(Resource, Default)]
pub(crate) struct Outlined(pub Option<(SpriteDraw, f32)>);

/// Consecutive sprites that share a layer and a texture, and so are drawn as one mesh.
struct Batch {
    layers: RenderLayers,
    layer: DrawLayer,
    material: Handle<SpriteMaterial>,
    /// The last sprite, if it has an outline. The outline is drawn between this batch and the next.
    outlined: Option<SpriteDraw>,
    quads: Quads,
}

#[derive(Default)]
struct Quads {
    corners: Vec<Vec3>,
    texels: Vec<Vec2>,
    colours: Vec<Vec4>,
}

impl From<Quads> for Mesh {
    fn from(
        Quads {
            corners,
            texels,
            colours,
        }: Quads,
    ) -> Self {
        let quads = (0..corners.len() as u32).step_by(4);
        let indices = quads.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::RENDER_WORLD,
        )
        .with_inserted_indices(Indices::U32(indices.collect()))
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, texels)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    }
}

fn arrange(
    mut draw_list: ResMut<DrawList>,
    content: Res<Content>,
    clock: Res<Clock>,
    sky: Res<Sky>,
    here: Res<CurrentIsland>,
    mirror: Single<&Camera, With<ReflectionCamera>>,
    mut pages: Pages,
) -> Vec<Batch> {
    draw_list
        .sort_by_cached_key(|sprite| (sprite.layer, FloatOrd(sprite.depth), FloatOrd(sprite.at.x)));
    let transform = if content.levels[here.0].is_indoors() {
        INDOOR_SHADOW
    } else {
        shadow_transform(sky.at(*clock), &content.tuning.day)
    };
    let upright = draw_list
        .iter()
        .filter(|sprite| sprite.has_shadow)
        .map(|&sprite| SpriteDraw {
            is_outlined: false,
            ..sprite
        });
    let shadows = upright.clone().map(|sprite| SpriteDraw {
        colour: WHITEN.with_alpha(sprite.colour.alpha()),
        ..sprite.transformed(transform)
    });
    let reflected = upright.filter(|sprite| mirror.is_active && sprite.is_reflected);
    let reflections =
        reflected.map(|sprite| sprite.transformed(Mat2::from_diagonal(Vec2::new(1.0, -1.0))));

    let mut batches = Vec::new();
    for sprite in shadows {
        add(sprite, &SHADOW_LAYER, &mut pages, &mut batches);
    }
    for sprite in reflections {
        add(sprite, &REFLECTION_LAYER, &mut pages, &mut batches);
    }
    for sprite in draw_list.drain(..) {
        add(sprite, &default(), &mut pages, &mut batches);
    }
    batches
}

fn add(sprite: SpriteDraw, layers: &RenderLayers, pages: &mut Pages, batches: &mut Vec<Batch>) {
    let Some(page) = pages.of(sprite.sheet) else {
        return;
    };
    let goes_on = |last: &Batch| {
        last.layer == sprite.layer
            && last.material == page.material
            && last.layers == *layers
            && last.outlined.is_none()
    };
    if !batches.last().is_some_and(goes_on) {
        batches.push(Batch {
            layers: layers.clone(),
            layer: sprite.layer,
            material: page.material.clone(),
            outlined: None,
            quads: default(),
        });
    }
    let Some(batch) = batches.last_mut() else {
        return;
    };
    batch.outlined = sprite.is_outlined.then_some(sprite);
    batch.quads.corners.extend(sprite.corners());
    batch
        .quads
        .texels
        .extend(corners_of(sprite.rect).map(|texel| texel + page.corner));
    batch
        .quads
        .colours
        .extend([sprite.colour.to_linear().to_vec4(); 4]);
}

/// Uploads the batches, reusing a pool of entities and mesh handles from frame to frame.
fn show(
    In(batches): In<Vec<Batch>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut outlined: ResMut<Outlined>,
    mut commands: Commands,
    mut pools: Local<[Vec<(Entity, Handle<Mesh>)>; 3]>,
) {
    outlined.0 = None;
    let step = DrawLayer::THICKNESS / (batches.len() + 1) as f32;
    let mut batches = batches.into_iter().peekable();
    for (layers, pool) in [SHADOW_LAYER, REFLECTION_LAYER, default()]
        .iter()
        .zip(pools.iter_mut())
    {
        let mut used = 0;
        while let Some(batch) = batches.next_if(|batch| batch.layers == *layers) {
            if used == pool.len() {
                pool.push((
                    commands.spawn((layers.clone(), NoFrustumCulling)).id(),
                    meshes.reserve_handle(),
                ));
            }
            let (entity, mesh) = &pool[used];
            used += 1;
            let z = batch.layer.z() + used as f32 * step;
            outlined.0 = batch
                .outlined
                .map(|sprite| (sprite, z + step / 2.0))
                .or(outlined.0);
            commands.entity(*entity).insert((
                Mesh2d(mesh.clone()),
                MeshMaterial2d(batch.material.clone()),
                Transform::from_xyz(0.0, 0.0, z),
                Visibility::Inherited,
            ));
            meshes
                .insert(mesh, batch.quads.into())
                .expect("its handle is held");
        }
        for &(entity, _) in pool[used..].iter() {
            commands.entity(entity).insert(Visibility::Hidden);
        }
    }
}
