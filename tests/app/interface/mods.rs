//! The Mods screen, the language setting, and the screens that only mods bring about.

use std::fs;

use archipelago_sim::PlayerCommand;

use super::*;

fn install(data_dir: &Path, file: &str, text: &str) {
    let path = data_dir.join("mods").join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

impl Game {
    fn show(&mut self, screen: Screen) {
        self.0.insert_resource(Opened(Some(screen)));
        self.run(12);
    }

    fn speed(&self) -> f32 {
        self.get::<Content>().tuning.movement.speed.0
    }

    fn says(&self, words: &str) -> bool {
        self.get::<Layout>().shows_part(words)
    }
}

#[test]
fn mods_are_turned_on_and_ordered_and_a_save_asks_for_its_own() {
    let data = tempfile::tempdir().unwrap();
    install(
        data.path(),
        "a/assets/data/tuning.ron",
        "(movement: (speed: 91))",
    );
    install(
        data.path(),
        "a/mod.ron",
        &format!(
            r#"(name: "Brisk", author: "Wren", about: "{}")"#,
            "Very long. ".repeat(80)
        ),
    );
    install(
        data.path(),
        "b/assets/data/tuning.ron",
        "(movement: (speed: 92))",
    );
    install(
        data.path(),
        "c/assets/data/tuning.ron",
        "(movement: (sped: 93))",
    );
    let mut game = Game::open(SHIPPED.clone(), data.path());
    game.stop_drawing();
    game.show(Screen::Mods);
    assert!(game.says("Brisk") && game.says("By Wren"));

    game.choose(0);
    game.choose(1);
    assert!(game.speed() == 92.0 && game.says("both change movement.speed"));
    game.choose(1);
    assert!(game.speed() == 92.0 && game.says("did you mean `speed`?"));
    game.press(KeyCode::ArrowUp);
    game.press(KeyCode::ArrowRight);
    game.choose(0);
    assert_eq!(game.get::<Settings>().mods, ["b", "a", "c"]);
    assert_eq!(game.speed(), 91.0);

    let mut faults = BTreeMap::new();
    game.press(KeyCode::ArrowDown);
    game.inspect("three mods", &mut faults);
    game.press(KeyCode::Escape);
    // New game, and then its difficulty.
    game.choose(0);
    game.choose(0);
    game.0.world_mut().write_message(session::Request::ToTitle);
    game.press_until(KeyCode::ShiftLeft, |game| {
        game.says(&SHIPPED.text.continue_game)
    });

    game.0.world_mut().resource_mut::<Settings>().mods.clear();
    game.show(Screen::Saves);
    assert!(game.says("mods that are off: b, Brisk"));
    game.inspect("a save with mods", &mut faults);
    game.choose(0);
    assert!(game.speed() == 91.0 && game.says(&SHIPPED.text.play));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_language_changes_in_the_middle_of_a_game() {
    let data = tempfile::tempdir().unwrap();
    let mut files = FILES.clone();
    files.insert(
        "assets/languages/de.po",
        "msgctxt \"language\"\nmsgid \"Language\"\nmsgstr \"Sprache\"\n",
    );
    let mut game = Game::open(SHIPPED.edited(files).unwrap(), data.path());
    game.stop_drawing();
    game.play(saved("home"));
    game.show(Screen::Settings);
    let before = Snapshot::capture(game.0.world_mut()).hash();

    game.choose(1);
    game.choose(0);
    assert!(game.says("Sprache"));
    assert_eq!(game.get::<Settings>().language.as_deref(), Some("de"));
    assert_eq!(Snapshot::capture(game.0.world_mut()).hash(), before);
}

#[test]
fn a_traders_wares_and_the_side_tasks_fit_and_a_ware_is_bought_by_keys() {
    let wares = r#"(sells: ("rope", 2), price: [("twig", 3), ("pebble", 1)]),"#.to_owned()
        + &r#"(sells: ("bone_spear", 1), price: [("bone", 12)]),"#.repeat(11);
    let shop = format!(
        r#"conversations: {{ "shop": (speaker: "old_man", aside: true, lines: ["Well?"], wares: [{wares}]),"#
    );
    let files = edited(
        FILES.clone(),
        "assets/data/dialogue.ron",
        "conversations: {",
        &shop,
    );
    let task = r#"tasks: {"hens": (text: "Feed every one of the hens", about: "They like berries.", until: Did(Died)),"#;
    let content = in_a_longer_language(
        &SHIPPED
            .edited(edited(files, "assets/data/story.ron", "tasks: {", task))
            .unwrap(),
    );
    let data = tempfile::tempdir().unwrap();
    let mut game = Game::open(content.clone(), data.path());
    game.stop_drawing();
    let mut scene = Play::of(content)
        .carrying(&[("twig", 4), ("pebble", 2)])
        .snapshot();
    scene.modal = Modal::Talk {
        conversation: "shop".into(),
        line: 0,
    };
    game.play(scene);

    let mut faults = BTreeMap::new();
    game.inspect("wares", &mut faults);
    assert!(game.says("4/3") && game.says("0/12"));
    game.choose(0);
    game.choose(0);
    assert_eq!(
        ["rope", "twig"].map(|item| game.get::<Pack>().count(item.into())),
        [2, 1]
    );

    game.0
        .world_mut()
        .resource_mut::<session::NextIntent>()
        .send(PlayerCommand::Leave);
    game.show(Screen::Journal);
    game.press(KeyCode::ArrowRight);
    game.choose(0);
    assert!(game.says("They like berries."));
    game.inspect("tasks", &mut faults);
    assert!(faults.is_empty(), "{faults:#?}");
}
