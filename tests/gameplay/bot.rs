use archipelago_bot::Bot;
use archipelago_content::{Content, Fact, Files};
use archipelago_harness::*;
use archipelago_sim::{Facts, PlayerCommand, Report, Vitals};

/// Returns the second at which each milestone was reached.
fn play_until(last: Fact, content: &Content, seed: u64) -> Vec<(String, u64)> {
    let (mut game, mut bot) = new_game(content, seed);
    let mut reached = Vec::new();
    let mut blows = Vec::new();
    for tick in 0.. {
        if game.world.resource::<Facts>().contains(&last) {
            break;
        }
        let intent = bot
            .play(&mut game.world)
            .unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
        assert!(
            !intent.has(PlayerCommand::SkipGoal),
            "seed {seed}: after {reached:?}"
        );
        for report in game.step(intent) {
            if matches!(report, Report::PlayerStruck | Report::PlayerHurt) {
                blows.push((tick, report, game.world.resource::<Vitals>().half_hearts));
            }
            assert_ne!(
                report,
                Report::PlayerDied,
                "seed {seed}: after {:?}, from {blows:?}",
                reached.last()
            );
            if let Report::GoalMet(goal) = report {
                reached.extend(
                    content.story.goals[goal]
                        .milestone
                        .clone()
                        .map(|name| (name, tick / 60)),
                );
            }
        }
    }
    reached
}

pub fn assert_wins(content: &Content, seed: u64) {
    let reached = play_until(Fact::Met("ending".into()), content, seed);
    let all: Vec<_> = content
        .story
        .goals
        .values()
        .filter_map(|goal| goal.milestone.as_ref())
        .collect();
    assert_eq!(
        Vec::from_iter(reached.iter().map(|(name, _)| name)),
        all,
        "seed {seed}"
    );
    assert!(
        reached[0].0 == "axe" && reached[0].1 < 240,
        "seed {seed}: {reached:?}"
    );
}

#[test]
fn the_bot_reaches_every_milestone_and_has_an_axe_within_four_minutes() {
    assert_wins(&SHIPPED, 1);
}

#[test]
#[ignore = "plays twenty games"]
fn the_bot_wins_on_twenty_seeds() {
    for seed in 1..=20 {
        assert_wins(&SHIPPED, seed);
    }
}

#[test]
#[ignore = "plays a whole game"]
fn every_secret_can_be_found_after_the_credits() {
    play_until(
        Fact::Met(SHIPPED.story.goals.iter().last().unwrap().0),
        &SHIPPED,
        2,
    );
}

#[test]
#[ignore = "plays two whole games"]
fn the_bot_does_every_side_task_both_before_and_after_the_ending() {
    for (seed, goal) in [(4, "snow_key"), (5, "ending")] {
        let (mut game, mut bot) = new_game(&SHIPPED, seed);
        let mut play_until = |fact: Fact, bot: &mut Bot| {
            while !game.world.resource::<Facts>().contains(&fact) {
                let intent = bot
                    .play(&mut game.world)
                    .unwrap_or_else(|cause| panic!("seed {seed}, for {fact:?}: {cause}"));
                game.step(intent);
            }
        };
        play_until(Fact::Met(goal.into()), &mut bot);
        for (task, _) in SHIPPED.story.tasks.iter() {
            let mut bot = Bot::default().with_side_task(Some(task));
            play_until(Fact::Happened(task), &mut bot);
        }
    }
}

/// Puts the object of this name somewhere else.
pub fn moved(files: Files, map: &str, name: &str, x: u32, y: u32) -> Files {
    let line = files
        .text(map)
        .unwrap()
        .lines()
        .find(|line| line.contains(&format!(r#"name="{name}""#)))
        .unwrap();
    let from = line.find(" x=").unwrap();
    let to = line.find(" width=").or(line.find('>')).unwrap();
    let old = line.to_owned();
    let new = format!(r#"{} x="{x}" y="{y}"{}"#, &line[..from], &line[to..]);
    edited(files, map, &old, &new)
}

#[test]
fn a_stuck_bot_says_where_and_why() {
    let mut play = Island::meadow().play();
    let mut bot = Bot::default();
    let cause = loop {
        match bot.play(&mut play.game.world) {
            Ok(intent) => play.step(intent),
            Err(cause) => break cause,
        }
    };
    assert!(
        cause.contains("`test` at [160, 160]")
            && cause.contains("the goal `meet` can't be met: nothing on any map says `meeting`"),
        "{cause}"
    );
}
