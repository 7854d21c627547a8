//! The kraken's thrashing arms.

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, mix, tone},
    palette::{BLOOM, Colour, INK, SAND},
    picture::Picture,
    sheet::save_variants,
};

use super::surf::{foam, spray, wash};
use crate::prop::bobbing;

const FRAME: Size = (56, 72);
const ROOT: Point = (28., 63.);
pub const HIDE: [Colour; 4] = [BLOOM[0], BLOOM[1], mix(BLOOM[1], BLOOM[2], 55), BLOOM[2]];

/// A pixel's length of the arm.
pub struct Joint {
    at: Point,
    radius: f32,
    /// The way that its suckers face.
    under: Point,
}

pub fn save() -> anyhow::Result<()> {
    let looks = [(1., 62), (-1., 55)].map(|(side, length)| {
        bobbing(95, |phase| tentacle(&thrashing(side, length, phase), phase))
            .feet(ROOT.0 as i32, ROOT.1 as i32)
    });
    save_variants("tentacle", &looks)
}

/// A wave runs up the arm, and its tip curls toward `side`.
fn thrashing(side: f32, length: u8, phase: f32) -> Vec<Joint> {
    spine((ROOT.0, ROOT.1 - 1.), side, length, 6.8, |along| {
        let wave = (0.25 + 0.75 * along) * (phase - along * 6.).sin();
        let curl = along.powi(4) * (4.8 + 1.5 * (phase + 1.).sin());
        wave + curl - 0.5 * along
    })
}

/// An arm that tapers from a radius of `girth`. `lean` is told how far along it is, from 0 to 1,
/// and gives its angle from upright toward `side`, where the suckers are.
pub fn spine(
    root: Point,
    side: f32,
    length: u8,
    girth: f32,
    lean: impl Fn(f32) -> f32,
) -> Vec<Joint> {
    let mut at = root;
    let joint = |step: u8| {
        let along = f32::from(step) / f32::from(length);
        let (sin, cos) = (side * lean(along)).sin_cos();
        at = (at.0 + sin, at.1 - cos);
        Joint {
            at,
            radius: girth - (girth - 1.1) * along.powf(0.85),
            under: (side * cos, side * sin),
        }
    };
    (0..length).map(joint).collect()
}

/// Draws an outlined arm, with a sucker every `spacing` pixels.
pub fn flesh(picture: &mut Picture, spine: &[Joint], spacing: usize) {
    picture.layer(INK[0], |arm| {
        arm.paint(|x, y| skin(spine, x, y));
        for Joint { at, radius, under } in spine.iter().skip(2).step_by(spacing) {
            let centre = (at.0 + under.0 * radius * 0.7, at.1 + under.1 * radius * 0.7);
            let size = 0.5 + radius * 0.27;
            arm.oval(centre, (size, size), SAND[4]);
            if size > 2.4 {
                arm.oval(centre, (size - 1.5, size - 1.5), BLOOM[1]);
            } else if size > 1.4 {
                arm.dot(centre, BLOOM[1]);
            }
        }
    });
}

fn tentacle(spine: &[Joint], phase: f32) -> Picture {
    let mut arm = drawn(FRAME, |arm| flesh(arm, spine, 5));
    wash(&mut arm, ROOT, (9., 3.), phase);
    drawn(FRAME, |picture| {
        foam(picture, ROOT, (13., 8.5), phase);
        picture.stamp(&arm, 0, 0);
        spray(picture, (ROOT.0 - 10., ROOT.1), 11., phase);
        spray(picture, (ROOT.0 + 10., ROOT.1), 9., phase + 3.);
    })
}

fn skin(spine: &[Joint], x: f32, y: f32) -> Option<Colour> {
    let near = spine
        .iter()
        .filter(|joint| (x - joint.at.0).abs().max((y - joint.at.1).abs()) < joint.radius);
    let across = near.map(|joint| {
        (
            joint,
            (x - joint.at.0) / joint.radius,
            (y - joint.at.1) / joint.radius,
        )
    });
    let (joint, u, v) = across.min_by(|a, b| a.1.hypot(a.2).total_cmp(&b.1.hypot(b.2)))?;
    let colour = match u * joint.under.0 + v * joint.under.1 {
        0.45.. => mix(BLOOM[2], BLOOM[3], 45),
        0.2.. => BLOOM[0],
        _ => tone(&HIDE, 1.9 - 1.5 * u - 1.3 * v),
    };
    (u.hypot(v) < 1.).then_some(colour)
}
