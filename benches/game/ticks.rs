//! The cost of a tick of the simulation.

use archipelago_bot::Bot;
use archipelago_content::TICK_SECONDS;
use archipelago_sim::{self as sim, Creature, Game, Intent, PropInstance, Snapshot};
use bevy::prelude::*;

use crate::{
    islands::{self, CAMP, load, settled_game},
    table::{Row, Samples},
};

fn percent_of_a_tick(ms: f64) -> f64 {
    ms / f64::from(TICK_SECONDS) / 10.0
}

fn step(game: &mut Game, intent: Intent, ticks: &mut Samples) {
    ticks.time(|| sim::tick(&mut game.world, intent));
    game.take_reports();
}

/// Two games take turns, so that the machine's moods fall on both alike.
fn by_turns(games: &mut [Game; 2], turns: usize, ticks_a_turn: usize) -> [f64; 2] {
    let mut samples = [Samples::default(), Samples::default()];
    for turn in 0..turns {
        for (game, ticks) in games.iter_mut().zip(&mut samples) {
            for tick in 0..ticks_a_turn {
                step(game, islands::pacing(turn * ticks_a_turn + tick), ticks);
            }
        }
    }
    samples.map(|ticks| ticks.mean())
}

pub fn playthrough() -> Vec<Row> {
    let content = load(islands::shipped_files());
    let mut ticks = Samples::default();
    let mut game = Game::new(content.clone(), Snapshot::new_game(&content, 1));
    islands::autoplay(&mut game, &mut Bot::default(), "ending", |game, intent| {
        step(game, intent, &mut ticks)
    });
    let mean = ticks.mean();
    let p99 = ticks.percentile(99);
    vec![
        Row::at_most(
            "The bot's playthrough: mean, in % of a tick",
            percent_of_a_tick(mean),
            2.0,
            format!("{mean:.3} ms over {} ticks", ticks.0.len()),
        ),
        Row::at_most(
            "... and p99",
            percent_of_a_tick(p99),
            10.0,
            format!("{p99:.3} ms"),
        ),
    ]
}

pub fn crowds() -> Vec<Row> {
    let mut games = [1000, 10_000]
        .map(|creatures| settled_game(&load(islands::menagerie(creatures)), None, 12.0));
    let [few, many] = by_turns(&mut games, 10, 60);
    // In play a frame is drawn between ticks, so no tick finds the processor warmed up by the last.
    let [few_cold, many_cold] = by_turns(&mut games, 600, 1);
    let [few_are, many_are] = games.map(|mut game| {
        let moving = Vec::from_iter(
            game.world
                .query::<&Creature>()
                .iter(&game.world)
                .map(|creature| creature.velocity != Vec2::ZERO),
        );
        format!(
            "{} creatures, {} of them walking",
            moving.len(),
            moving.iter().filter(|&&is_moving| is_moving).count()
        )
    });
    vec![
        Row::at_most(
            "1,000 active creatures, in % of a tick",
            percent_of_a_tick(few),
            25.0,
            format!("{few:.2} ms; {few_are}"),
        ),
        Row::at_most(
            "10,000 against 1,000",
            many / few,
            12.0,
            format!("{many:.2} ms; {many_are}"),
        ),
        Row::at_most(
            "... taking turns tick by tick",
            many_cold / few_cold,
            12.0,
            format!("{many_cold:.2} ms; {few_cold:.2} ms"),
        ),
    ]
}

pub fn camp() -> Vec<Row> {
    let content = load(islands::shipped_files());
    let mut games =
        [0, 1000].map(|pieces| Game::new(content.clone(), islands::camp(&content, pieces, 12.0)));
    let [bare, built] = by_turns(&mut games, 3000, 10);
    let detail = format!("{:.1} µs; {:.1} µs", built * 1000.0, bare * 1000.0);
    vec![Row::at_most(
        "A tick in a camp of 1,000 pieces, against none",
        built / bare,
        1.2,
        detail,
    )]
}

pub fn far_off() -> Vec<Row> {
    let mut games = [islands::ten_homes(|_| false), islands::crowded_far_off()]
        .map(|files| settled_game(&load(files), Some(CAMP), 12.0));
    let [usual, fuller] = by_turns(&mut games, 3000, 10);
    let [before, after] = games.map(|Game { mut world }| {
        let props = world.query::<&PropInstance>().iter(&world).count();
        format!(
            "{props} props and {} creatures",
            world.query::<&Creature>().iter(&world).count()
        )
    });
    let detail = format!(
        "{:.1} µs with {after}; {:.1} µs with {before}",
        fuller * 1000.0,
        usual * 1000.0
    );
    vec![Row::at_most(
        "A tick with ten times as much, far off",
        fuller / usual,
        1.1,
        detail,
    )]
}
