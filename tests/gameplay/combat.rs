use archipelago_content::{Share, Stance};
use archipelago_harness::*;
use archipelago_sim::{
    Activity, Cheat, Clock, Intent, PlayerCommand, Report, Vitals, creatures::CreatureState,
};
use bevy_math::prelude::*;
use bevy_utils::default;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{creatures::strike, saves::assert_reloading_changes_nothing};

/// A cow, which stands still, with this much room between it and the player's feet.
fn cow_at(gap: f32, weapon: &str) -> Play {
    with("cow")
        .with_creature(Vec2::X * (gap + 9.0), |_| {})
        .carrying(&[(weapon, 1)])
}

fn damage_of(mut play: Play, aim: Vec2) -> u8 {
    play.swing(aim);
    8 - play.creature().1.health
}

#[test]
fn weapons_differ_in_damage_reach_and_speed() {
    let damage = |gap, weapon| damage_of(cow_at(gap, weapon), Vec2::X);
    assert_eq!(
        ["twig", "wooden_axe", "shell_sword", "bone_club"].map(|weapon| damage(10.0, weapon)),
        [1, 1, 2, 4]
    );
    assert_eq!(
        ["twig", "fang_dagger", "shell_sword", "bone_spear"]
            .map(|weapon| [damage(20.0, weapon), damage(32.0, weapon)]),
        [[0, 0], [0, 0], [2, 0], [2, 2]]
    );

    let swings = ["fang_dagger", "shell_sword", "bone_club"].map(|weapon| {
        let mut play = Island::meadow().play().carrying(&[(weapon, 1)]);
        play.hold(
            Intent {
                using: Some(Vec2::X),
                ..default()
            },
            2.0,
        );
        play.reports
            .iter()
            .filter(|report| **report == Report::Swung)
            .count()
    });
    assert_eq!(swings, [10, 7, 3]);
}

#[test]
fn a_swing_goes_toward_the_cursor() {
    assert_eq!(
        [Vec2::ONE, Vec2::Y, Vec2::NEG_X].map(|aim| damage_of(cow_at(10.0, "shell_sword"), aim)),
        [2, 0, 0]
    );
}

#[test]
fn a_hit_holds_the_world_still_loses_no_press_and_knocks_back() {
    let mut play = beside("chicken").carrying(&[("wooden_axe", 1)]);
    let before = play.offset().x;
    strike(&mut play);
    let struck_at = *play.get::<Clock>();
    play.send(PlayerCommand::Dodge);
    play.wait(3.0 / 60.0);
    assert!(*play.get::<Clock>() == struck_at && !play.heard(Report::Dodged));
    play.step(Intent::walking(Vec2::Y));
    assert!(play.heard(Report::Dodged));
    play.wait(0.2);
    assert!(play.offset().x > before + 10.0);
}

#[test]
fn a_wall_stops_blows_both_ways() {
    let walled = |kind| {
        Island::meadow().creature(kind, FAR.x, 0.0).area(
            "solid",
            "",
            Rect::new(6.0, -200.0, 8.0, 200.0),
            &[],
        )
    };
    let behind_the_wall = |kind| {
        let files = walled(kind)
            .object(
                "exit",
                "",
                Vec2::new(400.0, 0.0),
                Vec2::splat(16.0),
                &[("map", "test")],
            )
            .files();
        Play::new(files)
            .with_creature(Vec2::X * 18.0, |_| {})
            .carrying(&[("bone_spear", 1)])
    };
    let mut play = behind_the_wall("cow");
    play.swing(Vec2::X);
    assert!(
        play.creature().1.health == 8
            && play
                .reports
                .iter()
                .any(|report| matches!(report, Report::BlowBlocked { .. }))
    );

    let mut play = behind_the_wall("skeleton").with_creature(Vec2::X * 14.0, |skeleton| {
        (skeleton.state, skeleton.facing) = (CreatureState::Lunging, Vec2::NEG_X)
    });
    play.wait(3.0);
    assert_eq!(play.half_hearts(), 10);
}

#[test]
fn every_attack_is_wound_up_long_enough_to_step_out_of() {
    for kind in ["goose", "slime", "skeleton", "mimic"] {
        let winding_up = || {
            let mut play = with(kind).with_creature(Vec2::X * 70.0, |creature| {
                (creature.stance, creature.state) = (Stance::Attack, CreatureState::Chasing)
            });
            play.wait_until(3.0, |play| {
                play.creature().1.state == CreatureState::WindingUp
            });
            play
        };
        let mut stays = winding_up();
        let mut sidesteps = winding_up();
        stays.wait(0.35);
        assert_eq!(stays.half_hearts(), 10, "{kind}");
        stays.wait(0.6);
        assert!(stays.half_hearts() < 10, "{kind}");

        sidesteps.wait(0.2);
        sidesteps.walk(Vec2::Y, 0.75);
        assert_eq!(sidesteps.half_hearts(), 10, "{kind}");
    }
}

#[test]
fn a_dodge_rolls_through_a_lunge_unhurt() {
    let mut play = with("slime").with_creature(Vec2::X * 60.0, |_| {});
    play.wait_until(3.0, |play| {
        play.creature().1.state == CreatureState::Lunging
    });
    play.step(Intent {
        walk: Vec2::X,
        ..PlayerCommand::Dodge.into()
    });
    play.wait(0.6);
    assert!(play.half_hearts() == 10 && play.offset().x < 0.0);
}

#[test]
fn a_struck_player_is_knocked_back_and_safe_for_a_moment_even_in_a_crowd() {
    let horde = Island::meadow().area(
        "spawner",
        "",
        Rect::new(66.0, -30.0, 90.0, 30.0),
        &[("creature", "skeleton"), ("cap", "5")],
    );
    let mut play = horde.play();
    play.wait_until(5.0, |play| play.half_hearts() < 10);
    let struck_at = play.position();
    play.wait(1.0);
    assert_eq!(play.half_hearts(), 8);
    assert!(play.position().distance(struck_at) > 10.0);
    play.wait_until(5.0, |play| play.half_hearts() < 8);
}

#[test]
fn a_blow_interrupts_a_slimes_wind_up_but_not_a_skeletons() {
    for (kind, state) in [
        ("slime", CreatureState::Reeling),
        ("skeleton", CreatureState::WindingUp),
    ] {
        let mut play = beside(kind);
        play.wait_until(2.0, |play| {
            play.creature().1.state == CreatureState::WindingUp
        });
        strike(&mut play);
        assert_eq!(play.creature().1.state, state);
    }
}

#[test]
fn whoever_is_killed_wakes_safely_at_a_fire() {
    let island = Island::meadow().prop("campfire", 20.0, -20.0);
    let mut play = island
        .area(
            "spawner",
            "",
            Rect::new(-100.0, -150.0, 400.0, 150.0),
            &[("creature", "skeleton"), ("cap", "20")],
        )
        .play()
        .standing_at(300.0, 0.0);
    play.wait_until(30.0, |play| {
        play.heard(Report::PlayerWoke { left_bundle: false })
    });
    play.reports.clear();
    for _ in 0..120 {
        play.wait(1.0);
        assert!(
            play.creatures()
                .iter()
                .all(|(at, _)| at.distance(Vec2::new(20.0, -20.0)) > 70.0)
        );
    }
    assert!(!play.heard(Report::PlayerStruck));
}

#[test]
fn a_fire_set_down_in_a_fight_drives_night_creatures_off_but_not_a_goose() {
    for (kind, is_driven_off) in [("slime", true), ("skeleton", true), ("goose", false)] {
        let mut play = with(kind)
            .with_creature(Vec2::X * 60.0, |creature| creature.stance = Stance::Attack)
            .carrying(&[("campfire", 1)]);
        play.send(PlayerCommand::Use(Vec2::NEG_X * 20.0));
        play.wait(5.0);
        assert_eq!(
            play.half_hearts() == 10 && play.offset().length() > 60.0,
            is_driven_off,
            "{kind}"
        );
    }
}

#[test]
fn a_hunt_ends_in_a_meal() {
    let mut play = beside("chicken")
        .carrying(&[("bone_club", 1), ("campfire", 1)])
        .given(|game| {
            (game.vitals.half_hearts, game.vitals.food) = (4, Share::try_from(0.3).unwrap())
        });
    strike(&mut play);
    play.wait(1.5);
    let drumstick = play.lying("drumstick")[0].0;
    let mut play = play.standing_at(drumstick.x, drumstick.y);
    let commands = [
        PlayerCommand::Interact,
        PlayerCommand::Interact,
        PlayerCommand::Select(1),
        PlayerCommand::Use(Vec2::Y * 30.0),
        PlayerCommand::Craft("roast_chicken".into()),
    ];
    for command in commands {
        play.send(command);
    }
    play.send(PlayerCommand::Consume(
        play.slots()
            .find(|item| item == "roast_chicken".into())
            .unwrap(),
    ));
    assert!(play.get::<Vitals>().food.get() > 0.7 && play.half_hearts() == 6);
}

#[test]
fn a_bandage_mends_two_hearts_and_a_salve_all() {
    for (item, half_hearts) in [("bandage", 5), ("salve", 10)] {
        let mut play = Island::meadow()
            .play()
            .carrying(&[(item, 1)])
            .given(|game| game.vitals.half_hearts = 1);
        play.send(PlayerCommand::Use(Vec2::X));
        assert_eq!(play.half_hearts(), half_hearts);
    }
}

#[test]
fn reloading_in_the_middle_of_a_fight_changes_nothing() {
    let arena = Rect::new(-140.0, -140.0, 100.0, 140.0);
    let spawner = |island: Island, kind| {
        island.area(
            "spawner",
            "",
            arena,
            &[("creature", kind), ("cap", "3"), ("delay", "1")],
        )
    };
    let island = ["goose", "slime", "skeleton", "rabbit", "cow"]
        .into_iter()
        .fold(Island::beach(), spawner);
    let island = (0..8).fold(island, |island, i| {
        island.prop(
            "rock_large",
            (i * 67 % 200 - 110) as f32,
            (i * 43 % 220 - 90) as f32,
        )
    });
    // So few nodes that searches are always waiting their turn.
    let files = edited(
        island.creature("mimic", 70.0, 0.0).files(),
        "assets/data/tuning.ron",
        "nodes_a_tick: 2000",
        "nodes_a_tick: 1",
    );
    let mut play = Play::new(files)
        .carrying(&[("moon_blade", 1)])
        .standing_at(52.0, -4.0)
        .given(|game| game.vitals.half_hearts = 2);
    play.wait(0.1);

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut walk = Vec2::ZERO;
    let mut tick = 0;
    let reports = assert_reloading_changes_nothing(play, 5000, || {
        tick += 1;
        let mut anywhere = || Vec2::from_angle(rng.random_range(0.0..6.3));
        walk = if tick % 40 == 0 { anywhere() } else { walk };
        let commands = [
            (3, PlayerCommand::Interact),
            (11, PlayerCommand::Use(anywhere())),
            (97, PlayerCommand::Dodge),
        ];
        Intent {
            walk,
            commands: commands
                .into_iter()
                .filter(|(every, _)| tick % every == 0)
                .map(|(_, command)| command)
                .collect(),
            ..default()
        }
    });
    let told = format!("{reports:?}");
    for kind in [
        "CreatureHurt",
        "CreatureDied",
        "PlayerStruck",
        "PlayerDied",
        "kind: \"mimic\"",
    ] {
        assert!(told.contains(kind), "the fight never got as far as {kind}");
    }
}

#[test]
fn the_developers_keys_kill_restore_and_skip_time() {
    let mut play = Island::meadow()
        .play()
        .given(|game| game.vitals.half_hearts = 3);
    play.send(PlayerCommand::Cheat(Cheat::Restore));
    play.send(PlayerCommand::Cheat(Cheat::SkipAnHour));
    assert_eq!((play.half_hearts(), play.hour().round()), (10, 9.0));
    play.send(PlayerCommand::Cheat(Cheat::Die));
    assert_eq!(play.snapshot().player.activity, Activity::Dying);
}

#[test]
fn holding_use_charges_a_spin_that_hits_all_round_and_is_paid_from_a_meter_that_hits_refill() {
    let island = Island::meadow().creature("cow", 200.0, 0.0);
    let mut play = island.play().carrying(&[("moon_blade", 1)]);
    let holding = Intent {
        using: Some(Vec2::X),
        ..default()
    };
    let spin = |play: &mut Play| {
        play.reports.clear();
        play.wait(0.5);
        play.hold(holding.clone(), 1.0);
        play.wait(0.4);
        play.heard(Report::Spun)
    };
    play.hold(holding.clone(), 1.0);
    play = play.with_creature(Vec2::new(-30.0, 0.0), |_| {});
    play.wait(0.3);
    assert_eq!(
        play.creature().1.health,
        2,
        "the cow behind the player is struck"
    );
    assert_eq!([spin(&mut play), spin(&mut play)], [true, false]);

    play = play.with_creature(Vec2::new(20.0, 0.0), |cow| cow.health = 200);
    play.swing(Vec2::X);
    assert_near(play.get::<Vitals>().spin.get(), 0.17, 0.001);
}

#[test]
fn a_missile_hurts_from_afar_unless_it_is_sidestepped_or_a_wall_stops_it() {
    let spitting = || {
        let mut play = Island::meadow().creature("cobra", 70.0, 0.0).play();
        play.wait_until(5.0, |play| {
            play.creature().1.state == CreatureState::Lunging
        });
        play
    };
    let wall = Island::meadow().creature("cobra", 70.0, 0.0).area(
        "solid",
        "",
        Rect::new(20.0, -20.0, 24.0, 20.0),
        &[],
    );
    let mut still = spitting();
    let mut stepping = spitting();
    let mut sheltered = spitting().reloaded_with(wall.files());
    still.wait(1.0);
    stepping.walk(Vec2::Y, 1.0);
    sheltered.wait(1.0);
    assert_eq!(
        [
            still.half_hearts(),
            stepping.half_hearts(),
            sheltered.half_hearts()
        ],
        [9, 10, 10]
    );
}

#[test]
fn a_boar_charges_in_a_straight_line_from_far_off() {
    let mut play = Island::meadow().creature("boar", 70.0, 0.0).play();
    play.wait_until(5.0, |play| {
        play.creature().1.state == CreatureState::WindingUp
    });
    assert!(play.offset().length() > 60.0);
    play.walk(Vec2::Y, 1.4);
    assert!(
        play.creature().0.x < 0.0 && play.creature().0.y.abs() < 5.0 && play.half_hearts() == 10
    );
}

#[test]
fn a_creature_that_shoots_comes_round_a_wall_that_the_player_hides_behind() {
    let mut play = Island::meadow()
        .creature("monkey", 300.0, 0.0)
        .play()
        .built("wood_wall", &[(0, 1), (0, 2)])
        .with_creature(Vec2::X * 70.0, |monkey| {
            monkey.stance = archipelago_content::Stance::Attack
        });
    play.wait_until(6.0, |play| play.heard(Report::PlayerStruck));
}
