//! Surviving and building.

mod animals;
mod building;
mod difficulties;
mod economy;
mod exposure;
mod farming;
mod fishing;
mod freshness;
mod gear;
mod measures;
mod stations;

use archipelago_content::{Difficulty::*, Occasion::*, *};
use archipelago_harness::*;
use archipelago_sim::{PlayerCommand::*, *};
use bevy_math::prelude::*;

fn weather(name: &str) -> Occasion {
    During(name.into())
}

fn share(value: f32) -> Share {
    value.try_into().unwrap()
}
