//! The low-resolution canvas, and how it fills the window.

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

/// About this much of the world is in view.
const VIEW: Vec2 = Vec2::new(480.0, 270.0);
/// A window this near to the next scale takes it, and shows a little less.
const SCALE_BIAS: f32 = 0.35;
const OPEN_SEA: Color = Color::srgb_u8(0x1b, 0x4f, 0x86);
const SHADOW: Color = Color::srgba_u8(0x26, 0x20, 0x78, 0x6c);

pub(crate) const SHADOW_LAYER: RenderLayers = RenderLayers::layer(1);
pub(crate) const WINDOW_LAYER: RenderLayers = RenderLayers::layer(2);
pub(crate) const REFLECTION_LAYER: RenderLayers = RenderLayers::layer(3);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Enlarged>::default());
    app.init_resource::<Viewport>().add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (
            fit_window.before(DrawSet::Camera),
            (cover_view, present).in_set(DrawSet::Show),
        ),
    );
}

/// The part of the world that is in the window. The interface shares its pixels.
#[derive(Resource, Default)]
pub struct Viewport {
    /// The window's pixels to one of the world's.
    pub scale: f32,
    pub size: Vec2,
    pub centre: Vec2,
    /// How far a shake has thrown the picture. The interface and the aim stay steady.
    pub(crate) jolt: Vec2,
    /// From 0, black, to 1.
    pub(crate) brightness: f32,
    /// How much more of the world than usual is in view, as a share of it.
    pub(crate) widening: f32,
}

impl Viewport {
    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size * self.zoom())
    }

    fn zoom(&self) -> f32 {
        1.0 + self.widening
    }

    /// An even size, with a pixel to spare on each side for the camera to glide into.
    fn canvas_size(&self) -> Vec2 {
        (self.size / 2.0).ceil() * 2.0 + 2.0
    }
}

#[derive(Component)]
pub struct WindowCamera;

/// It stays at the middle of the view, on a whole pixel.
#[derive(Component, Default)]
pub(crate) struct FollowsView;

/// A square of one unit that is stretched over the whole view.
#[derive(Component)]
#[require(FollowsView)]
pub(crate) struct CoversView;

#[derive(Component)]
pub(crate) struct Canvas(pub Handle<Image>);

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct Enlarged {
    #[uniform(0)]
    tint: LinearRgba,
    #[texture(1)]
    canvas: Handle<Image>,
}

/// It neither blends nor writes depth, which on a software renderer cost more than the picture
/// does.
impl Material2d for Enlarged {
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

/// The one that draws the canvas.
#[derive(Component)]
pub(crate) struct WorldCamera;

/// The one that draws things upside down, for ponds to show.
#[derive(Component)]
pub(crate) struct ReflectionCamera;

/// A rectangle over the whole view, for a material to paint.
pub(crate) fn cover(plane: DrawLayer, meshes: &mut Assets<Mesh>) -> impl Bundle + use<> {
    (
        CoversView,
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        Transform::from_xyz(0.0, 0.0, plane.z()),
    )
}

fn spawn(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Enlarged>>,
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
    // Shadows are gathered on a mask of their own, so that two together are no darker than one.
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
        MeshMaterial2d(materials.add(Enlarged {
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
    // From the top left corner, so that whole numbers fall between the window's pixels at any size.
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
            (viewport.centre + viewport.jolt).round(),
            transform.translation.z,
        );
        // A camera that is scaled up sees more.
        transform.scale = (if covers {
            viewport.canvas_size()
        } else {
            Vec2::ONE
        } * viewport.zoom())
        .extend(1.0);
    }
}

/// The canvas is drawn on whole pixels of the world, and shifted here by the fraction that is left.
fn present(
    viewport: Res<Viewport>,
    canvas: Single<(&mut Transform, &MeshMaterial2d<Enlarged>)>,
    mut materials: ResMut<Assets<Enlarged>>,
) {
    let (mut transform, material) = canvas.into_inner();
    let centre = viewport.centre + viewport.jolt;
    let middle =
        ((centre.round() - centre) / viewport.zoom() + viewport.size / 2.0) * viewport.scale;
    transform.translation = to_bevy(middle.round(), 0.0);
    transform.scale = (viewport.canvas_size() * viewport.scale).extend(1.0);
    // Changing it also has it look again at a canvas that has been resized.
    if let Some(mut enlarged) = materials.get_mut(material) {
        enlarged.tint = Srgba::gray(viewport.brightness).into();
    }
}
