use std::f32::consts::TAU;

use archipelago_content::{CollisionMesh, level::Pose};
use archipelago_geometry::{
    broad_phase::BroadPhase,
    crowd::{Body, Crowd},
    outline::trace,
    sat::overlap,
    shape::{Circle, Convex, boxes_touch},
    slide::{is_clear, slide},
};
use archipelago_harness::*;
use archipelago_sim::Intent;
use bevy_math::prelude::*;
use bevy_utils::default;
use parry2d::{math as parry, shape::SharedShape};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn point(rng: &mut Xoshiro256PlusPlus, spread: f32) -> Vec2 {
    Vec2::new(
        rng.random_range(-spread..spread),
        rng.random_range(-spread..spread),
    )
}

/// A circle, or from three to eight points round an ellipse.
fn convex(rng: &mut Xoshiro256PlusPlus) -> Convex {
    let centre = point(rng, 14.0);
    let corners = rng.random_range(2..=8);
    if corners == 2 {
        return Convex::circle(centre, rng.random_range(2.0..16.0));
    }
    let radii = Vec2::new(rng.random_range(3.0..20.0), rng.random_range(3.0..20.0));
    let turn = Vec2::from_angle(rng.random_range(0.0..TAU));
    let angles: Vec<f32> = (0..corners)
        .map(|i| (i as f32 + rng.random_range(0.0..0.8)) / corners as f32 * TAU)
        .collect();
    Convex::polygon(
        angles
            .into_iter()
            .map(|angle| centre + turn.rotate(Vec2::from_angle(angle) * radii)),
    )
}

fn in_parry(shape: &Convex) -> (parry::Pose, SharedShape) {
    match shape {
        Convex::Circle(circle) => (
            parry::Pose::translation(circle.centre.x, circle.centre.y),
            SharedShape::ball(circle.radius),
        ),
        Convex::Polygon(polygon) => {
            let corners = polygon
                .corners()
                .iter()
                .map(|corner| parry::Vector::new(corner.x, corner.y))
                .collect();
            (
                parry::Pose::IDENTITY,
                SharedShape::convex_polyline_unmodified(corners).unwrap(),
            )
        }
    }
}

#[test]
fn overlap_and_depth_agree_with_parry2d() {
    const TOLERANCE: f32 = 0.01;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut overlapping = 0;
    for _ in 0..10_000 {
        let a = convex(&mut rng);
        let b = convex(&mut rng);
        let (a_pose, a_shape) = in_parry(&a);
        let (b_pose, b_shape) = in_parry(&b);
        let theirs = parry2d::query::contact(&a_pose, &*a_shape, &b_pose, &*b_shape, 0.0)
            .unwrap()
            .map_or(0.0, |contact| -contact.dist);
        let ours = overlap(&a, &b);
        let depth = ours.map_or(0.0, |overlap| overlap.depth);
        assert!(
            (depth - theirs).abs() < TOLERANCE,
            "{depth} against {theirs} for {a:?} and {b:?}"
        );
        if let Some(ours) = ours {
            let pushed = a.transformed(bevy_math::Affine2::from_translation(
                ours.normal * (ours.depth + TOLERANCE),
            ));
            assert_eq!(overlap(&pushed, &b), None);
            overlapping += 1;
        }
    }
    assert!(
        (3000..7000).contains(&overlapping),
        "{overlapping} pairs overlapped, which tests too little of one case"
    );
}

#[test]
fn the_broad_phase_finds_what_looking_at_everything_does() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut index = BroadPhase::default();
    let mut all = std::collections::BTreeMap::new();
    for _ in 0..2000 {
        let key = rng.random_range(0..300);
        let at = point(&mut rng, 300.0);
        if rng.random_bool(0.2) {
            index.remove(key);
            all.remove(&key);
        } else {
            let pose = Pose {
                scale: Vec2::splat([1.0, 1.0, 4.0, 30.0][key as usize % 4]),
                ..default()
            };
            let pieces = pose.place(&[convex(&mut rng), convex(&mut rng)], at);
            index.insert(key, pieces.clone());
            all.insert(key, pieces);
        }
        let area = Rect::from_center_size(point(&mut rng, 300.0), Vec2::splat(60.0));
        let mut found = Vec::new();
        index.collect(area, &mut found);
        let expected = Vec::from_iter(
            all.values()
                .flatten()
                .filter(|piece| boxes_touch(piece.bounds(), area)),
        );
        assert!(
            found.len() == expected.len() && expected.iter().all(|piece| found.contains(piece))
        );
    }
}

#[test]
fn the_order_of_obstacles_makes_no_difference_to_a_slide() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..2000 {
        // On whole pixels, so that overlaps tie.
        let mut post = || {
            Convex::rectangle(Rect::from_center_size(
                point(&mut rng, 12.0).round(),
                Vec2::splat(4.0),
            ))
        };
        let mut posts = [post(), post(), post(), post()];
        let body = Circle {
            centre: Vec2::ZERO,
            radius: 5.0,
        };
        let motion = point(&mut rng, 3.0).round();
        let forward = slide(body, motion, &posts);
        posts.reverse();
        assert_eq!(slide(body, motion, &posts), forward);
    }
}

#[test]
fn a_crowd_finds_the_neighbours_that_looking_at_everyone_does() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut crowd = Crowd::default();
    for count in [0, 1, 300, 20] {
        let body = |id| Body {
            id,
            at: point(&mut rng, 200.0),
            radius: rng.random_range(2.0..30.0),
            weight: 1.0,
        };
        let bodies: Vec<_> = (0..count).map(body).collect();
        crowd.gather(&bodies);
        for &own in bodies.iter().chain(&[Body {
            id: -1,
            at: Vec2::splat(-210.0),
            radius: 40.0,
            weight: 1.0,
        }]) {
            let mut found = Vec::from_iter(crowd.neighbours(own, 9.0).map(|other| other.id));
            found.sort_unstable();
            let is_near = |other: &&Body<i32>| {
                other.id != own.id && other.at.distance(own.at) < own.radius + other.radius + 9.0
            };
            assert_eq!(
                found,
                Vec::from_iter(bodies.iter().filter(is_near).map(|other| other.id))
            );
        }
    }
}

#[test]
fn nothing_tunnels_at_ten_times_walking_speed() {
    let speed = format!("speed: {},", SHIPPED.tuning.movement.speed.0);
    let walls = [
        Rect::new(-60.0, -60.0, 60.0, -59.5),
        Rect::new(-60.0, 59.5, 60.0, 60.0),
        Rect::new(-60.0, -60.0, -59.5, 60.0),
        Rect::new(59.5, -60.0, 60.0, 60.0),
    ];
    let pen = walls
        .into_iter()
        .fold(Island::meadow().prop("oak", 30.0, 10.0), |island, wall| {
            island.area("solid", "", wall, &[])
        });
    let mut play = Play::new(edited(
        pen.files(),
        "assets/data/tuning.ron",
        &speed,
        &speed.replace(',', "0,"),
    ));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut fastest = 0.0_f32;
    for _ in 0..500 {
        let walk = Vec2::from_angle(rng.random_range(0.0..TAU));
        for _ in 0..20 {
            let before = play.position();
            play.step(Intent::walking(walk));
            fastest = fastest.max(play.position().distance(before) * 60.0);
            assert!(
                play.position().abs().max_element() < 54.6,
                "out of the pen at {}",
                play.position()
            );
        }
    }
    assert!(fastest >= 9.99 * SHIPPED.tuning.movement.speed.0);
}

#[test]
fn a_fast_body_never_enters_or_crosses_a_shipped_mesh() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let step = 10.0 * SHIPPED.tuning.movement.speed.0 / 60.0;
    for (name, mesh) in SHIPPED.meshes.iter() {
        let pieces: Vec<Convex> = mesh
            .triangles
            .iter()
            .copied()
            .map(Convex::polygon)
            .collect();
        for _ in 0..100 {
            let mut body = Circle {
                centre: Vec2::from_angle(rng.random_range(0.0..TAU)) * 120.0,
                radius: 5.0,
            };
            let motion = (mesh.triangles[0][0] - body.centre).normalize() * step;
            for _ in 0..20 {
                let moved = slide(body, motion, &pieces);
                assert!(
                    is_clear(&Convex::circle(moved, body.radius), &pieces),
                    "inside {name}"
                );
                assert!(
                    is_clear(&Convex::circle(moved.midpoint(body.centre), 0.1), &pieces),
                    "through {name}"
                );
                body.centre = moved;
            }
        }
    }
}

#[test]
fn seams_and_inner_edges_catch_nothing() {
    let tile = |x: f32| {
        [
            [(x, 0.0), (x + 16.0, 0.0), (x, 16.0)],
            [(x + 16.0, 0.0), (x + 16.0, 16.0), (x, 16.0)],
        ]
    };
    let floor: Vec<Convex> = (0..20)
        .flat_map(|i| tile(i as f32 * 16.0))
        .map(|corners| Convex::polygon(corners.map(Vec2::from)))
        .collect();
    let mut body = Circle {
        centre: Vec2::new(8.0, -5.0),
        radius: 5.0,
    };
    for _ in 0..280 {
        let moved = slide(body, Vec2::ONE, &floor);
        assert!(
            (moved - body.centre).abs_diff_eq(Vec2::X, 0.02),
            "caught at {moved}"
        );
        body.centre = moved;
    }
}

#[test]
fn a_player_pressed_into_a_corner_does_not_jitter() {
    let island = Island::meadow()
        .area("solid", "", Rect::new(20.0, -60.0, 40.0, 60.0), &[])
        .area("solid", "", Rect::new(-60.0, 20.0, 40.0, 40.0), &[]);
    let mut play = island.play();
    play.walk(Vec2::ONE, 2.0);
    let settled = play.position();
    for _ in 0..60 {
        play.walk(Vec2::ONE, 1.0 / 60.0);
        assert!(play.position().distance(settled) < 0.02);
    }
}

#[test]
fn the_wreck_rocks_and_trunks_block_with_meshes() {
    for kind in ["wreck", "rock_large", "boulder", "oak"] {
        assert!(matches!(
            SHIPPED.props[kind.into()].solid,
            Some(archipelago_content::Solid::Meshes(_))
        ));
        let mut free = Island::meadow().play();
        let mut blocked = Island::meadow().prop(kind, 0.0, -20.0).play();
        free.walk(Vec2::NEG_Y, 0.5);
        blocked.walk(Vec2::NEG_Y, 0.5);
        assert!(
            blocked.position().distance(free.position()) > 4.0,
            "{kind} was walked through"
        );
    }
}

#[test]
fn tracing_keeps_holes_and_separate_parts_through_an_obj_file() {
    let is_opaque = |pixel: IVec2| {
        (8.0..16.0).contains(&pixel.as_vec2().distance(Vec2::splat(20.0)))
            || pixel.min_element() >= 44
    };
    let mesh = CollisionMesh::from_obj(
        &CollisionMesh::new(trace(IVec2::splat(50), is_opaque).unwrap())
            .unwrap()
            .to_obj(),
    )
    .unwrap();
    let pieces: Vec<Convex> = mesh
        .triangles
        .iter()
        .copied()
        .map(Convex::polygon)
        .collect();
    let is_solid = |x, y| !is_clear(&Convex::circle(Vec2::new(x, y), 0.5), &pieces);
    assert!(is_solid(32.0, 20.0) && is_solid(20.0, 8.0) && is_solid(47.0, 47.0));
    assert!(!is_solid(20.0, 20.0) && !is_solid(40.0, 40.0));
    assert!(
        mesh.triangles.len() < 50,
        "{} triangles is not simplified",
        mesh.triangles.len()
    );
}
