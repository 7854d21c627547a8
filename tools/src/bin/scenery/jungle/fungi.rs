//! Fungi that glow.

use archipelago_tools::{
    brush::{Brush, Point, drawn, reach, tone, when},
    chance::Dice,
    palette::{Colour, FIRE, SAND, SEA, SNOW, WOOD},
    picture::Picture,
};

use crate::prop::save_stills;

const BLUE: [Colour; 5] = [SEA[0], SEA[2], SEA[3], SEA[4], SEA[5]];
const AMBER: [Colour; 5] = [WOOD[0], FIRE[2], FIRE[3], FIRE[4], SAND[4]];

/// Where it stands, the middle of its cap's rim, and the cap's radius.
type Toadstool = (Point, Point, f32);

pub fn save() -> anyhow::Result<()> {
    const TRIO: &[Toadstool] = &[
        ((11., 17.), (11., 8.), 5.5),
        ((6., 18.), (5., 14.), 3.5),
        ((16., 19.), (17., 15.), 3.),
    ];
    const PAIR: &[Toadstool] = &[((13., 18.), (14., 10.), 5.), ((8., 19.), (7., 14.), 4.)];
    const GROVE: &[Toadstool] = &[
        ((42., 72.), (44., 24.), 27.),
        ((28., 75.), (18., 48.), 15.),
        ((54., 76.), (64., 55.), 13.),
        ((36., 78.), (35., 68.), 6.),
        ((62., 78.), (65., 73.), 4.),
    ];
    let small = [(TRIO, &BLUE), (PAIR, &BLUE), (TRIO, &AMBER)];
    save_stills(
        "glow_fungus",
        small.map(|(group, cap)| drawn((22, 22), |picture| grow(picture, group, cap))),
    )?;
    let tall = [((17., 36.), (15., 15.), 12.), ((23., 38.), (26., 30.), 5.)];
    save_stills(
        "tall_fungus",
        [&BLUE, &AMBER].map(|cap| drawn((34, 42), |picture| grow(picture, &tall, cap))),
    )?;
    save_stills(
        "giant_fungus",
        [drawn((82, 82), |picture| grow(picture, GROVE, &BLUE))],
    )
}

fn grow(picture: &mut Picture, group: &[Toadstool], cap: &[Colour; 5]) {
    for &(foot, (x, y), radius) in group {
        let girth = 0.5 + radius / 5.;
        picture.layer(cap[0], |stalk| {
            stalk.limb(
                &[foot, (foot.0, (foot.1 + y) / 2.), (x, y)],
                (girth * 1.15, girth * 0.7),
                |spot| {
                    tone(
                        &SNOW[..3],
                        1.8 + 1.5 * spot.light - when(spot.y < y + radius * 0.5, 1.),
                    )
                },
            );
        });
        picture.layer(cap[0], |head| {
            head.paint(|px, py| {
                let gill = ((px - x) / (py - y + radius * 0.5) * 5.).rem_euclid(2.) < 1.;
                (reach((px, py), (x, y), (radius * 0.92, radius * 0.26)) < 1.)
                    .then_some(cap[3 + usize::from(gill)])
            });
            let dome = drawn(head.size(), |dome| {
                dome.paint(|px, py| {
                    let glare = reach(
                        (px, py),
                        (x - radius * 0.3, y - radius * 0.62),
                        (radius, radius * 0.6),
                    );
                    let inside = py < y && reach((px, py), (x, y), (radius, radius * 0.78)) < 1.;
                    inside.then(|| tone(&cap[1..4], 3.1 - 2. * glare))
                });
                let mut dice = Dice::new(radius as u32);
                dome.coat(|spots| {
                    for (u, v) in [
                        (-0.6, 0.25),
                        (-0.2, 0.55),
                        (0.1, 0.22),
                        (0.4, 0.5),
                        (0.7, 0.2),
                    ] {
                        let size = radius * dice.between(0.08, 0.14);
                        spots.oval(
                            (x + u * radius, y - v * radius),
                            (size + 0.2, size * 0.7 + 0.2),
                            cap[4],
                        );
                    }
                });
            });
            head.stamp(&dome, 0, 0);
        });
    }
}
