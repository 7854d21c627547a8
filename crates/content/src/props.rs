//! Things that stand in the world: trees, rocks, fires, people.

use std::num::NonZeroU8;

use archipelago_geometry::shape::Convex;
use bevy_math::{Rect, Vec2};
use serde::Deserialize;

use crate::{
    Amount, CollisionMesh, Condition, Cue, EmitterId, ItemId, Light, MannerId, MeshId, PropId,
    Seconds, SheetId, SpeakerId, Stack, Table, ToolKindId, TweenId, puzzle_kinds::Role,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// Its sprite sheet, if that has another name than the prop.
    pub sheet: Option<SheetId>,
    pub solid: Option<Solid>,
    /// What Interact does.
    pub usage: Option<Usage>,
    /// What a tool does.
    pub felling: Option<Felling>,
    /// The part that it plays in the puzzle that it stands in.
    pub piece: Option<Role>,
    /// The item that it packs into, once the player has placed it.
    pub packs_to: Option<ItemId>,
    pub light: Option<Light>,
    /// It lies on the ground: no shadow, and under everything, the sea included.
    #[serde(default)]
    pub flat: bool,
    /// How many pixels its top moves in the wind.
    #[serde(default)]
    pub sway: Amount,
    /// Its height, if the view should look up to take it all in.
    pub towers: Option<Amount>,
    #[serde(default)]
    pub emits: Vec<EmitterId>,
    /// The clip of `hud` that marks it on the map screen.
    pub on_map: Option<String>,
    /// While this holds, it shows its `open` clip.
    pub opens: Option<Condition>,
    /// When its `when` stops holding.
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

    /// Felling it opens the way for good.
    pub fn is_gate(&self) -> bool {
        self.felling
            .as_ref()
            .is_some_and(|felling| felling.regrows.is_none())
    }

    /// Whether picking it gives the item.
    pub fn bears(&self, item: ItemId) -> bool {
        matches!(self.usage, Some(Usage::Gather { gives, .. }) if gives.item == item)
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

    pub fn is_leafy(&self) -> bool {
        self.sway.0 > 0.0
    }

    pub fn is_fire(&self) -> bool {
        matches!(self.usage, Some(Usage::Fire))
    }
}

/// The ground that a prop takes up, behind the point where it stands.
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
    /// The total power of the blows that it takes.
    pub strength: u8,
    pub drops: Vec<Stack>,
    /// Without it, the prop stays felled and stops blocking.
    pub regrows: Option<Seconds>,
    pub manner: MannerId,
}

/// How a felling reads, sounds and looks. Many props share one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manner {
    /// What the prompt calls it.
    pub verb: String,
    /// What the player is told on striking it with something else.
    pub hint: String,
    pub blow: Cue,
    pub fall: Cue,
    pub tween: TweenId,
}
