//! Each set piece's own HUD.

use archipelago_content::{DuneRun, RoundUp, Rules, Species, Storm, TICKS_PER_SECOND};
use archipelago_settings::Action;
use archipelago_sim::{
    Assists, Creature, Report, Surroundings,
    set_pieces::{
        SetPieceRun, SetPieceState,
        dunes::Ride,
        round_up::Herd,
        storm::{Boat, channel::Channel},
    },
};
use archipelago_view::Viewport;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    hud::{goal_arrow::point_to, health_bars::health_bar, prompt::reset_key},
    widgets::{
        key_caps::key_cap,
        pen::{BOTTOM, CENTRE, LEFT, OUTLINE, Pen, TOP, TextColour, arrow, place, point},
    },
};

const BOSS_BAR: Vec2 = Vec2::new(200.0, 7.0);
/// The storm's arrow points at the channel this many cells on, from this far off the boat.
const CELLS_AHEAD: usize = 8;
const ARROW_GAP: f32 = 64.0;
const CALL_SECONDS: f32 = 2.2;
/// A slope gentler than this counts as level ground.
const LEVEL: f32 = 0.04;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show, call_out)
            .run_if(resource_exists::<SetPieceRun>)
            .in_set(UiLayer::Status),
    );
}

/// A HUD counter: an icon's name and the text after it.
type Reading = (&'static str, String);

fn show(
    pen: Res<Pen>,
    run: Res<SetPieceRun>,
    around: Surroundings,
    creatures: Query<&Creature>,
    viewport: Res<Viewport>,
    mut channel: Local<Option<Channel>>,
) {
    let content = &pen.content;
    channel.take_if(|_| around.here.is_changed() || around.content.is_changed());
    let left = run.ticks_left(content);
    let goal = around.level().goal().map(|goal| goal.bounds().center());
    let watch = ("stopwatch", stopwatch(left.unwrap_or(run.ticks)));
    match (&run.state, run.rules(content)) {
        (SetPieceState::RoundUp(herd), Rules::RoundUp(rules)) => {
            readings(&pen, &tally(herd, rules, &run));
            let strays = herd.strays(rules).filter(|stray| !stray.is_penned);
            let nearest = strays
                .min_by_key(|stray| stray.at.distance(viewport.centre) as u32)
                .map(|stray| stray.at - Vec2::Y * 28.0);
            if let Some(at) = if herd.is_pulling { goal } else { nearest } {
                point_to(&pen, at);
            }
        }
        (SetPieceState::DuneRun(ride), Rules::DuneRun(rules)) => {
            let taken = ride.stars_taken();
            let needed = rules.stars_needed;
            let icon = if taken < u64::from(needed.get()) {
                "star"
            } else {
                "tick"
            };
            readings(
                &pen,
                &[(icon, format!("{taken} / {needed}")), ("moon_4", watch.1)],
            );
            slope(&pen, ride, rules);
            let stars = ride
                .stars(around.level())
                .map(|(_, star)| star)
                .filter(|star| star.x > ride.at.x);
            let nearest = stars.min_by_key(|star| star.distance(ride.at) as u32);
            if let Some(at) = nearest.filter(|&star| !viewport.area().contains(star)) {
                point_to(&pen, at);
            }
        }
        (SetPieceState::Boss(_), &Rules::Boss(kind)) => {
            let health = creatures
                .iter()
                .filter(|creature| creature.kind == kind)
                .map(|boss| boss.health)
                .max();
            boss_bar(&pen, &content.creatures[kind], health.unwrap_or(0));
            pen.text(
                &watch.1,
                Vec2::new(pen.screen.max.x - 24.0, 6.0),
                TOP,
                TextColour::Light,
            );
        }
        (SetPieceState::Storm(boat), Rules::Storm(rules)) => {
            readings(
                &pen,
                &[
                    watch,
                    (
                        "lighthouse",
                        format!("{:.0}%", boat.sailed(around.level()) * 100.0),
                    ),
                ],
            );
            hull(&pen, boat, rules, run.assists);
            let channel = channel.get_or_insert_with(|| Channel::of(&around));
            if let Some(way) = channel
                .ahead(boat.at, CELLS_AHEAD)
                .and_then(|ahead| (ahead - boat.at).try_normalize())
            {
                pen.icon(
                    &arrow(way),
                    pen.locate(boat.at + way * ARROW_GAP) + way * pen.bob(),
                );
            }
        }
        _ => {}
    }
    reset_key(&pen, &content.text.retry);
}

fn readings(pen: &Pen, readings: &[Reading]) {
    // Measure every digit as a zero, so that the layout doesn't shift as the numbers change.
    let width_of = |(_, text): &Reading| 22.0 + pen.width_of(&text.replace(char::is_numeric, "0"));
    let rect = place(
        Vec2::new(pen.screen.center().x, 4.0),
        TOP,
        Vec2::new(readings.iter().map(width_of).sum::<f32>() + 6.0, 20.0),
    );
    pen.faded(0.9).frame("tooltip", rect);
    let mut at = point(rect, LEFT) + Vec2::X * 12.0;
    for reading in readings {
        pen.icon(reading.0, at);
        pen.text(&reading.1, at + Vec2::X * 9.0, LEFT, TextColour::Light);
        at.x += width_of(reading);
    }
}

fn tally(herd: &Herd, rules: &RoundUp, run: &SetPieceRun) -> [Reading; 4] {
    let strays = herd.strays(rules);
    let penned = herd.bodies.iter().filter(|body| body.is_penned).count();
    let strays_penned = strays.clone().filter(|stray| stray.is_penned).count();
    [
        ("cow", format!("{strays_penned} / {}", strays.count())),
        ("bale", (penned - strays_penned).to_string()),
        ("stopwatch", stopwatch(run.ticks)),
        ("trophy", herd.score(run.ticks, rules).to_string()),
    ]
}

/// Shows the slope's direction and, downhill, the prompt to dive.
fn slope(pen: &Pen, ride: &Ride, rules: &DuneRun) {
    let at = point(pen.screen, BOTTOM) - Vec2::Y * 16.0;
    match ride.slope(rules) {
        slope if slope < -LEVEL => {
            pen.icon("slope_down", at - Vec2::Y * 15.0);
            key_cap(pen, Action::Dive, "", at);
        }
        LEVEL.. => pen.icon("slope_up", at - Vec2::Y * 15.0),
        _ => {}
    }
}

fn boss_bar(pen: &Pen, species: &Species, health: u8) {
    let name = pen.text(
        &species.name,
        Vec2::new(pen.screen.center().x, 4.0),
        TOP,
        TextColour::Light,
    );
    let bar = place(point(name, BOTTOM) + Vec2::Y, TOP, BOSS_BAR);
    let phases = species.phases.map_or(1, |phases| phases.get());
    health_bar(pen, bar, health, species);
    for phase in 1..phases {
        pen.fill(
            place(
                point(bar, Vec2::new(f32::from(phase) / f32::from(phases), 0.5)),
                CENTRE,
                Vec2::new(1.0, bar.height()),
            ),
            OUTLINE,
        );
    }
}

fn hull(pen: &Pen, boat: &Boat, rules: &Storm, assists: Assists) {
    for (plank, left) in (0..Boat::hull(rules, assists)).rev().zip(0u8..) {
        pen.icon(
            if plank >= boat.hits {
                "hull_full"
            } else {
                "hull_empty"
            },
            Vec2::new(12.0 + 14.0 * f32::from(left), 13.0),
        );
    }
}

fn call_out(
    pen: Res<Pen>,
    run: Res<SetPieceRun>,
    mut reports: MessageReader<Report>,
    mut call: Local<Option<(String, f32)>>,
) {
    let Rules::Storm(rules) = run.rules(&pen.content) else {
        return;
    };
    let heard = reports.read().filter_map(|report| match *report {
        Report::HazardSighted(sighting) if sighting.is_tentacle => {
            Some(&rules.tentacle_calls[sighting.bearing])
        }
        Report::HazardSighted(sighting) => Some(&rules.crag_calls[sighting.bearing]),
        Report::BoatHoled => Some(&rules.hit_call),
        Report::KrakenRose => Some(&rules.kraken.as_ref()?.call),
        _ => None,
    });
    *call = heard
        .last()
        .map(|words| (words.to_string(), pen.seconds + CALL_SECONDS))
        .or(call.take());
    let Some((words, until)) = &*call else { return };
    let pen = pen.faded((until - pen.seconds) * 4.0);
    let corner = Vec2::new(6.0, pen.screen.max.y - 6.0);
    let portrait = pen.content.story.speakers[rules.lookout]
        .portrait
        .as_deref()
        .unwrap_or_default();
    let rect = place(
        corner + Vec2::new(42.0, -8.0),
        Vec2::Y,
        pen.size_of(words, 130.0) + Vec2::new(14.0, 8.0),
    );
    pen.sprite("portraits", portrait, pen.seconds, corner, Vec2::Y);
    pen.frame("tooltip", rect);
    pen.paragraph(
        words,
        rect.min + Vec2::new(7.0, 4.0),
        130.0,
        TextColour::Light,
    );
}

pub(crate) fn stopwatch(ticks: u64) -> String {
    let tenths = ticks / u64::from(TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
