//! Ways over the water: the mended boat, its mooring post, and the gap in the bridge.

use std::f32::consts::PI;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Size, drawn, encloses, grid, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{Colour, FIRE, INK, SAND, SEA, SNOW, WOOD},
    picture::Picture,
};

use crate::prop::{bobbing, framed, save_looks, save_stills};

const BOAT: Size = (56, 58);
/// As deep as the bridge is wide.
const GAP: Size = (64, 48);
const SWELL_MS: u32 = 240;
const STERN: f32 = 4.;
const BOW: f32 = 53.;
const MAST: f32 = 32.;
pub const CANVAS: [Colour; 4] = [SAND[2], SAND[3], SAND[4], mix(SAND[4], SNOW[3], 60)];
const HEARTWOOD: [Colour; 4] = [WOOD[2], WOOD[3], FIRE[3], FIRE[4]];
const SHADED_WATER: Colour = mix(SEA[2], SEA[3], 30);

const DOCK_POST: &str = "
    .444443.
    44333443
    34444432
    23333221
    43322211
    bbbbbaa1
    1aa11aaa
    bbbbaa11
    aa11baaa
    4332b211
    4322ab11
    43322a11
    33222111
    43221211
    33222111
    .221111.";

pub fn save() -> Result<()> {
    save_looks("boat", [bobbing(SWELL_MS, boat)])?;
    save_stills(
        "dock_post",
        [framed(
            (10, 18),
            &grid(DOCK_POST, &WOOD, &SAND[2..]),
            WOOD[0],
        )],
    )?;
    save_looks("bridge_gap", [bobbing(SWELL_MS, bridge_gap)])
}

fn boat(phase: f32) -> Picture {
    let afloat = drawn(BOAT, |boat| {
        boat.layer(WOOD[0], |rudder| {
            rudder.polygon(&[(3., 39.), (5., 39.), (8., 53.), (2., 53.)], WOOD[2]);
        });
        boat.layer(WOOD[0], |hull| hull.paint(planking));
        boat.line(&[(4., 38.), (12., 39.)], WOOD[4]);
        rig(boat, phase);
    });
    drawn(BOAT, |picture| {
        picture.paint(|x, y| {
            let ring = reach((x, y), (27., 52.), (26. + phase.sin(), 5.4));
            match ring {
                ..0.84 => Some(SHADED_WATER),
                ..1. if noise(2, x / 4. + phase.cos(), y / 2.) > -0.2 => Some(SEA[5]),
                _ => None,
            }
        });
        picture.stamp(&afloat, 0, i32::from(phase >= PI));
    })
}

fn planking(x: f32, y: f32) -> Option<Colour> {
    let along = (x - STERN) / (BOW - STERN);
    let sheer = 42. - 14. * (along - 0.4).powi(2);
    let half_beam = 4.6 * (1. - ((along - 0.42) / 0.58).powi(2)).max(0.).powf(0.6);
    let keel =
        54.5 - 16. * ((along - 0.6).max(0.) / 0.4).powi(3) - 70. * (0.2 - along).max(0.).powi(2);
    if !(0.0..1.).contains(&along) || y < sheer - half_beam - 1. || y > keel {
        return None;
    }
    let down = y - sheer - half_beam * 0.7;
    let inboard = y - sheer + half_beam;
    let thwart = (x - 17.).abs() < 2. || (x - MAST).abs() < 3.;
    let mended = (x - 21. - when(down > 6., 3.)).abs() < 6. && down > 4.;
    let seam = when((down - 4.) % 3. > 2., 1.);
    Some(match down {
        ..0. if inboard < 0.5 || x < STERN + 1.5 => WOOD[4],
        ..0. if thwart && inboard > 1.5 => WOOD[3],
        ..0. => tone(&WOOD, 1. + when(inboard > 3.5 && x % 5. > 1., 1.)),
        ..1.5 => WOOD[4],
        ..4. => tone(&SEA, 2. - when(down < 2.4, 1.)),
        _ if keel - y < 1.5 => WOOD[1],
        _ if mended => tone(&HEARTWOOD, 3. - seam * 2. - when(down > 7., 1.)),
        _ => tone(&WOOD, 3. - seam - when(keel - y < 4., 1.)),
    })
}

fn rig(boat: &mut Picture, phase: f32) {
    boat.line(&[(MAST, 6.), (BOW - 1., 36.)], WOOD[1]);
    boat.layer(INK[2], |jib| {
        jib.paint(|x, y| {
            let level = 3.4 - (y - 12.) / 22. - when(x < 38., 0.8);
            encloses(
                &[(36., 12.), (49., 32.), (42., 31.), (36., 33.), (37.5, 24.)],
                (x, y),
            )
            .then(|| tone(&CANVAS, level))
        });
    });
    boat.layer(INK[2], |sail| {
        sail.paint(|x, y| {
            let drop = (y - 6.) / 26.;
            let leech = 2. + 21. * drop + (4.4 + 0.7 * phase.sin()) * (drop * PI).sin();
            let aft = (MAST - 1. - x) / leech;
            let level = 1.3 + 3. * aft.max(0.).sqrt() - when((y + aft * 2.) % 7. < 1., 0.8);
            let striped = (20.0..24.).contains(&(y - 1.5 * (aft * PI).sin()));
            let colour = if striped {
                tone(&FIRE, (level / 1.7).max(1.))
            } else {
                tone(&CANVAS, level)
            };
            ((0.0..1.).contains(&drop) && (0.0..1.).contains(&aft)).then_some(colour)
        });
        sail.place(
            &grid("1a1a1 a111a 11110 a0a0a", &SNOW[..2], &[SAND[0]]),
            (24., 15.),
        );
    });
    boat.layer(WOOD[0], |spars| {
        spars.limb(&[(MAST, 33.), (8., 33.)], (1., 1.), |spot| {
            tone(&WOOD, 3. + spot.light)
        });
        spars.limb(&[(MAST, 41.), (MAST, 2.5)], (1.3, 1.), |spot| {
            tone(&WOOD, 3.6 + 2. * spot.light)
        });
    });
    boat.paint(|x, y| {
        let out = (x - MAST - 2.) / 9.;
        let across = y - 3. - 1.3 * out * (out * 5. - 2. * phase).sin();
        ((0.0..1.).contains(&out) && across.abs() < 1.9 - 1.4 * out)
            .then(|| tone(&FIRE, 1. + when(across < 0., 1.)))
    });
}

/// Open water to lay over a whole deck, which shows through at either side.
fn bridge_gap(phase: f32) -> Picture {
    let splintered =
        |seed, y: f32| 7. + 5. * noise(seed, 0., y / 7.) + 3. * speckle(seed, 0., y / 2.);
    let from_deck =
        |x: f32, y: f32| (x - splintered(4, y)).min(GAP.0 as f32 - x - splintered(9, y));
    drawn(GAP, |gap| {
        gap.paint(|x, y| {
            let beside_deck = !(2.0..46.).contains(&y);
            match from_deck(x, y) {
                ..0. => None,
                ..2.5 if beside_deck => Some(SEA[3]),
                ..1.5 => Some(WOOD[4]),
                ..2.5 => Some(WOOD[0]),
                _ if from_deck(x - 2., y - 3.) < 3. && x < 32. && y > 4. => Some(SHADED_WATER),
                _ => Some(SEA[3]),
            }
        });
        for (at, delay) in [
            ((30., 5.), 0.),
            ((42., 19.), 2.),
            ((23., 31.), 4.),
            ((36., 44.), 1.),
        ] {
            let reach = 3.6 * (phase + delay).sin();
            gap.paint(|x, y| {
                let out = (x - at.0).abs();
                (out < reach && y.floor() == at.1 + when(out > 2., 1.)).then_some(SEA[4])
            });
        }
        let bob = when(phase >= PI, 1.);
        let timbers = [
            [(12., 10.), (22., 11.)],
            [(12., 38.), (17., 38.)],
            [(52., 10.), (47., 10.)],
            [(52., 38.), (41., 36.)],
            [(27., 20. + bob), (36., 26. + bob)],
        ];
        for timber in timbers {
            gap.limb(&timber.map(|(x, y)| (x + 1., y + 2.)), (2.2, 2.), |_| {
                SHADED_WATER
            });
            gap.layer(WOOD[0], |beam| {
                beam.limb(&timber, (1.7, 1.2), |spot| {
                    tone(&WOOD, 2.6 + 1.5 * spot.light)
                })
            });
        }
    })
}
