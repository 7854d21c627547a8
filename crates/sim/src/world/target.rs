//! What the player interacts with in a tick. Each feature acts on the verbs that are its own.

use archipelago_content::{
    ConversationId, ObjectId, PropId, SpeakerId, SpeciesId, Stack,
    level::{Lock, Role},
};
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{Clock, base::ThingId};

/// Something that Interact would use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The thing to use, or `None` for open water, a boat, or ground to dig or land on.
    pub thing: Option<(ThingId, Entity)>,
    pub at: Vec2,
    pub verb: Verb,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    PickUp(Stack),
    Gather(Stack),
    Drink,
    UseFire,
    LightFire,
    Sleep,
    UseStation(PropId),
    /// Take what a station has made.
    Collect(Stack),
    Mend,
    /// A crop or a trap will bear at this time.
    Await(Clock),
    /// The prop would bear if there were animals of this species in its pen.
    LackAnimals(SpeciesId),
    Open,
    /// Open a creature that is disguised as a chest.
    Disturb,
    TakeBundle,
    Unlock(Lock),
    /// Dig in the `dig` area of this name.
    Dig(ObjectId),
    /// Board the boat with this id in Tiled.
    Board(u32),
    /// Step out of the boat, to the target.
    Land,
    Talk(SpeakerId),
    Hear(ConversationId),
    /// Play, open, turn or pull a piece of a puzzle.
    Work(Role),
    Fell(PropId),
    /// The prop could be felled with a tool that the player lacks.
    LackTool(PropId),
}

/// What the player interacts with in this tick, if anything.
#[derive(Resource, Default, Deref)]
pub(crate) struct InteractTarget(pub(crate) Option<Target>);

impl Verb {
    /// Whether it only tells the player something, and there is nothing to do.
    pub fn is_a_remark(self) -> bool {
        matches!(
            self,
            Self::LackTool(_) | Self::Await(_) | Self::LackAnimals(_)
        )
    }
}

/// A run condition, which spares a tick the fetching of parameters that it won't use.
pub(crate) fn is_interacting(chosen: Res<InteractTarget>) -> bool {
    chosen.is_some()
}
