//! What an action can bring about.

use archipelago_content::{
    Content, ConversationId, Effect, Fact, GoalId, ItemId, Rules, SetPieceId,
};

use super::acts::{Act, ObjectRef, PlanAction};

/// Something that an action can bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Fact(Fact),
    Gained(ItemId),
    Lost(ItemId),
    /// The conversation is shown, so it can be finished and answered.
    Told(ConversationId),
    Earned(GoalId),
    /// The gate is felled.
    Felled(ObjectRef),
    /// The pack grows. This always counts as needed, since any action may depend on it.
    LargerPack,
}

impl PlanAction {
    /// How many of an item it gives, less how many it takes.
    pub(super) fn gain_of(&self, item: ItemId) -> i32 {
        let changes = self.effects.iter().map(|effect| match *effect {
            Effect::Give(stack) if stack.item == item => i32::from(stack.count),
            Effect::Take(stack) if stack.item == item => -i32::from(stack.count),
            _ => 0,
        });
        changes.sum()
    }

    /// All the outcomes that the action may bring about directly.
    pub fn outcomes(&self, content: &Content) -> Vec<Outcome> {
        let mut outcomes = Vec::from_iter(self.facts.iter().copied().map(Outcome::Fact));
        for &effect in &self.effects {
            match effect {
                Effect::Set(flag) => outcomes.push(Outcome::Fact(Fact::Flag(flag))),
                Effect::Give(stack) => outcomes.extend([
                    Outcome::Gained(stack.item),
                    Outcome::Fact(Fact::Found(stack.item)),
                ]),
                Effect::Take(stack) => outcomes.push(Outcome::Lost(stack.item)),
                Effect::Reveal(recipe) => outcomes.push(Outcome::Fact(Fact::Discovered(recipe))),
                Effect::Tell(id) => outcomes.push(Outcome::Told(id)),
                Effect::Play(cutscene) => outcomes.push(Outcome::Fact(Fact::Saw(cutscene))),
                Effect::RollCredits => outcomes.push(Outcome::Fact(Fact::SawCredits)),
                Effect::Begin(id) => {
                    outcomes.extend(facts_of_winning(id, content).map(Outcome::Fact))
                }
                Effect::GrowPack => outcomes.push(Outcome::LargerPack),
                Effect::Heart | Effect::SkipTo(_) | Effect::Travel(_) => {}
            }
        }
        let story = &content.story;
        match self.act {
            Act::UseUp(object) if object.get(content).prop().is_some() => {
                outcomes.push(Outcome::Felled(object))
            }
            Act::Meet(goal) => outcomes.push(Outcome::Earned(goal)),
            Act::Finish(id) if story.conversations[id].goes_on => {
                let next = story.conversations_of(story.conversations[id].speaker);
                outcomes.extend(next.map(|(next, _)| Outcome::Told(next)));
            }
            _ => {}
        }
        for place in self.destinations(content) {
            outcomes.push(Outcome::Fact(Fact::Reached(place.island)));
        }
        outcomes
    }
}

/// What is true once a set piece has been won.
pub fn facts_of_winning(id: SetPieceId, content: &Content) -> impl Iterator<Item = Fact> + use<> {
    let boss = match content.set_pieces.get(id).map(|piece| &piece.rules) {
        Some(&Rules::Boss(species)) => Some(Fact::Defeated(species)),
        _ => None,
    };
    boss.into_iter().chain([Fact::Won(id)])
}
