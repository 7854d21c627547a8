//! The bot's reflexes: it drops whatever it is doing for a creature that is upon it.

use bevy::prelude::*;

use super::senses::Senses;
use crate::{
    content::{Id, Item, Purpose, Stance},
    sim::{
        Activity, Command, Intent, ThingId,
        creatures::{Mood, ways::is_straight},
    },
};

/// It turns on an attacker, or runs at its quarry, from this far.
const ENGAGES: f32 = 56.0;
/// It rolls aside this long before a lunge.
const DODGES_AHEAD_TICKS: u64 = 4;

pub fn react(senses: &Senses, quarry: Option<ThingId>) -> Option<Intent> {
    let (content, around, position) = (senses.content(), senses.around(), senses.position());
    let foes = senses.nearby.creatures.iter().filter(|(_, id, at, creature)| {
        let is_foe = creature.stance == Stance::Attack || Some(**id) == quarry;
        is_foe
            && creature.is_about()
            && at.distance(position) <= ENGAGES
            && around.is_in_sight(position, at.0)
    });
    let (.., at, creature) = foes.min_by_key(|&(_, id, at, _)| (at.distance(position).to_bits(), id))?;
    let (species, offset, held) =
        (&content.creatures[creature.kind], at.0 - position, senses.progress.pack.held());

    let lunges_at = species
        .attack
        .filter(|_| creature.mood == Mood::WindingUp)
        .map(|attack| creature.since.after(attack.wind_up));
    if lunges_at.is_some_and(|moment| moment.ticks_since(*around.clock) <= DODGES_AHEAD_TICKS) {
        return Some(Intent { walk: creature.facing.perp(), ..Command::Dodge.into() });
    }
    if let Some(better) = best_weapon(senses).filter(|&best| Some(best) != held) {
        return senses.way_to_hold(better).map(Intent::from);
    }
    if offset.length() - species.radius.0 <= 0.8 * content.weapon(held).reach.0 {
        let commands =
            Vec::from_iter((senses.player.activity == Activity::Free).then_some(Command::Use(offset)));
        return Some(Intent { commands, ..Intent::walking(offset.normalize_or_zero()) });
    }
    (is_straight(position, at.0, content.tuning.movement.radius.0 - 1.0, &[], around)
        && !around.is_slippery(position + offset.clamp_length_max(8.0)))
    .then(|| Intent::walking(offset.normalize()))
}

/// The hardest hitter among the things that a click swings.
fn best_weapon(senses: &Senses) -> Option<Id<Item>> {
    let content = senses.content();
    let items = senses.progress.pack.slots.stacks().map(|stack| stack.item);
    let swung = items.filter(|&item| {
        !matches!(content.items[item].purpose, Some(Purpose::Consume(_) | Purpose::Place(_)))
    });
    swung.max_by_key(|&item| {
        (content.weapon(Some(item)).damage, content.weapon(Some(item)).reach.0 as u32, item)
    })
}
