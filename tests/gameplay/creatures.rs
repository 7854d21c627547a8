//! Each row of the table of creatures in `docs/playing.md`.

use archipelago_content::Stance;
use archipelago_harness::*;
use archipelago_sim::{Intent, PlayerCommand, Report, creatures::CreatureState};
use bevy_math::prelude::*;

const WANDERERS: [&str; 6] = ["chicken", "cow", "rabbit", "goose", "slime", "skeleton"];

pub fn strike(play: &mut Play) {
    let aim = play.offset();
    let health = play.creature().1.health;
    play.send(PlayerCommand::Use(aim));
    play.wait_until(0.5, |play| play.creature().1.health < health);
}

fn assert_flees(play: &mut Play) {
    let hearts = play.half_hearts();
    play.wait_until(1.5, |play| {
        play.creature().1.state == CreatureState::Fleeing
    });
    play.wait_until(6.0, |play| play.offset().length() > 100.0);
    assert_eq!(play.half_hearts(), hearts);
}

fn assert_attacks(play: &mut Play) {
    play.wait_until(5.0, |play| {
        play.creature().1.state == CreatureState::WindingUp
    });
    play.wait_until(5.0, |play| play.half_hearts() < 10);
}

#[test]
fn left_alone_all_but_the_mimic_rest_and_wander_in_turn_near_home() {
    for kind in WANDERERS {
        let mut play = with(kind);
        let mut stages: Vec<(bool, Vec2)> = Vec::new();
        for _ in 0..3600 {
            play.wait(1.0 / 60.0);
            let (at, creature) = play.creature();
            assert!(
                at.distance(FAR) < 130.0 && creature.stance == Stance::Calm,
                "{kind}"
            );
            stages.push((creature.state == CreatureState::Wandering, at));
        }
        let stages: Vec<_> = stages
            .chunk_by(|a, b| a.0 == b.0)
            .map(|stage| (stage[0].0, stage[0].1.distance(stage[stage.len() - 1].1)))
            .collect();
        assert!(
            stages
                .iter()
                .filter(|&&(is_wandering, moved)| is_wandering && moved > 10.0)
                .count()
                >= 3,
            "{kind}: {stages:?}"
        );
        assert!(
            stages
                .iter()
                .all(|&(is_wandering, moved)| is_wandering || moved < 2.0),
            "{kind}: {stages:?}"
        );
    }
}

#[test]
fn chickens_cows_and_geese_mind_nobody_who_leaves_them_be() {
    for kind in ["chicken", "cow", "goose"] {
        let mut play = beside(kind);
        play.wait(5.0);
        assert!(
            !play
                .reports
                .iter()
                .any(|report| matches!(report, Report::CreatureRoused { .. })),
            "{kind}"
        );
        assert_eq!(play.half_hearts(), 10);
    }
}

#[test]
fn chickens_and_cows_flee_once_hurt() {
    for kind in ["chicken", "cow"] {
        let mut play = beside(kind);
        strike(&mut play);
        assert_flees(&mut play);
    }
}

#[test]
fn a_rabbit_flees_when_the_player_comes_near_and_calms_down_at_a_distance() {
    let mut play = with("rabbit").standing_at(FAR.x - 40.0, 0.0);
    assert_flees(&mut play);
    play.wait_until(3.0, |play| play.creature().1.stance == Stance::Calm);
    assert!(play.offset().length() > 115.0);
}

#[test]
fn a_goose_attacks_once_struck() {
    let mut play = beside("goose");
    strike(&mut play);
    assert_attacks(&mut play);
}

#[test]
fn slimes_and_skeletons_attack_when_the_player_comes_near_and_give_up_when_outrun() {
    for kind in ["slime", "skeleton"] {
        let mut play = with(kind).standing_at(FAR.x - 70.0, 0.0);
        assert_attacks(&mut play);
        let mut play = play.standing_at(-100.0, 0.0);
        play.wait(0.5);
        assert_eq!(play.creature().1.stance, Stance::Calm, "{kind}");
    }
}

#[test]
fn geese_slimes_and_skeletons_fight_on_at_two_health_and_flee_at_one() {
    for kind in ["goose", "slime", "skeleton"] {
        let wounded = |health| {
            beside(kind).with_creature(FAR - Vec2::X * 104.0, |creature| creature.health = health)
        };
        let mut play = wounded(3);
        strike(&mut play);
        assert_attacks(&mut play);

        let mut play = wounded(2);
        strike(&mut play);
        assert_flees(&mut play);
    }
}

#[test]
fn more_slimes_and_skeletons_come_out_on_the_home_island_at_night() {
    let mut play = Play::new(FILES.clone());
    let census = |play: &mut Play| {
        ["slime", "skeleton"].map(|kind| {
            play.creatures()
                .iter()
                .filter(|(_, c)| c.kind == kind.into())
                .count()
        })
    };
    play.wait(5.0);
    let by_day = census(&mut play);
    let mut play = play.at_hour(19.5);
    play.wait(110.0);
    let by_night = census(&mut play);
    assert!(
        by_day
            .iter()
            .zip(by_night)
            .all(|(&day, night)| day > 0 && night > 2 * day),
        "{by_day:?} and then {by_night:?}"
    );

    let mut play = play.at_hour(6.0);
    play.wait(3.0);
    assert_eq!(census(&mut play), by_day);
}

#[test]
fn each_island_has_its_natives() {
    for (place, natives) in [
        (
            "Churn",
            &[
                "chicken", "cow", "rabbit", "goose", "slime", "skeleton", "mimic",
            ][..],
        ),
        ("Desert gate", &["scorpion", "cobra"]),
        ("Jungle gate", &["boar", "monkey"]),
        ("Snow landing", &["wolf", "penguin"]),
    ] {
        let mut play = at(place);
        play.skip_scenes();
        play.wait(5.0);
        let found = Vec::from_iter(
            play.creatures()
                .iter()
                .map(|(_, creature)| creature.kind.as_str()),
        );
        assert!(natives.iter().all(|kind| found.contains(kind)), "{found:?}");
    }
}

#[test]
fn a_mimic_sits_as_a_solid_chest_until_it_is_opened_and_then_attacks() {
    let mut play = with("mimic").standing_at(FAR.x - 40.0, -4.0);
    play.walk(Vec2::X, 2.0);
    play.swing(Vec2::X);
    play.wait(10.0);
    let (at, mimic) = play.creature();
    assert_eq!(
        (at, mimic.state, mimic.health, play.half_hearts()),
        (FAR, CreatureState::Disguised, 10, 10)
    );
    assert_near(play.position().x, FAR.x - 14.0, 0.1);

    play.send(PlayerCommand::Interact);
    assert!(play.creature().0.distance(FAR) < 3.0);
    assert_attacks(&mut play);
}

#[test]
fn a_mimic_that_is_left_behind_goes_back_to_being_a_chest() {
    let mut play = with("mimic").standing_at(FAR.x - 20.0, -4.0);
    play.send(PlayerCommand::Interact);
    play.walk(Vec2::NEG_X, 3.0);
    assert!(play.creature().0.distance(FAR) > 50.0);
    let mut play = play.standing_at(-150.0, 0.0);
    play.wait_until(15.0, |play| {
        play.creature().1.state == CreatureState::Disguised
    });
    assert!(play.creature().0.distance(FAR) < 17.0);
}

#[test]
fn each_creature_dies_and_leaves_its_drops() {
    for (kind, species) in SHIPPED.creatures.iter() {
        let mut play = beside(kind.as_str()).with_creature(FAR - Vec2::X * 104.0, |creature| {
            let state = if species.has_a_guard() {
                CreatureState::Recovering
            } else {
                CreatureState::Reeling
            };
            (creature.health, creature.state) = (1, state)
        });
        strike(&mut play);
        assert_eq!(play.creature().1.state, CreatureState::Dying);
        play.wait(SHIPPED.dying(kind).get() + 0.5);
        assert!(play.creatures().is_empty(), "{kind}");
        assert!(
            !species.drops.is_empty() || ["beast", "thornling"].contains(&kind.as_str()),
            "{kind}"
        );
        for drop in &species.drops {
            let due: u32 = species
                .drops
                .iter()
                .filter(|other| other.item == drop.item)
                .map(|other| u32::from(other.count))
                .sum();
            assert_eq!(play.count_lying(drop.item.as_str()), due, "{kind}");
        }
    }
}

#[test]
fn a_new_creature_needs_only_data() {
    let wasp = r#"{ "wasp": (
        name: "Wasp", sheet: "slime", health: 2, radius: 5, weight: 0.2, walks_at: 40, runs_at: 120,
        temperament: (on_sight: Attack, when_struck: Flee, notices: 200, calms: 250, when_calm: Wander(roams: 10, rests: 1)),
        attack: (half_hearts: 3, range: 4, reach: 4, wind_up: 0.2, lunge: (50, 0.1), recovery: 2),
        drops: [("apple", 4)], voice: (call: (), hurt: (), death: ()),
    ),"#;
    let files = edited(
        Island::meadow().creature("wasp", 180.0, 0.0).files(),
        "assets/data/creatures.ron",
        "{\n",
        wasp,
    );
    let mut play = Play::new(files).carrying(&[("wooden_axe", 1)]);
    play.wait_until(2.5, |play| play.half_hearts() == 7);
    play.wait(0.4);
    let near = play.position() + Vec2::X * 14.0;
    let mut play = play.with_creature(near, |wasp| wasp.state = CreatureState::Recovering);
    strike(&mut play);
    assert_flees(&mut play);
}

#[test]
fn a_fleeing_rabbit_tires_and_is_caught_even_at_a_slow_walk() {
    let mut play = Island::sized(UVec2::splat(90), |_| "5aa84a")
        .creature("rabbit", 600.0, 600.0)
        .play()
        .standing_at(560.0, 600.0);
    let gaps = (0..900).map(|_| {
        let offset = play.offset();
        // Slower than a fresh rabbit.
        play.step(Intent::walking(offset.normalize() * 0.7));
        offset.length()
    });
    assert!(gaps.fold(f32::MAX, f32::min) < 16.0);
}

#[test]
fn a_cornered_rabbit_cowers_and_then_bolts_past_the_player() {
    let alley = [
        Rect::new(20.0, -40.0, 90.0, -18.0),
        Rect::new(20.0, 18.0, 90.0, 40.0),
        Rect::new(74.0, -18.0, 90.0, 18.0),
    ];
    let mut island = Island::meadow().creature("rabbit", 300.0, 0.0);
    for wall in alley {
        island = island.area("solid", "", wall, &[]);
    }
    let mut play = island
        .play()
        .standing_at(36.0, 0.0)
        .with_creature(Vec2::X * 64.0, |_| {});
    play.wait(0.4);
    assert!(play.creature().0.x > 50.0);
    play.wait_until(30.0, |play| play.creature().0.x < 0.0);
}
