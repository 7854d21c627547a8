use archipelago_content::{Stance, TICKS_PER_SECOND, files::parse_ron};
use archipelago_sim::{Cheat, creatures::CreatureState};

use super::*;

fn started_at_health(health: u8) -> Play {
    started("beast").given(|game| {
        let arena = game.islands.get_mut(&"beast".into()).unwrap();
        for (_, boss) in arena.creatures.values_mut() {
            boss.health = health;
        }
    })
}

#[test]
fn each_of_the_beasts_phases_has_its_own_attacks_and_spawners() {
    let phase = |health| {
        let mut play = started_at_health(health);
        let mut attacks = std::collections::BTreeSet::new();
        let mut most = 0;
        for _ in 0..30 * TICKS_PER_SECOND {
            play.send(PlayerCommand::Cheat(Cheat::Restore));
            let (_, boss) = play.creature();
            let attack = boss
                .attack(&SHIPPED.creatures[boss.kind])
                .filter(|_| boss.state == CreatureState::WindingUp && boss.next_move.is_some());
            attacks.extend(attack.map(|attack| attack.clips()[1]));
            most = most.max(play.creatures().len() - 1);
        }
        (Vec::from_iter(attacks), most)
    };
    assert_eq!(phase(135), (vec!["attack", "charge"], 0));
    assert_eq!(phase(80), (vec!["root", "spit"], 2));
    assert_eq!(phase(30), (vec!["charge", "root", "slam"], 2));
}

#[test]
fn a_retry_takes_the_beast_up_at_its_phase_and_giving_up_returns_to_the_checkpoint() {
    let mut play = started_at_health(50);
    idle(&mut play);
    play.send(PlayerCommand::Reset);
    assert_eq!((play.creature().1.health, play.half_hearts()), (90, 10));
    play.wait(1.0);
    play.send(PlayerCommand::Reset);
    assert_eq!(play.creature().1.health, 90, "it needs no death");
    idle(&mut play);
    let checkpoint = play.snapshot().checkpoint.0;
    play.step(Intent {
        paused: true,
        ..PlayerCommand::Leave.into()
    });
    assert_eq!(play.snapshot().place, checkpoint);
    assert!(play.props("temple_door").is_empty() && play.props("bundle").is_empty());
}

#[test]
fn winning_heals_the_tree_and_the_island() {
    let mut play = started("beast");
    finish(&mut play, |intent| intent);
    play.send(PlayerCommand::Leave);
    play.skip_scenes();
    assert_eq!(
        [
            play.props("sacred_tree").len(),
            play.props("sacred_tree_sick").len(),
            play.props("blight").len()
        ],
        [1, 0, 0]
    );
    assert_eq!((play.count("jungle_key"), play.count("heartwood")), (1, 1));
}

#[test]
fn a_won_fight_is_over() {
    let came_from = before("beast").snapshot().place;
    for last_half_heart in [1, 0] {
        let mut play = started_at_health(0).given(|game| {
            let at = game.place.at;
            let missile = format!(
                "(clip: None, at: ({}, {}), velocity: (0, 0), half_hearts: 4, armed_at: {}, ends_at: {})",
                at.x,
                at.y,
                game.clock.0 + 20,
                game.clock.0 + 60
            );
            game.islands
                .get_mut(&"beast".into())
                .unwrap()
                .missiles
                .push(parse_ron("missile", &missile).unwrap());
            game.vitals.half_hearts = last_half_heart;
        });
        assert!(idle(&mut play).is_won);
        assert!(!play.heard(Report::PlayerStruck) && !play.heard(Report::PlayerDied));
        play.step(Intent {
            paused: true,
            ..PlayerCommand::Leave.into()
        });
        assert_eq!(play.snapshot().place, came_from);
    }
}

#[test]
fn a_player_who_only_mashes_never_gets_the_beast_past_its_first_phase() {
    let mut play = started("beast").carrying(&[("moon_blade", 1)]);
    for _attempt in 0..5 {
        while *play.get::<Modal>() != Modal::Verdict {
            let offset = play.offset();
            play.step(Intent {
                commands: vec![PlayerCommand::Use(offset)],
                ..Intent::walking(offset.normalize_or_zero())
            });
        }
        assert!(play.was_refused(archipelago_sim::Refusal::Guarded));
        assert!(play.creature().1.health > 90, "{:?}", play.creature());
        play.send(PlayerCommand::Reset);
    }
}

#[test]
fn the_beast_waits_for_a_player_who_hides_and_the_bot_comes_out_to_win() {
    let behind_a_brazier = Vec2::new(286.3, 149.5);
    let mut play = started("beast").given(|game| game.place.at = behind_a_brazier);
    play.wait(10.0);
    assert_eq!(play.creature().1.stance, Stance::Calm);
    assert!(finish(&mut play, |intent| intent).is_won);
}
