//! The pictures that are listed for one frame.

use archipelago_content::{Content, Sheet, SheetId};
use archipelago_geometry::shape::corners_of;
use bevy::{
    math::{Affine2, Affine3A},
    prelude::*,
};

use crate::{DrawLayer, to_bevy};

/// Multiplies any colour of the palette past white, which leaves a silhouette.
pub(crate) const WHITEN: Color = Color::linear_rgb(1000.0, 1000.0, 1000.0);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<DrawList>();
}

#[derive(Clone, Copy)]
pub(crate) struct SpriteDraw {
    pub sheet: SheetId,
    pub rect: Rect,
    /// The point of `rect` that goes at `at`.
    pub pivot: Vec2,
    pub at: Vec2,
    /// How it is turned, stretched and sheared about that point.
    pub form: Mat2,
    pub colour: Color,
    pub plane: DrawLayer,
    /// The y that it sorts by.
    pub depth: f32,
    pub has_shadow: bool,
    /// Ponds show whatever has a shadow, unless this is false.
    pub is_reflected: bool,
    pub is_outlined: bool,
}

impl SpriteDraw {
    /// A frame of a clip, standing at `feet`.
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
            form: Mat2::IDENTITY,
            colour: Color::WHITE,
            plane: DrawLayer::Standing,
            depth: feet.y,
            has_shadow: true,
            is_reflected: true,
            is_outlined: false,
        }
    }

    /// A figure, as it is seen when it faces this way. Side views are drawn facing right.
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

    /// Only what stands has a shadow.
    pub fn on(self, plane: DrawLayer) -> Self {
        Self {
            plane,
            has_shadow: plane == DrawLayer::Standing,
            ..self
        }
    }

    pub fn formed(self, form: Mat2) -> Self {
        Self {
            form: form * self.form,
            ..self
        }
    }

    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        if is_mirrored {
            self.formed(Mat2::from_diagonal(Vec2::new(-1.0, 1.0)))
        } else {
            self
        }
    }

    /// Where it is drawn, were it neither turned nor stretched.
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(
            self.at - self.pivot,
            self.at - self.pivot + self.rect.size(),
        )
    }

    /// In Bevy's world, in the order of `corners_of(rect)`.
    pub fn corners(&self) -> [Vec3; 4] {
        let at = self.at.round();
        corners_of(self.rect)
            .map(|texel| to_bevy(at + self.form * (texel - self.rect.min - self.pivot), 0.0))
    }

    /// From a sprite anchored at its top left corner to Bevy's world.
    pub fn placement(&self, z: f32) -> GlobalTransform {
        let Affine2 {
            matrix2,
            translation,
        } = Affine2::from_mat2_translation(self.form, self.at.round())
            * Affine2::from_translation(-self.pivot);
        let axes = Mat3::from_cols(
            to_bevy(matrix2.x_axis, 0.0),
            to_bevy(-matrix2.y_axis, 0.0),
            Vec3::Z,
        );
        Affine3A::from_mat3_translation(axes, to_bevy(translation, z)).into()
    }
}

/// Which view of a figure shows, as the ends of its clips' names have it.
pub(crate) fn side_seen(heading: Vec2) -> &'static str {
    if heading.x.abs() >= 0.7 {
        "right"
    } else if heading.y < 0.0 {
        "up"
    } else {
        "down"
    }
}

/// A clip may be the same whichever way the figure faces.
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
