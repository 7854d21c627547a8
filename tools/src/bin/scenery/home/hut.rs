//! The old man's hut.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Size, drawn, grid, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::flotsam::DRIFTWOOD;
use crate::{
    prop::{save_footprint, save_stills},
    rock::rock,
};

const HUT: Size = (72, 66);
pub const STRAW: [Colour; 5] = [
    WOOD[1],
    WOOD[2],
    WOOD[3],
    mix(WOOD[4], FIRE[3], 25),
    mix(FIRE[4], SAND[3], 55),
];

pub fn save() -> Result<()> {
    save_stills("hut", [hut()])?;
    let corners = [(15., 48.), (57., 48.), (15., 59.), (57., 59.)].map(|centre| (centre, (7., 7.)));
    let walls = [
        ((36., 47.), (26., 6.)),
        ((36., 53.), (28., 12.)),
        ((36., 60.), (26., 6.)),
    ];
    save_footprint("hut", HUT, &[&corners[..], &walls].concat())
}

fn hut() -> Picture {
    drawn(HUT, |hut| {
        hut.layer(WOOD[0], |walls| walls.paint(boards));
        door_and_window(hut);
        let roof = drawn(HUT, |roof| roof.layer(WOOD[0], thatch));
        hut.darken(&DRIFTWOOD, |x, y| roof.is_painted(x, y - 4));
        hut.darken(&WOOD, |x, y| roof.is_painted(x, y - 3));
        hut.stamp(&roof, 0, 0);
        let chimney = "
                44444433
                3aaaaaa2
                33333222
                .221111.
                .332321.
                .322221.
                .213312.
                .332221.
                .331321.
                .22221..";
        hut.layer(STONE[0], |stack| {
            stack.place(&grid(chimney, &STONE, &STONE), (51., 8.))
        });
        for (x, seed) in [(11., 2), (61., 3)] {
            rock(hut, (x, 65.), (8., 5.), &STONE, seed);
        }
    })
}

fn boards(x: f32, y: f32) -> Option<Colour> {
    if (x - 36.).abs() > 27. || !(30.0..64.).contains(&y) {
        return None;
    }
    let (board, within) = (((x - 9.) / 4.5).floor(), (x - 9.) % 4.5);
    let ramp = if speckle(4, board, 0.) > 0.72 || (x - 36.).abs() > 23. {
        &WOOD
    } else {
        &DRIFTWOOD
    };
    let grain =
        when(noise(2, x, y / 5.) > 0.5, 1.) + when(y > 61. + 2. * speckle(1, board, 0.), 1.);
    Some(tone(ramp, if within > 3.5 { 1. } else { 3. - grain }))
}

fn door_and_window(hut: &mut Picture) {
    hut.layer(WOOD[0], |door| {
        door.paint(|x, y| {
            let arch = reach((x, y.min(49.)), (36., 49.), (7., 7.));
            let level =
                3. - when((x - 30.) % 3. < 1., 1.) - when(y < 46. || (y - 58.).abs() < 1., 1.);
            (arch < 1. && y < 63.).then(|| {
                if arch > 0.8 {
                    WOOD[3]
                } else {
                    tone(&SEA, level)
                }
            })
        });
        door.place(&grid("43 32", &FIRE, &[]), (40., 55.));
    });
    hut.layer(STONE[0], |step| {
        step.place(
            &grid("44444444433333 23322222222211", &STONE, &[]),
            (36., 64.),
        )
    });

    let porthole = "..cccb.. .c4443b. c44a433b c44a333b caaaaaaa b43a322a .b3a22a. ..baaa..";
    hut.layer(WOOD[0], |window| {
        window.place(&grid(porthole, &FIRE, &WOOD[2..]), (20., 50.))
    });
    hut.layer(WOOD[0], |flowerbox| {
        flowerbox.place(&grid("44444444443 32222222221", &WOOD, &[]), (20., 59.))
    });
    hut.place(
        &grid(
            ".a..b..a.c. a3a3c2b3a32 23232232221",
            &LEAF,
            &[BLOOM[3], FIRE[4], FIRE[1]],
        ),
        (20., 56.),
    );

    hut.layer(WOOD[0], |buoy| {
        buoy.paint(|x, y| {
            let (dx, dy) = (x - 53., y - 52.);
            let ramp = if dx * dy > 0. {
                [FIRE[1], FIRE[2]]
            } else {
                [SNOW[1], SNOW[3]]
            };
            (2.6..5.4)
                .contains(&dx.hypot(dy))
                .then(|| ramp[usize::from(dx + dy < 2.)])
        });
    });
}

/// Courses of straw, each overhanging the one below.
fn thatch(roof: &mut Picture) {
    for (course, hem) in [(0, 41.), (1, 32.), (2, 23.), (3, 14.)] {
        let straw = drawn(HUT, |straw| {
            straw.paint(|x, y| {
                let half_width = 16. + 18.5 * ((y - 5.).max(0.) / 31.).min(1.).powf(0.7);
                let u = (x - 36.) / half_width;
                let strand = u * 24.;
                let hem =
                    hem - 4. * u.powi(4) - 1.5 * u * u + 1.5 * noise(course, strand / 1.3, 0.);
                let level = 3.3 - 0.9 * u - when(u > 0.68, 0.6)
                    + 0.9 * noise(course + 9, strand, y / 7.)
                    + when(hem - y < 3.5, 0.5);
                (u.abs() < 1. && y < hem && y > 5. + 1.5 * u * u).then(|| tone(&STRAW, level))
            });
        });
        roof.darken(&STRAW, |x, y| straw.is_painted(x, y - 2));
        roof.darken(&STRAW, |x, y| straw.is_painted(x, y - 1));
        roof.stamp(&straw, 0, 0);
    }
    roof.layer(WOOD[1], |ridge| {
        ridge.limb(&[(17., 4.), (36., 8.), (55., 4.)], (1.7, 1.7), |spot| {
            if spot.x % 8. < 1. {
                WOOD[1]
            } else {
                tone(&DRIFTWOOD, 3.2 + 1.6 * spot.light)
            }
        });
    });
}
