//! The lighthouse yard: its lamp and mirrors, and the ice that they melt.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, reach, tone, when},
    palette::{FIRE, SEA, SNOW, STONE},
    picture::Picture,
    sheet::Sheet,
};

use super::{
    frost::{BRASS, ICE, SLATE, heap, shard, twinkle},
    stair::cube,
};
use crate::{
    prop::{idle, looping, save_looks, save_stills},
    wall::{Joins, SHAPES},
};

/// East, south, west and north.
const AIMS: [Point; 4] = [(1., 0.), (0., 1.), (-1., 0.), (0., -1.)];

pub fn save() -> anyhow::Result<()> {
    save_stills("yard_wall", (0..SHAPES).map(wall))?;
    save_looks(
        "lamp",
        AIMS.map(|aim| idle(lamp(aim, false)).still("lit", lamp(aim, true))),
    )?;
    let turning = |start| {
        let sheet = Sheet::default().still("idle", mirror(start));
        sheet
            .still("turn_0", mirror(-1.))
            .still("turn_1", mirror(1.))
    };
    save_looks("mirror", [-1., 1.].map(turning))?;
    save_looks("ice_plug", [looping(plug)])?;
    save_looks("ice_vault", [looping(vault)])?;
    save_stills("melted_vault", [melted_vault()])
}

fn wall(variant: u32) -> Picture {
    const FACE: &str = "
        1111111111111111
        2222221022222210
        3222222032222220
        2211111022111110
        0000000000000000
        2220322222203222
        2210222222102222
        1110211111102111
        0000000000000000
        2211111022111110
        1111111011111110
        0000000000000000";
    let joins = Joins::of(variant);
    let mut wall = joins.wall(
        22,
        &grid(FACE, &SLATE, &[]),
        [SLATE[0], SNOW[0], SNOW[1], SNOW[2]],
    );
    heap(&mut wall, (8., 6.), (5.5, 4.));
    if !joins.south {
        wall.stamp(
            &grid("12211.1221.121 .21....21...1. .1.....1......", &SNOW, &[]),
            1,
            10,
        );
    }
    wall
}

/// A round stone foot that stands on the frame's bottom edge.
fn plinth(picture: &mut Picture) {
    let (x, y) = (picture.width() as f32 / 2., picture.height() as f32);
    picture.layer(SLATE[0], |stone| {
        stone.oval((x, y - 5.), (7., 4.), SLATE[1]);
        stone.oval((x, y - 7.), (7., 4.), STONE[3]);
        stone.oval((x + 0.5, y - 6.7), (5.5, 3.), STONE[2]);
    });
}

fn lamp((east, south): Point, lit: bool) -> Picture {
    let glass = if lit {
        [FIRE[3], FIRE[4], SNOW[3]]
    } else {
        [SEA[0], SEA[1], SEA[4]]
    };
    let muzzle = (12. + east * 6., 12. + south * 3.);
    let lens = |lamp: &mut Picture| {
        let radii = (5.5 - 2.3 * east.abs(), 6. - south.abs());
        lamp.layer(BRASS[0], |lens| {
            lens.oval(muzzle, radii, BRASS[3]);
            lens.oval(muzzle, (radii.0 - 1., radii.1 - 1.2), glass[0]);
            lens.oval(muzzle, (radii.0 - 1.8, radii.1 - 2.4), glass[1]);
            lens.block((muzzle.0 - 1., muzzle.1 - 2.), (1., 2.), glass[2]);
        });
    };
    drawn((24, 28), |lamp| {
        plinth(lamp);
        lamp.layer(BRASS[0], |stem| stem.block((10., 15.), (4., 7.), BRASS[1]));
        lens(lamp);
        lamp.layer(BRASS[0], |barrel| {
            let tail = (12. - east * 4., 12. - south * 3.);
            barrel.limb(&[tail, (12., 12.)], (4., 5.), |spot| {
                tone(&BRASS[1..], 2. + 2.2 * spot.light)
            });
        });
        if south >= 0. {
            lens(lamp);
        }
    })
}

/// A pane that falls to the right by `slope`, and is silvered on both sides.
fn mirror(slope: f32) -> Picture {
    drawn((20, 26), |mirror| {
        plinth(mirror);
        mirror.layer(BRASS[0], |stem| stem.block((9., 13.), (2., 7.), BRASS[2]));
        mirror.layer(BRASS[0], |pane| {
            pane.paint(|x, y| {
                let (across, down) = (x - 10., y - 11.5 - slope * (x - 10.));
                let colour = match down {
                    _ if across.abs() > 6. || down.abs() > 4.6 => return None,
                    ..-3.4 => BRASS[4],
                    3.4.. => BRASS[2],
                    _ if across.abs() > 5. => BRASS[3],
                    _ => tone(&ICE, 4.4 - down * 0.35 + when((across + 1.).abs() < 1., 1.)),
                };
                Some(colour)
            });
        });
    })
}

fn plug(phase: f32) -> Picture {
    const SUN: &str =
        "....1.... .1.....1. ...222... ..24432.. 1.24332.1 ..23332.. ...222... .1.....1. ....1....";
    drawn((20, 30), |plug| {
        shard(plug, (10., 29.), (10., 1.), 8., &ICE);
        plug.place(&grid(SUN, &FIRE, &[]), (10., 18.));
        twinkle(plug, &[(8., 7.)], phase);
    })
}

fn vault(phase: f32) -> Picture {
    const KEY: &str = ".4443. 44..32 43..32 .3322. ..42.. ..42.. ..4232 ..42.. ..4232";
    drawn((28, 36), |vault| {
        shard(vault, (11., 16.), (8., 2.), 3.5, &ICE);
        shard(vault, (17., 16.), (20., 5.), 3., &ICE);
        vault.stamp(
            &cube(26, 19., &[ICE[0], ICE[2], ICE[3], ICE[4], ICE[4], ICE[5]]),
            6,
            10,
        );
        vault.layer(BRASS[1], |key| {
            key.place(&grid(KEY, &BRASS, &[]), (14., 25.))
        });
        for side in [-1., 1.] {
            shard(
                vault,
                (14. + side * 8., 35.),
                (14. + side * 11., 22.),
                2.2,
                &ICE,
            );
        }
        twinkle(vault, &[(8., 16.), (20., 27.), (19., 7.)], phase);
    })
}

fn melted_vault() -> Picture {
    drawn((30, 22), |melted| {
        melted.layer(ICE[1], |puddle| {
            puddle.oval((6., 18.), (5., 2.5), ICE[3]);
            puddle.paint(|x, y| {
                let far = reach((x, y), (16., 15.), (12.5, 6.));
                (far < 1.).then(|| tone(&ICE, 3. + when((0.7..0.84).contains(&far) && x < 20., 1.)))
            });
        });
        melted.stamp(&drawn((30, 17), plinth), 0, 0);
        let letter = grid("3333332 3233232 332a332 2222222", &SNOW, &FIRE[1..]);
        melted.layer(SLATE[0], |paper| paper.place(&letter, (15., 8.)));
    })
}
