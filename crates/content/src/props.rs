//! Things that stand in the world: trees, rocks, fires, people.

use std::num::NonZeroU8;

use archipelago_geometry::shape::Convex;
use bevy_math::{Rect, Vec2};
use serde::Deserialize;

use crate::{
    Amount, CollisionMesh, Condition, Cue, EmitterId, ItemId, Light, MannerId, MeshId, PropId,
    Seconds, SheetId, SpeakerId, Stack, Table, ToolKindId, TweenId, Words,
    building::{Build, BuildLayer, Crop, Refill},
    hulls::Hull,
    puzzle_kinds::Role,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// The sprite sheet, if its name differs from the prop's id.
    pub sheet: Option<SheetId>,
    pub solid: Option<Solid>,
    /// What Interact does.
    pub usage: Option<Usage>,
    /// How a tool fells the prop, if one can.
    pub felling: Option<Felling>,
    /// The prop's role in the puzzle whose area it is in.
    pub piece: Option<Role>,
    /// Whether a mirror lies under the beam until the tide lifts it.
    #[serde(default)]
    pub floats: bool,
    /// Makes it a boat, whose hold is its store.
    pub hull: Option<Hull>,
    /// The item that the prop packs into, if the player placed it.
    pub packs_to: Option<ItemId>,
    pub build: Option<Build>,
    pub crop: Option<Crop>,
    pub refills: Option<Refill>,
    /// Whether a fire that a map places starts cold, where fires need fuel.
    #[serde(default)]
    pub needs_fuel: bool,
    pub light: Option<Light>,
    /// The item in whose light alone it can be seen.
    pub shown_by: Option<ItemId>,
    /// Whether it lies flat on the ground: it has no shadow, and is drawn under everything, even
    /// the sea.
    #[serde(default)]
    pub flat: bool,
    /// How many pixels its top moves in the wind.
    #[serde(default)]
    pub sway: Amount,
    /// The prop's height, if the camera should pan up to show all of it.
    pub towers: Option<Amount>,
    #[serde(default)]
    pub emits: Vec<EmitterId>,
    /// The clip of `hud` that marks it on the map screen.
    pub on_map: Option<String>,
    /// The condition under which the prop shows its `open` clip.
    pub opens: Option<Condition>,
    /// The cue played when the prop despawns because its `when` has become false.
    #[serde(default)]
    pub vanishes: Cue,
}

impl Prop {
    pub fn sheet(&self, own_id: PropId) -> SheetId {
        self.sheet.unwrap_or(own_id.cast())
    }

    pub fn collider(&self, meshes: &Table<MeshId, CollisionMesh>) -> Vec<Convex> {
        match &self.solid {
            None => Vec::new(),
            Some(Solid::Circle(radius)) => {
                vec![Convex::circle(Vec2::new(0.0, -radius.0), radius.0)]
            }
            Some(Solid::Box(width, depth)) => {
                vec![Convex::rectangle(Rect::new(
                    -width.0 / 2.0,
                    -depth.0,
                    width.0 / 2.0,
                    0.0,
                ))]
            }
            Some(Solid::Meshes(names)) => names
                .iter()
                .flat_map(|&name| &meshes[name].triangles)
                .map(|&t| Convex::polygon(t))
                .collect(),
        }
    }

    pub fn is_usable(&self) -> bool {
        self.usage.is_some()
            || matches!(
                self.piece,
                Some(Role::Key | Role::Chest | Role::Dial | Role::Lever | Role::Mirror)
            )
    }

    /// Whether the prop never regrows, so that felling it removes its collider for good.
    pub fn is_gate(&self) -> bool {
        self.felling
            .as_ref()
            .is_some_and(|felling| felling.regrows.is_none())
    }

    /// The kind of tool that fells it, if that drops the item.
    pub fn tool_for(&self, item: ItemId) -> Option<ToolKindId> {
        let felling = self.felling.as_ref()?;
        felling
            .drops
            .iter()
            .any(|stack| stack.item == item)
            .then_some(felling.tool)
    }

    /// Whether holding Use goes on placing it.
    pub fn is_laid_in_rows(&self) -> bool {
        self.build.is_some_and(|build| {
            (build.joins.is_some() && !build.opens)
                || build.layer != BuildLayer::Standing
                || (self.crop.is_some() && self.felling.is_none())
        })
    }

    pub fn is_leafy(&self) -> bool {
        self.sway.0 > 0.0
    }

    pub fn is_fire(&self) -> bool {
        matches!(self.usage, Some(Usage::Fire))
    }
}

/// A prop's collider shape, which extends behind its feet.
#[derive(Debug, Deserialize)]
pub enum Solid {
    Circle(Amount),
    Box(Amount, Amount),
    Meshes(Vec<MeshId>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Usage {
    Gather {
        gives: Stack,
        regrows: Seconds,
    },
    Drink,
    Fire,
    Bed,
    /// Recipes can name it as the place where they are made.
    Station,
    Store {
        slots: NonZeroU8,
    },
    /// Holds what the player lost by dying, and goes once it is empty.
    Bundle,
    Talk(SpeakerId),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Felling {
    pub tool: ToolKindId,
    /// The prop's hit points: the total tool power needed to fell it.
    pub strength: u8,
    pub drops: Vec<Stack>,
    /// The time to regrow. With `None`, the prop stays felled and loses its collider.
    pub regrows: Option<Seconds>,
    pub manner: MannerId,
}

/// The text, sounds and animation of felling a prop. Many props share one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manner {
    /// The verb shown in the interaction prompt.
    pub verb: Words,
    /// The message shown when the player hits it without the right tool.
    pub hint: Words,
    pub blow: Cue,
    pub fall: Cue,
    pub tween: TweenId,
}
