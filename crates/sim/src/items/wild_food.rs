//! Where wild food is scarce, most of an island's plants are still ripening when the player first comes.

use std::collections::BTreeSet;

use archipelago_content::{Content, Difficulty, ItemId, Usage};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    base::*,
    world::{PropInstance, PropState, Surroundings, regrowing::bears_food},
};

/// The least share of wild crops that is ripe at first.
const RIPE_CROPS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let is_due =
        |thinned: Res<ThinnedFor>, difficulty: Res<Difficulty>| thinned.0 != Some(*difficulty);
    app.add_tick_systems(TickPhase::Upkeep, thin.run_if(is_due));
}

/// The difficulty that the island's plants were last fitted to. `None` before the first visit.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct ThinnedFor(Option<Difficulty>);

fn thin(
    mut props: Query<(&ThingId, &PropInstance, &mut PropState)>,
    around: Surroundings,
    mut thinned: ResMut<ThinnedFor>,
    mut rng: ResMut<GameRng>,
) {
    let content = &around.content;
    let scarcity = around.scarcity();
    let is_first_visit = thinned.0.replace(*around.difficulty).is_none();
    let ripe = content.tuning.camp.ripe_at_first.get().max(1.0 / scarcity);
    for (id, instance, mut state) in props.iter_mut().sort::<&ThingId>() {
        let prop = &content.props[instance.kind];
        if let (ThingId::Mapped(_), Some(Usage::Gather { regrows, .. })) = (id, &prop.usage)
            && bears_food(prop, content)
        {
            let longest = (scarcity * regrows.ticks() as f32) as u64;
            // Wild crops are where a garden's seed comes from.
            let ripe = if prop.crop.is_some() {
                ripe.max(RIPE_CROPS)
            } else {
                ripe
            };
            if is_first_visit && ripe < 1.0 && rng.random::<f32>() >= ripe {
                state.picked_until = around.clock.after_ticks(rng.random_range(0..=longest));
            }
            // A change to an easier difficulty shortens the waits at once.
            state.picked_until = state.picked_until.min(around.clock.after_ticks(longest));
        }
    }
    if is_first_visit {
        ripen_what_goals_need(&mut props, &around);
    }
}

/// Ripens one plant of each food that a goal asks for, if chance has left them all bare.
fn ripen_what_goals_need(
    props: &mut Query<(&ThingId, &PropInstance, &mut PropState)>,
    around: &Surroundings,
) {
    let fruit_of = |instance: &PropInstance| match around.content.props[instance.kind].usage {
        Some(Usage::Gather { gives, .. }) => Some(gives.item),
        _ => None,
    };
    let mut lacking = needed_by_goals(&around.content);
    for (_, instance, state) in props.iter() {
        if let Some(fruit) = fruit_of(instance).filter(|_| !state.is_picked(*around.clock)) {
            lacking.remove(&fruit);
        }
    }
    for (_, instance, mut state) in props.iter_mut().sort::<&ThingId>() {
        if fruit_of(instance).is_some_and(|fruit| lacking.remove(&fruit)) {
            state.picked_until = Clock::default();
        }
    }
}

/// The items that goals list, and their ingredients.
fn needed_by_goals(content: &Content) -> BTreeSet<ItemId> {
    let goals = content.story.goals.values();
    let listed = Vec::from_iter(goals.flat_map(|goal| &goal.needs).map(|need| need.item));
    let recipes = content.recipes.values();
    let ingredients = recipes
        .filter(|recipe| listed.contains(&recipe.makes.item))
        .flat_map(|recipe| &recipe.needs)
        .map(|need| need.item);
    listed.iter().copied().chain(ingredients).collect()
}
