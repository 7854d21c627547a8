//! The list of sprites to draw, rebuilt in every frame.

use archipelago_content::{Content, Sheet, SheetId};
use archipelago_geometry::shape::corners_of;
use bevy::{
    math::{Affine2, Affine3A},
    prelude::*,
};

use crate::{DrawLayer, to_bevy};

/// A tint that saturates every colour of the palette, turning a sprite into a white silhouette.
pub(crate) const WHITEN: Color = Color::linear_rgb(1000.0, 1000.0, 1000.0);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<DrawList>();
}

/// One sprite to draw in this frame.
#[derive(Clone, Copy)]
pub(crate) struct SpriteDraw {
    pub sheet: SheetId,
    pub rect: Rect,
    /// The point that is drawn at `at`, relative to the top left corner of `rect`.
    pub pivot: Vec2,
    pub at: Vec2,
    /// Rotation, scale and shear about the pivot.
    pub transform: Mat2,
    pub colour: Color,
    pub layer: DrawLayer,
    /// The y-sort key within the layer.
    pub depth: f32,
    pub has_shadow: bool,
    /// Whether ponds reflect it. Only applies to a sprite that has a shadow.
    pub is_reflected: bool,
    pub is_outlined: bool,
}

impl SpriteDraw {
    /// The frame `seconds` into an animation clip, positioned by its feet.
    pub fn new(
        content: &Content,
        sheet: SheetId,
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
            transform: Mat2::IDENTITY,
            colour: Color::WHITE,
            layer: DrawLayer::Standing,
            depth: feet.y,
            has_shadow: true,
            is_reflected: true,
            is_outlined: false,
        }
    }

    /// A character's frame, from the clip's variant for `heading`. Side views face right in the
    /// sheet, and are mirrored for left.
    pub fn facing(
        content: &Content,
        sheet: SheetId,
        clip: &str,
        heading: Vec2,
        seconds: f32,
        feet: Vec2,
    ) -> Self {
        let seen = clip_facing(&content.sheets[sheet], clip, heading);
        let is_side_view = seen == clip || side_seen(heading) == "right";
        Self::new(content, sheet, &seen, 0, seconds, feet)
            .mirrored_if(is_side_view && heading.x < 0.0)
    }

    /// Moves the sprite to a layer. It casts a shadow only on `DrawLayer::Standing`.
    pub fn on(self, layer: DrawLayer) -> Self {
        Self {
            layer,
            has_shadow: layer == DrawLayer::Standing,
            ..self
        }
    }

    pub fn transformed(self, transform: Mat2) -> Self {
        Self {
            transform: transform * self.transform,
            ..self
        }
    }

    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        if is_mirrored {
            self.transformed(Mat2::from_diagonal(Vec2::new(-1.0, 1.0)))
        } else {
            self
        }
    }

    /// Its bounding rectangle in the world, ignoring `transform`.
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(
            self.at - self.pivot,
            self.at - self.pivot + self.rect.size(),
        )
    }

    /// The quad's corners in Bevy's coordinates, in the order of `corners_of(rect)`.
    pub fn corners(&self) -> [Vec3; 4] {
        let at = self.at.round();
        corners_of(self.rect).map(|texel| {
            to_bevy(
                at + self.transform * (texel - self.rect.min - self.pivot),
                0.0,
            )
        })
    }

    /// The transform that places a quad anchored at its top left corner over this sprite.
    pub fn placement(&self, z: f32) -> GlobalTransform {
        let Affine2 {
            matrix2,
            translation,
        } = Affine2::from_mat2_translation(self.transform, self.at.round())
            * Affine2::from_translation(-self.pivot);
        let axes = Mat3::from_cols(
            to_bevy(matrix2.x_axis, 0.0),
            to_bevy(-matrix2.y_axis, 0.0),
            Vec3::Z,
        );
        Affine3A::from_mat3_translation(axes, to_bevy(translation, z)).into()
    }
}

/// The direction suffix of the clip to use for a heading. Left uses "right", mirrored.
pub(crate) fn side_seen(heading: Vec2) -> &'static str {
    if heading.x.abs() >= 0.7 {
        "right"
    } else if heading.y < 0.0 {
        "up"
    } else {
        "down"
    }
}

/// The name of a clip's variant for a heading, or the plain name if the sheet has no such variant.
pub(crate) fn clip_facing(sheet: &Sheet, clip: &str, heading: Vec2) -> String {
    let turned = format!("{clip}_{}", side_seen(heading));
    if sheet.clip(&turned).is_some() {
        turned
    } else {
        clip.into()
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct DrawList(Vec<SpriteDraw>);
