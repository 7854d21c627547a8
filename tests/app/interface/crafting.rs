//! The crafting screen.

use archipelago_sim::Pack;

use super::*;

#[test]
fn keys_alone_choose_a_tab_pin_a_recipe_and_craft_several() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Game::open(SHIPPED.clone(), data.path());
    game.stop_drawing();
    game.play(
        Play::of(SHIPPED.clone())
            .carrying(&[("fibre", 10)])
            .snapshot(),
    );
    game.press(KeyCode::KeyC);
    for key in [
        KeyCode::ArrowUp,
        KeyCode::ArrowLeft,
        KeyCode::Enter,
        KeyCode::ArrowRight,
        KeyCode::ArrowDown,
        KeyCode::ArrowLeft,
    ] {
        game.press(key);
    }
    assert!(game.get::<Layout>().shows("Rope") && !game.get::<Layout>().shows("Wooden axe"));
    game.press(KeyCode::KeyX);
    assert_eq!(**game.get::<PinnedRecipe>(), Some("rope".into()));

    game.press(KeyCode::Enter);
    for _ in 0..5 {
        game.press(KeyCode::ArrowRight);
    }
    assert!(game.get::<Layout>().shows("Craft 3"));
    game.press(KeyCode::Enter);
    let pack = game.get::<Pack>();
    assert_eq!(
        (pack.count("rope".into()), pack.count("fibre".into())),
        (3, 1)
    );
}

#[test]
fn a_grid_of_a_hundred_recipes_scrolls_to_the_last() {
    let recipe = |number| {
        format!(r#""shells_{number}": (makes: ("shell", {number}), needs: [("twig", 1)]),"#)
    };
    let recipes = FILES
        .text("assets/data/recipes.ron")
        .unwrap()
        .trim_end()
        .trim_end_matches('}');
    let mut files = FILES.clone();
    files.insert(
        "assets/data/recipes.ron",
        format!("{recipes}{}}}", String::from_iter((1..=100).map(recipe))),
    );
    let content = SHIPPED.edited(files).unwrap();
    let data = tempfile::tempdir().unwrap();
    let mut game = Game::open(content.clone(), data.path());
    game.stop_drawing();
    game.play(Play::of(content).carrying(&[("twig", 1)]).snapshot());
    game.press(KeyCode::KeyC);

    let mut faults = BTreeMap::new();
    game.inspect("a hundred recipes", &mut faults);
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(!game.get::<Layout>().shows("100"));
    game.press_until(KeyCode::ArrowDown, |game| game.get::<Layout>().shows("100"));
}
