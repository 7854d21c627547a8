use archipelago_content::Stance;
use archipelago_harness::*;
use archipelago_sim::{Report, creatures::CreatureState};
use bevy_math::prelude::*;

const FIELD: Rect = Rect {
    min: Vec2::new(250.0, -100.0),
    max: Vec2::new(450.0, 100.0),
};

fn spawner(properties: &[(&str, &str)]) -> Island {
    Island::meadow().area(
        "spawner",
        "",
        FIELD,
        &[&[("creature", "chicken")], properties].concat(),
    )
}

fn all_killed(play: Play) -> Play {
    play.given(|game| {
        for island in game.islands.values_mut() {
            island.creatures.clear();
        }
    })
}

#[test]
fn a_spawner_keeps_to_its_cap_its_delay_and_its_count() {
    let mut play = spawner(&[("cap", "3"), ("delay", "10"), ("count", "5")]).play();
    play.wait(30.0);
    assert_eq!(play.creatures().len(), 3);
    let mut play = all_killed(play);
    let alive = [9.0, 2.0, 10.0, 60.0].map(|seconds| {
        play.wait(seconds);
        play.creatures().len()
    });
    assert_eq!(alive, [0, 1, 2, 2]);
}

#[test]
fn a_count_of_0_never_runs_out() {
    let mut play = spawner(&[("count", "0"), ("delay", "1")]).play();
    for _ in 0..20 {
        play = all_killed(play);
        play.wait(1.5);
        assert_eq!(play.creatures().len(), 1);
    }
}

#[test]
fn night_creatures_come_at_dusk_and_vanish_at_dawn_leaving_nothing() {
    let mut play = spawner(&[("night", "True"), ("cap", "2"), ("delay", "1")])
        .play()
        .at_hour(19.3);
    play.wait(5.0);
    assert!(play.creatures().is_empty());
    play.wait(4.0);
    assert_eq!(play.creatures().len(), 2);
    let mut play = play.at_hour(5.5);
    play.wait(2.0);
    assert!(play.creatures().is_empty() && play.count_lying("drumstick") == 0);
}

#[test]
fn a_night_creature_that_is_asleep_far_away_vanishes_at_dawn_too() {
    let corner = Rect::new(430.0, -20.0, 450.0, 20.0);
    let island = Island::meadow().area(
        "spawner",
        "",
        corner,
        &[("creature", "chicken"), ("night", "true")],
    );
    let files = edited(
        island.files(),
        "assets/data/tuning.ron",
        "awake_within: 640",
        "awake_within: 128",
    );
    let mut play = Play::new(files).standing_at(340.0, 0.0).at_hour(22.0);
    play.wait(2.0);
    let mut play = play.standing_at(-120.0, 0.0).at_hour(5.3);
    play.wait(1.0);
    assert_eq!(play.creatures().len(), 1);
    play.wait(10.0);
    assert!(play.creatures().is_empty());
}

#[test]
fn nothing_appears_in_a_solid_in_the_sea_on_the_player_or_by_a_fire() {
    let wall = Rect::new(-150.0, -150.0, 0.0, -80.0);
    let fire = Vec2::new(-100.0, 100.0);
    let island = Island::beach()
        .area("solid", "", wall, &[])
        .prop("campfire", fire.x, fire.y);
    let mut play = island
        .area(
            "spawner",
            "",
            Rect::new(-160.0, -160.0, 480.0, 160.0),
            &[("creature", "slime"), ("cap", "60")],
        )
        .play();
    play.wait(3.0);
    let spots = play.reports.iter().filter_map(|report| {
        if let Report::CreatureAppeared { at, .. } = report {
            Some(*at - START)
        } else {
            None
        }
    });
    let spots: Vec<Vec2> = spots.collect();
    assert!(spots.len() >= 15);
    for at in spots {
        assert!(
            !wall.inflate(4.0).contains(at) && at.length() >= 64.0 && at.distance(fire) > 84.0,
            "{at}"
        );
        assert!(
            !play.content.levels["test".into()]
                .terrain
                .is_tidal(START + at),
            "{at}"
        );
    }
}

#[test]
fn each_phase_of_a_boss_switches_on_its_own_spawners() {
    let island = Island::meadow().creature("cow", 80.0, 0.0);
    let island =
        [("chicken", "1"), ("rabbit", "2")]
            .into_iter()
            .fold(island, |island, (kind, phase)| {
                island.area(
                    "spawner",
                    "",
                    FIELD,
                    &[("creature", kind), ("phase", phase)],
                )
            });
    let mut play = Play::new(edited(
        island.files(),
        "assets/data/creatures.ron",
        r#"name: "Cow","#,
        r#"name: "Cow", phases: 2,"#,
    ));
    for (stance, health, helpers) in [
        (Stance::Calm, 8, vec![]),
        (Stance::Flee, 5, vec!["chicken"]),
        (Stance::Flee, 4, vec!["rabbit"]),
    ] {
        play = play.with_creature(Vec2::X * 20.0, |cow| {
            (cow.stance, cow.health) = (stance, health)
        });
        play.wait(0.3);
        let about = play
            .creatures()
            .into_iter()
            .skip(1)
            .filter(|(_, creature)| creature.state != CreatureState::Vanishing);
        assert_eq!(
            Vec::from_iter(about.map(|(_, creature)| creature.kind.as_str())),
            helpers
        );
    }
}

#[test]
fn creatures_far_from_the_player_sleep() {
    let files = edited(
        spawner(&[]).files(),
        "assets/data/tuning.ron",
        "awake_within: 640",
        "awake_within: 200",
    );
    let mut play = Play::new(files);
    let spawned_at = play.creature().0;
    play.wait(20.0);
    assert_eq!(play.creature().0, spawned_at);
    let mut play = play.standing_at(spawned_at.x - 100.0, 0.0);
    play.wait_until(20.0, |play| play.creature().0 != spawned_at);
}

#[test]
fn creatures_go_with_a_spawner_that_is_edited_away() {
    let mut play = spawner(&[]).play().reloaded_with(Island::meadow().files());
    play.wait(2.0);
    assert!(play.creatures().is_empty());
}
