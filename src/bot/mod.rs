//! Plays the game. It may read anything, and acts only through a player's intents.

mod errand;
mod fighting;
mod planner;
mod route;
mod senses;

use bevy::prelude::*;

use self::{errand::Errand, planner::Planner, senses::Senses};
use crate::sim::{Attention, Clock, Command, Intent, ThingId};

/// Long enough for everything to grow back and for any hour or tide to come round.
const DAYS_OF_PATIENCE: u64 = 3;

#[derive(Default)]
pub struct Bot {
    errand: Option<Errand>,
    /// Things that it couldn't get to, and when to try each again.
    shunned: Vec<(ThingId, Clock)>,
    /// How much had happened, and when that last grew.
    progress: (usize, Clock),
}

impl Bot {
    /// The next intent, or why there is no way on.
    pub fn play(&mut self, world: &mut World) -> Result<Intent, String> {
        world.run_system_cached_with(think, self).map_err(|error| error.to_string())?
    }
}

fn think(InMut(bot): InMut<Bot>, senses: Senses) -> Result<Intent, String> {
    bot.decide(&senses).map_err(|cause| {
        let goal = senses.progress.facts.goal(senses.content()).map_or("", |(id, _)| id.as_str());
        format!(
            "stuck on `{}` at {}, on the goal `{goal}`: {cause}",
            senses.around().here.0,
            senses.position().round()
        )
    })
}

impl Bot {
    fn decide(&mut self, senses: &Senses) -> Result<Intent, String> {
        let now = *senses.progress.clock;
        if senses.progress.facts.len() != self.progress.0 || self.progress.1 == Clock::default() {
            self.progress = (senses.progress.facts.len(), now);
        }
        if now.ticks_since(self.progress.1) > DAYS_OF_PATIENCE * senses.content().tuning.day.length.ticks() {
            return Err(format!("nothing new has happened for {DAYS_OF_PATIENCE} days"));
        }
        if matches!(*senses.attention, Attention::Talk { .. }) {
            return Ok(Command::Continue.into());
        }
        if !senses.player.is_in_control() {
            self.errand = None;
            return Ok(Intent::default());
        }
        let quarry = self.errand.as_ref().and_then(|errand| errand.quarry);
        if let Some(intent) =
            fighting::react(senses, quarry).filter(|_| *senses.attention == Attention::World)
        {
            self.errand.take_if(|errand| errand.quarry.is_none());
            return Ok(intent);
        }
        if let Some(errand) = &mut self.errand {
            match errand.advance(senses) {
                Ok(Some(intent)) => return Ok(intent),
                Ok(None) => {}
                Err(errand::Blocked) => {
                    self.shunned.extend(errand.thing().map(|thing| (thing, errand::retry_time(now))))
                }
            }
            self.errand = None;
        }
        if *senses.attention != Attention::World {
            return Ok(Command::Leave.into());
        }
        self.shunned.retain(|&(_, until)| now < until);
        self.errand = Some(Planner { senses, shunned: &self.shunned }.next_errand()?);
        Ok(Intent::default())
    }
}
