//! The thornling: a crimson burr with eyes, which rolls.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid, mix, reach, tone, when},
    palette::{BLOOM, Colour, FIRE, INK, LEAF, SEA},
    picture::Picture,
    sheet::Sheet,
};

use super::{
    carving::{flower, thorn},
    flourish::{PETALS, spray},
    pose::turned,
};

const FRAME: Size = (40, 32);
const FEET: Point = (20., 28.);
const SPIKES: u8 = 9;
/// Crimson under pale thorns, like nothing that grows round it.
const HUSK: [Colour; 4] = [FIRE[0], mix(FIRE[0], FIRE[1], 55), FIRE[1], FIRE[2]];
const SPROUT: &str = "554....... 4554..455. .3443.4443 ...33333.. ....3..... ....2.....";
const GLARE: &str = "00....00 aa0..0aa aaa00aaa aa0..aa0";
const BLINK: &str = "........ 00....00 aaa..aaa ........";
const RAGE: &str = "b0....0b bbb00bbb .bb..bb. ........ .0a00a0. ..0000..";
const WINCE: &str = "aa....aa ..a..a.. aa....aa ........ ...00...";

#[derive(Clone, Copy)]
struct Burr {
    shift: Point,
    /// Wider and lower by this many pixels.
    squash: f32,
    /// In spikes, so that a whole number looks unturned.
    roll: f32,
    spike: f32,
    face: &'static str,
}

const REST: Burr = Burr {
    shift: (0., 0.),
    squash: 0.,
    roll: 0.,
    spike: 4.5,
    face: GLARE,
};

pub fn sheet() -> Sheet {
    let breath = Burr {
        squash: 0.6,
        spike: 3.4,
        ..REST
    };
    let idle = [
        REST,
        REST,
        breath,
        breath,
        REST,
        REST,
        breath,
        Burr {
            face: BLINK,
            ..breath
        },
    ];
    let walk = [(0., 0.), (0.25, -2.), (0.5, -3.), (0.75, -1.)].map(|(roll, hop)| Burr {
        roll,
        shift: (0., hop),
        squash: when(hop == 0., 0.7),
        ..REST
    });
    let wind_up = [
        (-1., 0.5, 3.),
        (-2., 1., 4.),
        (-3., 1.3, 6.),
        (-4., 1., 7.),
        (-3., 1.3, 7.),
    ]
    .map(|(x, squash, spike)| Burr {
        shift: (x, 0.),
        squash,
        roll: x / 8.,
        spike,
        face: RAGE,
    });
    let attack = [
        (2., -4., 0.3, 7.),
        (4., -3., 0.6, 6.),
        (4., 0., 0.9, 5.),
        (1., 0., 1., 4.),
    ]
    .map(|(x, y, roll, spike)| Burr {
        shift: (x, y),
        roll,
        spike,
        face: RAGE,
        ..REST
    });
    let hurt = [(-2., -3., -1.), (-3., -2., -0.5), (-1., 0., 1.)].map(|(x, y, squash)| Burr {
        shift: (x, y),
        squash,
        roll: x / 8.,
        spike: 3.,
        face: WINCE,
    });
    let wilting = [(2., 2.5), (3., 1.)].map(|(squash, spike)| Burr {
        squash,
        spike,
        face: WINCE,
        ..REST
    });
    let death = [hurt[0], wilting[0], wilting[1]]
        .map(burr)
        .into_iter()
        .chain([0.2, 0.45, 0.75, 1.].map(burst));
    Sheet::default()
        .feet(FEET.0 as i32, FEET.1 as i32)
        .looped("idle", idle.map(burr).into(), 180)
        .looped("walk", walk.map(burr).into(), 80)
        .once("wind_up", wind_up.map(burr).into(), 90)
        .once("attack", attack.map(burr).into(), 70)
        .once("hurt", hurt.map(burr).into(), 80)
        .once("death", death.collect(), 100)
}

fn burr(
    Burr {
        shift,
        squash,
        roll,
        spike,
        face,
    }: Burr,
) -> Picture {
    let radii = (6. + squash, 6. - squash);
    let centre = (FEET.0 + shift.0, FEET.1 + shift.1 - radii.1 - 1.);
    let out = |angle: f32, extra: f32| {
        let (x, y) = turned((1., 0.), angle);
        (
            centre.0 + x * (radii.0 + extra),
            (centre.1 + y * (radii.1 + extra)).min(FEET.1 + 0.5),
        )
    };
    drawn(FRAME, |picture| {
        picture.layer(INK[0], |burr| {
            for angle in (0..SPIKES).map(|i| (f32::from(i) + roll + 0.75) * TAU / f32::from(SPIKES))
            {
                thorn(burr, &[out(angle, -2.), out(angle, spike)], 2.3);
            }
            burr.paint(|x, y| {
                let (dx, dy) = (x - centre.0, y - centre.1);
                let ridge = (dy.atan2(dx) / TAU * f32::from(SPIKES) - roll).rem_euclid(1.) > 0.5;
                let level = 1.9 - (dx + 1.3 * dy) / 7. + when(ridge && dx.hypot(dy) > 3.5, 0.6);
                (reach((x, y), centre, radii) < 1.).then(|| tone(&HUSK, level))
            });
        });
        picture.layer(LEAF[0], |sprout| {
            let top = (centre.0 + 1., centre.1 - radii.1 - 2.);
            sprout.place(&grid(SPROUT, &LEAF, &[]), top)
        });
        picture.place(
            &grid(face, &INK, &[SEA[5], FIRE[4]]),
            (centre.0 + 1., centre.1 + 0.5),
        );
    })
}

/// The husk splits, and leaves a flower.
fn burst(progress: f32) -> Picture {
    drawn(FRAME, |picture| {
        picture.layer(INK[0], |husk| {
            let half = grid("3.... 23... 122.. .1122", &HUSK, &[]);
            husk.place(&half, (FEET.0 - 4. - 3. * progress, FEET.1 - 2.));
            husk.place(&half.mirrored(), (FEET.0 + 3. + 3. * progress, FEET.1 - 2.));
        });
        picture.layer(BLOOM[0], |bud| flower(bud, (FEET.0, FEET.1 - 4.), progress));
        spray(picture, &PETALS, (FEET.0, FEET.1 - 6.), (10, 16.), progress);
    })
}
