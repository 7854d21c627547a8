//! Sorts a frame's stamps by their feet, and draws them with their shadows and reflections in a few meshes.

use archipelago_content::Content;
use archipelago_geometry::shape::corners_of;
use archipelago_sim::{Clock, Sky};
use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::{NoFrustumCulling, RenderLayers},
    math::FloatOrd,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::{
    Drawing, Plane,
    atlas::{Ink, Pages},
    canvas::{REFLECTION_LAYER, ReflectionCamera, SHADOW_LAYER},
    light::shadow_form,
    stamps::{Stamp, Stamps, WHITEN},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Outlined>().add_systems(Startup, keep_the_buffer);
    app.add_systems(Update, arrange.pipe(show).in_set(Drawing::Show));
}

/// Bevy drops a vertex buffer once all its meshes have changed, and then allocates another. One mesh that
/// never changes saves doing that in every frame.
fn keep_the_buffer(mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    let quad = Quads { corners: vec![default(); 4], texels: vec![default(); 4], colours: vec![default(); 4] };
    commands.spawn((Mesh2d(meshes.add(quad)), Visibility::Hidden));
}

/// The stamp that is to have an outline, and the z for that.
#[derive(Resource, Default)]
pub(crate) struct Outlined(pub Option<(Stamp, f32)>);

/// Stamps that follow each other in one plane, from one texture.
struct Batch {
    layers: RenderLayers,
    plane: Plane,
    ink: Handle<Ink>,
    /// The last of them, if it has an outline, which goes between this batch and the next.
    outlined: Option<Stamp>,
    quads: Quads,
}

#[derive(Default)]
struct Quads {
    corners: Vec<Vec3>,
    texels: Vec<Vec2>,
    colours: Vec<Vec4>,
}

impl From<Quads> for Mesh {
    fn from(Quads { corners, texels, colours }: Quads) -> Self {
        let quads = (0..corners.len() as u32).step_by(4);
        let indices = quads.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_indices(Indices::U32(indices.collect()))
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, texels)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    }
}

fn arrange(
    mut stamps: ResMut<Stamps>,
    (content, clock, sky): (Res<Content>, Res<Clock>, Res<Sky>),
    mirror: Single<&Camera, With<ReflectionCamera>>,
    mut pages: Pages,
) -> Vec<Batch> {
    stamps.sort_by_cached_key(|stamp| (stamp.plane, FloatOrd(stamp.depth), FloatOrd(stamp.at.x)));
    let form = shadow_form(sky.at(*clock), &content.tuning.day);
    let standing =
        stamps.iter().filter(|stamp| stamp.has_shadow).map(|&stamp| Stamp { is_outlined: false, ..stamp });
    let shadows = standing
        .clone()
        .map(|stamp| Stamp { colour: WHITEN.with_alpha(stamp.colour.alpha()), ..stamp.formed(form) });
    let reflected = standing.filter(|stamp| mirror.is_active && stamp.is_reflected);
    let reflections = reflected.map(|stamp| stamp.formed(Mat2::from_diagonal(Vec2::new(1.0, -1.0))));

    let mut batches = Vec::new();
    shadows.for_each(|stamp| add(stamp, &SHADOW_LAYER, &mut pages, &mut batches));
    reflections.for_each(|stamp| add(stamp, &REFLECTION_LAYER, &mut pages, &mut batches));
    stamps.drain(..).for_each(|stamp| add(stamp, &default(), &mut pages, &mut batches));
    batches
}

fn add(stamp: Stamp, layers: &RenderLayers, pages: &mut Pages, batches: &mut Vec<Batch>) {
    let Some(page) = pages.of(stamp.sheet) else { return };
    let goes_on = |last: &Batch| {
        last.plane == stamp.plane && last.ink == page.ink && last.layers == *layers && last.outlined.is_none()
    };
    if !batches.last().is_some_and(goes_on) {
        batches.push(Batch {
            layers: layers.clone(),
            plane: stamp.plane,
            ink: page.ink.clone(),
            outlined: None,
            quads: default(),
        });
    }
    let Some(batch) = batches.last_mut() else { return };
    batch.outlined = stamp.is_outlined.then_some(stamp);
    batch.quads.corners.extend(stamp.corners());
    batch.quads.texels.extend(corners_of(stamp.rect).map(|texel| texel + page.corner));
    batch.quads.colours.extend([stamp.colour.to_linear().to_vec4(); 4]);
}

/// Through entities and meshes that are used again in each frame.
fn show(
    In(batches): In<Vec<Batch>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut outlined: ResMut<Outlined>,
    mut commands: Commands,
    mut pools: Local<[Vec<(Entity, Handle<Mesh>)>; 3]>,
) {
    outlined.0 = None;
    let (step, mut batches) = (Plane::THICKNESS / (batches.len() + 1) as f32, batches.into_iter().peekable());
    for (layers, pool) in [SHADOW_LAYER, REFLECTION_LAYER, default()].iter().zip(pools.iter_mut()) {
        let mut used = 0;
        while let Some(batch) = batches.next_if(|batch| batch.layers == *layers) {
            if used == pool.len() {
                pool.push((commands.spawn((layers.clone(), NoFrustumCulling)).id(), meshes.reserve_handle()));
            }
            let (entity, mesh) = &pool[used];
            used += 1;
            let z = batch.plane.z() + used as f32 * step;
            outlined.0 = batch.outlined.map(|stamp| (stamp, z + step / 2.0)).or(outlined.0);
            commands.entity(*entity).insert((
                Mesh2d(mesh.clone()),
                MeshMaterial2d(batch.ink.clone()),
                Transform::from_xyz(0.0, 0.0, z),
                Visibility::Inherited,
            ));
            meshes.insert(mesh, batch.quads.into()).expect("its handle is held");
        }
        pool[used..].iter().for_each(|&(entity, _)| _ = commands.entity(entity).insert(Visibility::Hidden));
    }
}
