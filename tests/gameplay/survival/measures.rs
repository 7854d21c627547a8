//! Whole games, which measure whether survival has stakes and a camp pays.

use std::ops::RangeInclusive;

use archipelago_bot::Bot;
use bevy_ecs::prelude::*;

use super::*;

const SEEDS: RangeInclusive<u64> = 1..=20;
/// A person takes about this many times as long as the bot.
const DAWDLING: u64 = 5;
const DAY: u64 = 720 * TICKS_PER_SECOND as u64;

#[derive(Debug, Default)]
struct Tally {
    ticks: u64,
    on_needs: u64,
    deaths: u32,
    /// The half hearts lost to blows by night, outside mazes and set pieces.
    lost_by_night: u32,
    ticks_by_night: u64,
}

impl Tally {
    fn percent_on_needs(&self) -> f32 {
        100.0 * self.on_needs as f32 / self.ticks as f32
    }
}

fn has_won(world: &World, _: &Tally) -> bool {
    world.resource::<Facts>().contains(&Fact::SawCredits)
}

fn play(
    mut bot: Bot,
    difficulty: Difficulty,
    seed: u64,
    is_over: impl Fn(&World, &Tally) -> bool,
) -> Tally {
    let mut game = Game::new(
        SHIPPED.clone(),
        Snapshot::new_game(&SHIPPED, seed).at(difficulty),
    );
    play_on(&mut game, &mut bot, is_over)
}

fn play_on(game: &mut Game, bot: &mut Bot, is_over: impl Fn(&World, &Tally) -> bool) -> Tally {
    let mut tally = Tally::default();
    let seed = game.world.resource::<Seed>().0;
    while !is_over(&game.world, &tally) {
        let intent = bot
            .play(&mut game.world)
            .unwrap_or_else(|cause| panic!("seed {seed}: the bot is {cause}"));
        let before = game.world.resource::<Vitals>().half_hearts;
        let reports = game.step(intent);
        let world = &mut game.world;
        let is_on_an_island = !world.resource::<Sky>().is_in_set_piece();
        tally.ticks += 1;
        tally.ticks_by_night += u64::from(world.resource::<Clock>().is_night(&SHIPPED.tuning.day));
        tally.on_needs += u64::from(bot.is_attending_to_needs());
        tally.deaths += u32::from(reports.contains(&Report::PlayerDied) && is_on_an_island);
        if reports.contains(&Report::PlayerStruck)
            && is_on_an_island
            && world.resource::<Clock>().is_night(&SHIPPED.tuning.day)
        {
            let at = world
                .query_filtered::<&Position, With<Player>>()
                .single(world)
                .unwrap()
                .0;
            let lost = before.saturating_sub(world.resource::<Vitals>().half_hearts);
            tally.lost_by_night += if world.resource::<world::Mazes>().at(at).is_none() {
                lost.into()
            } else {
                0
            };
        }
    }
    tally
}

#[test]
#[ignore = "plays sixty games"]
fn the_bot_wins_at_each_difficulty_on_twenty_seeds() {
    for difficulty in Difficulty::ALL {
        for seed in SEEDS {
            println!(
                "{difficulty:?} {seed}: {:?}",
                play(Bot::default(), difficulty, seed, has_won)
            );
        }
    }
}

#[test]
#[ignore = "plays twenty slow games"]
fn a_dawdler_on_usual_spends_8_to_20_percent_of_its_time_on_needs() {
    let shares = Vec::from_iter(SEEDS.map(|seed| {
        let tally = play(Bot::default().dawdling(DAWDLING), Usual, seed, has_won);
        println!("{seed}: {:.1}%, {tally:?}", tally.percent_on_needs());
        tally.percent_on_needs()
    }));
    assert!(
        shares.iter().all(|share| (8.0..=20.0).contains(share)),
        "{shares:.1?}"
    );
}

#[test]
#[ignore = "plays sixty slow games"]
fn a_dawdler_that_ignores_any_one_need_dies() {
    let mut survivors = Vec::new();
    for need in Need::ALL {
        for seed in SEEDS {
            let is_over = |world: &World, tally: &Tally| {
                has_won(world, tally)
                    || (tally.deaths > 0 && world.resource::<Vitals>().level(need).is_empty())
            };
            let mut game = Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, seed));
            let tally = play_on(
                &mut game,
                &mut Bot::default().dawdling(DAWDLING).ignoring(need),
                is_over,
            );
            println!("{need:?} {seed}: {tally:?}");
            survivors.extend(has_won(&game.world, &tally).then_some((need, seed)));
        }
    }
    assert_eq!(survivors, []);
}

/// A game on Usual, which the bot has played until it has met a goal.
fn after_goal(goal: &str, seed: u64) -> Game {
    let mut game = Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, seed));
    play_on(&mut game, &mut Bot::default(), |world, _| {
        world.resource::<Facts>().contains(&Fact::Met(goal.into()))
    });
    game
}

fn until_day(day: u64) -> impl Fn(&World, &Tally) -> bool {
    move |world, _| world.resource::<Clock>().0 >= day * DAY
}

/// At home, since the story's flashlight can't be put down.
#[test]
#[ignore = "plays a hundred and twenty days"]
fn a_dawdler_with_no_light_takes_twice_the_damage_by_night() {
    let damage = |bot: fn() -> Bot| {
        let tallies = Vec::from_iter(SEEDS.map(|seed| {
            let mut game = after_goal("sword", seed);
            let mut bot = bot().dawdling(DAWDLING);
            play_on(&mut game, &mut bot, until_day(1));
            play_on(&mut game, &mut bot, until_day(3))
        }));
        let lost: u32 = tallies.iter().map(|tally| tally.lost_by_night).sum();
        let ticks: u64 = tallies.iter().map(|tally| tally.ticks_by_night).sum();
        let deaths: u32 = tallies.iter().map(|tally| tally.deaths).sum();
        println!("{lost} half hearts in {ticks} ticks of night, and {deaths} deaths");
        // For the time spent out, since dying ends the night.
        lost as f32 / (ticks as f32 * TICK_SECONDS / 60.0)
    };
    let (lit, unlit) = (damage(Bot::roaming), damage(|| Bot::roaming().unlit()));
    println!("half hearts a minute by night: {lit:.2} with a light, {unlit:.2} without");
    assert!(lit > 0.0 && unlit >= 2.0 * lit);
}

/// The share of the last ten of twenty days on the home island that goes on needs.
fn cost_of_living(camp: &[&str], seed: u64) -> f32 {
    let mut game = after_goal("torch", seed);
    let mut bot = Bot::settling(camp.iter().map(|&prop| prop.into()).collect());

    play_on(&mut game, &mut bot, until_day(10));
    play_on(&mut game, &mut bot, until_day(20)).percent_on_needs()
}

#[test]
#[ignore = "plays eight hundred days"]
fn after_twenty_days_a_camp_halves_the_time_on_needs() {
    let camp = [&["thatch_roof"; 4][..], &["carrot_plant"; 8], &["bed"]].concat();
    let costs = Vec::from_iter(SEEDS.map(|seed| {
        let costs = std::thread::scope(|scope| {
            let foraging = scope.spawn(|| cost_of_living(&[], seed));
            let settled = cost_of_living(&camp, seed);
            [foraging.join().unwrap(), settled]
        });
        println!("{seed}: foraging and settled: {costs:.1?}%");
        costs
    }));
    assert!(
        costs
            .iter()
            .all(|[foraging, settled]| 2.0 * settled < *foraging),
        "{costs:.1?}"
    );
}
