//! What grows low in the snow.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, lerp, mix, when},
    chance::Dice,
    palette::{BLOOM, FIRE, LEAF, SAND, SNOW, WOOD},
    picture::Picture,
};

use super::{
    frost::{SNOW_EDGE, heap, snowed},
    trees::NEEDLES,
};
use crate::{
    foliage::{Crown, Leaves},
    prop::{pickable, save_looks, save_stills},
    timber::bark,
};

const JUNIPER: Leaves = [
    NEEDLES[0], NEEDLES[1], NEEDLES[2], NEEDLES[3], NEEDLES[4], SNOW[2],
];
const RUSSET: Leaves = [
    WOOD[0],
    mix(WOOD[0], FIRE[0], 50),
    LEAF[1],
    mix(LEAF[1], LEAF[2], 60),
    LEAF[2],
    LEAF[3],
];

pub fn save() -> anyhow::Result<()> {
    save_looks(
        "cloudberry_bush",
        [1, 2].map(|seed| pickable(|laden| cloudberry_bush(seed, laden))),
    )?;
    save_looks(
        "cotton_grass",
        [1, 2].map(|seed| pickable(|grown| cotton_grass(seed, grown))),
    )?;
    let juniper = |(seed, radii)| snowed(bush(radii, &JUNIPER, seed), 5., seed);
    save_stills(
        "juniper",
        [(1, (12., 9.)), (2, (9., 8.)), (3, (13., 10.))].map(juniper),
    )?;
    save_stills("dry_grass", [1, 2, 3].map(dry_grass))?;
    save_stills("heather", [1, 2].map(heather))?;
    save_stills("snow_log", [snow_log()])
}

fn bush(radii: Point, leaves: &Leaves, seed: u32) -> Picture {
    let crown = Crown {
        centre: (16., 13.),
        radii,
        clump: 5.5,
    };
    drawn((32, 26), |bush| {
        crown.paint(bush, leaves, &mut Dice::new(seed))
    })
}

fn cloudberry_bush(seed: u32, laden: bool) -> Picture {
    let mut bush = snowed(bush((11., 8.), &RUSSET, seed), 2., seed);
    let berry = grid(".000. 04430 04320 03220 .000.", &FIRE, &[]);
    let mut dice = Dice::new(seed);
    for (x, y) in [(9., 13.), (15., 10.), (22., 12.), (13., 16.), (19., 16.)]
        .into_iter()
        .filter(|_| laden)
    {
        bush.place(&berry, (x + dice.jitter(0.9), y + dice.jitter(0.9)));
    }
    bush
}

/// Stalks that fan out from a foot, each as a curve.
fn tuft(foot: Point, count: u8, (spread, height): Point, seed: u32) -> Vec<[Point; 3]> {
    let mut dice = Dice::new(seed);
    let stalk = |i: u8| {
        let u = f32::from(i) / f32::from(count - 1) * 2. - 1.;
        let rise = height * (1. - 0.25 * u * u - when(i % 2 == 1, 0.35)) + dice.jitter(1.);
        let root = foot.0 + u * spread * 0.4;
        [
            (root, foot.1),
            (root, foot.1 - rise * 0.6),
            (foot.0 + u * spread + dice.jitter(1.), foot.1 - rise),
        ]
    };
    (0..count).map(stalk).collect()
}

fn cotton_grass(seed: u32, grown: bool) -> Picture {
    let stalks = tuft(
        (12., 22.),
        5,
        if grown { (8., 18.) } else { (4., 4.) },
        seed,
    );
    let boll = grid(".33. 3332 3322 .21.", &SNOW, &[]);
    drawn((24, 24), |plant| {
        plant.layer(NEEDLES[2], |sheaf| {
            for (stalk, colour) in stalks.iter().zip([LEAF[4], SAND[2]].into_iter().cycle()) {
                sheaf.line(stalk, colour);
            }
        });
        for stalk in stalks.iter().filter(|_| grown) {
            plant.layer(WOOD[1], |head| head.place(&boll, stalk[2]));
        }
    })
}

fn dry_grass(seed: u32) -> Picture {
    let straws = [mix(SAND[1], SNOW[0], 25), mix(SAND[0], SNOW[0], 30)];
    drawn((16, 14), |grass| {
        for (stalk, colour) in tuft((8., 12.), 4 + seed as u8, (6., 9.), seed)
            .iter()
            .zip(straws.iter().cycle())
        {
            grass.line(stalk, *colour);
        }
        heap(grass, (8., 13.5), (5., 2.));
    })
}

fn heather(seed: u32) -> Picture {
    let spike = grid(".3 32 21 1.", &BLOOM, &[]);
    drawn((18, 14), |plant| {
        for stalk in tuft((9., 12.), 5, (5.5, 8.), seed) {
            plant.line(&stalk, NEEDLES[3]);
            plant.place(&spike, lerp(stalk[1], stalk[2], 0.9));
        }
        heap(plant, (9., 13.5), (5., 2.));
    })
}

fn snow_log() -> Picture {
    let log = drawn((36, 16), |log| {
        log.layer(WOOD[0], |wood| {
            wood.limb(&[(7., 10.), (30., 9.)], (5., 4.4), bark(&WOOD[..4]))
        });
    });
    let mut log = snowed(log, 3.5, 2);
    log.layer(WOOD[0], |end| {
        end.oval((6., 10.), (3.4, 4.6), SAND[2]);
        end.oval((6., 10.), (1.8, 2.8), WOOD[3]);
    });
    log.layer(SNOW_EDGE, |drift| heap(drift, (27., 15.), (6., 2.5)));
    log
}
