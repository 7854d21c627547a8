//! What the player can do: what each requires, spends and yields, and where.

use std::sync::Arc;

use archipelago_content::{
    Condition, Content, ConversationId, Effect, EventId, Fact, GoalId, ItemId, LandmarkId,
    LessonId, LevelId, PropId, PuzzleId, RecipeId, SpeciesId, Stack, ToolKindId,
    level::{Class, Object},
};

use crate::base::Place;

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

    /// Where the object leads, if it is an exit.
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
    /// Getting an item from a renewable source, by picking it up, gathering, felling or hunting.
    Collect(ItemId, Option<ToolKindId>),
    /// Felling a gate, or hunting all the creatures of a finite spawner.
    UseUp(ObjectRef),
    Defeat(SpeciesId),
    /// Catching a fish of this kind, which may take many casts and a wait for its hour or weather.
    Fish(ItemId),
    /// Waiting for a find's occasion, and picking it up.
    Find(ItemId),
    /// Taking the yield of a prop that the player has planted or built.
    Harvest(PropId),
    Unlock(ObjectRef),
    Dig(ObjectRef),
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
    /// Letting the scenes that are already queued play out.
    Wait,
    Die,
    Skip(GoalId),
    /// `Trigger` and `Meet` happen automatically, though the player may have to arrange their
    /// preconditions, such as by carrying an item.
    Trigger(EventId),
    Meet(GoalId),
    /// `Discover`, `Finish` and `Answer` happen only as part of another act.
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

/// A place where an action can be done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Anywhere,
    /// At an object, while its `when` holds.
    Object(ObjectRef),
    FreshWater(LevelId),
    Shore(LevelId),
    /// On bare ground that suits a prop of this kind.
    Plot(LevelId, PropId),
    /// At a prop of this kind that the player has placed.
    Placed(PropId),
}

#[derive(Clone)]
pub struct PlanAction {
    pub act: Act,
    /// The action can be done at any one of these.
    pub sites: Arc<[Site]>,
    pub requires: Condition,
    /// The facts that it makes true, in addition to those set by `effects`.
    pub facts: Vec<Fact>,
    pub effects: Vec<Effect>,
    /// Once this fact is true, the action changes nothing.
    pub until: Option<Fact>,
}

impl PlanAction {
    /// The map objects at which it can be done.
    pub fn objects(&self) -> impl Iterator<Item = ObjectRef> {
        self.sites.iter().filter_map(|site| match *site {
            Site::Object(object) => Some(object),
            _ => None,
        })
    }

    /// The places that the action takes the player to.
    pub fn destinations(&self, content: &Content) -> Vec<Place> {
        let effects = self.effects.iter();
        let mut places = Vec::from_iter(effects.filter_map(|&effect| destination(effect, content)));
        if let Act::Exit(exit) = self.act {
            places.extend(exit.destination(content));
        }
        places
    }

    /// Whether the search can choose this action, as opposed to it only following from others.
    pub fn is_chosen(&self) -> bool {
        match self.act {
            Act::Trigger(_) | Act::Meet(_) => !self.requires.is_about_facts(),
            Act::Discover(_) | Act::Finish(_) | Act::Answer(..) => false,
            _ => true,
        }
    }
}

/// For building one.
impl PlanAction {
    pub(super) fn anywhere(act: Act) -> Self {
        Self::at(Arc::new([Site::Anywhere]), act)
    }

    pub(super) fn at(sites: Arc<[Site]>, act: Act) -> Self {
        Self {
            act,
            sites,
            requires: Condition::Always,
            facts: Vec::new(),
            effects: Vec::new(),
            until: None,
        }
    }

    pub(super) fn requiring(mut self, condition: Condition) -> Self {
        self.requires.require(condition);
        self
    }

    pub(super) fn learning(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    pub(super) fn once(mut self, fact: Fact) -> Self {
        self.until = Some(fact);
        self.learning([fact])
    }

    pub(super) fn with(mut self, effects: &[Effect]) -> Self {
        self.effects = effects.to_vec();
        self
    }

    pub(super) fn trading(self, takes: &[Stack], gives: impl IntoIterator<Item = Stack>) -> Self {
        let takes = takes.iter().copied().map(Effect::Take);
        let effects = Vec::from_iter(takes.chain(gives.into_iter().map(Effect::Give)));
        self.requiring(Condition::can_pay(&effects)).with(&effects)
    }
}
