//! Backward chaining from the current goal, through the story, to one task to do now.

use archipelago_content::{
    Condition, ConversationId, Effect, Fact, ItemId, Keeping, Landmark, LandmarkId,
};
use archipelago_sim::{Clock, HOTBAR_SLOTS, Holder, PlayerCommand, RestUntil, Slot, ThingId};

use crate::{task::Task, view::BotView};

/// The recursion limit. It is deeper than any chain of recipes, so only a cycle reaches it.
const MAX_DEPTH: u32 = 24;

pub type NextTask = Result<Task, String>;

pub struct TaskFinder<'a, 'w, 's> {
    pub view: &'a BotView<'w, 's>,
    pub blocked_targets: &'a [(ThingId, Clock)],
}

impl TaskFinder<'_, '_, '_> {
    pub fn pursue_goal(&self) -> NextTask {
        let goal = self.view.progress.facts.goal(self.view.content());
        goal.map_or(Ok(Task::wait(1)), |(_, goal)| self.satisfy(&goal.until, 0))
    }

    pub fn satisfy(&self, condition: &Condition, depth: u32) -> NextTask {
        let situation = self.view.progress.situation();
        match condition {
            _ if situation.holds(condition) => Ok(Task::wait(1)),
            Condition::Did(fact) => self.bring_about(*fact, deeper(depth)?),
            Condition::Has(item, _) => self.obtain(*item, depth),
            Condition::Holds(item) => self.hold(*item, depth),
            Condition::On(island) => self.bring_about(Fact::Reached(*island), deeper(depth)?),
            Condition::Night => Ok(self.rest(RestUntil::Dusk)),
            Condition::Not(inner) if matches!(**inner, Condition::Night) => {
                Ok(self.rest(RestUntil::Dawn))
            }
            Condition::Not(inner)
                if let Condition::Has(item, _) | Condition::Holds(item) = **inner =>
            {
                self.get_rid_of(item, inner)
            }
            Condition::All(parts) => first_of(
                parts
                    .iter()
                    .find(|part| !situation.holds(part))
                    .map(|part| self.satisfy(part, depth)),
            ),
            Condition::Any(parts) => first_of(parts.iter().map(|part| self.satisfy(part, depth))),
            Condition::Always | Condition::Not(_) => {
                Err(format!("nothing makes {condition:?} true"))
            }
        }
    }

    fn get_rid_of(&self, item: ItemId, unwanted: &Condition) -> NextTask {
        let pack = &self.view.progress.pack;
        let can_drop = self.view.content().items[item].keeping == Keeping::Ordinary;
        match pack.slots.find(|held| held == item) {
            _ if matches!(unwanted, Condition::Holds(_)) => Ok(Task::send(PlayerCommand::Select(
                (pack.selected + 1) % HOTBAR_SLOTS,
            ))),
            Some(slot) if can_drop => Ok(Task::send(PlayerCommand::Drop {
                from: Slot(Holder::Pack, slot),
                count: 1,
            })),
            _ => Err(format!("`{item}` can't be put down")),
        }
    }

    pub fn bring_about(&self, fact: Fact, depth: u32) -> NextTask {
        let content = self.view.content();
        let earn = |wanted: Effect| self.earn(|effect| effect == wanted, depth);
        match fact {
            Fact::Found(item) => self.obtain(item, depth),
            Fact::Made(item) => self.make(item, depth),
            Fact::Placed(prop) => self.place(prop, depth),
            Fact::Visited(landmark) => self.explore(landmark, depth),
            Fact::Reached(island) => self.on(island, depth, || {
                Err(format!("it is on `{island}` already"))
            }),
            Fact::Heard(id) => earn(Effect::Tell(id)).or_else(|_| self.hear(id, depth)),
            Fact::Discovered(id) if !content.recipes[id].reward => first_of(
                content.recipes[id]
                    .needs
                    .iter()
                    .map(|stack| self.obtain(stack.item, depth)),
            ),
            Fact::Discovered(id) => earn(Effect::Reveal(id)),
            Fact::Flag(flag) => earn(Effect::Set(flag)),
            Fact::Saw(cutscene) => earn(Effect::Play(cutscene)),
            Fact::Won(piece) => earn(Effect::Begin(piece)),
            Fact::SawCredits => earn(Effect::RollCredits),
            Fact::Happened(event) => self.satisfy(&content.story.events[event].when, depth),
            Fact::Solved(puzzle) | Fact::Sketched(puzzle) => self.solve(puzzle, depth),
            Fact::Learned(lesson) => Ok(Task::send(PlayerCommand::Learn(lesson))),
            Fact::Ate => self.eat().ok_or("there is nothing to eat".into()),
            Fact::Drank => self.drink().ok_or("there is nothing to drink".into()),
            Fact::SawDawn => Ok(self.rest(RestUntil::Dawn)),
            Fact::Met(_) | Fact::Hinted(..) | Fact::Died => {
                Err(format!("it doesn't know how to bring about {fact:?}"))
            }
        }
    }

    /// Sets off an event, hears a conversation or gives a reply that has an effect matching
    /// `is_wanted`.
    pub fn earn(&self, is_wanted: impl Fn(Effect) -> bool, depth: u32) -> NextTask {
        let story = &self.view.content().story;
        let situation = self.view.progress.situation();
        let has_it = |effects: &[Effect]| effects.iter().copied().any(&is_wanted);
        let events = story
            .events
            .iter()
            .filter(|(_, event)| has_it(&event.effects))
            .map(|(id, _)| Fact::Happened(id));
        let talks = story
            .conversations
            .iter()
            .filter(|(_, talk)| has_it(&talk.effects))
            .map(|(id, _)| Fact::Heard(id));
        let still_to_come = events
            .chain(talks)
            .filter(|fact| !situation.facts.contains(fact));

        let replies = story.conversations.iter().flat_map(|(id, talk)| {
            talk.replies
                .iter()
                .enumerate()
                .map(move |reply| (id, reply))
        });
        let answers = replies
            .filter(|(_, (_, reply))| has_it(&reply.effects))
            .map(|(id, (number, reply))| match situation.holds(&reply.when) {
                true => self
                    .hear(id, depth)
                    .map(|task| task.answering(Some((id, number)))),
                false => self.satisfy(&reply.when, deeper(depth)?),
            });
        first_of(
            still_to_come
                .map(|fact| self.bring_about(fact, deeper(depth)?))
                .chain(answers),
        )
    }

    /// Goes to an object that says the conversation, preferring one that is present and on this
    /// island.
    fn hear(&self, id: ConversationId, depth: u32) -> NextTask {
        let content = self.view.content();
        let facts = &self.view.progress.facts;
        let conversation = &content.story.conversations[id];
        if !self.view.progress.situation().holds(&conversation.when) {
            return self.satisfy(&conversation.when, deeper(depth)?);
        }
        let instead = self
            .view
            .progress
            .situation()
            .conversation_with(conversation.speaker);
        let hiding = instead.filter(|&other| {
            other != id
                && content.story.conversations[other].repeats
                && facts.contains(&Fact::Heard(other))
        });
        let objects = content
            .levels
            .iter()
            .flat_map(|(island, level)| level.objects.iter().map(move |object| (island, object)));
        let mut speakers: Vec<_> = objects
            .filter(|(_, object)| object.may_say(id, content))
            .filter(|(_, object)| hiding.is_none() || object.says().is_some())
            .collect();
        if let Some(other) = hiding.filter(|_| speakers.is_empty()) {
            return Err(format!("the conversation `{other}` hides `{id}`"));
        }
        speakers.sort_by_key(|&(island, object)| {
            (
                !facts.allow(&object.when),
                island != self.view.around().here.0,
            )
        });
        first_of(
            speakers
                .into_iter()
                .map(|(island, object)| self.use_object(island, object, deeper(depth)?)),
        )
    }

    fn explore(&self, id: LandmarkId, depth: u32) -> NextTask {
        let mut levels = self.view.content().levels.iter();
        let found = levels.find_map(|(island, level)| {
            Some((
                island,
                level.landmarks.iter().find(|landmark| landmark.id == id)?,
            ))
        });
        let (island, Landmark { area, .. }) = found.ok_or_else(|| format!("no map has `{id}`"))?;
        let is_inside = |point| self.is_well_within(point, |point| area.contains(point));
        self.on(island, depth, || {
            self.enter(&format!("`{id}`"), area.bounds(), is_inside, depth)
        })
    }
}

pub fn deeper(depth: u32) -> Result<u32, String> {
    if depth < MAX_DEPTH {
        Ok(depth + 1)
    } else {
        Err("what it needs goes round in a circle".into())
    }
}

/// Returns the first task that can be done, or else the first error.
pub fn first_of(plans: impl IntoIterator<Item = NextTask>) -> NextTask {
    let mut first_cause = None;
    for plan in plans {
        match plan {
            Ok(task) => return Ok(task),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or_else(|| "nothing in the game provides it".into()))
}
