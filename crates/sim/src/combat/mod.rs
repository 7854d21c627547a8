//! Combat: the player's attacks, projectiles, and damage to the player.

mod damage;
mod felling;
pub mod gongs;
mod missiles;
mod shooting;
pub(crate) mod swinging;

use bevy_app::prelude::*;

pub use self::{
    missiles::{Missile, Missiles},
    swinging::Blow,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        swinging::plugin,
        gongs::plugin,
        felling::plugin,
        missiles::plugin,
        shooting::plugin,
        damage::plugin,
    ));
}
