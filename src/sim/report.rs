//! What has just happened, for sound, particles, notifications and the story to hear.

use bevy::prelude::*;

use super::{ThingId, vitals::Need};
use crate::content::{Conversation, Goal, Id, Item, Landmark, Prop, Recipe, Species, Stack};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Report {
    ItemPickedUp {
        stack: Stack,
        at: Vec2,
    },
    PropGathered {
        thing: ThingId,
        stack: Stack,
        at: Vec2,
    },
    /// A gift, a filled bottle, or something taken back into the pack.
    ItemReceived(Stack),
    ItemDropped {
        thing: ThingId,
        from: Vec2,
    },
    ItemConsumed(Id<Item>),
    ItemCrafted(Stack),
    StacksMoved,
    WaterDrunk {
        at: Vec2,
    },
    BottlesFilled,
    Swung,
    Dodged,
    PropStruck {
        thing: ThingId,
        kind: Id<Prop>,
        at: Vec2,
    },
    PropFelled {
        thing: ThingId,
        kind: Id<Prop>,
        at: Vec2,
    },
    PropPlaced {
        thing: ThingId,
        kind: Id<Prop>,
        at: Vec2,
    },
    CreatureAppeared {
        thing: ThingId,
        at: Vec2,
    },
    /// It has stopped being calm.
    CreatureRoused {
        thing: ThingId,
        kind: Id<Species>,
        at: Vec2,
    },
    CreatureWoundUp {
        kind: Id<Species>,
        at: Vec2,
    },
    CreatureLunged {
        at: Vec2,
    },
    CreatureHurt {
        thing: ThingId,
        kind: Id<Species>,
        at: Vec2,
    },
    CreatureDied {
        kind: Id<Species>,
        at: Vec2,
    },
    BlowBlocked {
        at: Vec2,
    },
    PlayerStruck,
    ChestOpened,
    ChestClosed,
    ConversationBegan(Id<Conversation>),
    ConversationEnded(Id<Conversation>),
    NeedRanLow(Need),
    NeedRanOut(Need),
    /// By hunger, thirst or cold.
    PlayerHurt,
    PlayerDied,
    PlayerWoke {
        left_bundle: bool,
    },
    PlayerRescued,
    RestBegan,
    IslandReached,
    DawnBroke,
    NightFell,
    LandmarkFound(Id<Landmark>),
    RecipeDiscovered(Id<Recipe>),
    GoalMet(Id<Goal>),
    Refused(Refusal),
}

/// Why nothing happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    PackFull,
    MissingIngredients,
    NeedsFire,
    NotNeeded,
    WrongTool(Id<Prop>),
    GroundIsTidal,
    NoRoom,
    KeepClear,
}
