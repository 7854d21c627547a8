//! Story progress: the facts recorded so far, and evaluating conditions against them.

use archipelago_content::{
    Condition, Content, ConversationId, Fact, Goal, GoalId, Guise, Item, LevelId, LookupSet,
    Recipe, RecipeId, Reply, SheetId, SpeakerId,
};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::{clock::Clock, location::CurrentIsland, pack::Pack, report::Report};

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Fact>", into = "Vec<Fact>")]
pub struct Facts {
    in_order: Vec<Fact>,
    known: LookupSet<Fact>,
}

/// Leaves out the set, whose order differs between equal values.
impl std::fmt::Debug for Facts {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.in_order.fmt(f)
    }
}

impl From<Vec<Fact>> for Facts {
    fn from(list: Vec<Fact>) -> Self {
        let mut facts = Self::default();
        for fact in list {
            facts.insert(fact);
        }
        facts
    }
}

impl From<Facts> for Vec<Fact> {
    fn from(facts: Facts) -> Self {
        facts.in_order
    }
}

impl Facts {
    /// Records a fact. Returns whether it is new.
    pub fn insert(&mut self, fact: Fact) -> bool {
        let is_new = self.known.insert(fact);
        self.in_order.extend(is_new.then_some(fact));
        is_new
    }

    pub fn contains(&self, fact: &Fact) -> bool {
        self.known.contains(fact)
    }

    /// Whether the story has yet to take an item, which is kept from harm until then.
    pub fn still_want(&self, item: &Item) -> bool {
        item.wanted_until
            .iter()
            .any(|fact| fact.is_none_or(|fact| !self.contains(&fact)))
    }

    /// Every fact, oldest first.
    pub fn history(&self) -> &[Fact] {
        &self.in_order
    }

    /// Evaluates a condition that asks only about facts, such as a map object's `when`.
    pub fn allow(&self, when: &Condition) -> bool {
        when.holds(&|plain| matches!(plain, Condition::Did(fact) if self.contains(fact)))
    }

    /// The first goal that hasn't been met.
    pub fn goal<'a>(&self, content: &'a Content) -> Option<(GoalId, &'a Goal)> {
        content
            .story
            .goals
            .iter()
            .find(|&(id, _)| !self.contains(&Fact::Met(id)))
    }

    pub fn recipes<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (RecipeId, &'a Recipe)> {
        content
            .recipes
            .iter()
            .filter(|&(id, _)| self.contains(&Fact::Discovered(id)))
    }

    /// How many of a goal's hints have been asked for.
    pub fn hints_given(&self, goal: GoalId) -> usize {
        (0..)
            .take_while(|&step| self.contains(&Fact::Hinted(goal, step)))
            .count()
    }
}

/// The game state that story conditions are evaluated against.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub content: &'a Content,
    pub facts: &'a Facts,
    pub pack: &'a Pack,
    pub clock: Clock,
    pub island: LevelId,
}

impl<'a> Situation<'a> {
    pub fn holds(self, condition: &Condition) -> bool {
        condition.holds(&|plain| match *plain {
            Condition::Has(item, count) => self.pack.count(item) >= u32::from(count),
            Condition::Holds(item) => self.pack.held() == Some(item),
            Condition::On(island) => self.island == island,
            Condition::Night => self.clock.is_night(&self.content.tuning.day),
            _ => self.facts.allow(plain),
        })
    }

    pub fn conversation_with(self, speaker: SpeakerId) -> Option<ConversationId> {
        let mut conversations = self.content.story.conversations_of(speaker);
        let (id, _) =
            conversations.find(|&(id, conversation)| self.holds(&conversation.applies(id)))?;
        Some(id)
    }

    /// The replies whose conditions hold, each with its index in the conversation.
    pub fn replies(self, conversation: ConversationId) -> impl Iterator<Item = (usize, &'a Reply)> {
        let replies = self.content.story.conversations[conversation]
            .replies
            .iter()
            .enumerate();
        replies.filter(move |(_, reply)| self.holds(&reply.when))
    }

    /// The player's sprite sheet. A garment shows only in the last guise, which is the everyday one.
    pub fn player_sheet(self) -> SheetId {
        let guise = self.guise();
        let is_everyday = matches!(guise.when, Condition::Always);
        self.pack
            .garment(self.content)
            .filter(|_| is_everyday)
            .map_or(guise.player, |(_, garment)| garment.sheet)
    }

    pub fn guise(self) -> &'a Guise {
        self.content
            .story
            .guises
            .iter()
            .find(|guise| self.holds(&guise.when))
            .expect("the last always holds")
    }
}

/// A read-only system parameter that provides the current `Situation`.
#[derive(SystemParam)]
pub struct Progress<'w> {
    pub content: Res<'w, Content>,
    pub facts: Res<'w, Facts>,
    pub pack: Res<'w, Pack>,
    pub clock: Res<'w, Clock>,
    here: Res<'w, CurrentIsland>,
}

impl Progress<'_> {
    pub fn is_at_peace(&self, player: Vec2) -> bool {
        let place = self.situation().guise().at_peace_in;
        let mut landmarks = self.content.levels[self.here.0].landmarks.iter();
        landmarks.any(|landmark| Some(landmark.id) == place && landmark.area.contains(player))
    }

    pub fn situation(&self) -> Situation<'_> {
        let Self {
            content,
            facts,
            pack,
            clock,
            here,
        } = self;
        Situation {
            content,
            facts,
            pack,
            clock: **clock,
            island: here.0,
        }
    }
}

pub(crate) fn fact_of(report: Report, content: &Content) -> Option<Fact> {
    Some(match report {
        Report::ItemCrafted(stack) | Report::WorkCollected(stack) => Fact::Made(stack.item),
        Report::ItemConsumed(item) if content.items[item].is_food() => Fact::Ate,
        Report::WaterDrunk { .. } => Fact::Drank,
        Report::PropPlaced { kind, .. } => Fact::Placed(kind),
        Report::LandmarkFound(landmark) => Fact::Visited(landmark),
        Report::IslandReached(island) => Fact::Reached(island),
        Report::CutsceneEnded(cutscene) => Fact::Saw(cutscene),
        Report::CreditsEnded => Fact::SawCredits,
        Report::PuzzleSolved(puzzle) => Fact::Solved(puzzle),
        Report::SetPieceLeft { won } => Fact::Won(won?),
        Report::PuzzleSketched(puzzle) => Fact::Sketched(puzzle),
        Report::CreatureDied { kind, .. } => Fact::Defeated(kind),
        Report::SpawnerCleared(name) => Fact::Cleared(name),
        Report::DugUp(site) => Fact::Dug(site),
        Report::FishCaught { .. } => Fact::Caught,
        Report::DawnBroke => Fact::SawDawn,
        Report::PlayerWoke { .. } => Fact::Died,
        _ => return None,
    })
}
