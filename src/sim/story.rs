//! Remembers what has happened, and from that discovers recipes, meets goals and picks conversations.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Clock, Command, Intent, Pack, Report, Step, Tick, hands::Hands};
use crate::content::{Condition, Content, Conversation, Effect, Fact, Goal, Id, Recipe, Speaker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (listen.pipe(remember), discover, meet_goals).chain().in_set(Step::Story));
}

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Facts(BTreeSet<Fact>);

impl Facts {
    /// The first goal that hasn't been met.
    pub fn goal<'a>(&self, content: &'a Content) -> Option<(Id<Goal>, &'a Goal)> {
        content.story.goals.iter().find(|&(id, _)| !self.contains(&Fact::Met(id)))
    }

    pub fn recipes<'a>(&self, content: &'a Content) -> impl Iterator<Item = (Id<Recipe>, &'a Recipe)> {
        content.recipes.iter().filter(|&(id, _)| self.contains(&Fact::Discovered(id)))
    }
}

/// All that a condition can ask about.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub content: &'a Content,
    pub facts: &'a Facts,
    pub pack: &'a Pack,
    pub clock: Clock,
}

impl Situation<'_> {
    pub fn holds(self, condition: &Condition) -> bool {
        match condition {
            Condition::Always => true,
            Condition::Did(fact) => self.facts.contains(fact),
            Condition::Has(item, count) => self.pack.slots.count(*item) >= u32::from(*count),
            Condition::Holds(item) => self.pack.held() == Some(*item),
            Condition::Night => self.clock.is_night(&self.content.tuning.day),
            Condition::Not(inner) => !self.holds(inner),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part)),
        }
    }

    pub fn conversation_with(self, speaker: Id<Speaker>) -> Option<Id<Conversation>> {
        let applies = |(id, conversation): &(Id<Conversation>, &Conversation)| {
            let is_fresh = conversation.repeats || !self.facts.contains(&Fact::Heard(*id));
            conversation.speaker == speaker && is_fresh && self.holds(&conversation.when)
        };
        self.content.story.conversations.iter().find(applies).map(|(id, _)| id)
    }
}

/// The situation, for systems that only look at it.
#[derive(SystemParam)]
pub struct Progress<'w> {
    pub content: Res<'w, Content>,
    pub facts: Res<'w, Facts>,
    pub pack: Res<'w, Pack>,
    pub clock: Res<'w, Clock>,
}

impl Progress<'_> {
    pub fn situation(&self) -> Situation<'_> {
        Situation { content: &self.content, facts: &self.facts, pack: &self.pack, clock: *self.clock }
    }
}

fn listen(intent: Res<Intent>, content: Res<Content>, mut reports: MessageReader<Report>) -> Vec<Fact> {
    let lessons = intent.commands.iter().filter_map(|command| match *command {
        Command::Learn(lesson) if content.story.lessons.contains(lesson) => Some(Fact::Learned(lesson)),
        _ => None,
    });
    let deeds = reports.read().filter_map(|report| match *report {
        Report::ItemCrafted(stack) => Some(Fact::Made(stack.item)),
        Report::ItemConsumed(item) if content.items[item].is_food() => Some(Fact::Ate),
        Report::WaterDrunk { .. } => Some(Fact::Drank),
        Report::PropPlaced { kind, .. } => Some(Fact::Placed(kind)),
        Report::LandmarkFound(landmark) => Some(Fact::Visited(landmark)),
        Report::ConversationEnded(conversation) => Some(Fact::Heard(conversation)),
        Report::DawnBroke => Some(Fact::SawDawn),
        Report::PlayerDied => Some(Fact::Died),
        _ => None,
    });
    lessons.chain(deeds).collect()
}

fn remember(In(heard): In<Vec<Fact>>, content: Res<Content>, mut facts: ResMut<Facts>, mut hands: Hands) {
    for fact in heard {
        if let (true, Fact::Heard(conversation)) = (facts.insert(fact), fact) {
            apply(&content.story.conversations[conversation].effects, &mut facts, &mut hands);
        }
    }
}

/// Finding an ingredient reveals its recipes.
fn discover(content: Res<Content>, mut facts: ResMut<Facts>, mut hands: Hands) {
    // Doing this again changes nothing, so it doesn't matter that a load also counts as a change.
    if !hands.pack.is_changed() {
        return;
    }
    facts.extend(hands.pack.slots.stacks().map(|stack| Fact::Found(stack.item)));
    for (id, recipe) in content.recipes.iter().filter(|(_, recipe)| !recipe.reward) {
        if recipe.needs.iter().any(|stack| facts.contains(&Fact::Found(stack.item))) {
            reveal(id, &mut facts, &mut hands);
        }
    }
}

fn meet_goals(content: Res<Content>, mut facts: ResMut<Facts>, mut hands: Hands) {
    while let Some((id, goal)) = facts.goal(&content)
        && (Situation { content: &content, facts: &facts, pack: &hands.pack, clock: *hands.around.clock })
            .holds(&goal.until)
    {
        facts.insert(Fact::Met(id));
        hands.report(Report::GoalMet(id));
        apply(&goal.effects, &mut facts, &mut hands);
    }
}

fn apply(effects: &[Effect], facts: &mut Facts, hands: &mut Hands) {
    for &effect in effects {
        match effect {
            Effect::Set(flag) => _ = facts.insert(Fact::Flag(flag)),
            Effect::Reveal(recipe) => reveal(recipe, facts, hands),
            Effect::Give(stack) => {
                hands.give(stack);
                hands.report(Report::ItemReceived(stack));
            }
        }
    }
}

fn reveal(recipe: Id<Recipe>, facts: &mut Facts, hands: &mut Hands) {
    if facts.insert(Fact::Discovered(recipe)) {
        hands.report(Report::RecipeDiscovered(recipe));
    }
}
