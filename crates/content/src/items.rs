//! Inventory items, weapons and crafting recipes.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::{Amount, Colour, ItemId, PropId, Seconds, Share, ToolKindId, Words, hazards::Hazard};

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
#[serde(from = "(ItemId, NonZeroU16)", into = "(ItemId, u16)")]
pub struct Stack {
    pub item: ItemId,
    pub count: u16,
}

impl Stack {
    pub fn one(item: ItemId) -> Self {
        Self { item, count: 1 }
    }

    /// A stack of the same item with another count, or `None` for a count of 0.
    pub fn with_count(self, count: u16) -> Option<Self> {
        (count > 0).then_some(Self { count, ..self })
    }
}

impl From<(ItemId, NonZeroU16)> for Stack {
    fn from((item, count): (ItemId, NonZeroU16)) -> Self {
        Self {
            item,
            count: count.get(),
        }
    }
}

impl From<Stack> for (ItemId, u16) {
    fn from(stack: Stack) -> Self {
        (stack.item, stack.count)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub makes: Stack,
    pub needs: Vec<Stack>,
    #[serde(default)]
    pub at_fire: bool,
    /// Whether only the story unlocks the recipe. Others are unlocked by finding an ingredient.
    #[serde(default)]
    pub reward: bool,
}
