//! Random intents.

use std::f32::consts::TAU;

use archipelago_harness::*;
use archipelago_sim::{Assists, Command, HOTBAR_SLOTS, Holder, Intent, RestUntil, Slot};
use bevy_math::prelude::*;
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Chance, seq::IndexedRandom};

/// Anything that a player could ask for, sensible or not.
pub fn monkey(chance: &mut Chance, walk: &mut Vec2) -> Intent {
    if chance.random_bool(0.03) {
        *walk = Vec2::from_angle(chance.random_range(0.0..TAU));
    }
    let (index, aim) = (chance.random_range(0..9), Vec2::from_angle(chance.random_range(0.0..TAU)) * 30.0);
    let recipes: Vec<_> = SHIPPED.recipes.iter().map(|(id, _)| id).collect();
    let command = match chance.random_range(0..200) {
        0..10 => Some(Command::Interact),
        10..20 => Some(Command::Use(aim)),
        20..24 => Some(Command::Select(index)),
        24..28 => Some(Command::Leave),
        28 => Some(Command::Dodge),
        29 => Some(Command::Consume(index)),
        30 => Some(Command::Transfer(Slot(Holder::Pack, index))),
        31 => Some(Command::Drop { from: Slot(Holder::Pack, index), count: 1 }),
        36..42 => Some(Command::Transfer(Slot(Holder::Pack, HOTBAR_SLOTS + index))),
        32 => Some(Command::Craft(*recipes.choose(chance).unwrap())),
        33 => Some(Command::Rest(RestUntil::Dawn)),
        34 => Some(Command::PackUp),
        35 => Some(Command::Continue),
        42 => Some(Command::Reset),
        43 => Some(Command::Reply(index)),
        44 => Some(if chance.random_bool(0.9) { Command::Hint } else { Command::SkipGoal }),
        45..50 => {
            let mut slot = || {
                Slot(
                    *[Holder::Pack, Holder::Pack, Holder::Chest].choose(chance).unwrap(),
                    chance.random_range(0..34),
                )
            };
            Some(Command::Move { from: slot(), to: slot(), count: index as u16 })
        }
        50 => Some(Command::Sort(Holder::Pack)),
        51 => Some(Command::Sort(Holder::Chest)),
        52 => Some(Command::Transfer(Slot(Holder::Chest, index))),
        53 => Some(Command::Rest(if index < 4 { RestUntil::Dusk } else { RestUntil::LowTide })),
        54 => Some(Command::Assist(index < 4)),
        55 => Some(Command::ChooseAssists(Assists {
            slower_needs: index == 0,
            less_damage: index == 1,
            no_time_limits: index == 2,
        })),
        _ => None,
    };
    Intent {
        walk: *walk,
        using: (walk.x > 0.8).then_some(aim),
        diving: walk.y > 0.0,
        paused: chance.random_bool(0.02),
        commands: Vec::from_iter(command),
    }
}
