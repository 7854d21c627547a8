//! Warns of islands on which the player couldn't stay alive.

use archipelago_content::{
    Content, ItemId, Level, LevelId, Problem, Prop, Purpose, Usage,
    files::shown,
    level::{Hazard, Object},
};
use archipelago_geometry::grid::cells_between;
use archipelago_sim::actions::{Act, ActionTable, Site};
use bevy_math::prelude::*;

/// An upper bound on the distance from a thing's feet to the place that it is used from.
const BESIDE: f32 = 48.0;

/// One warning for each island that has no food, no water or, if it is cold, no fire.
pub fn warnings(content: &Content) -> Vec<Problem> {
    let table = ActionTable::new(content);
    let mut warnings = Vec::new();
    for (id, level) in content.islands().filter(|(_, level)| !level.is_indoors()) {
        let yields = yields(id, &table, content);
        let needs = [
            (
                "food",
                yields.iter().any(|&item| feeds(item, &yields, content)),
            ),
            (
                "fresh water",
                has_water(level, content)
                    || yields.iter().any(|&item| {
                        content.items[item]
                            .meal()
                            .is_some_and(|meal| meal.water >= meal.food && !meal.water.is_empty())
                    }),
            ),
            (
                "fire, and it is cold",
                level.hazard != Some(Hazard::Cold) || has_fire(level, &yields, content),
            ),
        ];
        for (need, _) in needs.into_iter().filter(|&(_, is_met)| !is_met) {
            warnings.push(Problem::warning(
                shown(&level.file),
                format!("whoever stays here will die: within reach there is no {need}"),
            ));
        }
    }
    warnings
}

fn is_in_reach(point: Vec2, level: &Level) -> bool {
    level
        .reachable
        .nearest(point, BESIDE, |_, &is_open| is_open)
        .is_some()
}

/// What can be gathered, felled or hunted on an island without end.
fn yields(island: LevelId, table: &ActionTable, content: &Content) -> Vec<ItemId> {
    let level = &content.levels[island];
    let is_here = |site: &Site| matches!(*site, Site::Object(at) if at.island == island && is_in_reach(at.get(content).position, level));
    let sources = table.actions.iter().filter_map(|action| match action.act {
        Act::Collect(item, _) if action.sites.iter().any(is_here) => Some(item),
        _ => None,
    });
    sources.collect()
}

/// Whether an item is food, or makes food together with the island's other yields.
fn feeds(item: ItemId, yields: &[ItemId], content: &Content) -> bool {
    let is_at_hand = |ingredient: &ItemId| {
        content
            .stand_ins(ingredient)
            .iter()
            .any(|item| yields.contains(item))
    };
    content.items[item].is_food()
        || content.recipes.values().any(|recipe| {
            content.items[recipe.makes.item].is_food()
                && recipe.needs.iter().all(|need| is_at_hand(&need.item))
        })
}

fn props_in_reach<'a>(level: &'a Level, content: &'a Content) -> impl Iterator<Item = &'a Prop> {
    let usable = level.objects.iter().filter(|object: &&Object| {
        object
            .prop()
            .is_some_and(|kind| content.props[kind].usage.is_some())
    });
    usable
        .filter(|object| is_in_reach(object.position, level))
        .filter_map(|object| Some(&content.props[object.prop()?]))
}

fn has_water(level: &Level, content: &Content) -> bool {
    let terrain = &level.terrain;
    let mut corners =
        cells_between(IVec2::ZERO, terrain.size()).map(|tile| terrain.rect_of(tile).min);
    props_in_reach(level, content).any(|prop| matches!(prop.usage, Some(Usage::Drink)))
        || corners.any(|corner| {
            terrain
                .ground_at(corner)
                .is_some_and(|ground| ground.drinkable)
                && is_in_reach(corner, level)
        })
}

/// A fire that is lit, a cold one and fuel, or the makings of one.
fn has_fire(level: &Level, yields: &[ItemId], content: &Content) -> bool {
    let has_fuel = yields
        .iter()
        .any(|&item| content.items[item].fuel.is_some());
    let is_a_fire = |item: ItemId| matches!(content.items[item].purpose, Some(Purpose::Place(prop)) if content.props[prop].is_fire());
    props_in_reach(level, content).any(|prop| prop.is_fire() && (has_fuel || !prop.needs_fuel))
        || content.recipes.values().any(|recipe| {
            is_a_fire(recipe.makes.item)
                && recipe.needs.iter().all(|need| yields.contains(&need.item))
        })
}
