//! The whole game, drawn off screen and worked with keys.

mod crafting;
mod layout;
mod mods;
mod sailing;

use std::{collections::BTreeMap, path::Path, time::Duration};

use archipelago::window::{self, WindowArgs};
use archipelago_content::{Content, Difficulty, Fact, Problem, Share};
use archipelago_harness::*;
use archipelago_session::{self as session, Notice, Phase, SaveLibrary, Saving, modding::Modding};
use archipelago_settings::{InterfaceSize, Settings};
use archipelago_sim::{
    Facts, Modal, Pack, Snapshot, items::crafting::PinnedRecipe, set_pieces::AttemptResult,
};
use archipelago_ui::{Opened, Screen};
use bevy::{input::ButtonState, prelude::*, time::TimeUpdateStrategy};
use clap::ValueEnum;

use self::layout::Layout;
use crate::input::key;

/// From the least, through the usual monitors, to an ultrawide and an upright one.
const WINDOWS: [(u32, u32); 10] = [
    (480, 270),
    (800, 600),
    (960, 540),
    (1280, 720),
    (1366, 768),
    (1440, 810),
    (1920, 1080),
    (2560, 1080),
    (2560, 1440),
    (1080, 1920),
];

struct Game(App);

impl Game {
    fn open(content: Content, data_dir: &Path) -> Self {
        let options = WindowArgs {
            size: Some(WINDOWS[0].into()),
            offscreen: true,
        };
        let mut app = window::open(content, data_dir, options).unwrap();
        app.add_plugins(layout::plugin)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                100,
            )))
            .insert_resource(Saving::new(SaveLibrary {
                data_dir: data_dir.into(),
                content: default(),
            }));
        app.insert_resource(Modding {
            base: built_in_source(),
            base_id: default(),
            folder: Some(data_dir.join("mods")),
            broken: default(),
        });
        session::show_title(app.world_mut());
        app.finish();
        app.cleanup();
        let mut game = Self(app);
        game.run(3);
        game
    }

    fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            self.0.update();
        }
    }

    fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    fn press(&mut self, code: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            key(&mut self.0, code, state);
            self.run(1);
        }
        self.run(1);
    }

    #[track_caller]
    fn press_until(&mut self, code: KeyCode, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..100 {
            if is_done(self) {
                return;
            }
            self.press(code);
        }
        panic!("it is still on {:?}", self.get::<State<Screen>>().get());
    }

    /// Presses the button that is so many down from the first.
    fn choose(&mut self, row: usize) {
        for _ in 0..row {
            self.press(KeyCode::ArrowDown);
        }
        self.press(KeyCode::Enter);
        while self.get::<Saving>().is_writing() {
            self.run(1);
        }
        self.run(3);
    }

    fn play(&mut self, game: Snapshot) {
        self.0.insert_resource(Opened(None));
        session::play(self.0.world_mut(), game);
        self.run(3);
    }

    fn resize(&mut self, (width, height): (u32, u32), size: InterfaceSize) {
        let world = self.0.world_mut();
        world.resource_mut::<Settings>().picture.interface = size;
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        window.resolution.set_physical_resolution(width, height);
    }

    /// Only the layout matters from here on, and large pictures are slow to draw.
    fn stop_drawing(&mut self) {
        let world = self.0.world_mut();
        for mut camera in world.query::<&mut Camera>().iter_mut(world) {
            camera.is_active = false;
        }
    }

    /// Notes each fault of what is showing, with the first size at which it was seen.
    fn inspect(&mut self, scene: &str, faults: &mut BTreeMap<String, String>) {
        self.0
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        for window in WINDOWS {
            for size in [
                InterfaceSize::Small,
                InterfaceSize::Normal,
                InterfaceSize::Large,
            ] {
                self.resize(window, size);
                self.run(3);
                let screen = *self.get::<State<Screen>>().get();
                let mut found = self.get::<Layout>().faults(screen);
                if self
                    .get::<Content>()
                    .language
                    .as_ref()
                    .is_some_and(|language| language.code == "xx")
                {
                    found.extend(self.get::<Layout>().untranslated());
                }
                for fault in found {
                    let first = faults.entry(format!("{scene}, {screen:?}: {fault}"));
                    first.or_insert(format!("{window:?}, {size:?}"));
                }
            }
        }
        self.0
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                100,
            )));
    }
}

fn saved(name: &str) -> Snapshot {
    let path = Path::new(CHECKOUT).join(format!("tests/fixtures/format-1/{name}.ron"));
    archipelago_save::read(&path).unwrap().game
}

#[test]
fn a_new_game_goes_through_its_menus_a_save_and_continue() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Game::open(SHIPPED.clone(), data.path());
    assert!(game.get::<Layout>().shows(&SHIPPED.text.new_game));
    game.choose(0);
    // From Usual down to Harsh.
    game.choose(1);
    assert_eq!(*game.get::<Difficulty>(), Difficulty::Harsh);
    assert_eq!(*game.get::<State<Screen>>().get(), Screen::Cutscene);
    game.press_until(KeyCode::Enter, |game| {
        *game.get::<State<Screen>>().get() == Screen::World
    });
    game.run(20);
    let start = Snapshot::capture(game.0.world_mut()).place.at;
    key(&mut game.0, KeyCode::KeyW, ButtonState::Pressed);
    game.run(4);
    key(&mut game.0, KeyCode::KeyW, ButtonState::Released);
    let menus = [
        (KeyCode::KeyQ, Screen::Pack),
        (KeyCode::KeyC, Screen::Crafting),
        (KeyCode::KeyM, Screen::Map),
        (KeyCode::KeyJ, Screen::Journal),
    ];
    for (code, screen) in menus {
        game.press(code);
        assert_eq!(*game.get::<State<Screen>>().get(), screen);
        game.press(KeyCode::Escape);
    }
    game.press(KeyCode::Escape);
    let left_at = Snapshot::capture(game.0.world_mut()).place.at;
    assert!(left_at.distance(start) > 10.0);
    // Resume, Settings, Difficulty, Save, and then the way to the title.
    game.choose(4);
    game.press_until(KeyCode::ShiftLeft, |game| {
        game.get::<Layout>().shows(&SHIPPED.text.continue_game)
    });
    game.choose(0);
    assert_eq!(*game.get::<State<Phase>>().get(), Phase::Playing);
    assert_eq!(Snapshot::capture(game.0.world_mut()).place.at, left_at);
}

#[test]
fn nothing_is_clipped_or_overlaps_at_any_size() {
    inspect_every_screen(SHIPPED.clone());
}

#[test]
fn a_language_that_is_longer_by_two_fifths_fits_too_and_leaves_no_word_in_english() {
    inspect_every_screen(in_a_longer_language(&SHIPPED));
}

fn inspect_every_screen(content: Content) {
    let data = tempfile::tempdir().unwrap();
    slot_with(1, &saved("snow"), data.path());
    let mut game = Game::open(content, data.path());
    game.stop_drawing();
    let mut faults = BTreeMap::new();
    for is_title in [true, false] {
        for &screen in Screen::value_variants() {
            if screen.is_title_menu() == is_title {
                game.0.insert_resource(Opened(
                    Some(screen).filter(|screen| !matches!(screen, Screen::World | Screen::Title)),
                ));
                game.run(4);
                game.inspect("late in the story", &mut faults);
            }
        }
        game.play(saved("snow"));
    }

    // With every warning that the HUD can give at once.
    for name in [
        "home", "desert", "maze", "puzzle", "jungle", "roundup", "dunes", "beast", "storm",
    ] {
        let mut scene = saved(name);
        scene.vitals.half_hearts = 3;
        scene.pinned_recipe = PinnedRecipe(Some("stew".into()));
        scene.vitals.food = Share::default().plus(0.2);
        game.play(scene.clone());
        game.run(4);
        game.inspect(name, &mut faults);
        if let Some(run) = &mut scene.run {
            let result = SHIPPED.set_pieces[run.piece].medal_marks().next().unwrap();
            run.outcome = Some(AttemptResult {
                is_won: true,
                result,
                is_best: true,
                at: scene.clock,
            });
            let record = scene.records.entry(run.piece).or_default();
            (record.is_won, record.best) = (true, Some(result));
            scene.modal = Modal::Verdict;
            game.play(scene);
            game.inspect(name, &mut faults);
        }
    }

    game.play(saved("home"));
    for number in 0..5 {
        let words = format!("¡{number} {}", "a long warning for the designer ".repeat(3));
        session::tell(
            game.0.world_mut(),
            Notice::Warned(Problem::warning("a file", words)),
        );
    }
    game.run(5);
    game.inspect("five long notes", &mut faults);

    let longest = SHIPPED
        .story
        .conversations
        .iter()
        .flat_map(|(conversation, talk)| {
            talk.lines
                .iter()
                .enumerate()
                .map(move |(line, words)| (words.len(), Modal::Talk { conversation, line }))
        });
    let boat = Modal::Talk {
        conversation: "boat".into(),
        line: 0,
    };
    for modal in [longest.max_by_key(|&(length, _)| length).unwrap().1, boat] {
        let mut scene = saved("snow");
        scene.modal = modal;
        game.play(scene);
        game.run(50);
        game.inspect("a conversation", &mut faults);
    }
    game.play(Snapshot::new_game(&SHIPPED, 1));
    game.run(30);
    game.inspect("the opening", &mut faults);
    for prop in ["campfire", "storage_chest", "bed", "kiln"] {
        let mut play = Play::of(SHIPPED.clone()).carrying(&[(prop, 1)]);
        play.swing(Vec2::NEG_Y * 16.0);
        game.play(play.snapshot());
        game.press(KeyCode::KeyE);
        assert!(matches!(
            game.get::<State<Screen>>().get(),
            Screen::Fire | Screen::Chest | Screen::Crafting
        ));
        game.inspect(prop, &mut faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_list_of_fourteen_replies_scrolls_to_the_last() {
    let reply = |number| {
        format!(r#"(text: "Reply {number}", effects: [Set("{number}"), Give(("shell", 1))]),"#)
    };
    let replies = String::from_iter((1..=14).map(reply));
    let menu = format!(
        r#"conversations: {{ "menu": (speaker: "old_man", aside: true, lines: ["Well?"], replies: [{replies}]),"#
    );
    let files = edited(
        FILES.clone(),
        "assets/data/dialogue.ron",
        "conversations: {",
        &menu,
    );
    let data = tempfile::tempdir().unwrap();
    let mut game = Game::open(SHIPPED.edited(files).unwrap(), data.path());
    game.stop_drawing();
    let mut scene = Snapshot::new_game(game.get(), 1);
    scene.modal = Modal::Talk {
        conversation: "menu".into(),
        line: 0,
    };
    game.play(scene);
    let mut faults = BTreeMap::new();
    game.inspect("fourteen replies", &mut faults);
    assert!(faults.is_empty(), "{faults:#?}");

    game.resize((960, 540), InterfaceSize::Large);
    game.run(3);
    assert!(game.get::<Layout>().shows("Reply 1") && !game.get::<Layout>().shows("Reply 14"));
    game.choose(13);
    assert!(game.get::<Facts>().contains(&Fact::Flag("14".into())));
    assert_eq!(game.get::<Pack>().count("shell".into()), 1);
}
