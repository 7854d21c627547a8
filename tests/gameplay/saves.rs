use std::fs;

use archipelago_content::Moment;
use archipelago_harness::*;
use archipelago_save::{self as save, Recording, Save};
use archipelago_sim::{Game, Intent, PlayerCommand, Report, Snapshot};
use bevy_math::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::monkey::monkey;

/// Plays the same intents on two copies of a game, saving and loading one of them all the time.
pub fn assert_reloading_changes_nothing(
    mut play: Play,
    ticks: u32,
    mut next_intent: impl FnMut() -> Intent,
) -> Vec<Report> {
    let mut twin = Game::new(play.content.clone(), play.snapshot());
    for tick in 0..ticks {
        let intent = next_intent();
        play.step(intent.clone());
        twin.step(intent);
        if tick % 7 == 0 {
            let saved = Snapshot::capture(&mut twin.world);
            assert_eq!(saved.hash(), play.snapshot().hash(), "at tick {tick}");
            twin = Game::new(play.content.clone(), through_a_save(saved));
        }
    }
    play.reports
}

fn busy_world() -> Play {
    let busy = |other| {
        let props = [
            ("oak", -30.0, 0.0),
            ("berry_bush", 20.0, 40.0),
            ("old_man", 0.0, -50.0),
            ("campfire", 40.0, -20.0),
            ("storage_chest", -40.0, 50.0),
        ];
        (props
            .into_iter()
            .fold(Island::beach(), |island, (kind, x, y)| {
                island.prop(kind, x, y)
            }))
        .area(
            "scatter",
            "",
            Rect::new(-100.0, -100.0, 200.0, 100.0),
            &[("item", "twig"), ("count", "30"), ("regrows", "5")],
        )
        .area(
            "exit",
            "",
            Rect::new(-160.0, -160.0, -100.0, 160.0),
            &[("map", other), ("arrive", "Camp")],
        )
        .area(
            "spawner",
            "",
            Rect::new(-90.0, -150.0, 100.0, 150.0),
            &[("creature", "slime"), ("cap", "2"), ("delay", "3")],
        )
        .creature("mimic", 60.0, 80.0)
        .object("spot", "Camp", Vec2::ZERO, Vec2::ZERO, &[])
    };
    Play::new(world([("one", busy("two")), ("two", busy("one"))])).carrying(&[
        ("stone_axe", 1),
        ("campfire", 5),
        ("storage_chest", 5),
        ("apple", 9),
    ])
}

#[test]
fn saving_and_loading_at_any_tick_changes_nothing_that_follows() {
    let episode = |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut walk = Vec2::NEG_X;
        assert_reloading_changes_nothing(busy_world(), 1500, || monkey(&mut rng, &mut walk))
    };
    let reports: Vec<Report> = (1..=16).flat_map(episode).collect();
    let kinds: std::collections::BTreeSet<String> = reports
        .iter()
        .map(|report| format!("{report:?}").split([' ', '(']).take(1).collect())
        .collect();
    for kind in ["IslandReached", "ItemPickedUp", "PropPlaced", "PropStruck"] {
        assert!(kinds.contains(kind), "the test never got as far as {kind}");
    }
    for moment in [Moment("Rest"), Moment("OpenChest")] {
        assert!(
            reports.contains(&Report::Cue(moment)),
            "the test never got as far as {moment:?}"
        );
    }
}

#[test]
fn the_seed_decides_the_game() {
    let hash = |seed| {
        let mut game = Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, seed));
        game.step(PlayerCommand::Leave.into());
        format!("{:?}", Snapshot::capture(&mut game.world).islands)
    };
    assert!(hash(1) == hash(1) && hash(1) != hash(2));
}

#[test]
fn a_save_opens_after_an_editor_has_added_a_bom_and_crlf() {
    let folder = tempfile::tempdir().unwrap();
    let game = busy_world().snapshot();
    let path = folder.path().join("new folder/game.ron");
    save::write(&path, &game.clone().into()).unwrap();
    fs::write(
        &path,
        format!(
            "\u{feff}{}",
            fs::read_to_string(&path).unwrap().replace('\n', "\r\n")
        ),
    )
    .unwrap();
    assert_eq!(save::read(&path).unwrap().game.hash(), game.hash());
    assert_eq!(
        fs::read_dir(path.parent().unwrap()).unwrap().count(),
        1,
        "a temporary file was left"
    );
}

#[test]
fn a_save_that_was_edited_badly_is_refused_or_plays_on_without_a_panic() {
    let mut play = busy_world();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut walk = Vec2::X;
    for _ in 0..3000 {
        play.step(monkey(&mut rng, &mut walk));
    }
    let text = Save::from(play.snapshot())
        .to_text()
        .split_once('\n')
        .unwrap()
        .1
        .to_owned();
    let mut refused = 0;
    let mut played = 0;
    for _ in 0..1500 {
        let at = rng.random_range(0..text.len());
        let insert = ["", "9", "99999999999999999", "-", "e38", "x", "NaN", ")"]
            .choose(&mut rng)
            .unwrap();
        let Ok(Save { game: snapshot, .. }) = Save::from_text(
            "damaged",
            &format!("{}{insert}{}", &text[..at], &text[at + 1..]),
        ) else {
            refused += 1;
            continue;
        };
        let mut game = Game::new(play.content.clone(), snapshot);
        for _ in 0..40 {
            game.step(monkey(&mut rng, &mut walk));
        }
        played += 1;
    }
    assert!(refused > 100 && played > 100);
}

#[test]
fn an_item_that_leaves_the_data_waits_in_the_save_for_its_return() {
    let with_pearls = || {
        let files = edited(
            Island::meadow().files(),
            "assets/data/items.ron",
            "{",
            r#"{ "pearl": (name: "Pearl", stack: 9, about: ""),"#,
        );
        edited(
            files,
            "assets/sprites/items.ron",
            "clips: {",
            r#"clips: { "pearl": (frames: [0]),"#,
        )
    };
    let mut play = Play::new(with_pearls())
        .carrying(&[("pearl", 3)])
        .reloaded_with(Island::meadow().files());
    play.wait(1.0);
    assert_eq!(play.slots().stacks().count(), 0);
    assert_eq!(play.reloaded_with(with_pearls()).count_lying("pearl"), 3);
}

#[test]
fn a_recording_of_other_content_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.ron");
    let mut play = Island::meadow().play();
    Recording::new(&play.content.clone(), play.snapshot())
        .write(&path)
        .unwrap();
    assert!(Recording::read(&path, &play.content).is_ok());
    let other = Island::meadow().prop("oak", 50.0, 0.0).play().content;
    assert!(
        Recording::read(&path, &other)
            .is_err_and(|problem| problem.message.contains("other maps or data"))
    );
}
