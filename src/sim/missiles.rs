//! What creatures spit and throw.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Clock, Creature, Position, Report, Step, Surroundings, Tick,
    creatures::{Mood, crowd::Crowd},
    islands::Ledger,
};
use crate::content::{Clip, Content, Id, TICK_SECONDS};

pub const RADIUS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (launch, fly).chain().in_set(Step::Missiles));
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub clip: Id<Clip>,
    /// The ground under it.
    pub at: Vec2,
    pub velocity: Vec2,
    pub half_hearts: u8,
    falls_at: Clock,
}

fn launch(
    creatures: Query<(&Creature, &Position)>,
    crowd: Res<Crowd>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut ledger: ResMut<Ledger>,
) {
    for (creature, at) in creatures.iter_many(crowd.awake.iter().map(|&(_, entity)| entity)) {
        if (creature.mood, creature.since) == (Mood::Lunging, *clock)
            && let Some(attack) = content.creatures[creature.kind].attack
            && let Some(kind) = attack.missile
        {
            ledger.missiles.push(Missile {
                clip: kind.clip,
                at: at.0,
                velocity: creature.facing * kind.speed.0,
                half_hearts: attack.half_hearts,
                falls_at: clock.after(kind.flies_for),
            });
        }
    }
}

fn fly(around: Surroundings, mut ledger: ResMut<Ledger>, mut reports: MessageWriter<Report>) {
    ledger.missiles.retain_mut(|missile| {
        let from = missile.at;
        missile.at += missile.velocity * TICK_SECONDS;
        let flies_on = *around.clock < missile.falls_at
            && around.level().terrain.area().contains(missile.at)
            && around.is_in_sight(from, missile.at);
        reports.write_batch((!flies_on).then_some(Report::MissileBurst { at: from }));
        flies_on
    });
}
