//! The HUD of the current puzzle: the chests' statements, a tune's progress, and the reset prompt.

use archipelago_content::{Puzzle, fill, level::Rule};
use archipelago_settings::Action;
use archipelago_sim::{
    Surroundings,
    puzzles::{CurrentAttempt, music::TuneProgress},
};
use archipelago_view::{Highlight, Smooth};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    hud::prompt::reset_key,
    widgets::{
        key_caps::corner_key,
        pen::{BOTTOM, LINE, Pen, TOP, TextColour, place, point},
    },
};

/// The distance from the bottom of the screen, clear of the hotbar and the item's name over it.
const ABOVE_FOOT: f32 = 44.0;
const PIP: f32 = 11.0;
const CHEST_HEIGHT: f32 = 17.0;
const WIDTH: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Status));
}

fn show(
    pen: Res<Pen>,
    current_attempt: Res<CurrentAttempt>,
    around: Surroundings,
    highlight: Res<Highlight>,
    smooth: Smooth,
) {
    let (Some(puzzle), Some(attempt)) =
        (current_attempt.puzzle(around.level()), &current_attempt.0)
    else {
        return;
    };
    let foot = point(pen.screen, BOTTOM) - Vec2::Y * ABOVE_FOOT;
    match puzzle.rule {
        Rule::Music { .. } => notes(&pen, puzzle, &attempt.tune_progress, foot),
        Rule::Chests => return statements(&pen, puzzle, &highlight, smooth.player(), foot),
        Rule::Blocks if !attempt.pushes.is_empty() => {
            corner_key(&pen, Action::Interact, &pen.content.text.take_back, 1)
        }
        Rule::Moon { .. } => corner_key(&pen, Action::Dive, &pen.content.text.turn_back, 1),
        _ => {}
    }
    reset_key(&pen, &pen.content.text.reset_puzzle);
}

fn notes(pen: &Pen, puzzle: &Puzzle, tune_progress: &TuneProgress, foot: Vec2) {
    let text = &pen.content.text;
    let count = tune_progress
        .round(puzzle, &pen.content.tuning.puzzles)
        .len();
    let is_prompted = matches!(puzzle.rule, Rule::Music { prompted: true, .. });
    let invitation = if is_prompted {
        &text.play_or_wait
    } else {
        &text.your_turn
    };
    let words = if tune_progress.is_players_turn {
        invitation
    } else {
        &text.listen
    };
    let rect = place(
        foot,
        BOTTOM,
        Vec2::new(
            (count as f32 * PIP).max(pen.width_of(invitation)) + 14.0,
            2.0 * LINE + 8.0,
        ),
    );
    if let Rule::Music {
        tune,
        prompted: false,
    } = &puzzle.rule
    {
        let first = pen.content.tuning.puzzles.first_round.get().min(count);
        let round = fill(
            &text.tune_round,
            &[&(count - first + 1), &(tune.len() - first + 1)],
        );
        pen.caption(&round, point(rect, TOP) - Vec2::Y * 3.0, BOTTOM);
    }
    pen.frame("inset", rect);
    pen.text(
        words,
        point(rect, TOP) + Vec2::Y * 4.0,
        TOP,
        if tune_progress.is_players_turn {
            TextColour::Dark
        } else {
            TextColour::Faint
        },
    );
    for note in 0..count {
        let along = (note as f32 - (count - 1) as f32 / 2.0) * PIP;
        pen.icon(
            if note < tune_progress.played {
                "pip_full"
            } else {
                "pip_empty"
            },
            point(rect, BOTTOM) + Vec2::new(along, -10.0),
        );
    }
}

/// Lists all the chests' statements together, since the player has to compare them. Each number goes on
/// the side of its chest that is away from the player.
fn statements(pen: &Pen, puzzle: &Puzzle, highlight: &Highlight, player: Vec2, foot: Vec2) {
    let labelled = puzzle
        .pieces
        .iter()
        .filter_map(|piece| Some((piece.at, piece.label.as_ref()?)))
        .zip(1..);
    let lines: Vec<_> = labelled
        .map(|((at, label), number)| (at, number, format!("{number}.  {label}")))
        .collect();
    let size = lines
        .iter()
        .map(|(.., line)| pen.size_of(line, WIDTH))
        .fold(Vec2::ZERO, |all, one| {
            Vec2::new(all.x.max(one.x), all.y + one.y)
        });
    let rect = place(foot, BOTTOM, size + Vec2::new(14.0, 8.0));
    pen.faded(0.9).frame("tooltip", rect);
    let mut corner = rect.min + Vec2::new(7.0, 4.0);
    for (at, number, line) in lines {
        let colour = if highlight
            .target
            .is_some_and(|target| target.at.distance(at) < 2.0 * LINE)
        {
            TextColour::Gold
        } else {
            TextColour::Light
        };
        corner.y += pen.paragraph(&line, corner, WIDTH, colour);
        let spots = [(at - Vec2::Y * CHEST_HEIGHT, BOTTOM), (at + Vec2::Y, TOP)];
        let (spot, anchor) = spots[usize::from(player.y < at.y)];
        pen.text(&number.to_string(), pen.locate(spot), anchor, colour);
    }
}
