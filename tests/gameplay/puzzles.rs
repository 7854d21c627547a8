use archipelago_bot::Bot;
use archipelago_content::{Fact, Files, level::Role};
use archipelago_harness::*;
use archipelago_sim::{Activity, Holder, Intent, NoteSource, PlayerCommand, Refusal, Report, Slot};
use bevy_math::prelude::*;

use crate::saves::assert_reloading_changes_nothing;

const SOLVED: &str = r#"Did(Solved("Room"))"#;

fn is_solved(play: &Play) -> bool {
    play.knows(Fact::Solved("Room".into()))
}

fn marks(play: &Play) -> Vec<bool> {
    let mark = |report: &Report| {
        if let Report::Marked { is_right, .. } = *report {
            Some(is_right)
        } else {
            None
        }
    };
    play.reports.iter().filter_map(mark).collect()
}

/// Uses the thing that stands at `x` in the row of pieces.
fn work(play: Play, x: f32) -> Play {
    let mut play = play.standing_at(x, 10.0);
    play.send(PlayerCommand::Interact);
    play
}

fn in_a_row(island: Island, kind: &str, properties: &[(&str, &str)]) -> Island {
    let properties = [&[("kind", kind)], properties].concat();
    island.area(
        "puzzle",
        "Room",
        Rect::new(-20.0, -50.0, 220.0, 20.0),
        &properties,
    )
}

// Music

fn columns(prompted: &str) -> Island {
    let island = (0..5).fold(Island::meadow(), |island, note| {
        let x = 40.0 * note as f32;
        let variant = note.to_string();
        island
            .prop_with("column", x, -30.0, ("variant", &variant))
            .prop_with("music_stone", x, 0.0, ("variant", &variant))
    });
    in_a_row(
        island,
        "music",
        &[("tune", "1, 2, 5 4"), ("prompted", prompted)],
    )
}

fn play_notes(play: Play, notes: &[u8]) -> Play {
    notes
        .iter()
        .fold(play, |play, note| work(play, 40.0 * f32::from(note - 1)))
}

fn hear(play: &mut Play, source: NoteSource, seconds: f32) -> Vec<u8> {
    play.reports.clear();
    play.wait(seconds);
    let note = |report: &Report| match *report {
        Report::NoteSounded { note, by, .. } if by == source => Some(note + 1),
        _ => None,
    };
    play.reports.iter().filter_map(note).collect()
}

#[test]
fn the_tune_grows_by_a_note_each_round_until_it_is_whole() {
    let mut play = columns("false").play();
    for round in [&[1, 2][..], &[1, 2, 5], &[1, 2, 5, 4]] {
        assert_eq!(
            (hear(&mut play, NoteSource::Pipe, 5.0), is_solved(&play)),
            (round.into(), false)
        );
        play = play_notes(play, round);
    }
    assert!(is_solved(&play));
}

#[test]
fn a_wrong_note_or_a_long_silence_brings_the_same_round_again_and_a_reset_the_first() {
    let mut play = play_notes(columns("false").play(), &[1, 2, 1, 3]);
    assert_eq!(marks(&play), [true, false]);
    assert_eq!(hear(&mut play, NoteSource::Pipe, 15.0), [1, 2, 5, 1, 2, 5]);
    play.send(PlayerCommand::Reset);
    assert_eq!(hear(&mut play, NoteSource::Pipe, 5.0), [1, 2]);
}

#[test]
fn a_prompted_tune_is_hummed_wherever_the_player_falters_and_never_starts_over() {
    let mut play = play_notes(columns("true").play(), &[1, 2]);
    assert_eq!(hear(&mut play, NoteSource::Prompt, 3.0), [5]);
    let mut play = play_notes(play, &[3]);
    assert_eq!(hear(&mut play, NoteSource::Prompt, 1.0), [5]);
    assert!(is_solved(&play_notes(play, &[5, 4])));
}

// Chests

fn chests() -> Island {
    let mimic = [
        ("creature", "mimic"),
        ("delay", "5"),
        ("label", "We are both honest."),
    ];
    let island = Island::meadow().object("spawner", "", Vec2::new(100.0, 0.0), Vec2::ZERO, &mimic);
    in_a_row(
        island.prop_with(
            "puzzle_chest",
            140.0,
            0.0,
            ("label", "One of us is a mimic."),
        ),
        "chests",
        &[],
    )
}

#[test]
fn the_wrong_chest_bites_and_the_right_one_solves_the_puzzle() {
    let mut play = work(chests().play(), 100.0);
    play.wait_until(5.0, |play| play.half_hearts() < 10);
    assert_eq!((marks(&play), is_solved(&play)), (vec![false], false));
    assert!(is_solved(&work(chests().play(), 140.0)));
}

#[test]
fn every_shipped_mimic_bites_however_near_the_glades_fire() {
    for (name, solved) in [
        ("Two chests", vec![]),
        ("Four chests", vec![Fact::Solved("Two chests".into())]),
    ] {
        let pieces = &SHIPPED.puzzle(name.into()).unwrap().1.pieces;
        for mimic in pieces.iter().filter(|piece| piece.role != Role::Chest) {
            let before_it = mimic.at + Vec2::Y * 14.0;
            let mut play = Play::of(SHIPPED.clone())
                .knowing(&solved)
                .given(|game| game.place.at = before_it);
            play.wait(0.1);
            play.skip_scenes();
            play.wait(1.0);
            play.send(PlayerCommand::Interact);
            play.wait_until(3.0, |play| play.half_hearts() < 10);
        }
    }
}

/// With one real chest, which tells the truth, and mimics, which lie.
#[test]
fn the_shipped_statements_fit_only_the_real_chest() {
    for name in ["Two chests", "Four chests"] {
        let pieces = &SHIPPED.puzzle(name.into()).unwrap().1.pieces;
        let is_true = |speaker: usize, real: usize| match pieces[speaker].label.as_deref().unwrap()
        {
            "We are both honest." => false,
            "One of us is a mimic." => true,
            "The lens is in me." => real == speaker,
            "Chest 3 is honest." => real == 2,
            "Both my neighbours are mimics." => real.abs_diff(speaker) != 1,
            other => panic!("teach this test what `{other}` means"),
        };
        let fits = |&real: &usize| {
            (0..pieces.len()).all(|speaker| is_true(speaker, real) == (speaker == real))
        };
        let real = pieces.iter().position(|piece| piece.role == Role::Chest);
        assert_eq!(
            Vec::from_iter((0..pieces.len()).filter(fits)),
            Vec::from_iter(real),
            "{name}"
        );
    }
}

// The moon

fn moons(missing: &str) -> Island {
    let island = [0.0, 40.0, 80.0]
        .into_iter()
        .fold(Island::meadow(), |island, x| {
            island.prop("moon_stone", x, -4.0)
        });
    let island = island
        .prop("moon_lever", 120.0, -4.0)
        .prop("moon_reflection", 40.0, -40.0)
        .prop("campfire", -60.0, 60.0);
    in_a_row(island, "moon", &[("answer", "1 2 3"), ("missing", missing)])
}

#[test]
fn the_water_shows_the_answer_mirrored_and_the_journal_sketches_it_by_night() {
    let mut play = moons("2").play();
    assert_eq!(
        play.content.puzzle("Room".into()).unwrap().1.reflection(),
        [Some(5), None, Some(7)]
    );
    assert!(!play.knows(Fact::Sketched("Room".into())));
    play = play.at_hour(22.0);
    play.wait(0.1);
    assert!(play.knows(Fact::Sketched("Room".into())));
}

#[test]
fn a_wrong_guess_before_the_moons_are_seen_says_to_wait_for_night() {
    let refused = Report::Refused(Refusal::NeedsNight);
    assert!(work(moons("2").play(), 120.0).heard(refused));
    let mut by_night = moons("2").play().at_hour(22.0);
    by_night.wait(0.1);
    let by_night = work(by_night, 120.0);
    assert!(by_night.heard(Report::PuzzleFailed) && !by_night.heard(refused));
}

#[test]
fn the_lever_judges_the_stones_and_only_a_lesson_marks_each() {
    for (missing, first_marks) in [("0", vec![true, false, false]), ("2", vec![false])] {
        let play = [0.0, 120.0].into_iter().fold(moons(missing).play(), work);
        assert_eq!((marks(&play), is_solved(&play)), (first_marks, false));
        assert!(is_solved(
            &[40.0, 40.0, 80.0, 80.0, 80.0, 120.0]
                .into_iter()
                .fold(play, work)
        ));
    }
}

#[test]
fn a_stone_turns_backward_while_dive_is_held() {
    let mut play = moons("2").play().standing_at(0.0, 10.0);
    for (diving, turns) in [(true, 7), (true, 6), (false, 7)] {
        play.step(Intent {
            diving,
            ..PlayerCommand::Interact.into()
        });
        let stones = play.props("moon_stone");
        assert_eq!(
            stones.iter().map(|(_, state)| state.turns).max(),
            Some(turns)
        );
    }
}

// Blocks

fn blocks() -> Island {
    Island::meadow().room(
        "blocks",
        &["#######", "#.....#", "..B.o.#", "#.....#", "#######"],
    )
}

fn block(play: &mut Play) -> Vec2 {
    play.props("push_block")[0].0 - Vec2::Y * 8.0
}

#[test]
fn a_block_is_pushed_a_tile_at_a_time_onto_its_plate_and_stays_there() {
    let mut play = blocks().play().on_tile(0, 2);
    play.walk(Vec2::X, 0.6);
    assert_eq!((block(&mut play), is_solved(&play)), (tile(3, 2), false));
    play.walk(Vec2::X, 2.0);
    assert!(is_solved(&play));
    assert_eq!(block(&mut play.reloaded()), tile(4, 2));
}

#[test]
fn pushes_are_taken_back_one_at_a_time_even_after_a_save() {
    let mut play = blocks().play().on_tile(0, 2);
    play.walk(Vec2::X, 0.6);
    let mut play = play.on_tile(3, 3);
    play.walk(Vec2::NEG_Y, 1.0);
    let mut play = play.reloaded();
    assert_eq!(block(&mut play), tile(3, 1));
    for (block_at, player_at) in [
        (tile(3, 2), tile(3, 3)),
        (tile(2, 2), tile(1, 2)),
        (tile(2, 2), tile(1, 2)),
    ] {
        play.send(PlayerCommand::Interact);
        assert_eq!((block(&mut play), play.position()), (block_at, player_at));
    }
    assert_eq!(block(&mut play.reloaded()), tile(2, 2));
}

#[test]
fn brushing_past_a_block_or_pushing_it_at_a_wall_does_not_move_it() {
    let mut play = blocks().play().on_tile(1, 2);
    play.walk(Vec2::ONE, 1.0);
    assert_eq!(block(&mut play), tile(2, 2));
    let mut play = play.on_tile(2, 3);
    play.walk(Vec2::NEG_Y, 3.0);
    assert_eq!(block(&mut play), tile(2, 1));
}

#[test]
fn a_stuck_block_comes_back_on_a_reset_on_leaving_and_on_dying() {
    let ways_out: [fn(Play) -> Play; 3] = [
        |mut play| {
            play.send(PlayerCommand::Reset);
            assert_eq!(play.position(), tile(0, 2));
            play
        },
        |play| play.on_tile(-4, 2),
        |play| {
            let mut play = play.given(|game| game.vitals.half_hearts = 0);
            play.wait(5.0);
            play
        },
    ];
    for way_out in ways_out {
        let mut play = blocks().play().on_tile(0, 2).on_tile(2, 3);
        play.walk(Vec2::NEG_Y, 1.0);
        assert_eq!(block(&mut play), tile(2, 1));
        assert_eq!(block(&mut way_out(play)), tile(2, 2));
    }
}

#[test]
fn nothing_can_be_set_down_in_a_puzzle() {
    let mut play = chests().play().carrying(&[("campfire", 1)]);
    play.send(PlayerCommand::Use(Vec2::new(20.0, -20.0)));
    assert!(play.was_refused(Refusal::KeepClear));
}

// Ice

/// Paving is slippery here, and covers the room but for its outer ring.
fn rink() -> Files {
    let island = Island::painted(|cell| {
        if (13..=18).contains(&cell.x) && (9..=13).contains(&cell.y) {
            "aab4c2"
        } else {
            "5aa84a"
        }
    });
    let island = island.room(
        "ice",
        &[
            "####!##", "#.....#", ".....##", "#.....#", "#.....#", "#######",
        ],
    );
    with_slippery_paving(island)
}

fn with_slippery_paving(island: Island) -> Files {
    edited(
        island.files(),
        "assets/data/grounds.ron",
        r#""paving": ("#,
        r#""paving": (slippery: true, "#,
    )
}

#[test]
fn on_ice_a_block_slides_until_stopped_and_is_taken_back_all_the_way() {
    let is_ice = |cell: UVec2| (15..=18).contains(&cell.x) && (9..=13).contains(&cell.y);
    let island = Island::painted(|cell| if is_ice(cell) { "aab4c2" } else { "5aa84a" }).room(
        "blocks",
        &["#######", "#.....#", "..B..o#", "#.....#", "#######"],
    );
    let files = with_slippery_paving(island);
    let mut play = Play::new(files.clone()).on_tile(0, 2);
    while block(&mut play) == tile(2, 2) {
        play.step(Intent::walking(Vec2::X));
    }
    assert_eq!((block(&mut play), is_solved(&play)), (tile(5, 2), false));
    play.wait(0.5);
    assert!(is_solved(&play));

    let blocked = Island::painted(|cell| if is_ice(cell) { "aab4c2" } else { "5aa84a" }).room(
        "blocks",
        &["#######", "#....o#", "..B..##", "#.....#", "#######"],
    );
    let blocked = with_slippery_paving(blocked);
    let mut play = Play::new(blocked).on_tile(0, 2);
    while block(&mut play) == tile(2, 2) {
        play.step(Intent::walking(Vec2::X));
    }
    assert_eq!(block(&mut play), tile(4, 2));
    play = play.reloaded();
    play.send(PlayerCommand::Interact);
    assert_eq!(
        (block(&mut play), play.position()),
        (tile(2, 2), tile(1, 2))
    );

    Play::new(with_goal(files, SOLVED)).autoplay(Fact::Solved("Room".into()));
}

#[test]
fn a_block_is_not_pushed_into_the_tide_and_the_bot_waits_for_it_to_go_out() {
    let island = Island::painted(|cell| if cell.x == 16 { "dcb276" } else { "f0d595" })
        .room("blocks", &["########", "..B...o#", "########"])
        .prop("campfire", -40.0, 0.0);
    let files = with_goal(island.files(), SOLVED);
    let day = &SHIPPED.tuning.day;
    let mut play = Play::new(files)
        .at_hour((day.low_tide.0 + 6.0) % 24.0)
        .on_tile(0, 1);
    play.walk(Vec2::X, 3.0);
    assert!(play.was_refused(Refusal::TideIsIn) && !is_solved(&play));
    play.autoplay(Fact::Solved("Room".into()));
}

#[test]
fn a_floating_mirror_meets_the_beam_only_on_the_flood_and_the_bot_rests_for_it() {
    let room = |colour: &'static str| {
        let island = Island::painted(move |cell| {
            if (14..17).contains(&cell.x) {
                colour
            } else {
                "f0d595"
            }
        })
        .room("mirrors", &["...T...", ".......", ">..F...", "......."])
        .prop("campfire", -40.0, 0.0);
        with_goal(island.files(), SOLVED)
    };
    let mut play = Play::new(room("dcb276"))
        .at_hour(SHIPPED.tuning.day.low_tide.0 + 12.0)
        .on_tile(0, 3);
    play.wait(5.0);
    assert!(!is_solved(&play));
    play.autoplay(Fact::Solved("Room".into()));
    assert!(play.now().tide(&SHIPPED.tuning.day) > 0.78);

    let on_dry_land = archipelago_content::Content::from_files(room("f0d595")).unwrap();
    assert!(
        !archipelago_bot::proof::prove(&on_dry_land)
            .problems
            .0
            .is_empty()
    );
}

fn gongs() -> Island {
    Island::meadow().room("gongs", &[".......", ".G...G.", ".......", "...G..."])
}

#[test]
fn gongs_all_round_are_rung_by_a_spin_and_not_one_by_one() {
    let mut play = gongs()
        .play()
        .carrying(&[("moon_blade", 1)])
        .given(|game| game.vitals.spin = Default::default());
    for (stand, aim) in [(2, Vec2::NEG_X), (4, Vec2::X)] {
        play = play.on_tile(stand, 1);
        play.swing(aim);
    }
    assert!(!is_solved(&play));

    // Those blows have paid for the spin.
    let mut play = play.on_tile(3, 1);
    play.hold(
        Intent {
            using: Some(Vec2::NEG_Y),
            ..Intent::default()
        },
        1.5,
    );
    play.wait(0.5);
    assert!(is_solved(&play));
}

#[test]
fn the_bot_rings_gongs() {
    let files = with_goal(gongs().files(), SOLVED);
    Play::new(files)
        .carrying(&[("moon_blade", 1)])
        .autoplay(Fact::Solved("Room".into()));
}

fn slide(play: &mut Play, direction: Vec2) -> Vec2 {
    play.walk(direction, 0.25);
    play.wait(1.5);
    play.position().round()
}

#[test]
fn on_ice_the_player_slides_until_stopped_and_cannot_steer() {
    let mut play = Play::new(rink()).on_tile(0, 2);
    play.walk(Vec2::X, 0.25);
    play.send(PlayerCommand::Dodge);
    play.walk(Vec2::Y, 0.1);
    play.wait(1.5);
    assert_eq!(play.position().round(), tile(4, 2));
    assert_eq!(
        (slide(&mut play, Vec2::Y), is_solved(&play)),
        (tile(4, 4), false)
    );
    assert_eq!(
        (slide(&mut play, Vec2::NEG_Y), is_solved(&play)),
        (tile(4, 0), true)
    );
}

#[test]
fn a_reset_in_the_middle_of_a_slide_returns_to_the_door() {
    let mut play = Play::new(rink()).on_tile(0, 2);
    play.walk(Vec2::X, 0.3);
    play.send(PlayerCommand::Reset);
    play.wait(1.0);
    assert_eq!(
        (play.position(), play.snapshot().player.activity),
        (tile(0, 2), Activity::Free)
    );
}

#[test]
fn what_is_dropped_on_ice_lands_on_firm_ground() {
    let mut play = Play::new(rink()).carrying(&[("log", 1)]).on_tile(3, 3);
    play.send(PlayerCommand::Drop {
        from: Slot(Holder::Pack, 0),
        count: 1,
    });
    assert!(
        !Rect::from_corners(tile(1, 1), tile(5, 4))
            .inflate(8.0)
            .contains(play.lying("log")[0].0)
    );
}

// Mirrors

fn yard() -> Island {
    Island::meadow().room(
        "mirrors",
        &["........", ">../....", "........", "...N..T.", "........"],
    )
}

#[test]
fn the_beam_follows_the_mirrors_to_the_target_unless_something_is_in_the_way() {
    for (island, is_lit) in [
        (yard(), true),
        (
            yard().prop("ice_block", tile(5, 3).x, tile(5, 3).y + 8.0),
            false,
        ),
    ] {
        let mut play = island.play().on_tile(3, 0);
        assert!(!is_solved(&play));
        play.send(PlayerCommand::Interact);
        play.wait(0.1);
        assert_eq!(is_solved(&play), is_lit);
    }
}

// All of them

fn every_kind() -> [Files; 6] {
    [
        columns("false").files(),
        chests().files(),
        moons("2").files(),
        blocks().files(),
        rink(),
        yard().files(),
    ]
}

#[test]
fn the_bot_solves_each_kind_wherever_it_is_placed_and_reloading_changes_nothing() {
    for files in every_kind().map(|files| with_goal(files, SOLVED)) {
        let mut play = Play::new(files.clone());
        let mut bot = Bot::default();
        let mut intents = Vec::new();
        while !is_solved(&play) {
            intents.push(bot.play(&mut play.game.world).unwrap());
            play.step(intents.last().unwrap().clone());
        }

        let ticks = intents.len() as u32;
        let mut intents = intents.into_iter();
        let reports =
            assert_reloading_changes_nothing(Play::new(files), ticks, || intents.next().unwrap());
        assert!(reports.contains(&Report::PuzzleSolved("Room".into())));
    }
}

#[test]
fn a_puzzle_that_lacks_a_piece_or_has_a_bad_property_says_so() {
    let cases = [
        (
            in_a_row(Island::meadow(), "music", &[("tune", "1 2")]),
            "a column and a stone",
        ),
        (
            in_a_row(Island::meadow(), "music", &[("tune", "1 6")]),
            "numbers from 1 to 5",
        ),
        (
            in_a_row(Island::meadow(), "musik", &[]),
            "did you mean `music`?",
        ),
        (
            Island::meadow().room("blocks", &["B.o.o"]),
            "a block for each plate",
        ),
        (
            Island::meadow().prop_with("oak", 40.0, 0.0, ("when", "Night")),
            "can only ask what has happened",
        ),
        (
            Island::meadow().prop_with("oak", 40.0, 0.0, ("says", "nothing")),
            "no conversation `nothing`",
        ),
    ];
    for (island, cause) in cases {
        let message = mistakes(island.files());
        assert!(
            message.starts_with("maps/test.tmx") && message.contains(cause),
            "{message}"
        );
    }
}
