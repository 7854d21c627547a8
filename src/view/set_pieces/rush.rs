//! The lens of the dune run: stars bloom, and with speed the view widens and its edge blurs.

use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::Tonemapping,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::shown_if;
use crate::{
    sim::set_pieces::{Run, State},
    view::{
        Drawing, Viewport,
        canvas::{Canvas, WINDOW_LAYER, WorldCamera},
    },
};

/// The speeds between which the effect builds up, in pixels a second.
const SPEEDS: (f32, f32) = (120.0, 260.0);
const WIDEST: f32 = 0.22;
const EASING: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Rush>::default()).add_systems(PostStartup, spawn);
    app.add_systems(Update, update.before(Drawing::Camera));
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Rush {
    /// From 0 to 1, in x.
    #[uniform(0)]
    strength: Vec4,
    #[texture(1)]
    #[sampler(2)]
    canvas: Handle<Image>,
}

impl Material2d for Rush {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/rush.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(
    canvas: Single<(Entity, &Sprite), With<Canvas>>,
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Rush>>,
) {
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        MeshMaterial2d(materials.add(Rush { canvas: canvas.1.image.clone(), ..default() })),
        Transform::from_xyz(0.0, 0.0, 1.0),
        Visibility::Hidden,
        WINDOW_LAYER,
        ChildOf(canvas.0),
    ));
}

fn update(
    sheet: Single<(&MeshMaterial2d<Rush>, &mut Visibility)>,
    camera: Single<(Entity, Has<Bloom>), With<WorldCamera>>,
    run: Option<Res<Run>>,
    time: Res<Time>,
    mut viewport: ResMut<Viewport>,
    mut materials: ResMut<Assets<Rush>>,
    mut commands: Commands,
) {
    let ((sheet, mut visibility), (camera, is_fitted)) = (sheet.into_inner(), *camera);
    let Some(State::DuneRun(ride)) = run.as_ref().map(|run| &run.state) else {
        if is_fitted {
            commands.entity(camera).remove::<(Bloom, Hdr)>().insert(Tonemapping::None);
            (viewport.widening, *visibility) = (0.0, Visibility::Hidden);
        }
        return;
    };
    if !is_fitted {
        let prefilter = BloomPrefilter { threshold: 1.2, threshold_softness: 0.3 };
        let bloom = Bloom {
            intensity: 0.35,
            prefilter,
            composite_mode: BloomCompositeMode::Additive,
            max_mip_dimension: 128,
            ..Bloom::NATURAL
        };
        commands.entity(camera).insert((bloom, Tonemapping::AcesFitted));
    }
    let rush = f32::inverse_lerp(SPEEDS.0, SPEEDS.1, ride.speed).clamp(0.0, 1.0);
    viewport.widening.smooth_nudge(&(rush * WIDEST), EASING, time.delta_secs());
    visibility.set_if_neq(shown_if(viewport.brightness == 1.0));
    if let Some(mut material) = materials.get_mut(sheet) {
        material.strength.x = viewport.widening / WIDEST;
    }
}
