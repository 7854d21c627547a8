//! The pace of the story, in the game's own seconds, as the bot plays it.

use std::collections::BTreeMap;

use archipelago_content::{Fact, TICK_SECONDS};
use archipelago_harness::*;
use archipelago_sim::{
    Facts, Need, Player, Position, Report, Vitals, puzzles::CurrentAttempt,
    set_pieces::SetPieceRun, world::Mazes,
};
use bevy_ecs::prelude::*;

#[derive(Debug, Default)]
struct Pace {
    whole: f32,
    first_find: Option<f32>,
    axe: Option<f32>,
    /// The longest time with no new place, recipe, note, scene or solved puzzle, and no set piece
    /// under way.
    longest_lull: f32,
    /// For each goal, the time outside puzzles, the maze and set pieces, and not spent on needs.
    chores: BTreeMap<&'static str, f32>,
    on_needs: f32,
    meals_and_drinks: u32,
}

fn is_at_play(world: &mut World) -> bool {
    let at = world
        .query_filtered::<&Position, With<Player>>()
        .single(world)
        .unwrap()
        .0;
    world.contains_resource::<SetPieceRun>()
        || world.resource::<CurrentAttempt>().is_some()
        || world.resource::<Mazes>().at(at).is_some()
}

fn measure(seed: u64) -> Pace {
    let (mut game, mut bot) = new_game(&SHIPPED, seed);
    let mut pace = Pace::default();
    let mut known = 0;
    let mut last_news = 0.0;
    while !game.world.resource::<Facts>().contains(&Fact::SawCredits) {
        let intent = bot
            .play(&mut game.world)
            .unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
        let is_at_play = is_at_play(&mut game.world);
        let reports = game.step(intent);
        let facts = game.world.resource::<Facts>();
        pace.whole += TICK_SECONDS;
        if bot.is_attending_to_needs() {
            pace.on_needs += TICK_SECONDS;
        } else if !is_at_play {
            *pace
                .chores
                .entry(facts.goal(&SHIPPED).unwrap().0.as_str())
                .or_default() += TICK_SECONDS;
        }
        let is_taken = |report: &&Report| {
            matches!(report, Report::ItemConsumed(_) | Report::WaterDrunk { .. })
        };
        pace.meals_and_drinks += reports.iter().filter(is_taken).count() as u32;
        if game.world.contains_resource::<SetPieceRun>() {
            last_news = pace.whole;
        }
        pace.longest_lull = pace.longest_lull.max(pace.whole - last_news);
        for &fact in &facts.history()[std::mem::replace(&mut known, facts.history().len())..] {
            match fact {
                Fact::Found(_) => _ = pace.first_find.get_or_insert(pace.whole),
                Fact::Made(item) if item == "wooden_axe".into() => pace.axe = Some(pace.whole),
                Fact::Visited(_)
                | Fact::Reached(_)
                | Fact::Discovered(_)
                | Fact::Heard(_)
                | Fact::Saw(_)
                | Fact::Solved(_) => last_news = pace.whole,
                _ => {}
            }
        }
    }
    pace
}

/// The hearts that it costs a bot to ignore this need. It still takes cures, but they only
/// cure.
fn cost_of_ignoring(need: Need, seed: u64) -> f32 {
    let (mut game, bot) = new_game(&SHIPPED, seed);
    let mut bot = bot.ignoring(need);
    let mut ticks_without = 0;
    let set_level = |world: &mut World, level| {
        let vitals = world.resource_mut::<Vitals>().into_inner();
        *(if need == Need::Food {
            &mut vitals.food
        } else {
            &mut vitals.water
        }) = level;
    };
    while !game.world.resource::<Facts>().contains(&Fact::SawCredits) {
        let level = game.world.resource::<Vitals>().level(need);

        let intent = bot
            .play(&mut game.world)
            .unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
        ticks_without += u64::from(level.is_empty());
        if game
            .step(intent)
            .iter()
            .any(|report| matches!(report, Report::ItemConsumed(_)))
        {
            set_level(&mut game.world, level);
        }
    }
    (ticks_without / SHIPPED.tuning.vitals.hurts_every.ticks()) as f32 / 2.0
}

fn assert_brisk(seed: u64) {
    let pace = measure(seed);
    println!("seed {seed}: {pace:.1?}");
    assert!(pace.first_find.unwrap() < 20.0 && pace.axe.unwrap() < 240.0);
    assert!(pace.longest_lull < 120.0);
    assert!(pace.chores.values().all(|&seconds| seconds < 60.0));
    assert!(pace.on_needs < pace.whole / 10.0 && pace.meals_and_drinks >= 5);
}

fn assert_needs_matter(seed: u64) {
    let costs = [Need::Food, Need::Water].map(|need| cost_of_ignoring(need, seed));
    println!("seed {seed}: ignoring hunger and thirst costs {costs:?} hearts");
    assert!(costs.iter().all(|&hearts| hearts >= 3.0));
}

#[test]
fn even_the_quickest_game_suffers_for_ignoring_hunger_or_thirst() {
    assert_needs_matter(3);
}

#[test]
fn something_new_keeps_turning_up_and_no_goal_is_a_chore() {
    assert_brisk(3);
}

#[test]
#[ignore = "plays twenty games"]
fn the_pace_holds_on_twenty_seeds() {
    for seed in 1..=20 {
        assert_brisk(seed);
    }
}

#[test]
#[ignore = "plays forty games"]
fn hunger_and_thirst_matter_on_twenty_seeds() {
    for seed in 1..=20 {
        assert_needs_matter(seed);
    }
}
