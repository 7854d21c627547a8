//! Things that go in the pack, and the recipes that make them.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::{Amount, Colour, ItemId, PropId, Seconds, Share, ToolKindId, hazards::Hazard};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    /// What it is for.
    pub about: String,
    /// How many fit in one slot.
    pub stack: NonZeroU16,
    /// What using it does.
    pub purpose: Option<Purpose>,
    /// Without one, swinging it is the same as swinging a fist.
    pub weapon: Option<Weapon>,
    /// It shines from anywhere in the pack.
    pub light: Option<Light>,
    /// What it becomes at fresh water.
    pub fills_to: Option<ItemId>,
    /// The share of the cold that it keeps out, from anywhere in the pack.
    #[serde(default)]
    pub insulation: Share,
    #[serde(default)]
    pub keeping: Keeping,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Keeping {
    #[default]
    Ordinary,
    /// It takes no slot, and only the story or a recipe can take it away. It is only ever made
    /// once.
    Keepsake,
    /// It needs a slot, to be held, but can't be dropped or put in a chest.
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

/// How much an item needs a place on the hotbar.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handiness {
    Carried,
    /// That can be done from the pack too.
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
    /// It keeps this off for a while.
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
    /// From the player's feet to the edge of a creature.
    pub reach: Amount,
    /// The blow lands after the wind-up, which is part of the swing.
    pub wind_up: Seconds,
    pub swing: Seconds,
    /// The speed at which it sends a creature of the player's weight away.
    pub knock_back: Amount,
    /// What holding Use charges.
    pub spin: Option<Spin>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spin {
    pub charge: Seconds,
    pub lasts: Seconds,
    pub damage: u8,
    pub reach: Amount,
    /// Of the meter: what a spin takes, and what each plain hit puts back.
    pub cost: Share,
    pub refill: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub radius: Amount,
    pub colour: Colour,
    /// A maze's draught puts it out.
    #[serde(default)]
    pub flame: bool,
    /// It shines only this many degrees to each side of the way that it points.
    pub cone: Option<Amount>,
}

/// Some of one item, written `("twig", 2)`.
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

    /// The same item in another number, unless that is none.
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
    /// Only the story reveals it. Other recipes are revealed by finding an ingredient.
    #[serde(default)]
    pub reward: bool,
}
