//! One frame's pictures, sorted by their feet and shown through a pool of sprites.

use std::collections::BTreeMap;

use bevy::{
    camera::visibility::{NoFrustumCulling, RenderLayers, VisibilitySystems},
    math::{Affine2, Affine3A},
    prelude::*,
    sprite::Anchor,
};

use super::{
    Drawing, Plane,
    canvas::{REFLECTION_LAYER, ReflectionCamera, SHADOW_LAYER},
    files::path_of,
    light::shadow_form,
    to_bevy,
};
use crate::{
    content::{Content, Id, Sheet},
    sim::{Clock, clock::Sky},
};

/// Multiplies any colour of the palette past white, which leaves a silhouette.
pub(super) const WHITEN: Color = Color::linear_rgb(1000.0, 1000.0, 1000.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>().init_resource::<Pictures>().init_resource::<Pools>();
    app.add_systems(
        Update,
        (load_pictures.run_if(resource_changed::<Content>), arrange).chain().in_set(Drawing::Show),
    );
    // Swaying and shadows are shears, which a `Transform` can't hold.
    app.add_systems(
        PostUpdate,
        show.after(TransformSystems::Propagate).before(VisibilitySystems::VisibilityPropagate),
    );
}

#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub sheet: Id<Sheet>,
    pub rect: Rect,
    /// The point of `rect` that goes at `at`.
    pub pivot: Vec2,
    pub at: Vec2,
    /// How it is turned, stretched and sheared about that point.
    pub form: Mat2,
    pub colour: Color,
    pub plane: Plane,
    /// The y that it sorts by.
    pub depth: f32,
    pub has_shadow: bool,
    /// Ponds show whatever has a shadow, unless this is false.
    pub is_reflected: bool,
    pub is_outlined: bool,
}

impl Stamp {
    /// A frame of a clip, standing at `feet`.
    pub fn new(
        content: &Content,
        sheet: Id<Sheet>,
        clip: &str,
        variant: u32,
        seconds: f32,
        feet: Vec2,
    ) -> Self {
        let layout = &content.sheets[sheet];
        Self {
            sheet,
            rect: layout.frame_rect(clip, variant, seconds),
            pivot: layout.feet.as_vec2(),
            at: feet,
            form: Mat2::IDENTITY,
            colour: Color::WHITE,
            plane: Plane::Standing,
            depth: feet.y,
            has_shadow: true,
            is_reflected: true,
            is_outlined: false,
        }
    }

    /// Only what stands has a shadow.
    pub fn on(self, plane: Plane) -> Self {
        Self { plane, has_shadow: plane == Plane::Standing, ..self }
    }

    pub fn formed(self, form: Mat2) -> Self {
        Self { form: form * self.form, ..self }
    }

    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        if is_mirrored { self.formed(Mat2::from_diagonal(Vec2::new(-1.0, 1.0))) } else { self }
    }

    /// Where it is drawn, were it neither turned nor stretched.
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.at - self.pivot, self.at - self.pivot + self.rect.size())
    }

    /// From a sprite anchored at its top left corner to Bevy's world.
    pub fn placement(&self, z: f32) -> GlobalTransform {
        let Affine2 { matrix2, translation } = Affine2::from_mat2_translation(self.form, self.at.round())
            * Affine2::from_translation(-self.pivot);
        let axes = Mat3::from_cols(to_bevy(matrix2.x_axis, 0.0), to_bevy(-matrix2.y_axis, 0.0), Vec3::Z);
        Affine3A::from_mat3_translation(axes, to_bevy(translation, z)).into()
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Stamps(Vec<Stamp>);

#[derive(Resource, Default, Deref)]
pub(super) struct Pictures(BTreeMap<Id<Sheet>, Handle<Image>>);

/// Sprites for the things themselves, their shadows and their reflections.
#[derive(Resource, Default)]
pub(super) struct Pools {
    pub things: Pool,
    shadows: Pool,
    reflections: Pool,
}

#[derive(Default)]
pub(super) struct Pool {
    sprites: Vec<Entity>,
    /// With the z of each.
    pub stamps: Vec<(Stamp, f32)>,
}

impl Pool {
    fn fill(&mut self, stamps: impl Iterator<Item = Stamp>, layers: RenderLayers, commands: &mut Commands) {
        self.stamps = stamps.map(|stamp| (stamp, 0.0)).collect();
        let step = Plane::THICKNESS / (self.stamps.len() + 1) as f32;
        for (index, (stamp, z)) in self.stamps.iter_mut().enumerate() {
            *z = stamp.plane.z() + (index + 1) as f32 * step;
        }
        let blank =
            || commands.spawn((Sprite::default(), Anchor::TOP_LEFT, NoFrustumCulling, layers.clone())).id();
        self.sprites.resize_with(self.sprites.len().max(self.stamps.len()), blank);
    }
}

fn load_pictures(content: Res<Content>, assets: Res<AssetServer>, mut pictures: ResMut<Pictures>) {
    pictures.0 =
        content.sheets.iter().map(|(id, sheet)| (id, assets.load(path_of(&sheet.picture)))).collect();
}

fn arrange(
    mut stamps: ResMut<Stamps>,
    mut pools: ResMut<Pools>,
    clock: Res<Clock>,
    sky: Res<Sky>,
    content: Res<Content>,
    mirror: Single<&Camera, With<ReflectionCamera>>,
    mut commands: Commands,
) {
    let form = shadow_form(sky.at(*clock), &content.tuning.day);
    let shadow =
        |stamp: &Stamp| Stamp { colour: WHITEN.with_alpha(stamp.colour.alpha()), ..stamp.formed(form) };
    // Their order doesn't show, so those from one picture go together and are drawn in one batch.
    let mut shadows: Vec<Stamp> = stamps.iter().filter(|stamp| stamp.has_shadow).map(shadow).collect();
    shadows.sort_by_key(|stamp| stamp.sheet);
    pools.shadows.fill(shadows.into_iter(), SHADOW_LAYER, &mut commands);

    stamps.sort_by(|a, b| {
        a.plane.cmp(&b.plane).then(a.depth.total_cmp(&b.depth)).then(a.at.x.total_cmp(&b.at.x))
    });
    let reflected = stamps.iter().filter(|stamp| mirror.is_active && stamp.has_shadow && stamp.is_reflected);
    let upside_down = |stamp: &Stamp| stamp.formed(Mat2::from_diagonal(Vec2::new(1.0, -1.0)));
    pools.reflections.fill(reflected.map(upside_down), REFLECTION_LAYER, &mut commands);
    pools.things.fill(stamps.drain(..), RenderLayers::default(), &mut commands);
}

fn show(
    pools: Res<Pools>,
    pictures: Res<Pictures>,
    mut sprites: Query<(&mut Sprite, &mut GlobalTransform, &mut Visibility)>,
) {
    for pool in [&pools.things, &pools.shadows, &pools.reflections] {
        for (index, &entity) in pool.sprites.iter().enumerate() {
            let Ok((mut sprite, mut transform, mut visibility)) = sprites.get_mut(entity) else { continue };
            let shown =
                pool.stamps.get(index).and_then(|(stamp, z)| Some((stamp, *z, pictures.get(&stamp.sheet)?)));
            visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            if let Some((stamp, z, picture)) = shown {
                *sprite = Sprite {
                    image: picture.clone(),
                    rect: Some(stamp.rect),
                    color: stamp.colour,
                    ..default()
                };
                *transform = stamp.placement(z);
            }
        }
    }
}
