//! Projectiles and ground eruptions.

use archipelago_content::{ClipId, Content, ItemId, TICK_SECONDS};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{AddTickSystems, Clock, Player, Position, Report, TickPhase},
    creatures::{Creature, CreatureState, crowd::AwakeBodies},
    world::Surroundings,
};

const RADIUS: f32 = 3.0;
const ERUPTION_RADIUS: f32 = 11.0;
/// The distance from the eruption under the player to those around it.
const ERUPTION_SPACING: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Creatures, (launch, fly));
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    /// The projectile's animation, or `None` for an eruption.
    pub clip: Option<ClipId>,
    /// The position on the ground below the missile.
    pub at: Vec2,
    pub velocity: Vec2,
    pub half_hearts: u8,
    /// The player's weapon, if they shot it. It then hits creatures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shot_from: Option<ItemId>,
    /// The missile is harmless until this time.
    pub armed_at: Clock,
    pub(super) ends_at: Clock,
}

/// The active projectiles and eruptions on the current island.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Missiles(Vec<Missile>);

impl Missile {
    pub fn radius(&self) -> f32 {
        if self.clip.is_some() {
            RADIUS
        } else {
            ERUPTION_RADIUS
        }
    }

    pub(crate) fn strikes(&self, body: Vec2, radius: f32, now: Clock) -> bool {
        now >= self.armed_at && self.at.distance(body) <= self.radius() + radius
    }
}

fn launch(
    creatures: Query<(&Creature, &Position)>,
    player: Single<&Position, With<Player>>,
    crowd: Res<AwakeBodies>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut missiles: ResMut<Missiles>,
) {
    for (creature, at) in creatures.iter_many(crowd.awake.iter().map(|&(_, entity)| entity)) {
        let is_letting_fly = (creature.state, creature.since) == (CreatureState::Lunging, *clock);
        let Some(attack) = creature
            .attack(&content.creatures[creature.kind])
            .filter(|_| is_letting_fly)
        else {
            continue;
        };
        let Some(kind) = attack.missile else { continue };
        let (count, degrees) = kind
            .fan
            .map_or((1, 0.0), |(count, degrees)| (count.get(), degrees.0));
        let turn = |index: u8| degrees * ((f32::from(index) + 0.5) / f32::from(count) - 0.5);
        let directions = (0..count).map(|index| {
            creature
                .facing
                .rotate(Vec2::from_angle(turn(index).to_radians()))
        });
        let armed_at = kind
            .erupts_after
            .map_or(*clock, |warning| clock.after(warning));
        let missile = |clip, at, velocity| Missile {
            clip,
            at,
            velocity,
            half_hearts: attack.half_hearts,
            shot_from: None,
            armed_at,
            ends_at: armed_at.after(kind.lasts),
        };
        if kind.erupts_after.is_some() {
            let round = directions
                .filter(|_| kind.fan.is_some())
                .map(|direction| direction * ERUPTION_SPACING);
            missiles.extend(
                round
                    .chain([Vec2::ZERO])
                    .map(|offset| missile(None, player.0 + offset, Vec2::ZERO)),
            );
        } else {
            missiles.extend(
                directions.map(|direction| missile(kind.clip, at.0, direction * kind.speed.0)),
            );
        }
    }
}

fn fly(around: Surroundings, mut missiles: ResMut<Missiles>, mut reports: MessageWriter<Report>) {
    let now = *around.clock;
    missiles.retain_mut(|missile| {
        let from = missile.at;
        missile.at += missile.velocity * TICK_SECONDS;
        let lasts = now < missile.ends_at
            && around.level().terrain.area().contains(missile.at)
            && around.is_in_sight(from, missile.at);
        reports.write_batch(match missile.clip {
            Some(_) => (!lasts).then_some(Report::MissileBurst { at: from }),
            None => (now == missile.armed_at).then_some(Report::MissileErupted { at: from }),
        });
        lasts
    });
}
