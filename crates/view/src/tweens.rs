//! Plays keyframe tweens on things' sprites, and on detached sprites of things that have gone.

use std::collections::BTreeMap;

use archipelago_content::{Content, Tween, TweenId};
use archipelago_sim::ThingId;
use bevy::prelude::*;

use crate::{
    DrawSet,
    draw_list::{DrawList, SpriteDraw},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Tweens>()
        .add_systems(Update, advance.in_set(DrawSet::Sprites));
}

#[derive(Resource, Default)]
pub(crate) struct Tweens {
    on_things: BTreeMap<ThingId, Playing>,
    ghosts: Vec<(SpriteDraw, Playing)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Playing {
    tween: TweenId,
    seconds: f32,
    /// Reverses the direction of rotation.
    pub is_mirrored: bool,
    /// An initial offset from the sprite's position, which shrinks to zero.
    pub from: Vec2,
}

impl From<TweenId> for Playing {
    fn from(tween: TweenId) -> Self {
        Self {
            tween,
            seconds: 0.0,
            is_mirrored: false,
            from: Vec2::ZERO,
        }
    }
}

/// A sample of a tween: the offset, scale, rotation and tint to apply to a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Change {
    offset: Vec2,
    scale: Vec2,
    degrees: f32,
    colour: Srgba,
}

impl Tweens {
    pub fn start(&mut self, thing: ThingId, playing: impl Into<Playing>) {
        self.on_things.insert(thing, playing.into());
    }

    /// Draws a sprite that belongs to no entity until its tween ends.
    pub fn play_detached(&mut self, sprite: SpriteDraw, playing: impl Into<Playing>) {
        self.ghosts.push((sprite, playing.into()));
    }

    pub fn apply(&self, thing: ThingId, sprite: SpriteDraw, content: &Content) -> SpriteDraw {
        self.on_things
            .get(&thing)
            .and_then(|playing| playing.apply(sprite, content))
            .unwrap_or(sprite)
    }
}

impl Playing {
    /// The tween's current sample, or `None` once it has ended.
    fn change(&self, content: &Content) -> Option<Change> {
        sample(content.effects.tweens.get(self.tween)?, self.seconds)
    }

    fn apply(&self, sprite: SpriteDraw, content: &Content) -> Option<SpriteDraw> {
        const GLIDE_SECONDS: f32 = 0.27;
        let Change {
            offset,
            scale,
            degrees,
            colour,
        } = self.change(content)?;
        let angle = if self.is_mirrored { -degrees } else { degrees }.to_radians();
        let glide = self.from * (1.0 - self.seconds / GLIDE_SECONDS).max(0.0);
        let tint = LinearRgba::from_vec4(
            sprite.colour.to_linear().to_vec4() * LinearRgba::from(colour).to_vec4(),
        );
        Some(SpriteDraw {
            at: sprite.at + offset + glide,
            colour: tint.into(),
            ..sprite.transformed(Mat2::from_scale_angle(scale, angle))
        })
    }
}

fn sample(tween: &Tween, mut seconds: f32) -> Option<Change> {
    let mut from = Change {
        offset: Vec2::ZERO,
        scale: Vec2::ONE,
        degrees: 0.0,
        colour: Srgba::WHITE,
    };
    for keyframe in &tween.keyframes {
        let to = Change {
            offset: keyframe.offset,
            scale: keyframe.scale,
            degrees: keyframe.degrees,
            colour: keyframe.colour.0,
        };
        if seconds < keyframe.seconds.get() {
            let share = keyframe
                .ease
                .sample_clamped(seconds / keyframe.seconds.get());
            return Some(Change {
                offset: from.offset.lerp(to.offset, share),
                scale: from.scale.lerp(to.scale, share),
                degrees: from.degrees.lerp(to.degrees, share),
                colour: from.colour.mix(&to.colour, share),
            });
        }
        from = to;
        seconds -= keyframe.seconds.get();
    }
    None
}

pub(crate) fn advance(
    time: Res<Time>,
    content: Res<Content>,
    mut tweens: ResMut<Tweens>,
    mut draw_list: ResMut<DrawList>,
) {
    tweens.on_things.retain(|_, playing| {
        playing.seconds += time.delta_secs();
        playing.change(&content).is_some()
    });
    tweens.ghosts.retain_mut(|(sprite, playing)| {
        playing.seconds += time.delta_secs();
        playing
            .apply(*sprite, &content)
            .map(|sprite| draw_list.push(sprite))
            .is_some()
    });
}

#[cfg(test)]
mod tests {
    use archipelago_content::files::parse_ron;

    use super::*;

    #[test]
    fn leftover_time_carries_into_the_next_keyframe() {
        let keyframes = "(keyframes: [(seconds: 1, offset: (0, -8)), (seconds: 2, degrees: 90, scale: (3, 3))])";
        let tween: Tween = parse_ron("tween", keyframes).unwrap();
        let halfway = Change {
            offset: Vec2::new(0.0, -4.0),
            scale: Vec2::splat(2.0),
            degrees: 45.0,
            colour: Srgba::WHITE,
        };
        assert_eq!(sample(&tween, 2.0), Some(halfway));
        assert_eq!(sample(&tween, 3.0), None);
    }
}
