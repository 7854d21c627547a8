//! Crafting items from discovered recipes.

use archipelago_content::{Content, Fact, Keeping, Recipe};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::item_handler::ItemHandler;
use crate::{
    base::{AddTickSystems, Facts, Intent, Pack, PlayerCommand, Refusal, Report, TickPhase},
    world::Fires,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, craft);
}

pub fn check(
    recipe: &Recipe,
    pack: &Pack,
    facts: &Facts,
    content: &Content,
    is_by_fire: bool,
) -> Result<(), Refusal> {
    let made = recipe.makes.item;
    if content.items[made].keeping == Keeping::Keepsake && facts.contains(&Fact::Made(made)) {
        Err(Refusal::AlreadyMade)
    } else if !recipe.needs.iter().all(|&stack| pack.has(stack)) {
        Err(Refusal::MissingIngredients)
    } else if recipe.at_fire && !is_by_fire {
        Err(Refusal::NeedsFire)
    } else {
        Ok(())
    }
}

fn craft(intent: Res<Intent>, facts: Res<Facts>, fires: Fires, mut handler: ItemHandler) {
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
        match handler.outside_set_piece().and(check(
            recipe,
            &handler.pack,
            &facts,
            &content,
            fires.fire().is_some(),
        )) {
            Ok(()) => {
                for &stack in recipe.needs.iter() {
                    handler.pack.remove(stack);
                }
                handler.give(recipe.makes);
                handler.report(Report::ItemCrafted(recipe.makes));
            }
            Err(refusal) => handler.refuse(refusal),
        }
    }
}
