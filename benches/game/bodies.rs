//! Moving bodies among static meshes, against rapier2d.

use std::f32::consts::TAU;

use archipelago_content::TICK_SECONDS;
use archipelago_geometry::{
    broad_phase::BroadPhase,
    crowd::{Body, Crowd},
    sat::overlap,
    shape::{Circle, Convex},
    slide,
};
use bevy::math::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::table::{Row, Samples};

const BODIES: usize = 5000;
const MESHES: usize = 2000;
/// They stand on a square lattice, about as thick as trees in a wood.
const MESHES_A_ROW: usize = 45;
const SPACING: f32 = 60.0;
const RADIUS: f32 = 5.0;
const SPEED: f32 = 60.0;
const TICKS: usize = 600;
const TICKS_BETWEEN_TURNS: usize = 120;

type Triangle = [Vec2; 3];

struct Scene {
    meshes: Vec<Vec<Triangle>>,
    solids: BroadPhase<usize>,
    starts: Vec<Vec2>,
}

trait Engine {
    fn step(&mut self, velocities: &[Vec2]);
    fn bodies(&self) -> Vec<Body<usize>>;
}

/// The time of a step, and the deepest overlaps after any step: with a mesh, and with another body.
struct Outcome {
    ms: f64,
    in_meshes: f32,
    in_bodies: f32,
}

pub fn rows() -> Vec<Row> {
    let scene = Scene::new();
    let ours = scene.run(Ours {
        solids: &scene.solids,
        crowd: Crowd::default(),
        bodies: bodies_at(scene.starts.iter().copied()),
    });
    let summary = |outcome: &Outcome| {
        format!(
            "{:.2} ms, {:.2} px into meshes, {:.2} px into bodies",
            outcome.ms, outcome.in_meshes, outcome.in_bodies
        )
    };
    let mut rows = vec![Row::note("5,000 bodies among 2,000 meshes", summary(&ours))];
    for (settings, peer) in peers(&scene) {
        let deepest = |outcome: &Outcome| f64::from(outcome.in_meshes.max(outcome.in_bodies));
        rows.push(Row::at_least(
            format!("... speed against {settings}"),
            peer.ms / ours.ms,
            2.0,
            summary(&peer),
        ));
        rows.push(Row::at_most(
            "... and the deepest overlap against its",
            deepest(&ours) / deepest(&peer),
            1.0,
            "",
        ));
    }
    rows
}

fn bodies_at(places: impl Iterator<Item = Vec2>) -> Vec<Body<usize>> {
    places
        .enumerate()
        .map(|(id, at)| Body {
            id,
            at,
            radius: RADIUS,
            weight: 1.0,
        })
        .collect()
}

impl Scene {
    fn new() -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let middle = |mesh: usize| {
            Vec2::new((mesh % MESHES_A_ROW) as f32, (mesh / MESHES_A_ROW) as f32) * SPACING
        };
        let rock = |centre: Vec2| {
            let rim = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|sixth| {
                centre + Vec2::from_angle(sixth * TAU / 6.0) * rng.random_range(5.0..16.0)
            });
            (0..rim.len())
                .map(|corner| [centre, rim[corner], rim[(corner + 1) % rim.len()]])
                .collect()
        };
        let meshes: Vec<Vec<Triangle>> = (0..MESHES).map(middle).map(rock).collect();
        let gaps = [Vec2::X, Vec2::Y, Vec2::ONE].map(|side| side * SPACING / 2.0);
        Self {
            solids: meshes
                .iter()
                .map(|mesh| mesh.iter().copied().map(Convex::polygon).collect())
                .collect(),
            starts: (0..BODIES)
                .map(|body| middle(body % MESHES) + gaps[body / MESHES])
                .collect(),
            meshes,
        }
    }

    fn run(&self, mut engine: impl Engine) -> Outcome {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        let mut velocities = Vec::new();
        let mut steps = Samples::default();
        let mut crowd = Crowd::default();
        let mut in_meshes = 0f32;
        let mut in_bodies = 0f32;
        for tick in 0..TICKS {
            if tick % TICKS_BETWEEN_TURNS == 0 {
                velocities = (0..BODIES)
                    .map(|_| Vec2::from_angle(rng.random_range(0.0..TAU)) * SPEED)
                    .collect();
            }
            steps.time(|| engine.step(&velocities));
            let bodies = engine.bodies();
            crowd.gather(&bodies);
            for body in bodies {
                let shape = body.shape();
                let mut pieces = Vec::new();
                self.solids.collect(shape.bounds(), &mut pieces);
                let depth =
                    |other: Convex| overlap(&shape, &other).map_or(0.0, |overlap| overlap.depth);
                in_meshes = pieces.into_iter().map(depth).fold(in_meshes, f32::max);
                in_bodies = crowd
                    .neighbours(body, 0.0)
                    .map(Body::shape)
                    .map(depth)
                    .fold(in_bodies, f32::max);
            }
        }
        Outcome {
            ms: steps.mean(),
            in_meshes,
            in_bodies,
        }
    }
}

/// What the simulation does for each creature, once it has chosen a velocity.
struct Ours<'a> {
    solids: &'a BroadPhase<usize>,
    crowd: Crowd<usize>,
    bodies: Vec<Body<usize>>,
}

impl Engine for Ours<'_> {
    fn step(&mut self, velocities: &[Vec2]) {
        self.crowd.gather(&self.bodies);
        for (body, velocity) in self.bodies.iter_mut().zip(velocities) {
            let circle = Circle {
                centre: body.at,
                radius: body.radius,
            };
            let move_and_slide = |motion| {
                slide::move_and_slide(circle, motion, |area, found| {
                    self.solids.collect(area, found)
                })
            };
            body.at = self
                .crowd
                .walk(*body, velocity * TICK_SECONDS, move_and_slide)
                .unwrap_or(body.at);
        }
    }

    fn bodies(&self) -> Vec<Body<usize>> {
        self.bodies.clone()
    }
}

#[cfg(not(feature = "peers"))]
fn peers(scene: &Scene) -> Vec<(&'static str, Outcome)> {
    eprintln!(
        "add `--features peers` to give the {} meshes to rapier2d too",
        scene.meshes.len()
    );
    Vec::new()
}

#[cfg(feature = "peers")]
fn peers(scene: &Scene) -> Vec<(&'static str, Outcome)> {
    use rapier2d::prelude::{
        ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector,
    };

    struct Rapier(PhysicsWorld, Vec<RigidBodyHandle>);

    impl Engine for Rapier {
        fn step(&mut self, velocities: &[Vec2]) {
            for (&body, velocity) in self.1.iter().zip(velocities) {
                self.0.bodies[body].set_linvel(velocity.to_array().into(), true);
            }
            self.0.step();
        }

        fn bodies(&self) -> Vec<Body<usize>> {
            bodies_at(
                self.1
                    .iter()
                    .map(|&body| self.0.bodies[body].translation().to_array().into()),
            )
        }
    }

    let with_iterations = |iterations| {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        let settings = &mut world.integration_parameters;
        settings.length_unit = 16.0;
        settings.num_solver_iterations = iterations;
        settings.max_ccd_substeps = 0;
        for mesh in &scene.meshes {
            let corners = mesh
                .iter()
                .flatten()
                .map(|corner| corner.to_array().into())
                .collect();
            let triangles = (0..mesh.len() as u32)
                .map(|index| [0, 1, 2].map(|corner| 3 * index + corner))
                .collect();
            let collider = ColliderBuilder::trimesh(corners, triangles).expect("it has triangles");
            world.colliders.insert(collider.friction(0.0));
        }
        let add = |at: &Vec2| {
            let body = RigidBodyBuilder::dynamic()
                .translation(at.to_array().into())
                .lock_rotations();
            world
                .insert(body, ColliderBuilder::ball(RADIUS).friction(0.0))
                .0
        };
        let bodies = scene.starts.iter().map(add).collect();
        scene.run(Rapier(world, bodies))
    };
    vec![
        ("rapier2d at its fastest", with_iterations(1)),
        ("rapier2d's default solver", with_iterations(4)),
    ]
}
