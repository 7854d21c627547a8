use archipelago::{
    bot::Bot,
    sim::{Facts, Game, Report, Snapshot},
};

use crate::harness::*;

/// Returns the second at which each goal was met.
fn finish_the_story(seed: u64) -> Vec<(&'static str, u64)> {
    let (mut game, mut bot) =
        (Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, seed)), Bot::default());
    let mut met = Vec::new();
    for tick in 0.. {
        if game.world.resource::<Facts>().goal(&SHIPPED).is_none() {
            break;
        }
        let intent = bot.play(&mut game.world).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
        for report in game.step(intent) {
            assert_ne!(report, Report::PlayerDied, "seed {seed}");
            if let Report::GoalMet(goal) = report {
                met.push((goal.as_str(), tick / 60));
            }
        }
    }
    met
}

#[test]
fn the_bot_finishes_the_story_and_has_an_axe_within_four_minutes() {
    let met = finish_the_story(1);
    assert_eq!(met.len(), SHIPPED.story.goals.iter().count());
    assert!(met.iter().any(|&(goal, second)| goal == "axe" && second < 240), "{met:?}");
}

#[test]
#[ignore = "plays twenty games"]
fn the_bot_finishes_the_story_on_twenty_seeds() {
    (1..=20).for_each(|seed| assert_eq!(finish_the_story(seed).len(), SHIPPED.story.goals.iter().count()));
}

#[test]
fn a_stuck_bot_says_where_and_why() {
    let mut play = Island::meadow().play();
    let cause = Bot::default().play(&mut play.game.world).unwrap_err();
    assert!(cause.contains("`test` at [160, 160]") && cause.contains("`twig`"), "{cause}");
}
