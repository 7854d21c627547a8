//! A bot that plays the game. It may read any state, but acts only through a player's intents. The
//! planner searches the same story without playing it, for `proof` and for a bot that is stuck.

mod acting;
mod camping;
mod feeding;
mod fighting;
mod fishing;
mod following;
mod going;
mod herding;
mod needs;
mod passage;
mod planner;
pub mod proof;
mod puzzles;
mod route;
mod sailing;
mod set_pieces;
mod solvers;

pub mod shortcuts;
pub mod supplies;
mod task;
mod task_finder;
mod view;

use archipelago_content::{Content, EventId, Fact, PropId, TICKS_PER_SECOND, level::Hazard};
use archipelago_sim::{
    Activity, Clock, Facts, Intent, Modal, Need, PlayerCommand, Snapshot, ThingId,
    actions::ActionTable, set_pieces::SetPieceRun,
};
use bevy_ecs::prelude::*;
use bevy_utils::default;

pub use self::solvers::Verdict;
use self::{
    camping::Settlement, following::Plan, needs::Needs, planner::Objective, task::Task,
    task_finder::TaskFinder, view::BotView,
};

/// Long enough for everything to grow back and for any hour or tide to come round.
const DAYS_OF_PATIENCE: u64 = 3;
/// How long it works at an optional goal with nothing new before it asks the planner whether to skip it.
const TICKS_AT_AN_OPTIONAL_GOAL: u64 = 180 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub struct Bot {
    /// It is compiled on the first turn, so a bot plays with only one content.
    table: Option<ActionTable>,
    task: Option<Task>,
    needs: Needs,
    is_attending_to_needs: bool,
    chart: Option<set_pieces::Chart>,
    /// How many times it has lost the current set piece.
    losses: u8,
    /// How long it has had nothing to react to in a boss fight.
    ticks_of_lull: u64,
    /// Things that it couldn't get to, and when to try each again.
    blocked_targets: Vec<(ThingId, Clock)>,
    /// The number of facts known, and when that last changed.
    progress: (usize, Clock),
    /// Ticks played since `progress` changed. They are counted separately because the clock stops
    /// during a conversation.
    ticks_without_progress: u64,
    /// The plan being followed. Without one, the bot chains backward from each goal in turn.
    plan: Option<Plan>,
    /// The goal or side task for which it last asked the planner.
    planned_for: Option<Fact>,
    plans_first: bool,
    /// A side task to do as soon as it can be.
    side_task: Option<EventId>,
    /// Whether it bought something in the last tick, which leaves the conversation open.
    has_bought: bool,
    /// How many ticks it idles for each that it works.
    dawdling: u64,
    /// The ticks of idling that it owes for its work on its aim, and on its needs.
    idling_owed: [u64; 2],
    aim: Aim,
}

/// What the bot does while its needs are met.
#[derive(Default, PartialEq)]
enum Aim {
    #[default]
    Story,
    Settling(Settlement),
    /// Walking to each of the island's landmarks in turn. It counts those that it has set out for.
    Roaming(usize),
}

impl Bot {
    /// A bot that follows the planner from the start, for a story in which a wrong choice loses.
    pub fn cautious() -> Self {
        Self {
            plans_first: true,
            ..default()
        }
    }

    /// A bot that takes this many times as long over everything but fights and set pieces, as a person does.
    pub fn dawdling(self, times: u64) -> Self {
        Self {
            dawdling: times.saturating_sub(1),
            ..self
        }
    }

    pub fn ignoring(mut self, need: Need) -> Self {
        self.needs.ignored = Some(need);
        self
    }

    /// A bot that throws away its torches.
    pub fn unlit(mut self) -> Self {
        self.needs.shuns_light = true;
        self
    }

    /// A bot that ignores the story. It sets down these props by fresh water, and then only stays alive.
    pub fn settling(mut camp: Vec<PropId>) -> Self {
        camp.reverse();
        Self {
            aim: Aim::Settling(Settlement {
                props: camp,
                home: None,
            }),
            ..default()
        }
    }

    /// A bot that ignores the story, and walks from landmark to landmark. It never rolls clear of a blow, so
    /// that what it loses shows how dangerous the island is.
    pub fn roaming() -> Self {
        Self {
            aim: Aim::Roaming(0),
            ..default()
        }
    }

    pub fn with_side_task(self, side_task: Option<EventId>) -> Self {
        Self { side_task, ..self }
    }

    /// Returns the next intent, or the reason that the bot is stuck.
    pub fn play(&mut self, world: &mut World) -> Result<Intent, String> {
        let is_on_an_island = !world.contains_resource::<SetPieceRun>();
        let content = world.resource::<Content>().clone();
        if is_on_an_island
            && std::mem::take(&mut self.plans_first)
            && let Some(ending) = content.story.ending()
        {
            self.plan =
                Plan::find(&Snapshot::capture(world), Objective::Pass(ending), &content).ok();
        }
        let intent = world.run_system_cached_with(think, &mut *self);
        match intent.map_err(|error| error.to_string())? {
            Err(cause) if is_on_an_island => self.ask_the_planner(cause, world, &content),
            intent => intent,
        }
    }

    /// Asks for a plan when the bot is stuck, at most once for each goal or side task. An optional goal is
    /// skipped only if the planner proves that it can't be met.
    fn ask_the_planner(
        &mut self,
        cause: String,
        world: &mut World,
        content: &Content,
    ) -> Result<Intent, String> {
        let facts = world.resource::<Facts>();
        let goal = facts.goal(content);
        let aim = match (goal, self.side_task) {
            (Some((id, _)), _) => Fact::Met(id),
            (None, Some(task)) => Fact::Happened(task),
            (None, None) => return Err(cause),
        };
        if self.planned_for.replace(aim) == Some(aim) {
            return Err(cause);
        }
        let is_optional = goal.is_some_and(|(_, goal)| goal.optional);
        let objective = match (goal, content.story.ending()) {
            (None, _) => Objective::Learn(aim),
            (Some((id, _)), _) if is_optional => Objective::Earn(id),
            (_, Some(ending)) if !facts.contains(&Fact::Met(ending)) => Objective::Pass(ending),
            (Some((id, _)), _) => Objective::Pass(id),
        };
        self.task = None;
        self.progress = default();
        match Plan::find(&Snapshot::capture(world), objective, content) {
            Ok(plan) => {
                self.plan = Some(plan);
                Ok(Intent::default())
            }
            Err((Verdict::Impossible, _)) if is_optional => Ok(PlayerCommand::SkipGoal.into()),
            Err((_, reason)) => Err(format!("{cause}; {reason}")),
        }
    }

    /// Whether it has left its goal for water, food, warmth, health or room in the pack.
    pub fn is_attending_to_needs(&self) -> bool {
        self.is_attending_to_needs
    }
}

fn think(InMut(bot): InMut<Bot>, view: BotView) -> Result<Intent, String> {
    bot.decide(&view).map_err(|cause| {
        let goal = view
            .progress
            .facts
            .goal(view.content())
            .map_or("", |(id, _)| id.as_str());
        format!(
            "stuck on `{}` at {}, on the goal `{goal}`: {cause}",
            view.around().here.0,
            view.position().round()
        )
    })
}

impl Bot {
    fn owe_idling(&mut self) {
        self.idling_owed[usize::from(self.is_attending_to_needs)] += self.dawdling;
    }

    fn decide(&mut self, view: &BotView) -> Result<Intent, String> {
        let now = *view.progress.clock;
        let known = view.progress.facts.history().len();
        if known != self.progress.0 || self.progress.1 == Clock::default() {
            self.progress = (known, now);
            self.ticks_without_progress = 0;
        }
        self.ticks_without_progress += 1;
        if now
            .ticks_since(self.progress.1)
            .max(self.ticks_without_progress)
            > DAYS_OF_PATIENCE * (1 + self.dawdling) * view.content().tuning.day.length.ticks()
            && self.aim == Aim::Story
        {
            return Err(format!(
                "nothing new has happened for {DAYS_OF_PATIENCE} days"
            ));
        }
        if self.ticks_without_progress == TICKS_AT_AN_OPTIONAL_GOAL * (1 + self.dawdling)
            && self.aim == Aim::Story
            && view.run.is_none()
            && let Some((id, goal)) = view.progress.facts.goal(view.content())
            && goal.optional
            && self.planned_for != Some(Fact::Met(id))
        {
            return Err("it is getting no nearer".into());
        }
        if std::mem::take(&mut self.has_bought) {
            return Ok(PlayerCommand::Continue.into());
        }
        match *view.modal {
            talk @ Modal::Talk { conversation, .. } if talk.next_line(view.content()).is_none() => {
                let reply = self
                    .task
                    .take()
                    .and_then(|task| task.reply)
                    .filter(|&(to, _)| to == conversation);
                let planned = || self.plan.as_mut()?.answer(conversation);
                let reply = reply.map(|(_, number)| number).or_else(planned);
                // A reply that isn't on offer would leave the conversation open for ever.
                let mut offered = view.progress.situation().replies(conversation);
                let reply = reply.filter(|&chosen| offered.any(|(number, _)| number == chosen));
                let replies = &view.content().story.conversations[conversation].replies;
                self.has_bought = reply.is_some_and(|number| replies[number].ware.is_some());
                return Ok(reply
                    .map_or(PlayerCommand::Continue, PlayerCommand::Reply)
                    .into());
            }
            Modal::Talk { .. } | Modal::Cutscene { .. } | Modal::Credits => {
                return Ok(PlayerCommand::Continue.into());
            }
            Modal::Briefing => return Ok(PlayerCommand::Continue.into()),
            Modal::Verdict => return self.after_verdict(view).map(Intent::from),
            Modal::Closed | Modal::Chest(_) | Modal::Fire(_) | Modal::Station(_) => {}
        }
        match view.run.as_deref() {
            Some(run) => return Ok(self.play_set_piece(run, view)),
            None => self.chart = None,
        }
        // Drop the task, so that after a slide the bot plans again from where it stops.
        if !view.player.is_in_control() || view.player.activity == Activity::Sliding {
            if view.player.activity == Activity::Sliding {
                self.owe_idling();
            }
            self.task = None;
            return Ok(Intent::default());
        }
        if view.player.activity == Activity::Sledding {
            self.task = None;
            return Ok(Intent::walking(-view.player.facing));
        }
        let quarry = self.task.as_ref().and_then(|task| task.quarry);
        if let Some(intent) = fighting::react(view, quarry, !matches!(self.aim, Aim::Roaming(_)))
            .filter(|_| *view.modal == Modal::Closed)
        {
            self.task.take_if(|task| task.quarry.is_none());
            return Ok(intent);
        }
        if let Some(intent) = fishing::watch_the_float(view) {
            return Ok(intent);
        }
        if self.task.as_ref().is_some_and(|task| !task.is_waiting()) {
            self.owe_idling();
        }
        if let Some(task) = &mut self.task {
            match task.advance(view) {
                Ok(Some(intent)) => return Ok(intent),
                Ok(None) => {}
                // Whoever has walked off is worth following at once.
                Err(task::Blocked) if task.has_speaker_moved(view) => {}
                Err(task::Blocked) => self
                    .blocked_targets
                    .extend(task.thing().map(|thing| (thing, task::retry_time(now)))),
            }
            self.task = None;
        }
        if *view.modal != Modal::Closed {
            return Ok(PlayerCommand::Leave.into());
        }
        self.blocked_targets.retain(|&(_, until)| now < until);
        let finder = TaskFinder {
            view,
            table: self
                .table
                .get_or_insert_with(|| ActionTable::new(view.content())),
            blocked_targets: &self.blocked_targets,
            seeks_fire: self.needs.ignored != Some(Need::Warmth)
                || view.level().hazard != Some(Hazard::Cold),
            failures: default(),
        };
        let way_out = finder.way_out_of_maze();
        let idle = |owed: &mut u64| {
            *owed = owed.checked_sub(TICKS_PER_SECOND.into())?;
            Some(Task::wait(1))
        };
        let [owed_for_aim, owed_for_needs] = &mut self.idling_owed;
        let walk_home = || match &self.aim {
            Aim::Settling(camp) if camp.props.is_empty() => finder
                .take_shelter(camp.home?)
                .or_else(|| finder.walk_home(camp.home?)),
            _ => None,
        };
        let need = self
            .needs
            .attend(&finder)
            .or_else(walk_home)
            .or_else(|| idle(owed_for_needs));
        self.is_attending_to_needs = way_out.is_none() && need.is_some();
        let next = way_out
            .or(need)
            .or_else(|| idle(owed_for_aim))
            .map(Ok)
            .or_else(|| match &mut self.aim {
                Aim::Story => self.plan.as_mut()?.next_task(&finder),
                Aim::Settling(camp) => Some(finder.build_camp(camp)),
                Aim::Roaming(visits) => Some(Ok(finder.roam(visits))),
            });
        let task = next.unwrap_or_else(|| finder.pursue_goal(self.side_task));
        // A bot that is walled in leaves, once it has used what is in there with it.
        let is_walled_in = view
            .around()
            .camp
            .enclosure(view.around().tile_at(view.position()))
            .is_some();
        let escape = || finder.take_down_a_piece();
        self.task = Some(match task {
            Ok(task) if !is_walled_in || task.verb().is_some() => task,
            task => escape().map_or(task, Ok)?,
        });
        // Mark lessons as learned, so that the bot's saves show no key caps that a player would
        // have dismissed.
        let situation = view.progress.situation();
        let lessons = view.content().story.lessons.iter().filter(|&(id, lesson)| {
            !situation.facts.contains(&Fact::Learned(id)) && situation.holds(&lesson.when)
        });
        Ok(Intent {
            commands: lessons.map(|(id, _)| PlayerCommand::Learn(id)).collect(),
            ..default()
        })
    }
}
