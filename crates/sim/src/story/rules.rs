//! The story's rules. The game and the planner both follow them, each on a state of its own.

use archipelago_content::{
    Condition, Content, ConversationId, Effect, EventId, Fact, GoalId, RecipeId, StoryEvent,
};

use crate::base::{Report, Situation};

pub trait StoryState {
    fn situation(&self) -> Situation<'_>;

    /// Records a fact. Returns whether it is new.
    fn learn(&mut self, fact: Fact) -> bool;

    /// Applies one effect. The caller has checked that the player can pay for it.
    fn perform(&mut self, effect: Effect);

    fn report(&mut self, report: Report);

    /// Applies all of the effects or, if they take what the player lacks, none.
    fn apply(&mut self, effects: &[Effect]) {
        if self.situation().holds(&Condition::can_pay(effects)) {
            for &effect in effects {
                self.perform(effect);
            }
        }
    }

    /// Marks a conversation as heard and applies its effects. One that the player can't pay for
    /// stays unheard, so that they can come back to it.
    fn finish_conversation(&mut self, id: ConversationId, content: &Content) {
        let conversation = &content.story.conversations[id];
        if !self.situation().holds(&conversation.can_pay(id)) || !self.learn(Fact::Heard(id)) {
            return;
        }
        self.apply(&conversation.effects);
        if conversation.goes_on
            && let Some(next) = self.situation().conversation_with(conversation.speaker)
            && let following = &content.story.conversations[next]
            && (!following.repeats || !following.replies.is_empty())
        {
            self.perform(Effect::Tell(next));
        }
    }

    fn reveal(&mut self, recipe: RecipeId) {
        if self.learn(Fact::Discovered(recipe)) {
            self.report(Report::RecipeDiscovered(recipe));
        }
    }

    /// Records the pack's items as found, and reveals the non-reward recipes that use a found item.
    fn discover(&mut self, content: &Content) {
        for stack in Vec::from_iter(self.situation().pack.stacks()) {
            self.learn(Fact::Found(stack.item));
        }
        for (id, recipe) in content.recipes.iter().filter(|(_, recipe)| !recipe.reward) {
            let facts = self.situation().facts;
            if facts.contains(&Fact::Discovered(id)) {
                continue;
            }
            let mut ingredients = recipe
                .needs
                .iter()
                .flat_map(|need| content.stand_ins(&need.item));
            if ingredients.any(|&item| facts.contains(&Fact::Found(item))) {
                self.reveal(id);
            }
        }
    }

    fn try_event(&mut self, id: EventId, event: &StoryEvent) {
        if self.situation().holds(&event.when) && self.learn(Fact::Happened(id)) {
            self.report(Report::EventHappened(id));
            self.apply(&event.effects);
        }
    }

    fn meet_goals(&mut self, content: &Content) {
        while let Some((id, goal)) = self.situation().facts.goal(content) {
            let situation = self.situation();
            if situation.holds(&goal.until) {
                self.report(Report::GoalMet(id));
                self.apply(&goal.effects);
            } else if !goal.optional
                || !later_milestones(id, content).any(|later| situation.holds(later))
            {
                return;
            }
            self.learn(Fact::Met(id));
        }
    }
}

/// The conditions of the milestones after a goal. Once any holds, an optional goal is skipped.
pub fn later_milestones(goal: GoalId, content: &Content) -> impl Iterator<Item = &Condition> {
    let goals = content.story.goals.iter();
    goals
        .skip_while(move |&(id, _)| id != goal)
        .skip(1)
        .filter(|(_, later)| later.milestone.is_some())
        .map(|(_, later)| &later.until)
}
