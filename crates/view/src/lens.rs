//! Post-processing: heat shimmer, and on the dunes bloom and a speed effect that zooms out and
//! blurs the edges.

use archipelago_content::level::SkyEffect;
use archipelago_settings::Settings;
use archipelago_sim::{
    Surroundings,
    set_pieces::{SetPieceRun, SetPieceState},
};
use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::Tonemapping,
    post_process::bloom::Bloom,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::{
    DrawSet, Smooth, Viewport,
    bloom::starlight,
    canvas::{Canvas, WINDOW_LAYER, WorldCamera},
    light::daylight,
    shown_if, warm_up,
};

/// The sled's speeds at which the speed effect starts and peaks, in pixels a second.
const SPEEDS: (f32, f32) = (100.0, 185.0);
const WIDEST: f32 = 0.22;
const EASING: f32 = 1.2;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        Material2dPlugin::<Lens>::default(),
        warm_up::material::<Lens>(WINDOW_LAYER),
    ))
    .add_systems(PostStartup, spawn);
    app.add_systems(
        Update,
        (
            (bloom, widen).before(DrawSet::Camera),
            update.in_set(DrawSet::Show),
        ),
    );
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Lens {
    /// The world position at the centre of the canvas.
    #[uniform(0)]
    middle: Vec2,
    /// The strength of the speed blur, from 0 to 1. `shimmer` has the same range.
    #[uniform(0)]
    rush: f32,
    #[uniform(0)]
    shimmer: f32,
    #[uniform(0)]
    seconds: f32,
    #[texture(1)]
    canvas: Handle<Image>,
}

impl Material2d for Lens {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/lens.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(
    canvas: Single<(Entity, &Canvas)>,
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Lens>>,
) {
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        MeshMaterial2d(materials.add(Lens {
            canvas: canvas.1.0.clone(),
            ..default()
        })),
        Transform::from_xyz(0.0, 0.0, 1.0),
        Visibility::Hidden,
        WINDOW_LAYER,
        ChildOf(canvas.0),
    ));
}

fn sled_speed(run: Option<Res<SetPieceRun>>) -> Option<f32> {
    if let SetPieceState::DuneRun(ride) = &run?.state {
        Some(ride.speed)
    } else {
        None
    }
}

fn bloom(
    camera: Single<(Entity, Has<Bloom>), With<WorldCamera>>,
    run: Option<Res<SetPieceRun>>,
    mut commands: Commands,
) {
    let is_fitted = camera.1;
    let mut camera = commands.entity(camera.0);
    match (sled_speed(run), is_fitted) {
        (Some(_), false) => _ = camera.insert(starlight()),
        (None, true) => _ = camera.remove::<(Bloom, Hdr)>().insert(Tonemapping::None),
        _ => {}
    }
}

fn widen(
    run: Option<Res<SetPieceRun>>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut viewport: ResMut<Viewport>,
) {
    let Some(speed) = sled_speed(run).filter(|_| !settings.assists.steady_view) else {
        return viewport.widening = 0.0;
    };
    let rush = f32::inverse_lerp(SPEEDS.0, SPEEDS.1, speed).clamp(0.0, 1.0);
    viewport
        .widening
        .smooth_nudge(&(rush * WIDEST), EASING, time.delta_secs());
}

fn update(
    sheet: Single<(&MeshMaterial2d<Lens>, &mut Visibility)>,
    around: Surroundings,
    smooth: Smooth,
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut materials: ResMut<Assets<Lens>>,
) {
    let (sheet, mut visibility) = sheet.into_inner();
    let is_hot = around.level().sky == Some(SkyEffect::Shimmer)
        && around.mazes.at(smooth.player()).is_none()
        && around
            .weather()
            .is_none_or(|weather| weather.air.is_empty())
        && !settings.assists.steady_view;
    // The shimmer only shows in the white light around midday.
    let glare = (daylight(*around.clock, &around.content).blue * 5.0 - 4.0).max(0.0);
    let rush = viewport.widening / WIDEST;
    let shimmer = f32::from(is_hot) * glare;
    let is_needed = rush + shimmer > 0.0 && viewport.brightness == 1.0;
    visibility.set_if_neq(shown_if(is_needed));
    if is_needed && let Some(mut lens) = materials.get_mut(sheet) {
        lens.middle = viewport.centre.round();
        lens.seconds = time.elapsed_secs_wrapped();
        lens.rush = rush;
        lens.shimmer = shimmer;
    }
}
