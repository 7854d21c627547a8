//! The lighthouse, dark and lit.

use archipelago_tools::{
    brush::{Brush, Size, curve, drawn, grid, reach, tone, when},
    chance::{noise, speckle},
    palette::{Colour, FIRE, INK, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::frost::{BRASS, RED, SLATE, SNOW_EDGE, heap, icicles, snowed};
use crate::prop::{looping, save_looks, save_stills};

const FRAME: Size = (56, 124);
const AXIS: f32 = 28.;
const WHITEWASH: [Colour; 4] = [SNOW[0], STONE[3], STONE[4], SNOW[3]];

pub fn save() -> anyhow::Result<()> {
    save_stills("lighthouse_dark", [lighthouse(None)])?;
    save_looks("lighthouse", [looping(|phase| lighthouse(Some(phase)))])
}

/// `turn` is the angle of the lens, if it is lit.
pub fn lighthouse(turn: Option<f32>) -> Picture {
    let pane = if turn.is_some() {
        [FIRE[3], FIRE[4]]
    } else {
        [SEA[0], SEA[1]]
    };
    drawn(FRAME, |house| {
        drum(house, (102., 116.), (24., 25.), |_, y, x, light| {
            let course = (y / 5.).floor();
            let along = (x + course * 4.) / 8.;
            let joint = y % 5. < 1. || along.fract() < 0.12;
            tone(
                &SLATE[1..],
                if joint {
                    0.
                } else {
                    0.6 + light * 0.6 + speckle(1, along, course)
                },
            )
        });
        house.layer(SLATE[0], |ledge| heap(ledge, (AXIS, 102.), (24., 6.5)));
        drum(house, (38., 100.), (12., 19.), |_, y, x, light| {
            let worn = when(noise(2, x / 3., y / 1.2) > 0.72, 0.8);
            let level = light - worn - when(y < 45., 1.);
            if (y - 38.) % 25. < 12.5 {
                tone(&RED[1..], level - 0.7)
            } else {
                tone(&WHITEWASH, level)
            }
        });
        for y in [60., 84.] {
            house.layer(INK[1], |window| {
                window.place(
                    &grid(".10. 1100 1000 0000 0000 aaaa", &pane, &SNOW[3..]),
                    (AXIS, y),
                )
            });
        }
        door(house);
        house.layer(INK[1], |gallery| {
            gallery.oval((AXIS, 38.), (18., 5.5), SLATE[1]);
            heap(gallery, (AXIS, 36.), (18., 5.));
        });
        icicles(house, (18., 43.), 21., 6.);
        lantern_room(house, pane, turn);
        railing(house);
        for (x, width) in [(9., 7.), (46., 8.)] {
            house.layer(SNOW_EDGE, |drift| heap(drift, (x, 120.), (width, 3.)));
        }
    })
}

/// An outlined, upright cone frustum. `shader` is given a pixel's place across it from -1 to 1, the
/// row of the ring that it lies on, its column, and its light from 0 to 4.
fn drum(
    picture: &mut Picture,
    rows: (f32, f32),
    radii: (f32, f32),
    shader: impl Fn(f32, f32, f32, f32) -> Colour,
) {
    picture.layer(INK[1], |drum| {
        drum.paint(|x, y| {
            let radius = radii.0 + (radii.1 - radii.0) * (y - rows.0) / (rows.1 - rows.0);
            let u = (x - AXIS) / radius;
            let ring = y - (1. - u * u).sqrt() * radius * 0.27;
            let light = 3.7 - 2.5 * (u + 0.4).abs();
            (y > rows.0 && ring < rows.1).then(|| shader(u, ring.max(rows.0), x, light))
        });
    });
}

fn door(house: &mut Picture) {
    let arched = |x: f32, y: f32, radius: f32| {
        reach((x, y.min(109.)), (AXIS, 109.), (radius, radius)) < 1. && y < 123.
    };
    house.layer(INK[1], |door| {
        door.paint(|x, y| arched(x, y, 8.).then_some(if x < AXIS { STONE[4] } else { STONE[3] }));
        door.paint(|x, y| arched(x, y, 6.).then_some(WOOD[0]));
        door.paint(|x, y| arched(x, y - 1., 5.).then(|| tone(&WOOD, 2. + when(x % 3. > 1., 1.))));
        door.block((23., 111.), (10., 1.), WOOD[1]);
        door.block((23., 119.), (10., 1.), WOOD[1]);
        door.block((30., 115.), (2., 2.), BRASS[4]);
    });
}

fn lantern_room(house: &mut Picture, pane: [Colour; 2], turn: Option<f32>) {
    drum(house, (17., 34.), (10., 10.), |u, y, x, light| match y {
        30.0.. => tone(&RED[1..], light - 1.),
        _ if (0.42..0.52).contains(&u.abs()) => INK[1],
        _ => pane[usize::from((x + y) % 11. < 4. || turn.is_some() && u.abs() < 0.5)],
    });
    let roof = drawn(FRAME, |roof| {
        roof.layer(INK[1], |dome| {
            dome.paint(|x, y| {
                let inside = reach((x, y), (AXIS, 17.), (11.5, 10.)) < 1. && y < 17.
                    || reach((x, y), (AXIS, 17.), (13.5, 3.)) < 1.;
                inside.then(|| tone(&RED[1..], 2.6 - (x - 23.).abs() / 8. - when(y > 18., 1.)))
            });
        });
    });
    house.stamp(&snowed(roof, 4., 2), 0, 0);
    house.layer(BRASS[0], |finial| {
        finial.place(&grid("43 32 21 32 21", &BRASS, &[]), (AXIS, 4.))
    });
    match turn {
        Some(turn) => {
            let x = AXIS + 4. * turn.sin();
            let flare = 17. + 7. * turn.cos();
            house.oval((x, 26.), (flare, 1.6), FIRE[4]);
            house.oval((x, 26.), (4.5, 5.), SAND[4]);
            house.oval((x, 26.), (flare * 0.6, 0.8), SNOW[3]);
            house.oval((x, 26.), (3., 3.5), SNOW[3]);
        }
        None => house.place(
            &grid(".22. 2321 1111 2211 .11. .00.", &SLATE, &[]),
            (AXIS, 27.),
        ),
    }
}

fn railing(house: &mut Picture) {
    let rim = [(11., 31.), (13., 37.), (43., 37.), (44.5, 31.)];
    for post in 0..8u8 {
        let (x, y) = curve(&rim, f32::from(post) / 7.);
        house.line(&[(x, y), (x, y + 5.)], INK[1]);
    }
    house.line(&rim, INK[1]);
}
