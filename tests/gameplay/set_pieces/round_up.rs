use archipelago_content::TICKS_PER_SECOND;
use archipelago_sim::set_pieces::round_up::{Herd, HerdBody};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

fn herd(play: &Play) -> &Herd {
    let SetPieceState::RoundUp(herd) = &play.get::<SetPieceRun>().state else {
        unreachable!()
    };
    herd
}

/// With its first two cows put on open ground, east of the start.
fn with_two_cows(change: impl FnOnce(Vec2, &mut [HerdBody])) -> Play {
    with_state(started("roundup"), |state| {
        let SetPieceState::RoundUp(herd) = state else {
            unreachable!()
        };
        herd.bodies.retain(|body| body.kind == "cow".into());
        herd.bodies.truncate(2);
        change(SHIPPED.levels["roundup".into()].start, &mut herd.bodies);
    })
}

#[test]
fn the_charm_pulls_what_is_near_only_while_use_is_held() {
    let apart = |using| {
        let mut play = with_two_cows(|start, cows| cows[0].at = start + Vec2::Y * 60.0);
        play.hold(Intent { using, ..default() }, 0.6);
        herd(&play).bodies[0].at.distance(START + play.position())
    };
    assert!(apart(Some(Vec2::X)) < 40.0 && apart(None) > 52.0);
}

#[test]
fn bodies_at_full_speed_bounce_and_never_pass_through_each_other() {
    let mut play = with_two_cows(|start, cows| {
        for (cow, side) in cows.iter_mut().zip([-1.0, 1.0]) {
            cow.at = start + Vec2::new(20.0 * side, 40.0);
            cow.velocity = Vec2::X * -1000.0 * side;
        }
    });
    for _ in 0..30 {
        play.step(default());
        assert!(herd(&play).bodies[1].at.x - herd(&play).bodies[0].at.x > 10.0);
    }
    assert!(
        herd(&play).bodies[0].velocity.x < -20.0
            && play
                .reports
                .iter()
                .any(|report| matches!(report, Report::BodyKnocked { .. }))
    );
}

#[test]
fn however_they_are_dragged_about_no_body_enters_a_solid_and_bales_come_to_a_dead_stop() {
    let mut play = started("roundup");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let reachable = &SHIPPED.levels["roundup".into()].reachable;
    play = with_state(play, |state| {
        let SetPieceState::RoundUp(herd) = state else {
            unreachable!()
        };
        herd.bodies.sort_by_key(|body| body.kind != "cow".into());
        let cows = herd
            .bodies
            .iter()
            .filter(|body| body.kind == "cow".into())
            .count();
        herd.bodies.drain(1..cows);
        for (body, index) in herd.bodies[1..].iter_mut().zip(0u8..) {
            body.at = SHIPPED.levels["roundup".into()].start
                + Vec2::new(f32::from(index) * 19.0 - 57.0, 40.0);
        }
    });
    for _ in 0..60 {
        let walk = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
        for _ in 0..90 {
            let before: Vec<Vec2> = herd(&play).bodies.iter().map(|body| body.at).collect();
            play.step(Intent {
                using: Some(walk),
                ..Intent::walking(walk)
            });
            for (body, was) in herd(&play).bodies.iter().zip(before) {
                assert!(
                    body.at.distance(was) < 8.0
                        && reachable
                            .nearest(body.at, 8.0, |_, &is_open| is_open)
                            .is_some(),
                    "{body:?}"
                );
            }
        }
    }
    play.wait(4.0);
    let bales = |play: &Play| Vec::from_iter(herd(play).bodies[1..].iter().map(|bale| bale.at));
    let rested = bales(&play);
    play.wait(0.5);
    assert!(
        bales(&play)
            .iter()
            .zip(rested)
            .all(|(now, then)| now.distance(then) < 0.02)
    );
}

#[test]
fn the_score_falls_with_time_and_with_each_bale_in_the_pen() {
    let Rules::RoundUp(rules) = rules("roundup") else {
        unreachable!()
    };
    let mut herd = herd(&started("roundup")).clone();
    assert_eq!(
        (
            herd.score(0, rules),
            herd.score(60 * u64::from(TICKS_PER_SECOND), rules)
        ),
        (3000, 2400)
    );
    for bale in herd
        .bodies
        .iter_mut()
        .filter(|body| body.kind == "hay_bale".into())
        .take(2)
    {
        bale.is_penned = true;
    }
    assert_eq!(herd.score(0, rules), 2400);
}
