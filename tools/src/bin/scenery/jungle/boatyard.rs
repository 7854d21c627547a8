//! The boatbuilder's shed, and the holed boat on its trestles.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{Colour, FIRE, INK, LEAF, SAND, SEA, STONE, WOOD},
    picture::Picture,
};

use super::leaf::{LUSH, creeper};
use crate::prop::save_stills;

const THATCH: [Colour; 5] = [
    WOOD[0],
    mix(WOOD[2], LEAF[1], 35),
    mix(WOOD[3], LEAF[3], 30),
    mix(WOOD[4], LEAF[4], 30),
    mix(SAND[3], LEAF[5], 40),
];

pub fn save() -> anyhow::Result<()> {
    save_stills("boat_wreck", [boat_wreck()])?;
    save_stills("boat_shed", [shed()])
}

fn pole(picture: &mut Picture, from: Point, to: Point, radius: f32) {
    picture.layer(WOOD[0], |pole| {
        pole.limb(&[from, to], (radius, radius), |spot| {
            tone(&WOOD[1..], 2.1 + 1.7 * spot.light)
        });
    });
}

fn boat_wreck() -> Picture {
    drawn((68, 44), |boat| {
        for x in [19., 46.] {
            pole(boat, (x - 2., 32.), (x - 6., 41.5), 1.4);
            pole(boat, (x + 2., 32.), (x + 6., 41.5), 1.4);
            pole(boat, (x - 7., 35.), (x + 7., 35.), 1.4);
        }
        boat.layer(WOOD[0], |picture| picture.paint(hull));
        pole(boat, (35., 14.), (34., 3.), 1.7);
        boat.place(
            &grid(".11.. 11110 .1100 .10.0 .10.. .0...", &FIRE, &[]),
            (37., 8.),
        );
    })
}

fn hull(x: f32, y: f32) -> Option<Colour> {
    let along = (x - 31.) / if x < 31. { 29. } else { 34. };
    let beam = 6.5 * (1. - along * along).max(0.).powf(0.6);
    let sheer = 14. - 4. * along.max(0.).powi(2);
    let (down, keel) = (y - sheer - beam, 33. - 17. * along.abs().powi(4));
    if along.abs() > 1. || y < sheer - beam || y > keel {
        return None;
    }
    let hole = reach(
        (x + 5. * speckle(4, 0., down / 2.), y),
        (36., 27.),
        (7.5, 4.2),
    );
    Some(match down {
        _ if y < sheer - beam + 1.5 => WOOD[4],
        ..-1.5 if (x - 19.).abs() < 2.5 || (x - 47.).abs() < 2. => WOOD[3],
        ..-1.5 => WOOD[1 + usize::from(x % 6. < 1.5)],
        ..0.5 => WOOD[4],
        _ if hole < 1. => [INK[0], WOOD[1]][usize::from(x % 6. < 1.5)],
        _ if hole < 1.2 => SAND[3],
        ..4. if noise(3, x / 4., y / 2.) < 0.55 => SEA[2 + usize::from(down < 2.5)],
        _ => tone(
            &WOOD,
            3. - when(down % 4. < 1., 1.) - when(keel - y < 4., 1.),
        ),
    })
}

fn shed() -> Picture {
    drawn((88, 76), |shed| {
        shed.layer(WOOD[0], |wall| {
            wall.paint(|x, y| {
                let level = 2. - when(x % 4. < 1., 1.) - when(y < 47., 1.);
                ((14.0..74.).contains(&x) && (34.0..68.).contains(&y)).then(|| tone(&WOOD, level))
            });
        });
        let saw = "aaa33333333333 a.a22222222222 aaa2.2.2.2.2..";
        shed.layer(WOOD[0], |tool| {
            tool.place(&grid(saw, &STONE[1..], &WOOD[4..]), (31., 51.))
        });
        shed.layer(WOOD[0], |ring| {
            ring.paint(|x, y| {
                let colour = if (x - 60.) * (y - 54.) > 0. {
                    FIRE[1]
                } else {
                    SAND[4]
                };
                (2.8..6.)
                    .contains(&(x - 60.).hypot(y - 54.))
                    .then_some(colour)
            });
        });
        for x in [22., 45.] {
            pole(shed, (x, 63.), (x, 71.), 1.2);
        }
        shed.layer(WOOD[0], |bench| {
            bench.block((19., 59.), (30., 6.), WOOD[2]);
            bench.block((19., 59.), (30., 4.), WOOD[4]);
        });
        shed.layer(WOOD[0], |toy| {
            toy.place(
                &grid(
                    "..a... ..aa.. ..aaa. ..0... 111111 .1111.",
                    &FIRE,
                    &SAND[4..],
                ),
                (42., 58.),
            )
        });
        for x in [12., 76.] {
            pole(shed, (x, 36.), (x, 73.), 2.);
        }
        for (top, half_width) in [(27., 36.), (16., 31.), (6., 26.)] {
            let course = drawn((88, 76), |course| {
                course.paint(|x, y| {
                    let (down, straw) = (y - top, (x - 44.) / (1. + y / 90.));
                    let inside = (0.0..13. + 3. * speckle(2, x / 2., top)).contains(&down)
                        && (x - 44.).abs() < half_width + down * 0.4;
                    let level = 3.6 - (x - 20.) / 60. + 1.1 * noise(5, straw, top + down / 9.)
                        - when(down > 12., 1.);
                    inside.then(|| tone(&THATCH, level.max(1.)))
                });
            });
            shed.darken(&THATCH[1..], |x, y| course.is_painted(x, y - 3));
            shed.stamp(&course.outlined(THATCH[0]), 0, 0);
        }
        pole(shed, (15., 5.), (73., 5.), 1.8);
        creeper(shed, (8., 32.), 22., &LUSH);
        creeper(shed, (70., 8.), 20., &LUSH);
    })
}
