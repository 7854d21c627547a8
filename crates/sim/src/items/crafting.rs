//! Making things from recipes that have been discovered.

use archipelago_content::{Content, Fact, Keeping, Recipe};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::hands::Hands;
use crate::{
    base::{Command, Facts, Intent, Pack, Refusal, Report, Step, Tick},
    world::Fireside,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, craft.in_set(Step::Crafting));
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

fn craft(intent: Res<Intent>, facts: Res<Facts>, fireside: Fireside, mut hands: Hands) {
    for &command in &intent.commands {
        let Command::Craft(id) = command else { continue };
        let content = hands.around.content.clone();
        let Some(recipe) = content.recipes.get(id).filter(|_| facts.contains(&Fact::Discovered(id))) else {
            continue;
        };
        match hands.outside_set_piece().and(check(
            recipe,
            &hands.pack,
            &facts,
            &content,
            fireside.fire().is_some(),
        )) {
            Ok(()) => {
                recipe.needs.iter().for_each(|&stack| hands.pack.remove(stack));
                hands.give(recipe.makes);
                hands.report(Report::ItemCrafted(recipe.makes));
            }
            Err(refusal) => hands.refuse(refusal),
        }
    }
}
