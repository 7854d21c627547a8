//! The low-resolution render target (the canvas), and how it is scaled up to fill the window.

use bevy::{
    camera::{RenderTarget, ScalingMode, visibility::RenderLayers},
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
        TextureFormat,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use crate::{DrawLayer, DrawSet, draw_list::WHITEN, to_bevy};

/// The approximate size of the view, in world pixels.
const VIEW: Vec2 = Vec2::new(480.0, 270.0);
/// Rounds the scale up when the window is this close to the next whole scale, showing a little
/// less.
const SCALE_BIAS: f32 = 0.35;
const OPEN_SEA: Color = Color::srgb_u8(0x1b, 0x4f, 0x86);
const SHADOW: Color = Color::srgba_u8(0x26, 0x20, 0x78, 0x6c);

pub(crate) const SHADOW_LAYER: RenderLayers = RenderLayers::layer(1);
pub(crate) const WINDOW_LAYER: RenderLayers = RenderLayers::layer(2);
pub(crate) const REFLECTION_LAYER: RenderLayers = RenderLayers::layer(3);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<UpscaleMaterial>::default());
    app.init_resource::<Viewport>().add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (
            fit_window.before(DrawSet::Camera),
            (cover_view, present).in_set(DrawSet::Show),
        ),
    );
}

/// The part of the world that the window shows. By default the UI uses the same pixel scale.
#[derive(Resource, Default)]
pub struct Viewport {
    /// Window pixels per world pixel.
    pub scale: f32,
    pub size: Vec2,
    pub centre: Vec2,
    /// The screen shake's offset. It doesn't affect the UI or aiming.
    pub(crate) shake_offset: Vec2,
    /// The screen fade, from 0 (black) to 1 (fully visible).
    pub(crate) brightness: f32,
    /// How far the camera is zoomed out, as a fraction of the usual view's size.
    pub(crate) widening: f32,
}

impl Viewport {
    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size * self.zoom())
    }

    fn zoom(&self) -> f32 {
        1.0 + self.widening
    }

    /// The render target's size: even, with a spare pixel on each side for sub-pixel scrolling.
    fn canvas_size(&self) -> Vec2 {
        (self.size / 2.0).ceil() * 2.0 + 2.0
    }
}

#[derive(Component)]
pub struct WindowCamera;

/// Keeps an entity at the centre of the view, snapped to a whole pixel.
#[derive(Component, Default)]
pub(crate) struct FollowsView;

/// Marks a unit quad that is stretched over the whole view.
#[derive(Component)]
#[require(FollowsView)]
pub(crate) struct CoversView;

#[derive(Component)]
pub(crate) struct Canvas(pub Handle<Image>);

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct UpscaleMaterial {
    #[uniform(0)]
    tint: LinearRgba,
    #[texture(1)]
    canvas: Handle<Image>,
}

/// Disables blending and depth writes, which on a software renderer cost more than the drawing.
impl Material2d for UpscaleMaterial {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/canvas.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        set_blend(descriptor, None);
        Ok(())
    }
}

pub(crate) fn set_blend(descriptor: &mut RenderPipelineDescriptor, blend: Option<BlendState>) {
    for target in descriptor
        .fragment
        .iter_mut()
        .flat_map(|fragment| &mut fragment.targets)
        .flatten()
    {
        target.blend = blend;
    }
}

/// The camera that renders the world to the canvas.
#[derive(Component)]
pub(crate) struct WorldCamera;

/// The camera that renders flipped sprites to a texture, for reflections in ponds.
#[derive(Component)]
pub(crate) struct ReflectionCamera;

/// A quad that covers the whole view, for a full-screen material.
pub(crate) fn cover(layer: DrawLayer, meshes: &mut Assets<Mesh>) -> impl Bundle + use<> {
    (
        CoversView,
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        Transform::from_xyz(0.0, 0.0, layer.z()),
    )
}

fn spawn(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<UpscaleMaterial>>,
) {
    let mut target = |order, clear: Color, layers| {
        let image = images.add(Image::new_target_texture(
            2,
            2,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let camera = Camera {
            order,
            clear_color: clear.into(),
            ..default()
        };
        (
            (
                Camera2d,
                camera,
                RenderTarget::Image(image.clone().into()),
                Msaa::Off,
                layers,
                FollowsView,
            ),
            image,
        )
    };
    commands.spawn((
        target(-3, Color::NONE, REFLECTION_LAYER).0,
        ReflectionCamera,
    ));
    // Shadows are rendered to a separate mask, so that overlapping ones are no darker than one.
    let (camera, shadows) = target(-2, WHITEN.with_alpha(0.0), SHADOW_LAYER);
    commands.spawn(camera);
    let (camera, canvas) = target(-1, OPEN_SEA, RenderLayers::default());
    commands.spawn((camera, WorldCamera));
    commands.spawn((
        Sprite {
            image: shadows,
            color: SHADOW,
            custom_size: Some(Vec2::ONE),
            ..default()
        },
        CoversView,
        Transform::from_xyz(0.0, 0.0, DrawLayer::Shadows.z()),
    ));
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        MeshMaterial2d(materials.add(UpscaleMaterial {
            tint: LinearRgba::BLACK,
            canvas: canvas.clone(),
        })),
        Canvas(canvas),
        WINDOW_LAYER,
    ));
    commands.spawn((Camera2d, WindowCamera, Msaa::Off, WINDOW_LAYER));
}

fn fit_window(
    window: Single<&Window>,
    targets: Query<&RenderTarget, With<FollowsView>>,
    mut projection: Single<&mut Projection, With<WindowCamera>>,
    mut viewport: ResMut<Viewport>,
    mut images: ResMut<Assets<Image>>,
) {
    let pixels = window.physical_size().max(UVec2::ONE).as_vec2();
    let scale = ((pixels / VIEW).min_element() + SCALE_BIAS)
        .floor()
        .max(1.0);
    if (scale, pixels / scale) == (viewport.scale, viewport.size) {
        return;
    }
    viewport.scale = scale;
    viewport.size = pixels / scale;
    let UVec2 {
        x: width,
        y: height,
    } = viewport.canvas_size().as_uvec2();
    for handle in targets.iter().filter_map(RenderTarget::as_image) {
        if let Some(mut image) = images.get_mut(handle) {
            image.resize(Extent3d {
                width,
                height,
                ..default()
            });
        }
    }
    // The origin is the top left corner, so that whole coordinates fall on pixel edges at any
    // window size.
    **projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed {
            width: pixels.x,
            height: pixels.y,
        },
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
}

fn cover_view(
    viewport: Res<Viewport>,
    mut followers: Query<(&mut Transform, Has<CoversView>), With<FollowsView>>,
) {
    for (mut transform, covers) in &mut followers {
        transform.translation = to_bevy(
            (viewport.centre + viewport.shake_offset).round(),
            transform.translation.z,
        );
        // Scaling up a camera's transform zooms it out.
        transform.scale = (if covers {
            viewport.canvas_size()
        } else {
            Vec2::ONE
        } * viewport.zoom())
        .extend(1.0);
    }
}

/// Places the canvas in the window. It is rendered at a whole world pixel, so this shifts it by the
/// camera's sub-pixel remainder.
fn present(
    viewport: Res<Viewport>,
    canvas: Single<(&mut Transform, &MeshMaterial2d<UpscaleMaterial>)>,
    mut materials: ResMut<Assets<UpscaleMaterial>>,
) {
    let (mut transform, material) = canvas.into_inner();
    let centre = viewport.centre + viewport.shake_offset;
    let middle =
        ((centre.round() - centre) / viewport.zoom() + viewport.size / 2.0) * viewport.scale;
    transform.translation = to_bevy(middle.round(), 0.0);
    transform.scale = (viewport.canvas_size() * viewport.scale).extend(1.0);
    // Mutating the material also rebinds the canvas's texture after a resize.
    if let Some(mut enlarged) = materials.get_mut(material) {
        enlarged.tint = Srgba::gray(viewport.brightness).into();
    }
}
