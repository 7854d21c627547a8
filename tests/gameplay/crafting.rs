use archipelago_content::{Fact, Meal, Weapon};
use archipelago_harness::*;
use archipelago_sim::{
    Holder, PlayerCommand, Refusal, Report, Situation, Slot,
    actions::{ActionTable, Origin},
    items::crafting::PinnedRecipe,
};
use bevy_math::Vec2;

#[test]
fn finding_an_ingredient_reveals_its_recipes_once() {
    let mut play = Island::meadow()
        .prop("flax", 8.0, 0.0)
        .prop("flax", -8.0, 0.0)
        .play();
    assert!(!play.knows(Fact::Discovered("rope".into())));
    for _ in 0..2 {
        play.send(PlayerCommand::Interact);
    }
    assert_eq!(
        play.reports
            .iter()
            .filter(|report| **report == Report::RecipeDiscovered("rope".into()))
            .count(),
        1
    );
    assert!(!play.knows(Fact::Discovered("campfire".into())));
}

#[test]
fn a_reward_cannot_be_made_before_it_is_given() {
    let mut play = Island::meadow()
        .prop("campfire", 20.0, 0.0)
        .play()
        .carrying(&[("mussel", 2), ("coconut", 1), ("shell", 1)]);
    play.send(PlayerCommand::Craft("chowder".into()));
    assert_eq!((play.count("chowder"), play.count("mussel")), (0, 2));
}

#[test]
fn crafting_spends_exactly_the_ingredients() {
    let mut play =
        Island::meadow()
            .play()
            .carrying(&[("twig", 2), ("twig", 2), ("pebble", 5), ("fibre", 2)]);
    for _ in 0..2 {
        play.send(PlayerCommand::Craft("wooden_axe".into()));
    }
    assert_eq!(
        ["wooden_axe", "twig", "pebble", "fibre"].map(|item| play.count(item)),
        [1, 1, 3, 0]
    );
    assert!(play.was_refused(Refusal::MissingIngredients));
}

#[test]
fn cooking_needs_a_fire_nearby() {
    let mut play = Island::meadow()
        .prop("campfire", 100.0, 0.0)
        .play()
        .carrying(&[("apple", 1)]);
    play.send(PlayerCommand::Craft("baked_apple".into()));
    assert!(play.was_refused(Refusal::NeedsFire));
    let mut play = play.standing_at(70.0, 0.0);
    play.send(PlayerCommand::Craft("baked_apple".into()));
    assert_eq!(play.count("baked_apple"), 1);
}

#[test]
fn what_is_made_with_a_full_pack_lands_on_the_ground() {
    let mut play = Island::meadow().play().carrying(&[("fibre", 30); 24]);
    play.send(PlayerCommand::Craft("rope".into()));
    assert_eq!((play.count("rope"), play.count_lying("rope")), (0, 1));
}

#[test]
fn every_meal_is_worth_more_than_its_ingredients() {
    let worth = |meal: Meal| [meal.food.get(), meal.water.get(), meal.half_hearts.into()];
    for (id, recipe) in SHIPPED.recipes.iter() {
        let Some(cooked) = SHIPPED.items[recipe.makes.item].meal().map(worth) else {
            continue;
        };
        let raw = |vital: usize| {
            let meals = recipe
                .needs
                .iter()
                .filter_map(|need| Some((SHIPPED.items[need.item].meal()?, need.count)));
            meals
                .map(|(meal, count)| worth(meal)[vital] * f32::from(count))
                .sum::<f32>()
        };
        assert!(
            (0..3).all(|vital| cooked[vital] >= raw(vital)),
            "{id} loses something"
        );
        assert!(
            (0..3).any(|vital| cooked[vital] > 1.3 * raw(vital)),
            "{id} gains little"
        );
    }
}

#[test]
fn no_weapon_that_can_be_made_is_outdone_in_every_way_by_the_one_that_the_story_gives() {
    let merits = |weapon: Weapon| {
        [
            weapon.damage.into(),
            f32::from(weapon.damage) / weapon.swing.get(),
            weapon.reach.0,
            1.0 / weapon.swing.get(),
        ]
    };
    let blade = merits(SHIPPED.weapon(Some("moon_blade".into())));
    // The shell sword is for the nights before there is any other.
    for (id, recipe) in SHIPPED
        .recipes
        .iter()
        .filter(|&(id, _)| id != "shell_sword".into())
    {
        let item = &SHIPPED.items[recipe.makes.item];
        if let (Some(weapon), None) = (item.weapon, item.tool()) {
            assert!(
                merits(weapon)
                    .into_iter()
                    .zip(blade)
                    .any(|(own, blade)| own > blade),
                "{id}"
            );
        }
    }
}

/// Stands beside a chest that holds five fibre, with one more in the pack.
fn beside_a_chest() -> Play {
    let mut play =
        Island::meadow()
            .play()
            .carrying(&[("storage_chest", 1), ("fibre", 5), ("fibre", 1)]);
    play.swing(Vec2::NEG_Y * 16.0);
    play.send(PlayerCommand::Interact);
    play.send(PlayerCommand::Transfer(Slot(Holder::Pack, 1)));
    play.send(PlayerCommand::Leave);
    play
}

#[test]
fn crafting_takes_from_the_pack_first_and_then_from_a_chest_nearby() {
    let mut play = beside_a_chest();
    play.send(PlayerCommand::Craft("rope".into()));
    let stored = play.props("storage_chest")[0]
        .1
        .contents
        .count("fibre".into());
    assert_eq!((play.count("rope"), play.count("fibre"), stored), (1, 0, 3));
}

#[test]
fn a_chest_that_is_far_off_supplies_nothing() {
    let mut play = beside_a_chest().standing_at(120.0, 0.0);
    play.send(PlayerCommand::Craft("rope".into()));
    assert!(play.was_refused(Refusal::MissingIngredients));
}

#[test]
fn a_pinned_recipe_lasts_through_a_reload_until_it_is_made() {
    let mut play = Island::meadow().play().carrying(&[("fibre", 3)]);
    play.send(PlayerCommand::Pin(Some("rope".into())));
    play = play.reloaded();
    assert_eq!(**play.get::<PinnedRecipe>(), Some("rope".into()));
    play.send(PlayerCommand::Craft("rope".into()));
    assert_eq!(**play.get::<PinnedRecipe>(), None);
}

#[test]
fn an_ingredient_s_origin_gives_away_no_island_that_is_still_to_come() {
    let table = ActionTable::new(&SHIPPED);
    let play = Play::of(SHIPPED.clone()).knowing(&[Fact::Discovered("rope".into())]);
    let situation = Situation {
        content: &SHIPPED,
        facts: play.get(),
        pack: play.get(),
        clock: *play.get(),
        island: "home".into(),
    };
    let home = "home".into();
    for (item, origin) in [
        ("twig", Origin::Gathered(home)),
        ("stone", Origin::Felled("pickaxe".into(), home)),
        ("rope", Origin::Crafted),
        ("jade", Origin::Undiscovered),
    ] {
        assert_eq!(Origin::of(item.into(), &table, situation), origin, "{item}");
    }
    assert!(
        matches!(Origin::of("drumstick".into(), &table, situation), Origin::Hunted(_, island) if island == home)
    );
}
