//! The colour of the hour, cloud shadows, and the pools that fires and torches cut out of the night.

use std::f32::consts::TAU;

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
        SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{Drawing, Plane, Smooth, Viewport, camera::CHEST, canvas::cover};
use crate::{
    content::{Content, Day, Light},
    sim::{Clock, Pack, Position, Standing},
};

/// As in the shader. The nearest to the middle of the view are the ones that shine.
const MAX_LAMPS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Lighting>::default());
    app.add_systems(Startup, spawn).add_systems(Update, update.in_set(Drawing::Show));
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Lighting {
    #[uniform(0)]
    daylight: LinearRgba,
    /// The position and radius of each.
    #[uniform(0)]
    lamps: [Vec4; MAX_LAMPS],
    #[uniform(0)]
    colours: [Vec4; MAX_LAMPS],
    #[uniform(0)]
    lamp_count: u32,
    #[uniform(0)]
    seconds: f32,
}

impl Material2d for Lighting {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/light.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// Multiplies the canvas by twice the shader's colour, so that a fire can be brighter than day.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let color = BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor: BlendFactor::Src,
            operation: BlendOperation::Add,
        };
        for target in descriptor.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets).flatten() {
            target.blend = Some(BlendState { color, alpha: BlendComponent::OVER });
        }
        Ok(())
    }
}

pub fn daylight(clock: Clock, content: &Content) -> Srgba {
    let (hour, colours) = (clock.hour(&content.tuning.day), &content.effects.daylight);
    let next = colours.partition_point(|(at, _)| at.0 <= hour);
    let [(from, early), (to, late)] =
        [next + colours.len() - 1, next].map(|index| colours[index % colours.len()]);
    let span = (to.0 - from.0).rem_euclid(24.0).max(f32::EPSILON);
    early.0.mix(&late.0, ((hour - from.0).rem_euclid(24.0) / span).min(1.0))
}

/// Lays a picture on the ground. Shadows swing east through the day, and back under the moon.
pub(super) fn shadow_form(clock: Clock, day: &Day) -> Mat2 {
    let lean = 0.6 - 0.65 * ((clock.hour(day) - day.dawn.0) / 24.0 * TAU).cos();
    Mat2::from_cols(Vec2::X, Vec2::new(-lean, 0.42))
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Lighting>>) {
    commands.spawn((cover(Plane::Light, &mut meshes), MeshMaterial2d(materials.add(Lighting::default()))));
}

fn update(
    sheet: Single<&MeshMaterial2d<Lighting>>,
    props: Query<(&Standing, &Position)>,
    (content, clock, pack): (Res<Content>, Res<Clock>, Res<Pack>),
    smooth: Smooth,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut materials: ResMut<Assets<Lighting>>,
) {
    let Some(mut lighting) = materials.get_mut(*sheet) else { return };
    let near = viewport.area().inflate(viewport.size.y);
    let standing = props.iter().filter(|(_, at)| near.contains(at.0));
    let standing = standing.filter_map(|(standing, at)| Some((at.0, content.props[standing.kind].light?)));
    let carried = pack
        .slots
        .stacks()
        .filter_map(|stack| content.items[stack.item].light)
        .max_by_key(|light| light.radius.0 as u32);
    let mut lamps: Vec<(Vec2, Light)> =
        standing.chain(carried.map(|light| (smooth.player(), light))).collect();
    lamps.sort_by_key(|(at, _)| at.distance(viewport.centre) as u32);
    lamps.truncate(MAX_LAMPS);

    lighting.daylight = daylight(*clock, &content).into();
    lighting.seconds = time.elapsed_secs_wrapped();
    lighting.lamp_count = lamps.len() as u32;
    for (index, (at, light)) in lamps.into_iter().enumerate() {
        lighting.lamps[index] = (at + CHEST / 2.0).round().extend(light.radius.0).extend(0.0);
        lighting.colours[index] = LinearRgba::from(light.colour.0).to_vec4();
    }
}
