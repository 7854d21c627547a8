//! Outlines the sprite that Interact would use, with a shader that grows its silhouette.

use bevy::{
    camera::visibility::{NoFrustumCulling, VisibilitySystems},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::{atlas::Pages, batches::Outlined};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Outline>::default())
        .add_systems(Startup, spawn);
    app.add_systems(
        PostUpdate,
        follow
            .after(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate),
    );
}

#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
struct Outline {
    /// The frame's minimum (xy) and maximum (zw) corners in the texture. An empty frame draws
    /// nothing.
    #[uniform(0)]
    frame: Vec4,
    #[texture(1)]
    picture: Option<Handle<Image>>,
}

impl Material2d for Outline {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/outline.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// The outline's quad is always drawn, even when empty, so that its shader is compiled in advance.
fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Outline>>,
) {
    let square = Rectangle::from_length(1.0)
        .mesh()
        .build()
        .translated_by(Vec3::new(0.5, -0.5, 0.0));
    commands.spawn((
        Mesh2d(meshes.add(square)),
        MeshMaterial2d(materials.add(Outline::default())),
        NoFrustumCulling,
    ));
}

fn follow(
    outline: Single<(&MeshMaterial2d<Outline>, &mut GlobalTransform)>,
    outlined: Res<Outlined>,
    mut pages: Pages,
    mut materials: ResMut<Assets<Outline>>,
) {
    let (handle, mut transform) = outline.into_inner();
    let Some(mut outline) = materials.get_mut(handle) else {
        return;
    };
    *outline = default();
    if let Some((sprite, z)) = outlined.0
        && let Some(page) = pages.of(sprite.sheet)
    {
        let min = sprite.rect.min + page.corner;
        let max = sprite.rect.max + page.corner;
        *outline = Outline {
            frame: Vec4::new(min.x, min.y, max.x, max.y),
            picture: Some(page.picture.clone()),
        };
        let grown =
            Transform::from_xyz(-2.0, 2.0, 0.0).with_scale((sprite.rect.size() + 4.0).extend(1.0));
        *transform = sprite.placement(z) * grown;
    }
}
