//! What the bot can see of the game.

use archipelago_content::{Content, ItemId, Level};
use archipelago_sim::{
    Holder, Interactables, Modal, Player, PlayerCommand, Progress, Slot, Surroundings, Vitals,
    combat::Missiles,
    creatures::Spawners,
    puzzles::{Board, CurrentAttempt},
    set_pieces::{Records, SetPieceRun},
    world::{Fires, Workplaces},
};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

#[derive(SystemParam)]
pub struct BotView<'w, 's> {
    pub nearby: Interactables<'w, 's>,
    pub progress: Progress<'w>,
    pub fires: Fires<'w, 's>,
    pub workplaces: Workplaces<'w, 's>,
    pub vitals: Res<'w, Vitals>,
    pub current_attempt: Res<'w, CurrentAttempt>,
    pub spawners: Res<'w, Spawners>,
    pub missiles: Res<'w, Missiles>,
    pub run: Option<Res<'w, SetPieceRun>>,
    pub records: Res<'w, Records>,
    pub board: Board<'w, 's>,
    pub modal: Res<'w, Modal>,
    pub player: Single<'w, 's, &'static Player>,
}

impl BotView<'_, '_> {
    pub fn content(&self) -> &Content {
        &self.progress.content
    }

    pub fn around(&self) -> &Surroundings<'_> {
        &self.nearby.around
    }

    pub fn level(&self) -> &Level {
        self.around().level()
    }

    /// The command that swaps an item into the selected slot, if it is in the pack.
    pub fn way_to_hold(&self, item: ItemId) -> Option<PlayerCommand> {
        let pack = &self.progress.pack;
        let from = Slot(Holder::Pack, pack.slots.find(|held| held == item)?);
        Some(PlayerCommand::Move {
            from,
            to: Slot(Holder::Pack, pack.selected),
            count: u16::MAX,
        })
    }

    pub fn position(&self) -> Vec2 {
        self.nearby.position.0
    }
}
