//! The briefing and result screens of a set piece.

use archipelago_content::{Rules, fill};
use archipelago_input::Actions;
use archipelago_settings::Action;
use archipelago_sim::{
    PlayerCommand,
    set_pieces::{Records, SetPieceRun, SetPieceState},
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::set_pieces::stopwatch,
    widgets::{
        menu::Menu,
        pen::{BOTTOM, LINE, TOP, TextColour, place, point},
    },
};

const WIDTH: f32 = 250.0;
const GAP: f32 = 5.0;
/// Choices are ignored for this long, since the player may still be steering or swinging.
const SETTLING_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::SetPiece).and_then(resource_exists::<SetPieceRun>);
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open).in_set(UiLayer::Menu),
    );
}

pub(crate) fn result_text(result: u64, rules: &Rules) -> String {
    if rules.is_a_race() {
        stopwatch(result)
    } else {
        result.to_string()
    }
}

fn show(mut menu: Menu, run: Res<SetPieceRun>, records: Res<Records>, actions: Actions) {
    let pen = menu.pen();
    let content = &pen.content;
    let text = &pen.content.text;
    let record = records.of(run.piece);
    let piece = &content.set_pieces[run.piece];
    let mut lines = vec![(piece.name.to_string(), TextColour::Red)];
    let result = |result| result_text(result, &piece.rules);
    let mut choices = match run.outcome {
        None => {
            lines.extend([
                (piece.explanation.to_string(), TextColour::Dark),
                (pen.buttons().name_in(&piece.controls), TextColour::Faint),
            ]);
            vec![
                (&*text.begin, PlayerCommand::Continue),
                (&text.not_now, PlayerCommand::Leave),
            ]
        }
        Some(outcome) if outcome.is_won => {
            let template = if piece.rules.is_a_race() {
                &text.time
            } else {
                &text.score
            };
            lines.extend([
                (text.won.to_string(), TextColour::Dark),
                (fill(template, &[&result(outcome.result)]), TextColour::Dark),
            ]);
            vec![
                (&*text.carry_on, PlayerCommand::Leave),
                (&text.try_again, PlayerCommand::Reset),
            ]
        }
        Some(outcome) => {
            let verdict = match run.state {
                _ if run.ticks_left(content) == Some(0) => &text.out_of_time,
                SetPieceState::Storm(_) => &text.sank,
                _ => &text.lost,
            };
            lines.push((verdict.to_string(), TextColour::Dark));
            let progress = match (&run.state, &piece.rules) {
                (_, Rules::DuneRun(rules)) => Some(fill(
                    text.stars_gathered.of(rules.stars_needed.get().into()),
                    &[&outcome.result, &rules.stars_needed],
                )),
                (SetPieceState::Storm(boat), _) => Some(fill(
                    &text.sailed,
                    &[&(boat.sailed(&content.levels[piece.course]) * 100.0).round()],
                )),
                _ => None,
            };
            lines.extend(progress.map(|line| (line, TextColour::Dark)));
            lines.push((piece.advice.to_string(), TextColour::Faint));
            vec![
                (&*text.try_again, PlayerCommand::Reset),
                (&text.give_up, PlayerCommand::Leave),
            ]
        }
    };
    lines.extend(match run.outcome {
        Some(outcome) if outcome.is_best => Some((text.new_best.to_string(), TextColour::Red)),
        _ => record
            .best
            .map(|best| (fill(&text.best, &[&result(best)]), TextColour::Faint)),
    });
    let assist = if record.wants_assist {
        &text.assist_on
    } else {
        &text.assist_off
    };
    choices.extend(
        record
            .offers_assist(content)
            .then_some((&**assist, PlayerCommand::Assist(!record.wants_assist))),
    );

    let height: f32 = lines
        .iter()
        .map(|(line, _)| pen.size_of(line, WIDTH).y + GAP)
        .sum();
    let room = menu.panel(Vec2::new(
        WIDTH,
        height + menu.size_of_choices(&choices).y + GAP,
    ));
    let mut top = point(room, TOP);
    for (line, colour) in lines {
        let rect = place(top, TOP, pen.size_of(&line, WIDTH));
        let left = if rect.height() > LINE {
            room.min.x
        } else {
            rect.min.x
        };
        pen.paragraph(&line, rect.min.with_x(left), WIDTH, colour);
        top = point(rect, BOTTOM) + Vec2::Y * GAP;
    }
    let chosen = menu
        .choices(top + Vec2::Y * 2.0, &choices)
        .filter(|_| menu.seconds_open() > SETTLING_SECONDS);
    if let Some(command) = chosen.or((actions.just_pressed(&Action::Reset)
        && !menu.focus.consumed_input)
        .then_some(PlayerCommand::Reset))
    {
        menu.send(command);
    }
}
