//! The content as a table of actions. The planner searches it forward. The bot, the goal arrow and
//! the reasons that `check` gives search it backward. No rule depends on it.

mod acts;
mod compiling;
pub mod crossings;
pub mod leads;
mod origins;
mod outcomes;
mod provisions;
mod recipes;

use archipelago_content::{Content, ConversationId, Effect, LookupMap};
use pathfinding::prelude::bfs_reach;

pub use self::{
    acts::{Act, ObjectRef, PlanAction, Site, destination},
    crossings::Crossing,
    leads::Wants,
    origins::Origin,
    outcomes::{Outcome, facts_of_winning},
    provisions::{fences, planters},
};

#[derive(Default)]
pub struct ActionTable {
    pub actions: Vec<PlanAction>,
    /// The indices of the actions that may move the player to another place.
    pub journeys: Vec<usize>,
    causes: LookupMap<Outcome, Vec<usize>>,
}

impl ActionTable {
    pub fn new(content: &Content) -> Self {
        let mut table = Self {
            actions: compiling::compile(content),
            ..Self::default()
        };
        for (index, action) in table.actions.iter().enumerate() {
            let is_a_journey = match action.act {
                Act::Talk(_, id) => may_travel(id, content),
                act => matches!(act, Act::Exit(_)),
            };
            table.journeys.extend(is_a_journey.then_some(index));
            for outcome in action.outcomes(content) {
                table.causes.entry(outcome).or_default().push(index);
            }
        }
        table
    }

    /// The indices of the actions that may bring about an outcome.
    pub fn cause_indices(&self, outcome: Outcome) -> &[usize] {
        self.causes.get(&outcome).map_or(&[], Vec::as_slice)
    }

    /// The actions to take for the sake of an outcome. It leaves out a conversation that only
    /// `goes_on` to the wanted one, which talking to its speaker starts as well, and a trade that
    /// takes as many of an item as it gives.
    pub fn causes(&self, outcome: Outcome) -> impl Iterator<Item = &PlanAction> {
        let all = self
            .cause_indices(outcome)
            .iter()
            .map(|&index| &self.actions[index]);
        all.filter(move |action| match outcome {
            Outcome::Told(id) => action.effects.contains(&Effect::Tell(id)),
            Outcome::Gained(item) => action.gain_of(item) > 0,
            _ => true,
        })
    }
}

/// Whether a conversation has replies, and it or one that it leads to can move the player.
fn may_travel(id: ConversationId, content: &Content) -> bool {
    let story = &content.story;
    let effects = |id| {
        let conversation = &story.conversations[id];
        let replies = conversation.replies.iter().flat_map(|reply| &reply.effects);
        conversation.effects.iter().chain(replies)
    };
    let onward = |&id: &ConversationId| {
        let conversation = &story.conversations[id];
        let told = effects(id).filter_map(|effect| match *effect {
            Effect::Tell(told) => Some(told),
            _ => None,
        });
        let mut onward = Vec::from_iter(told);
        if conversation.goes_on {
            onward.extend(
                story
                    .conversations_of(conversation.speaker)
                    .map(|(next, _)| next),
            );
        }
        onward
    };
    !story.conversations[id].replies.is_empty()
        && bfs_reach(id, onward)
            .flat_map(effects)
            .any(|effect| matches!(effect, Effect::Travel(_) | Effect::Begin(_)))
}
