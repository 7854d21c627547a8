//! Inventory items, and what each kind of them does.

use std::{collections::BTreeMap, num::NonZeroU16};

use serde::{Deserialize, Serialize};

use crate::{
    Amount, Colour, Fact, ItemId, PropId, Seconds, Share, ToolKindId, Words,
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
    /// Whether it is so easily replaced that it isn't guarded for the story.
    #[serde(default)]
    pub plentiful: bool,
    /// What the player can do for good, once they have found it.
    pub ability: Option<Ability>,
    /// The items that count as this one. It is filled in on loading.
    #[serde(skip)]
    pub members: Vec<ItemId>,
    /// For each time that the story takes it or a lock needs it, the fact that shows that this is past, if
    /// one does. It is filled in on loading.
    #[serde(skip)]
    pub wanted_until: Vec<Option<Fact>>,
}

/// A way to move or to find, which works only on ground that a map marks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ability {
    Swim,
    Dig,
    Swing,
    Sled,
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
    /// Whether the story ever takes it. Such an item never spoils.
    pub fn is_for_story(&self) -> bool {
        !self.wanted_until.is_empty()
    }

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
    /// How far above a prop's feet it shines from.
    #[serde(default)]
    pub height: Amount,
}
