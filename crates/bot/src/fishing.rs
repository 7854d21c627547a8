//! Going to the water, casting, and striking at a bite.

use std::f32::consts::FRAC_PI_4;

use archipelago_content::{ItemId, Purpose, Water};
use archipelago_sim::{
    Activity, Creature, Intent, PlayerCommand, creatures::CreatureState, fishing::landing,
};
use bevy_math::prelude::*;

use crate::{
    route::Waypoints,
    task::Task,
    task_finder::{NextTask, TaskFinder, first_of},
    view::BotView,
};

/// It strikes this long after a bite, as a person would.
const REACTION_TICKS: u64 = 15;

/// The intent while a line is in the water.
pub fn watch_the_float(view: &BotView) -> Option<Intent> {
    let Activity::Fishing(cast) = view.player.activity else {
        return None;
    };
    let reaction = REACTION_TICKS.min(view.content().tuning.fishing.bite_lasts.ticks() / 2);
    let is_due = *view.progress.clock >= cast.bites_at.after_ticks(reaction);
    Some(if is_due {
        PlayerCommand::Interact.into()
    } else {
        Intent::default()
    })
}

impl TaskFinder<'_, '_, '_> {
    /// Whether a fish could bite on this island now.
    pub fn is_biting(&self, fish: ItemId) -> bool {
        let around = self.view.around();
        let fish = &around.content.survival.fish[fish];
        fish.lives_in(around.level().climate())
            && fish
                .when
                .iter()
                .all(|&occasion| around.forecast().is(occasion, *around.clock))
    }

    pub fn fish_for(&self, id: ItemId) -> NextTask {
        let fish = &self.view.content().survival.fish[id];
        if !fish.lives_in(self.view.level().climate()) {
            Err(format!("there is no `{id}` here"))
        } else if self.is_biting(id) {
            self.fish(Some(fish.water))
        } else {
            Ok(Task::wait(10))
        }
    }

    /// Casts into the nearest water of a kind, or of any.
    pub fn fish(&self, water: Option<Water>) -> NextTask {
        let around = self.view.around();
        let pack = &self.view.progress.pack;
        let is_a_rod = |item| matches!(around.content.items[item].purpose, Some(Purpose::Fish));
        if !pack.held().is_some_and(is_a_rod) {
            let mut rods = Vec::from_iter(
                around
                    .content
                    .items
                    .iter()
                    .map(|(id, _)| id)
                    .filter(|&id| is_a_rod(id)),
            );
            rods.sort_by_key(|&rod| pack.count(rod) == 0);
            return first_of(rods.into_iter().map(|rod| self.hold(rod)));
        }
        // Stepping out of a missile's way would spoil every cast.
        let is_shooting = |creature: &Creature| {
            let attack = creature.attack(&around.content.creatures[creature.kind]);
            matches!(
                creature.state,
                CreatureState::Lunging | CreatureState::Recovering
            ) && attack.is_some_and(|attack| attack.missile.is_some())
        };
        if let Ok(hunt) = self.hunt(is_shooting) {
            return Ok(hunt);
        }
        let aims = |from: Vec2| {
            let all = (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * FRAC_PI_4));
            all.filter(move |&aim| {
                landing(from, aim, around)
                    .is_some_and(|(_, found)| water.is_none_or(|water| water == found))
            })
        };
        let position = self.view.position();
        if let Some(aim) = aims(position).next() {
            return Ok(Task::send(PlayerCommand::Use(aim)));
        }
        let route = Waypoints::find(around, position, position, |point| {
            aims(point).nth(1).is_some()
        });
        route
            .map(Task::walk)
            .ok_or("no water can be reached".into())
    }
}
