//! The briefing and result screens of a set piece.

use archipelago_content::{Content, Rules, fill};
use archipelago_input::Actions;
use archipelago_settings::Action;
use archipelago_sim::{
    PlayerCommand, Vitals,
    set_pieces::{Records, SetPieceRun, SetPieceState, round_up::lost_to_time},
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::set_pieces::stopwatch,
    widgets::{
        menu::Menu,
        pen::{BOTTOM, LINE, TOP, TOP_LEFT, TOP_RIGHT, TextColour, place, point},
    },
};

const WIDTH: f32 = 250.0;
const GAP: f32 = 5.0;
const BREAKDOWN_WIDTH: f32 = 180.0;
/// The name, and the word that it is won.
const LINES_BEFORE_BREAKDOWN: usize = 2;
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

/// What went into a result, as labels and values.
fn breakdown(run: &SetPieceRun, vitals: &Vitals, content: &Content) -> Vec<(String, String)> {
    let text = &content.text;
    let row = |label: &str, value: &dyn ToString| (label.to_owned(), value.to_string());
    match (&run.state, run.rules(content)) {
        (SetPieceState::RoundUp(herd), Rules::RoundUp(rules)) => vec![
            row(&text.full_score, &rules.full_score),
            row(
                &fill(&text.time_taken, &[&stopwatch(run.ticks)]),
                &format!("-{}", lost_to_time(run.ticks, rules)),
            ),
            row(
                &fill(&text.bales_penned, &[&herd.penalties(rules).count()]),
                &format!("-{}", herd.penalties(rules).sum::<u64>()),
            ),
        ],
        (SetPieceState::DuneRun(ride), _) => vec![
            row(&text.longest_streak, &ride.longest_streak),
            row(&text.crashes, &ride.crashes),
        ],
        (SetPieceState::Storm(boat), _) => vec![row(&text.hits_taken, &boat.hits)],
        _ => vec![row(
            &text.hearts_left,
            &(f32::from(vitals.half_hearts) / 2.0),
        )],
    }
}

fn show(
    mut menu: Menu,
    run: Res<SetPieceRun>,
    records: Res<Records>,
    vitals: Res<Vitals>,
    actions: Actions,
) {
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
    let won = run.outcome.filter(|outcome| outcome.is_won);
    let rows = won.map_or(Vec::new(), |_| breakdown(&run, &vitals, content));
    let medal = match run.outcome {
        None => record.best,
        Some(_) => won
            .filter(|_| !run.is_assisted())
            .map(|outcome| outcome.result),
    };
    let medal = medal.and_then(|result| piece.medal(result));
    let next = record
        .best
        .and_then(|best| piece.medal(best))
        .map_or(0, |best| best + 1);
    if let Some(mark) = piece.medal_marks().nth(next).filter(|_| record.is_won) {
        let aim = fill(&text.medal_at, &[&text.medals[next], &result(mark)]);
        match lines.last_mut().filter(|_| record.best.is_some()) {
            Some((best, _)) => *best += &format!("  ·  {aim}"),
            None => lines.push((aim, TextColour::Faint)),
        }
    }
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
        height + rows.len() as f32 * LINE + menu.size_of_choices(&choices).y + GAP,
    ));
    let mut top = point(room, TOP);
    if let Some(medal) = medal {
        let corner = point(room, TOP_RIGHT) + Vec2::new(-14.0, 8.0);
        pen.icon(&format!("medal_{medal}"), corner);
        pen.text(
            &text.medals[medal],
            corner + Vec2::Y * 8.0,
            TOP,
            TextColour::Dark,
        );
    }
    for (index, (line, colour)) in lines.into_iter().enumerate() {
        for (label, value) in rows.iter().filter(|_| index == LINES_BEFORE_BREAKDOWN) {
            pen.text(
                label,
                top - Vec2::X * BREAKDOWN_WIDTH / 2.0,
                TOP_LEFT,
                TextColour::Faint,
            );
            pen.text(
                value,
                top + Vec2::X * BREAKDOWN_WIDTH / 2.0,
                TOP_RIGHT,
                TextColour::Dark,
            );
            top.y += LINE;
        }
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
