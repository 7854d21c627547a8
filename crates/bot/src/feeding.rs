//! Finding food and water: from the pack, by cooking, foraging, fishing or hunting.

use std::cmp::Reverse;

use archipelago_content::{ItemId, Purpose, Recipe, RecipeId};
use archipelago_sim::{
    PlayerCommand, Target, ThingId,
    items::crafting::{Supplies, check},
    world::Verb,
};

use crate::{task::Task, task_finder::TaskFinder};

/// A fire this near is worth walking to, to make food go further.
const NEAR_FIRE: f32 = 200.0;
/// Food that grows further off than this is passed over for fishing, by a bot with a rod.
const FAR_FOOD: f32 = 500.0;
/// Its own crops come before wild food, from this near.
const NEAR_CROP: f32 = 200.0;

impl TaskFinder<'_, '_, '_> {
    pub fn eat(&self) -> Option<Task> {
        let position = self.view.position();
        let is_a_fire = |verb| matches!(verb, Verb::UseFire | Verb::LightFire);
        let is_fire_near =
            self.seeks_fire
                && self.view.nearby.things().any(|target| {
                    is_a_fire(target.verb) && target.at.distance(position) < NEAR_FIRE
                });
        let cook = || {
            self.craft(self.dish_to_cook().filter(|_| self.seeks_fire)?)
                .ok()
        };
        (self.eat_from_pack(|item| !is_fire_near || !self.is_worth_cooking(item)))
            .or_else(|| is_fire_near.then(cook)?)
            .or_else(|| self.eat_from_pack(|_| true))
            .or_else(cook)
            .or_else(|| self.find_food())
    }

    /// Eats the stalest food that passes a test. It keeps what the story will ask for.
    pub fn eat_from_pack(&self, may_eat: impl Fn(ItemId) -> bool) -> Option<Task> {
        let items = &self.view.content().items;
        let slots = self.view.progress.pack.slots.iter().enumerate();
        let food = slots
            .filter_map(|(index, &slot)| Some((index, slot?)))
            .filter(|(_, stack)| {
                items[stack.item].is_food()
                    && !items[stack.item].is_for_story()
                    && may_eat(stack.item)
            });
        let (index, _) = food.min_by_key(|(_, stack)| Reverse(stack.staleness))?;
        Some(Task::send(PlayerCommand::Consume(index)))
    }

    pub fn drink(&self) -> Option<Task> {
        let nearby = &self.view.nearby;
        let area = self.view.level().terrain.area();
        // Interact prefers anything else that is in reach, such as a bench set down on the bank.
        let placed = nearby.things().filter(|target| {
            matches!(target.thing, Some((ThingId::Spawned(_), _)))
                && !matches!(target.verb, Verb::PickUp(_))
        });
        let placed = Vec::from_iter(placed.map(|target| target.at));
        let room = 3.0 * self.view.content().tuning.actions.reach.0;
        let open_water = nearby
            .water(self.view.position(), area.size().max_element())
            .filter(|water| placed.iter().all(|at| at.distance(water.at) > room));
        self.go_to_nearest(
            nearby
                .things()
                .filter(|target| target.verb == Verb::Drink)
                .chain(open_water),
        )
    }

    fn find_food(&self) -> Option<Task> {
        let position = self.view.position();
        let content = self.view.content();
        let feeds = |item| content.items[item].is_food() || self.is_worth_cooking(item);
        let food = || {
            self.view.nearby.things().filter(|target| matches!(target.verb, Verb::PickUp(stack) | Verb::Gather(stack) if feeds(stack.item)))
        };
        let is_own_crop = |target: &Target| {
            matches!(
                (target.thing, target.verb),
                (Some((ThingId::Spawned(_), _)), Verb::Gather(_))
            ) && target.at.distance(position) < NEAR_CROP
        };
        let forage = self
            .go_to_nearest(food().filter(is_own_crop))
            .or_else(|| self.go_to_nearest(food()));
        let is_near = |task: &Task| {
            task.target_position()
                .is_some_and(|at| at.distance(position) < FAR_FOOD)
        };
        let has_rod = self
            .view
            .progress
            .pack
            .items(content)
            .any(|item| matches!(item.purpose, Some(Purpose::Fish)));
        if forage.as_ref().is_some_and(is_near) {
            return forage;
        }
        let hunt = || {
            self.hunt(|creature| {
                content.creatures[creature.kind]
                    .drops
                    .iter()
                    .any(|stack| feeds(stack.item))
            })
            .ok()
        };
        has_rod
            .then(|| self.fish(None).ok())
            .flatten()
            .or(forage)
            .or_else(hunt)
    }

    /// The recipes for plain meals: one ingredient, and no station.
    fn simple_dishes(&self) -> impl Iterator<Item = (RecipeId, &Recipe)> {
        let content = self.view.content();
        content.recipes.iter().filter(|(_, recipe)| {
            let made = &content.items[recipe.makes.item];
            recipe.needs.len() == 1
                && recipe.at.is_none()
                && !recipe.reward
                && made.is_food()
                && !made.is_for_story()
        })
    }

    fn is_worth_cooking(&self, item: ItemId) -> bool {
        let content = self.view.content();
        self.simple_dishes()
            .any(|(_, recipe)| content.stand_ins(&recipe.needs[0].item).contains(&item))
    }

    fn dish_to_cook(&self) -> Option<RecipeId> {
        let progress = &self.view.progress;
        let supplies = Supplies::from(&*progress.pack);
        let (id, _) = self.simple_dishes().find(|(_, recipe)| {
            check(recipe, &supplies, &progress.facts, &progress.content, true).is_ok()
        })?;
        Some(id)
    }
}
