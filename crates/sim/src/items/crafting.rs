//! Crafting items from discovered recipes, out of the pack and the chests nearby.

use archipelago_content::{Content, Fact, ItemId, Keeping, Recipe, RecipeId, Stack};
use bevy_app::prelude::*;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::item_handler::ItemHandler;
use crate::{
    base::{AddTickSystems, Facts, Intent, Pack, PlayerCommand, Refusal, Report, Slots, TickPhase},
    world::{Chests, Fires, PropState},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, (pin, craft));
}

/// The recipe that the HUD shows until it is made.
#[derive(Resource, Clone, Debug, Default, Deref, Serialize, Deserialize)]
pub struct PinnedRecipe(pub Option<RecipeId>);

/// All that a recipe may draw on.
pub struct Supplies<'a> {
    pub pack: &'a Pack,
    pub chests: Vec<&'a Slots>,
}

impl<'a> From<&'a Pack> for Supplies<'a> {
    fn from(pack: &'a Pack) -> Self {
        Self {
            pack,
            chests: Vec::new(),
        }
    }
}

impl<'a> Supplies<'a> {
    pub fn new(pack: &'a Pack, chests: impl Iterator<Item = &'a PropState>) -> Self {
        Self {
            pack,
            chests: chests.map(|chest| &chest.contents).collect(),
        }
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.pack.count(item)
            + self
                .chests
                .iter()
                .map(|chest| chest.count(item))
                .sum::<u32>()
    }
}

/// How many times a recipe can be made now, which is at least once, or why it can't be.
pub fn check(
    recipe: &Recipe,
    supplies: &Supplies,
    facts: &Facts,
    content: &Content,
    is_by_fire: bool,
) -> Result<u32, Refusal> {
    let made = recipe.makes.item;
    let is_keepsake = content.items[made].keeping == Keeping::Keepsake;
    let times = recipe
        .needs
        .iter()
        .map(|need| supplies.count(need.item) / u32::from(need.count));
    let times = times.min().unwrap_or(u32::MAX);
    if is_keepsake && facts.contains(&Fact::Made(made)) {
        Err(Refusal::AlreadyMade)
    } else if times == 0 {
        Err(Refusal::MissingIngredients)
    } else if recipe.at_fire && !is_by_fire {
        Err(Refusal::NeedsFire)
    } else {
        Ok(if is_keepsake { 1 } else { times })
    }
}

fn pin(intent: Res<Intent>, mut pinned: ResMut<PinnedRecipe>) {
    for &command in &intent.commands {
        if let PlayerCommand::Pin(recipe) = command {
            pinned.0 = recipe;
        }
    }
}

fn craft(
    intent: Res<Intent>,
    facts: Res<Facts>,
    fires: Fires,
    chests: Chests,
    mut states: Query<&mut PropState>,
    mut pinned: ResMut<PinnedRecipe>,
    mut handler: ItemHandler,
) {
    for &command in &intent.commands {
        let PlayerCommand::Craft(id) = command else {
            continue;
        };
        let content = handler.around.content.clone();
        let Some(recipe) = content
            .recipes
            .get(id)
            .filter(|_| facts.contains(&Fact::Discovered(id)))
        else {
            continue;
        };
        let chests = chests.nearby();
        let supplies = Supplies::new(&handler.pack, states.iter_many(&chests));
        let verdict = check(recipe, &supplies, &facts, &content, fires.fire().is_some());
        if let Err(refusal) = handler.outside_set_piece().and(verdict) {
            handler.refuse(refusal);
            continue;
        }

        for &need in &recipe.needs {
            let mut owed = shortfall(need, handler.pack.count(need.item));
            handler.pack.remove(need);
            let mut chests = states.iter_many_mut(&chests);
            while let Some(stack) = owed
                && let Some(mut chest) = chests.fetch_next()
            {
                owed = shortfall(stack, chest.contents.count(stack.item));
                chest.contents.remove(stack);
            }
        }
        handler.give(recipe.makes);
        handler.report(Report::ItemCrafted(recipe.makes));
        pinned.0.take_if(|pinned| *pinned == id);
    }
}

fn shortfall(need: Stack, held: u32) -> Option<Stack> {
    need.with_count(
        need.count
            .saturating_sub(held.try_into().unwrap_or(u16::MAX)),
    )
}
