//! The planner's actions: what each requires, spends and yields, and where.

use std::{collections::BTreeSet, rc::Rc};

use archipelago_content::{
    Condition, Content, ConversationId, Effect, EventId, Fact, GoalId, ItemId, LandmarkId,
    LessonId, LevelId, PropId, PuzzleId, RecipeId,
    level::{Class, Object},
};
use archipelago_sim::Place;

use super::zones::ZoneId;

/// An object of a map, by its id in Tiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectRef {
    pub island: LevelId,
    pub id: u32,
}

impl ObjectRef {
    pub fn get(self, content: &Content) -> &Object {
        let level = &content.levels[self.island];
        level.object(self.id).expect("it was taken from the map")
    }

    /// Where it leads, if it is an exit.
    pub fn destination(self, content: &Content) -> Option<Place> {
        let Class::Exit(exit) = &self.get(content).class else {
            return None;
        };
        Some(Place {
            island: exit.map,
            at: content.levels[exit.map].arrival(exit, self.island),
        })
    }
}

/// Where an effect takes the player, at once or after a set piece.
pub fn destination(effect: Effect, content: &Content) -> Option<Place> {
    let name = match effect {
        Effect::Travel(name) => name,
        Effect::Begin(piece) => content.set_pieces.get(piece)?.leads_to?,
        _ => return None,
    };
    let (island, object) = content.find(name)?;
    Some(Place {
        island,
        at: object.position,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Act {
    /// Picking up, picking, felling or hunting what comes back.
    Collect(ItemId),
    /// Felling a gate, or hunting a spawner's last creature.
    UseUp(ObjectRef),
    Visit(LandmarkId),
    Exit(ObjectRef),
    Solve(PuzzleId),
    Talk(ObjectRef, ConversationId),
    Craft(RecipeId),
    Consume(ItemId),
    Place(PropId),
    Fill(ItemId),
    Drink,
    Learn(LessonId),
    AwaitDawn,
    /// For the scenes that are already on their way.
    Wait,
    Die,
    Skip(GoalId),
    /// These two happen by themselves, though the player may have to be carrying something.
    Trigger(EventId),
    Meet(GoalId),
    /// The rest only come about in the course of another act.
    Discover(RecipeId),
    Finish(ConversationId),
    Answer(ConversationId, usize),
}

impl Act {
    pub fn is_automatic(self) -> bool {
        matches!(
            self,
            Self::Trigger(_) | Self::Meet(_) | Self::Discover(_) | Self::Finish(_)
        )
    }
}

/// A place to do something.
#[derive(Default)]
pub struct Site {
    /// None for anywhere.
    pub ground: Option<(LevelId, BTreeSet<ZoneId>)>,
    pub when: Condition,
}

pub struct Action {
    pub act: Act,
    /// Any one of them will do.
    pub sites: Rc<[Site]>,
    pub requires: Condition,
    /// What it makes true, beyond its effects.
    pub facts: Vec<Fact>,
    pub effects: Vec<Effect>,
    /// Once this is true, doing it changes nothing.
    pub until: Option<Fact>,
}

impl Action {
    /// Whether the player can set out to do it.
    pub fn is_chosen(&self) -> bool {
        match self.act {
            Act::Trigger(_) | Act::Meet(_) => !self.requires.is_about_facts(),
            Act::Discover(_) | Act::Finish(_) | Act::Answer(..) => false,
            _ => true,
        }
    }
}
