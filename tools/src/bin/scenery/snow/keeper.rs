//! The keeper's buildings: the cottage, the boathouse and an igloo.

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, encloses, grid, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{Colour, FIRE, INK, SEA, SNOW, WOOD},
    picture::Picture,
};

use super::frost::{BRASS, ICE, RED, SLATE, SNOW_EDGE, heap, icicles, snowed, snowy_rocks};
use crate::prop::save_stills;

const COTTAGE: Size = (88, 76);
const BOATHOUSE: Size = (64, 60);
const TAR: [Colour; 5] = [INK[0], SEA[0], SEA[1], SEA[2], mix(SEA[2], SEA[3], 60)];

pub fn save() -> anyhow::Result<()> {
    save_stills("cottage", [cottage()])?;
    save_stills("boathouse", [boathouse()])?;
    save_stills("igloo", [igloo()])
}

fn window(picture: &mut Picture, at: Point) {
    const WINDOW: &str = "
        bbbbbbbbbbb
        b2333b2333a
        b3444b3444a
        b3444b3444a
        bbbbbbbbbba
        b3444b3443a
        b3443b3433a
        bbbbbbbbbba
        aaaaaaaaaaa";
    picture.layer(RED[0], |frame| {
        frame.place(&grid(WINDOW, &FIRE, &SNOW[2..]), at)
    });
}

fn cottage() -> Picture {
    const GABLE: [Point; 5] = [(44., 25.), (58., 42.), (58., 75.), (30., 75.), (30., 42.)];
    let boards = |x: f32, y: f32| match y {
        70.0.. => tone(&SLATE, 1.5 + when((x + when(y > 72., 3.)) % 6. > 1., 1.5)),
        _ => tone(
            &RED,
            2. - when(x % 4. < 1., 1.) + when(noise(1, x, y / 6.) > 0.55, 1.),
        ),
    };
    drawn(COTTAGE, |house| {
        house.layer(RED[0], |wall| {
            wall.paint(|x, y| {
                ((8.0..80.).contains(&x) && (40.0..73.).contains(&y)).then(|| boards(x, y + 2.))
            });
            for x in [8., 78.] {
                wall.block((x, 40.), (2., 28.), SNOW[2]);
            }
        });
        house.darken(&RED[1..], |_, y| y < 51);
        house.layer(SNOW_EDGE, roof);
        icicles(house, (5., 47.), 78., 6.);
        let stack = drawn(COTTAGE, |stack| {
            stack.layer(SLATE[0], |bricks| {
                bricks.paint(|x, y| {
                    let level = 3. - when(y % 4. < 1., 2.) - when(x > 69., 1.);
                    ((63.0..72.).contains(&x) && (2.0..21.).contains(&y))
                        .then(|| tone(&SLATE, level))
                });
            });
        });
        house.stamp(&snowed(stack, 3., 1), 0, 0);
        house.block((65., 3.), (5., 1.), INK[1]);
        house.layer(RED[0], |porch| {
            porch.paint(|x, y| encloses(&GABLE, (x, y)).then(|| boards(x, y)))
        });
        house.layer(SNOW_EDGE, |eaves| {
            for (x, level) in [(27., 3.4), (61., 2.6)] {
                eaves.limb(&[(44., 26.), (x, 46.)], (1.5, 1.5), |_| WOOD[1]);
                eaves.limb(&[(44., 23.), (x, 43.)], (2.8, 2.6), |spot| {
                    tone(&SNOW, level + spot.light)
                });
            }
        });
        house.layer(RED[0], |door| {
            door.block((37., 52.), (14., 23.), SNOW[2]);
            door.paint(|x, y| {
                ((39.0..49.).contains(&x) && (54.0..75.).contains(&y))
                    .then(|| tone(&TAR, 2. + when(x % 3. > 1. && y > 55., 1.)))
            });
            door.block((46., 64.), (2., 2.), BRASS[4]);
            door.oval((44., 42.), (4., 4.), SNOW[2]);
            door.oval((44., 42.), (2.6, 2.6), FIRE[4]);
        });
        for x in [19., 68.] {
            window(house, (x, 59.));
        }
        for (x, width) in [(12., 9.), (74., 11.)] {
            house.layer(SNOW_EDGE, |drift| heap(drift, (x, 73.), (width, 2.6)));
        }
    })
}

fn roof(roof: &mut Picture) {
    roof.block((4., 42.), (80., 4.), WOOD[1]);
    roof.paint(|x, y| {
        let (ridge, eave) = (
            10. + 1.2 * noise(2, x / 14., 0.),
            43. + 1.8 * noise(3, x / 6., 0.),
        );
        let half_width = 33. + 9. * ((y - 9.) / 32.).sqrt().min(1.);
        let ripple = noise(4, x / 11., y / 2.2) > 0.5 - (y - 20.) / 70.;
        let level = match y {
            _ if y > eave - 2. || x > 42. + half_width => 1,
            _ if y > eave - 5. || x > 38. + half_width || ripple => 2,
            _ => 3,
        };
        (y > ridge && y < eave && (x - 44.).abs() < half_width).then_some(SNOW[level])
    });
}

/// An upturned hull, sawn off and given doors.
fn boathouse() -> Picture {
    // 1 on the pointed arch of the hull's section, whose keel is at `keel`.
    let section =
        |x: f32, y: f32, keel: f32| ((x - 32.).abs() / 28.).powf(1.7) + (keel + 38. - y) / 38.;
    let hull = drawn(BOATHOUSE, |hull| {
        hull.layer(TAR[0], |planks| {
            planks.paint(|x, y| {
                let level =
                    3.5 - when(x > 32., 1.) - when(((x - 32.).abs() + y * 0.1) % 4. < 1., 1.);
                (section(x, y, 3.) < 1. && (x - 32.).abs() < 28. && y < 58.)
                    .then(|| tone(&TAR, level))
            });
        });
    });
    let mut house = snowed(hull, 11., 5);
    house.layer(WOOD[0], |front| {
        front.paint(|x, y| {
            let level = match section(x, y, 21.) {
                _ if y > 59. => return None,
                1.0.. => return None,
                0.92.. => return Some(if x < 32. { SNOW[3] } else { SNOW[2] }),
                0.8.. => 1.,
                _ => 1. + when(x % 4. > 1., 1.4 + speckle(1, x / 4., 0.)),
            };
            Some(tone(&WOOD, level))
        });
    });
    house.layer(WOOD[0], |doors| {
        doors.block((23., 41.), (18., 18.), INK[1]);
        doors.block((23., 41.), (9., 18.), RED[2]);
        doors.line(&[(23., 58.), (31., 41.)], SNOW[2]);
        doors.line(&[(23., 41.), (31., 58.)], SNOW[2]);
        doors.line(&[(38., 58.), (35., 44.)], WOOD[2]);
    });
    house.layer(WOOD[0], |buoy| {
        buoy.paint(|x, y| {
            let colour = if (x < 32.) == (y < 33.) {
                RED[2]
            } else {
                SNOW[3]
            };
            (0.5..1.)
                .contains(&reach((x, y), (32., 33.), (5., 5.)))
                .then_some(colour)
        });
    });
    snowy_rocks(
        &mut house,
        &[((7., 59.), (11., 8.)), ((57., 59.), (11., 9.))],
        &SLATE,
        3,
    );
    house
}

fn igloo() -> Picture {
    let dome = |igloo: &mut Picture, centre: Point, radii: Point| {
        igloo.layer(SNOW_EDGE, |dome| {
            heap(dome, centre, radii);
            dome.darken(&SNOW, |x, y| {
                let u = (x as f32 - centre.0) / radii.0;
                let ring = (y as f32 + 4. * u * u) / 6.;
                ring.fract() < 0.17 || (x + ring as i32 * 5) % 10 == 0
            });
        });
    };
    drawn((56, 38), |igloo| {
        dome(igloo, (28., 29.), (26., 27.));
        dome(igloo, (24., 36.), (12., 16.));
        igloo.oval((24., 37.), (7., 11.), ICE[1]);
        igloo.oval((24.5, 38.), (5.5, 10.), ICE[0]);
        igloo.coat(|foot| foot.block((0., 37.), (56., 1.), SNOW_EDGE));
    })
}
