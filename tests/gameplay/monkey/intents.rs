//! Random intents.

use std::f32::consts::TAU;

use archipelago_content::Difficulty;
use archipelago_harness::*;
use archipelago_sim::{Assists, HOTBAR_SLOTS, Holder, Intent, PlayerCommand, RestUntil, Slot};
use bevy_math::prelude::*;
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// Anything that a player could ask for, sensible or not.
pub fn monkey(rng: &mut Xoshiro256PlusPlus, walk: &mut Vec2) -> Intent {
    if rng.random_bool(0.03) {
        *walk = Vec2::from_angle(rng.random_range(0.0..TAU));
    }
    let index = rng.random_range(0..9);
    let aim = Vec2::from_angle(rng.random_range(0.0..TAU)) * 30.0;
    let recipes: Vec<_> = SHIPPED.recipes.iter().map(|(id, _)| id).collect();
    let command = match rng.random_range(0..200) {
        0..10 => Some(PlayerCommand::Interact),
        10..20 => Some(PlayerCommand::Use(aim)),
        20..24 => Some(PlayerCommand::Select(index)),
        24..28 => Some(PlayerCommand::Leave),
        28 => Some(PlayerCommand::Dodge),
        29 => Some(PlayerCommand::Consume(index)),
        30 => Some(PlayerCommand::Transfer(Slot(Holder::Pack, index))),
        31 => Some(PlayerCommand::Drop {
            from: Slot(Holder::Pack, index),
            count: 1,
        }),
        36..42 => Some(PlayerCommand::Transfer(Slot(
            Holder::Pack,
            HOTBAR_SLOTS + index,
        ))),
        32 if index == 0 => Some(PlayerCommand::Pin(recipes.choose(rng).copied())),
        32 => Some(PlayerCommand::Craft(*recipes.choose(rng).unwrap())),
        33 => Some(PlayerCommand::Rest(RestUntil::Dawn)),
        34 => Some(PlayerCommand::PackUp),
        35 => Some(PlayerCommand::Continue),
        42 => Some(PlayerCommand::Reset),
        43 => Some(PlayerCommand::Reply(index)),
        44 => Some(if rng.random_bool(0.9) {
            PlayerCommand::Hint
        } else {
            PlayerCommand::SkipGoal
        }),
        45..50 => {
            let mut slot = || {
                Slot(
                    *[Holder::Pack, Holder::Pack, Holder::Chest]
                        .choose(rng)
                        .unwrap(),
                    rng.random_range(0..34),
                )
            };
            Some(PlayerCommand::Move {
                from: slot(),
                to: slot(),
                count: index as u16,
            })
        }
        50 => Some(PlayerCommand::Sort(Holder::Pack)),
        51 => Some(PlayerCommand::Sort(Holder::Chest)),
        52 => Some(PlayerCommand::Transfer(Slot(Holder::Chest, index))),
        53 => Some(PlayerCommand::Rest(match index {
            ..4 => RestUntil::Dusk,
            4..6 => RestUntil::HighTide,
            _ => RestUntil::LowTide,
        })),
        54 => Some(PlayerCommand::Assist(index < 4)),
        55 => Some(PlayerCommand::ChooseAssists(Assists {
            slower_needs: index == 0,
            less_damage: index == 1,
            no_time_limits: index == 2,
        })),
        56 => Some(PlayerCommand::AddFuel),
        57 => Some(PlayerCommand::Wear(
            SHIPPED
                .items
                .iter()
                .filter(|(_, item)| item.worn.is_some())
                .nth(index)
                .map(|(id, _)| id),
        )),
        58 if index < 3 => Some(PlayerCommand::ChooseDifficulty(Difficulty::ALL[index])),
        59 => Some(PlayerCommand::MapPin(aim * 30.0)),
        60..66 => Some(PlayerCommand::Craft(*recipes.choose(rng).unwrap())),
        66 => Some(PlayerCommand::OpenHold),
        _ => None,
    };
    Intent {
        walk: *walk,
        using: (walk.x > 0.8).then_some(aim),
        diving: walk.y > 0.0,
        paused: rng.random_bool(0.02),
        commands: Vec::from_iter(command),
    }
}
