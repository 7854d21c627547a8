//! The old man's hut, and the things he has put up about the island.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Size, drawn, grid, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::{
    flotsam::DRIFTWOOD,
    prop::{framed, looping, save_footprint, save_looks, save_stills},
    rocks::rock,
};

const HUT: Size = (72, 66);
const STRAW: [Colour; 5] = [WOOD[1], WOOD[2], WOOD[3], mix(WOOD[4], FIRE[3], 25), mix(FIRE[4], SAND[3], 55)];

const SIGNPOST: &str = "
    ......43........
    ......32........
    4444444444444...
    43333333333333..
    431131113113333.
    3333333333333332
    331113131133322.
    32222222222222..
    2222222222222...
    ......11........
    ......21........
    ......32........
    ......32........
    ......32........
    ......32........
    .....3321.......";
const FENCE: &str = "
    .......00.......
    ......0440......
    .....044430.....
    0000004332000000
    4444414332144444
    3333313322133233
    0000003322000000
    .....043320.....
    0000004332000000
    4443414322144444
    2333313322133333
    0000003322000000
    .....033220.....
    .....032210.....
    ......0000......";
const FENCE_POST: &str = "
    ..00..
    .0440.
    044430
    043320
    043320
    033220
    033220
    043320
    043320
    043220
    033220
    033220
    033220
    032210
    .0000.";
const BRIDGE_POST: &str = "
    .4444.....
    444443....
    344432....
    333221....
    433221....
    bbbbaa....
    1aa111....
    bbbbaab...
    aaa111.b..
    433221.b..
    432221.ab.
    433221..b.
    333211..b.
    433221.bab
    332221.b.a
    332211....
    .2211.....";
const MILK_CHURN: &str = "
    ....4432....
    ..44444332..
    ..43333221..
    ...111100...
    ...443321...
    .2.443321.1.
    2.44433221.1
    .4444332221.
    .3332222110.
    .4443332221.
    .bbbbbbaaaa.
    .bb4b4b3a2a.
    .bbbbbbaaaa.
    .4443332221.
    .4433332221.
    .3332222110.
    ..33322211..";

pub fn save() -> Result<()> {
    save_stills("hut", [hut()])?;
    let corners = [(15., 48.), (57., 48.), (15., 59.), (57., 59.)].map(|centre| (centre, (7., 7.)));
    let walls = [((36., 47.), (26., 6.)), ((36., 53.), (28., 12.)), ((36., 60.), (26., 6.))];
    save_footprint("hut", HUT, &[&corners[..], &walls].concat())?;
    save_looks("washing_line", [looping(washing_line)])?;
    save_stills(
        "signpost",
        [drawn((20, 18), |sign| sign.layer(WOOD[0], |wood| wood.stamp(&grid(SIGNPOST, &WOOD, &[]), 3, 1)))],
    )?;
    save_stills("fence", [grid(FENCE, &WOOD, &[])])?;
    save_stills("fence_side", [fence_side()])?;
    save_stills("hay_bale", [hay_bale()])?;
    save_stills("milk_churn", [framed((14, 19), &grid(MILK_CHURN, &STONE, &SEA[1..]), STONE[0])])?;
    let post = drawn((14, 17), |post| post.stamp(&grid(BRIDGE_POST, &WOOD, &SAND[2..]), 4, 0));
    save_stills("bridge_post", [framed((16, 20), &post, WOOD[0])])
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
        hut.layer(STONE[0], |stack| stack.place(&grid(chimney, &STONE, &STONE), (51., 8.)));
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
    let ramp = if speckle(4, board, 0.) > 0.72 || (x - 36.).abs() > 23. { &WOOD } else { &DRIFTWOOD };
    let grain = when(noise(2, x, y / 5.) > 0.5, 1.) + when(y > 61. + 2. * speckle(1, board, 0.), 1.);
    Some(tone(ramp, if within > 3.5 { 1. } else { 3. - grain }))
}

fn door_and_window(hut: &mut Picture) {
    hut.layer(WOOD[0], |door| {
        door.paint(|x, y| {
            let arch = reach((x, y.min(49.)), (36., 49.), (7., 7.));
            let level = 3. - when((x - 30.) % 3. < 1., 1.) - when(y < 46. || (y - 58.).abs() < 1., 1.);
            (arch < 1. && y < 63.).then(|| if arch > 0.8 { WOOD[3] } else { tone(&SEA, level) })
        });
        door.place(&grid("43 32", &FIRE, &[]), (40., 55.));
    });
    hut.layer(STONE[0], |step| step.place(&grid("44444444433333 23322222222211", &STONE, &[]), (36., 64.)));

    let porthole = "..cccb.. .c4443b. c44a433b c44a333b caaaaaaa b43a322a .b3a22a. ..baaa..";
    hut.layer(WOOD[0], |window| window.place(&grid(porthole, &FIRE, &WOOD[2..]), (20., 50.)));
    hut.layer(WOOD[0], |flowerbox| flowerbox.place(&grid("44444444443 32222222221", &WOOD, &[]), (20., 59.)));
    hut.place(&grid(".a..b..a.c. a3a3c2b3a32 23232232221", &LEAF, &[BLOOM[3], FIRE[4], FIRE[1]]), (20., 56.));

    hut.layer(WOOD[0], |buoy| {
        buoy.paint(|x, y| {
            let (dx, dy) = (x - 53., y - 52.);
            let ramp = if dx * dy > 0. { [FIRE[1], FIRE[2]] } else { [SNOW[1], SNOW[3]] };
            (2.6..5.4).contains(&dx.hypot(dy)).then(|| ramp[usize::from(dx + dy < 2.)])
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
                let hem = hem - 4. * u.powi(4) - 1.5 * u * u + 1.5 * noise(course, strand / 1.3, 0.);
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
            if spot.x % 8. < 1. { WOOD[1] } else { tone(&DRIFTWOOD, 3.2 + 1.6 * spot.light) }
        });
    });
}

fn washing_line(phase: f32) -> Picture {
    const SHIRT: &str = "
        ..2222..2221..
        .222222222211.
        aaaaaaaaaabbbb
        222.222221.211
        aa..aaaabb..bb
        ....222221....
        ....aaaabb....
        ....222221....
        ....aaaabb....
        ....222211....";
    const SCARF: &str = "222222111 .2a22111. .2221a10. ..22110.. ..2a110.. ...210... ...11.... ....1....";
    let cloths = [
        (grid(SHIRT, &SNOW[1..], &[SEA[2], SEA[1]]), 9, STONE[0]),
        (grid(SCARF, &FIRE, &SAND[4..]), 28, FIRE[0]),
    ];
    drawn((46, 30), |line| {
        for x in [3., 43.] {
            line.layer(WOOD[0], |pole| {
                pole.limb(&[(x, 28.), (x, 2.5)], (1.4, 1.2), |spot| tone(&WOOD, 3. + spot.light))
            });
        }
        line.line(&[(3., 4.), (23., 10.), (42., 4.)], SAND[4]);
        for (cloth, left, outline) in &cloths {
            line.layer(*outline, |hung| {
                for (x, y) in cloth.points() {
                    let blown = y as f32 / 6. * (0.6 + (phase - y as f32 * 0.4 + *left as f32).sin());
                    hung.put(left + x + blown.round() as i32, 8 + y, cloth.get(x, y));
                }
            });
        }
        for x in [12., 19., 29., 35.] {
            line.block((x, 6.), (1., 3.), WOOD[4]);
        }
    })
}

/// A post, with the rail that runs north from it to the next one.
fn fence_side() -> Picture {
    drawn((8, 28), |fence| {
        fence.stamp(&grid(&"0430 ".repeat(16), &WOOD, &[]), 2, 0);
        fence.stamp(&grid(FENCE_POST, &WOOD, &[]), 1, 13);
    })
}

fn hay_bale() -> Picture {
    drawn((22, 18), |picture| {
        picture.layer(STRAW[0], |bale| {
            bale.paint(|x, y| {
                let inside = ((x - 11.) / 9.5).powi(6) + ((y - 10.) / 7.).powi(6) < 1.;
                let face = if y < 9. { 4.3 } else { 3.2 - when(y > 14. || x > 18., 1.) };
                let twine = (x - 11.).abs().floor() == 4.;
                inside.then(|| tone(&STRAW, face + 0.9 * noise(3, x / 3., y) - when(twine, 2.)))
            });
            bale.line(&[(17., 3.), (19., 1.)], STRAW[4]);
        });
    })
}
