//! Each kind of puzzle, and what holds for them all.

mod blocks;
mod chests;
mod gongs;
mod ice;
mod mirrors;
mod moon;
mod music;

use archipelago_bot::Bot;
use archipelago_content::{Fact, Files, level::Role};
use archipelago_harness::*;
use archipelago_sim::{Activity, Holder, Intent, NoteSource, PlayerCommand, Refusal, Report, Slot};
use bevy_math::prelude::*;

use self::{blocks::blocks, chests::chests, ice::rink, mirrors::yard, moon::moons, music::columns};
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
