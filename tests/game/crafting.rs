use archipelago::{
    content::Fact,
    sim::{Command, Refusal, Report},
};

use crate::harness::*;

#[test]
fn finding_an_ingredient_reveals_its_recipes_once() {
    let mut play = Island::meadow().prop("flax", 8.0, 0.0).prop("flax", -8.0, 0.0).play();
    assert!(!play.knows(Fact::Discovered("rope".into())));
    (0..2).for_each(|_| play.send(Command::Interact));
    assert_eq!(
        play.reports.iter().filter(|report| **report == Report::RecipeDiscovered("rope".into())).count(),
        1
    );
    assert!(!play.knows(Fact::Discovered("campfire".into())));
}

#[test]
fn a_reward_cannot_be_made_before_it_is_given() {
    let mut play = Island::meadow().prop("campfire", 20.0, 0.0).play().carrying(&[
        ("mussel", 2),
        ("coconut", 1),
        ("shell", 1),
    ]);
    play.send(Command::Craft("chowder".into()));
    assert_eq!((play.count("chowder"), play.count("mussel")), (0, 2));
}

#[test]
fn crafting_spends_exactly_the_ingredients() {
    let mut play = Island::meadow().play().carrying(&[("twig", 2), ("twig", 2), ("pebble", 5), ("fibre", 2)]);
    (0..2).for_each(|_| play.send(Command::Craft("wooden_axe".into())));
    assert_eq!(["wooden_axe", "twig", "pebble", "fibre"].map(|item| play.count(item)), [1, 1, 3, 0]);
    assert!(play.was_refused(Refusal::MissingIngredients));
}

#[test]
fn cooking_needs_a_fire_nearby() {
    let mut play = Island::meadow().prop("campfire", 100.0, 0.0).play().carrying(&[("apple", 1)]);
    play.send(Command::Craft("baked_apple".into()));
    assert!(play.was_refused(Refusal::NeedsFire));
    let mut play = play.standing_at(70.0, 0.0);
    play.send(Command::Craft("baked_apple".into()));
    assert_eq!(play.count("baked_apple"), 1);
}

#[test]
fn what_is_made_with_a_full_pack_lands_on_the_ground() {
    let mut play = Island::meadow().play().carrying(&[("fibre", 30); 24]);
    play.send(Command::Craft("rope".into()));
    assert_eq!((play.count("rope"), play.count_lying("rope")), (0, 1));
}
