//! Shader warm-up: draws invisible stand-ins so that no pipeline is compiled in the middle of play.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use bevy::{
    camera::{
        RenderTarget,
        visibility::{NoFrustumCulling, RenderLayers},
    },
    prelude::*,
    render::{
        Render, RenderApp,
        render_resource::{PipelineCache, TextureFormat},
        view::screenshot::Screenshot,
    },
    sprite_render::Material2d,
};

use crate::{bloom::starlight, canvas::FollowsView, is_island_drawn};

/// A render layer seen only by the warm-up's camera, which has the same bloom as the dunes.
pub(crate) const BLOOMING_LAYER: RenderLayers = RenderLayers::layer(4);
/// How many frames in a row must have no pending pipeline, since a new draw can queue another.
const QUIET_FRAMES: u32 = 4;

pub(crate) fn plugin(app: &mut App) {
    let pipelines = Pipelines::default();
    app.insert_resource(pipelines.clone())
        .init_resource::<ShaderWarmUp>();
    app.sub_app_mut(RenderApp)
        .add_systems(Render, move |cache: Res<PipelineCache>| {
            pipelines
                .made
                .store(cache.pipelines().count(), Ordering::Relaxed);
            pipelines
                .waiting
                .store(cache.waiting_pipelines().count(), Ordering::Relaxed);
        });
    app.add_systems(
        Last,
        is_island_drawn
            .pipe(proceed)
            .run_if(not(resource_equals(ShaderWarmUp::Over))),
    );
    app.add_systems(
        Update,
        (
            end_when_ready.run_if(begins).before(crate::DrawSet::Camera),
            clear_up.run_if(resource_equals(ShaderWarmUp::Over)),
        ),
    );
}

/// Counts of render pipelines, shared with the render world.
#[derive(Resource, Clone, Default)]
pub struct Pipelines {
    made: Arc<AtomicUsize>,
    waiting: Arc<AtomicUsize>,
}

impl Pipelines {
    pub fn count(&self) -> usize {
        self.made.load(Ordering::Relaxed)
    }

    pub fn are_ready(&self) -> bool {
        self.count() > 0 && self.waiting.load(Ordering::Relaxed) == 0
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum ShaderWarmUp {
    /// Waiting for the first scene to be drawn, so as not to delay it.
    #[default]
    Waiting,
    Playing,
    Over,
}

#[derive(Component)]
struct StandIn;

/// A plugin that warms up a material by drawing it on these layers, too small to cover a pixel.
pub(crate) fn material<M: Material2d + Default>(layers: RenderLayers) -> impl Fn(&mut App) {
    move |app| {
        let layers = layers.clone();
        let spawn = move |mut meshes: ResMut<Assets<Mesh>>,
                          mut materials: ResMut<Assets<M>>,
                          mut commands: Commands| {
            let speck = Mesh2d(meshes.add(Rectangle::from_length(0.001)));
            commands.spawn((
                StandIn,
                speck,
                MeshMaterial2d(materials.add(M::default())),
                NoFrustumCulling,
                layers.clone(),
            ));
        };
        app.add_systems(Update, spawn.run_if(begins));
    }
}

fn begins(warm_up: Res<ShaderWarmUp>) -> bool {
    warm_up.is_changed() && *warm_up == ShaderWarmUp::Playing
}

fn proceed(
    In(is_drawn): In<bool>,
    pipelines: Res<Pipelines>,
    mut warm_up: ResMut<ShaderWarmUp>,
    mut quiet: Local<u32>,
) {
    *quiet = if is_drawn && pipelines.are_ready() {
        *quiet + 1
    } else {
        0
    };
    if *quiet == QUIET_FRAMES {
        *quiet = 0;
        *warm_up = if *warm_up == ShaderWarmUp::Waiting {
            ShaderWarmUp::Playing
        } else {
            ShaderWarmUp::Over
        };
    }
}

fn end_when_ready(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let image = images.add(Image::new_target_texture(
        32,
        32,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    let target = RenderTarget::Image(image.into());
    let layers = BLOOMING_LAYER.union(&default());
    let camera = Camera {
        order: -4,
        ..default()
    };
    commands.spawn((
        StandIn,
        Camera2d,
        camera,
        target.clone(),
        Msaa::Off,
        layers,
        FollowsView,
        starlight(),
    ));
    // Warm up the screenshot pipeline, which save thumbnails use.
    commands.spawn(Screenshot(target));
}

fn clear_up(stand_ins: Query<Entity, With<StandIn>>, mut commands: Commands) {
    for entity in stand_ins.iter() {
        commands.entity(entity).despawn();
    }
}
