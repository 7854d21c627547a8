//! Plays the game. It may read anything, and acts only through a player's intents. `proof` goes
//! through the same story without playing it.

mod fighting;
mod going;
mod needs;
mod planner;
pub mod proof;
mod puzzles;
mod route;
mod senses;
mod set_pieces;
mod supplies;
mod task;

use archipelago_content::Fact;
use archipelago_sim::{Activity, Clock, Intent, Modal, PlayerCommand, ThingId};
use bevy_ecs::prelude::*;
use bevy_utils::default;

use self::{needs::Needs, planner::Planner, senses::Senses, task::Task};

/// Long enough for everything to grow back and for any hour or tide to come round.
const DAYS_OF_PATIENCE: u64 = 3;

#[derive(Default)]
pub struct Bot {
    task: Option<Task>,
    needs: Needs,
    is_seeing_to_needs: bool,
    chart: Option<set_pieces::Chart>,
    /// Of the set piece that it is playing.
    losses: u8,
    /// Things that it couldn't get to, and when to try each again.
    shunned: Vec<(ThingId, Clock)>,
    /// How much had happened, and when that last grew.
    progress: (usize, Clock),
}

impl Bot {
    /// The next intent, or why there is no way on.
    pub fn play(&mut self, world: &mut World) -> Result<Intent, String> {
        world
            .run_system_cached_with(think, self)
            .map_err(|error| error.to_string())?
    }

    /// Whether it has left its goal for water, food, warmth, health or room in the pack.
    pub fn is_seeing_to_needs(&self) -> bool {
        self.is_seeing_to_needs
    }
}

fn think(InMut(bot): InMut<Bot>, senses: Senses) -> Result<Intent, String> {
    bot.decide(&senses).map_err(|cause| {
        let goal = senses
            .progress
            .facts
            .goal(senses.content())
            .map_or("", |(id, _)| id.as_str());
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
        let known = senses.progress.facts.history().len();
        if known != self.progress.0 || self.progress.1 == Clock::default() {
            self.progress = (known, now);
        }
        if now.ticks_since(self.progress.1)
            > DAYS_OF_PATIENCE * senses.content().tuning.day.length.ticks()
        {
            return Err(format!(
                "nothing new has happened for {DAYS_OF_PATIENCE} days"
            ));
        }
        match *senses.modal {
            talk @ Modal::Talk { conversation, .. }
                if talk.next_line(senses.content()).is_none() =>
            {
                let reply = self
                    .task
                    .take()
                    .and_then(|task| task.reply)
                    .filter(|&(to, _)| to == conversation);
                return Ok(reply
                    .map_or(PlayerCommand::Continue, |(_, number)| {
                        PlayerCommand::Reply(number)
                    })
                    .into());
            }
            Modal::Talk { .. } | Modal::Cutscene { .. } | Modal::Credits => {
                return Ok(PlayerCommand::Continue.into());
            }
            Modal::Briefing => return Ok(PlayerCommand::Continue.into()),
            Modal::Verdict => return self.after_verdict(senses).map(Intent::from),
            Modal::Closed | Modal::Chest(_) | Modal::Fire(_) => {}
        }
        match senses.run.as_deref() {
            Some(run) => return Ok(self.play_set_piece(run, senses)),
            None => self.chart = None,
        }
        // After a slide it looks afresh from wherever it has come to rest.
        if !senses.player.is_in_control() || senses.player.activity == Activity::Sliding {
            self.task = None;
            return Ok(Intent::default());
        }
        let quarry = self.task.as_ref().and_then(|task| task.quarry);
        if let Some(intent) =
            fighting::react(senses, quarry).filter(|_| *senses.modal == Modal::Closed)
        {
            self.task.take_if(|task| task.quarry.is_none());
            return Ok(intent);
        }
        if let Some(task) = &mut self.task {
            match task.advance(senses) {
                Ok(Some(intent)) => return Ok(intent),
                Ok(None) => {}
                Err(task::Blocked) => self
                    .shunned
                    .extend(task.thing().map(|thing| (thing, task::retry_time(now)))),
            }
            self.task = None;
        }
        if *senses.modal != Modal::Closed {
            return Ok(PlayerCommand::Leave.into());
        }
        self.shunned.retain(|&(_, until)| now < until);
        let planner = Planner {
            senses,
            shunned: &self.shunned,
        };
        let way_out = planner.way_out_of_maze();
        let need = self.needs.attend(&planner);
        self.is_seeing_to_needs = way_out.is_none() && need.is_some();
        self.task = Some(way_out.or(need).map_or_else(|| planner.pursue_goal(), Ok)?);
        // As a player's would, its saves show no key caps for what it has long been doing.
        let situation = senses.progress.situation();
        let lessons = senses
            .content()
            .story
            .lessons
            .iter()
            .filter(|&(id, lesson)| {
                !situation.facts.contains(&Fact::Learned(id)) && situation.holds(&lesson.when)
            });
        Ok(Intent {
            commands: lessons.map(|(id, _)| PlayerCommand::Learn(id)).collect(),
            ..default()
        })
    }
}
