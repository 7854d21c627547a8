//! Inventory items, weapons and crafting recipes.

use std::{collections::BTreeMap, num::NonZeroU16};

use serde::{Deserialize, Serialize};

use crate::{
    Amount, Colour, ItemId, PropId, Seconds, Share, ToolKindId, Words,
    hazards::Hazard,
    id::{ClipId, SheetId},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Words,
    /// A description of what the item is for.
    pub about: Words,
    /// The maximum stack size.
    pub stack: NonZeroU16,
    /// What using the item does.
    pub purpose: Option<Purpose>,
    /// Melee stats. An item without them is swung with the unarmed stats.
    pub weapon: Option<Weapon>,
    /// The light that the item gives off, from any slot of the pack.
    pub light: Option<Light>,
    /// The item that this becomes when filled with fresh water.
    pub fills_to: Option<ItemId>,
    /// The fraction of the cold that the item keeps out, from any slot of the pack.
    #[serde(default)]
    pub insulation: Share,
    #[serde(default)]
    pub keeping: Keeping,
    /// How long it stays fresh, in multiples of the difficulty's span. With `None` it never spoils.
    pub keeps: Option<Amount>,
    /// What it spoils to, if not compost.
    pub spoils_to: Option<ItemId>,
    /// The kinds, such as any fish, that it stands in for in a recipe.
    #[serde(default)]
    pub counts_as: Vec<ItemId>,
    /// How long it feeds a fire.
    pub fuel: Option<Seconds>,
    pub worn: Option<Garment>,
    /// Whether its owner sees the next day's weather.
    #[serde(default)]
    pub forecasts: bool,
    /// The items that count as this one. It is filled in on loading.
    #[serde(skip)]
    pub members: Vec<ItemId>,
    /// Whether the story takes it or a lock needs it, so that it is kept from harm. It is filled in on
    /// loading.
    #[serde(skip)]
    pub is_for_story: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garment {
    /// The player's sprite sheet while it is worn.
    pub sheet: SheetId,
    #[serde(default)]
    pub keeps_out: BTreeMap<Hazard, Share>,
    /// The half hearts taken off each blow, which still costs at least one.
    #[serde(default)]
    pub armour: u8,
    /// The share of the full walking speed, if it slows the player.
    pub pace: Option<Share>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Keeping {
    #[default]
    Ordinary,
    /// Takes no slot, can be crafted only once, and can be removed only by the story or a recipe.
    Keepsake,
    /// Takes a slot, so that it can be held, but can't be dropped or put in a chest.
    Bound,
}

impl Item {
    pub fn tool(&self) -> Option<Tool> {
        match self.purpose {
            Some(Purpose::Tool(tool)) => Some(tool),
            _ => None,
        }
    }

    pub fn meal(&self) -> Option<Meal> {
        match self.purpose {
            Some(Purpose::Consume(meal)) => Some(meal),
            _ => None,
        }
    }

    pub fn is_swung(&self) -> bool {
        self.weapon.is_some() || self.tool().is_some()
    }

    /// Whether Use swings it, as opposed to doing something else with it.
    pub fn can_be_swung(&self) -> bool {
        matches!(self.purpose, None | Some(Purpose::Tool(_)))
    }

    pub fn is_food(&self) -> bool {
        self.meal().is_some_and(|meal| !meal.food.is_empty())
    }

    pub fn handiness(&self) -> Handiness {
        match self.purpose {
            None if self.weapon.is_none() => Handiness::Carried,
            Some(Purpose::Consume(_)) => Handiness::Eaten,
            _ => Handiness::Held,
        }
    }
}

/// How an item is used, which decides whether it goes on the hotbar.
#[derive(Clone, Copy)]
pub enum Handiness {
    Carried,
    /// A consumable, which can also be used from the inventory screen.
    Eaten,
    Held,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Purpose {
    Consume(Meal),
    Tool(Tool),
    Place(PropId),
    /// Casts a line.
    Fish,
    /// Is held for animals to follow.
    Feed,
    /// Hurries a crop.
    Fertilise,
}

/// A passing benefit of a meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Boon {
    Quick,
    NightSight,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Meal {
    pub food: Share,
    pub water: Share,
    pub warmth: Share,
    pub half_hearts: u8,
    /// The hazard that consuming it protects against for a while.
    pub wards: Option<Hazard>,
    pub boon: Option<Boon>,
    /// What is left afterwards, such as the empty bottle.
    pub leaves: Option<ItemId>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    pub kind: ToolKindId,
    pub power: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub damage: u8,
    /// The range, measured from the player's feet to the edge of a creature.
    pub reach: Amount,
    /// The delay before the hit lands. It is part of the duration `swing`.
    pub wind_up: Seconds,
    pub swing: Seconds,
    /// The knockback speed given to a creature of the player's weight.
    #[serde(rename = "knock_back")]
    pub knockback: Amount,
    /// The spin attack that holding Use charges.
    pub spin: Option<Spin>,
    /// What it shoots in place of striking. `reach` is then its range.
    pub shot: Option<Projectile>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Projectile {
    pub ammo: ItemId,
    /// A clip of the `shots` sheet.
    pub clip: ClipId,
    pub speed: Amount,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spin {
    pub charge: Seconds,
    pub lasts: Seconds,
    pub damage: u8,
    pub reach: Amount,
    /// The share of the spin meter that a spin uses. Each ordinary hit restores `refill`.
    pub cost: Share,
    pub refill: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub radius: Amount,
    pub colour: Colour,
    /// Whether the light is a flame, which a maze's draught puts out.
    #[serde(default)]
    pub flame: bool,
    /// For a directional light, the half-angle of its cone in degrees.
    pub cone: Option<Amount>,
}

/// A quantity of one item, written `("twig", 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenStack", into = "WrittenStack")]
pub struct Stack {
    pub item: ItemId,
    pub count: u16,
    /// How far food has gone toward spoiling, from 0 to `Stack::SPOILED`.
    pub staleness: u16,
}

impl Stack {
    pub const SPOILED: u16 = 60_000;

    pub fn new(item: ItemId, count: u16) -> Self {
        Self {
            item,
            count,
            staleness: 0,
        }
    }

    pub fn one(item: ItemId) -> Self {
        Self::new(item, 1)
    }

    /// From 1 when fresh to 0 when spoiled.
    pub fn freshness(self) -> f32 {
        (1.0 - f32::from(self.staleness) / f32::from(Self::SPOILED)).max(0.0)
    }

    /// This stack and another of the same item as one, of their average staleness.
    pub fn merged(self, other: Option<Self>) -> Self {
        let Some(other) = other else { return self };
        let weight = |stack: Self| u64::from(stack.count) * u64::from(stack.staleness);
        let count = u64::from(self.count) + u64::from(other.count);
        Self {
            item: self.item,
            count: self.count.saturating_add(other.count),
            staleness: (weight(self) + weight(other)).div_ceil(count.max(1)) as u16,
        }
    }

    /// A stack of the same item with another count, or `None` for a count of 0.
    pub fn with_count(self, count: u16) -> Option<Self> {
        (count > 0).then_some(Self { count, ..self })
    }
}

/// A stack as files have it. Only saves have the staleness.
#[derive(Serialize, Deserialize)]
struct WrittenStack(
    ItemId,
    NonZeroU16,
    #[serde(default, skip_serializing_if = "is_fresh")] u16,
);

fn is_fresh(staleness: &u16) -> bool {
    *staleness == 0
}

impl From<WrittenStack> for Stack {
    fn from(WrittenStack(item, count, staleness): WrittenStack) -> Self {
        Self {
            item,
            count: count.get(),
            staleness,
        }
    }
}

impl From<Stack> for WrittenStack {
    fn from(stack: Stack) -> Self {
        Self(
            stack.item,
            NonZeroU16::new(stack.count).unwrap_or(NonZeroU16::MIN),
            stack.staleness,
        )
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub makes: Stack,
    pub needs: Vec<Stack>,
    #[serde(default)]
    pub at_fire: bool,
    /// The station that must be near.
    pub at: Option<PropId>,
    /// How long that station works on it. With `None` it is made at once.
    pub takes: Option<Seconds>,
    /// Whether only the story unlocks the recipe. Others are unlocked by finding an ingredient.
    #[serde(default)]
    pub reward: bool,
}
