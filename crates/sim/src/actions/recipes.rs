//! The actions of crafting, and of discovering recipes.

use std::{collections::BTreeMap, sync::Arc};

use archipelago_content::{Condition, Content, Fact, PropId, Recipe, Stack};

use super::acts::{Act, PlanAction, Site};

pub(super) fn recipe_actions(
    content: &Content,
    fires: &Arc<[Site]>,
    stations: &BTreeMap<PropId, Vec<Site>>,
) -> Vec<PlanAction> {
    let mut actions = Vec::new();
    for (id, recipe) in content.recipes.iter() {
        let sites: Arc<[Site]> = match recipe.at {
            Some(kind) => stations
                .get(&kind)
                .into_iter()
                .flatten()
                .copied()
                .chain([Site::Placed(kind)])
                .collect(),
            None if recipe.at_fire => fires.clone(),
            None => Arc::new([Site::Anywhere]),
        };
        for needs in ways_to_pay(recipe, content) {
            let craft = PlanAction::at(sites.clone(), Act::Craft(id))
                .requiring(Condition::Did(Fact::Discovered(id)));
            actions.push(
                craft
                    .trading(&needs, [recipe.makes])
                    .learning([Fact::Made(recipe.makes.item)]),
            );
        }
        if !recipe.reward {
            let ingredients = recipe
                .needs
                .iter()
                .flat_map(|need| content.stand_ins(&need.item));
            let found = ingredients.map(|&item| Condition::Did(Fact::Found(item)));
            let discover = PlanAction::anywhere(Act::Discover(id)).once(Fact::Discovered(id));
            actions.push(discover.requiring(Condition::Any(found.collect())));
        }
    }
    actions
}

/// A recipe's ingredients, once for each member of the kind that it asks for. Mixing members is left out.
fn ways_to_pay(recipe: &Recipe, content: &Content) -> Vec<Vec<Stack>> {
    let mut ways = vec![Vec::new()];
    for need in &recipe.needs {
        let stand_ins = content
            .stand_ins(&need.item)
            .iter()
            .map(|&item| Stack { item, ..*need });
        ways = ways
            .iter()
            .flat_map(|way| {
                stand_ins
                    .clone()
                    .map(move |stack| [&way[..], &[stack]].concat())
            })
            .collect();
    }
    ways
}
