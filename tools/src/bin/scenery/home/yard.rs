//! What the old man has put up about the island: washing, fences, posts and farm things.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, drawn, grid, tone, when},
    chance::noise,
    palette::{FIRE, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::hut::STRAW;
use crate::prop::{framed, looping, pickable, save_looks, save_stills};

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

const OPEN_CHURN: &str = "
    ....4432....
    ..44000032..
    ..43000021..";

pub fn save() -> Result<()> {
    save_looks("washing_line", [looping(washing_line)])?;
    save_stills(
        "signpost",
        [drawn((20, 18), |sign| {
            sign.layer(WOOD[0], |wood| {
                wood.stamp(&grid(SIGNPOST, &WOOD, &[]), 3, 1)
            })
        })],
    )?;
    save_stills("fence", [grid(FENCE, &WOOD, &[])])?;
    save_stills("fence_side", [fence_side()])?;
    save_stills("hay_bale", [hay_bale()])?;
    let churn = |is_full: bool| {
        let mut churn = grid(MILK_CHURN, &STONE, &SEA[1..]);
        // An empty one has its lid off.
        if !is_full {
            churn.stamp(&grid(OPEN_CHURN, &STONE, &SEA[1..]), 0, 0);
        }
        framed((14, 19), &churn, STONE[0])
    };
    save_looks("milk_churn", [pickable(churn)])?;
    let post = drawn((14, 17), |post| {
        post.stamp(&grid(BRIDGE_POST, &WOOD, &SAND[2..]), 4, 0)
    });
    save_stills("bridge_post", [framed((16, 20), &post, WOOD[0])])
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
    const SCARF: &str =
        "222222111 .2a22111. .2221a10. ..22110.. ..2a110.. ...210... ...11.... ....1....";
    let cloths = [
        (grid(SHIRT, &SNOW[1..], &[SEA[2], SEA[1]]), 9, STONE[0]),
        (grid(SCARF, &FIRE, &SAND[4..]), 28, FIRE[0]),
    ];
    drawn((46, 30), |line| {
        for x in [3., 43.] {
            line.layer(WOOD[0], |pole| {
                pole.limb(&[(x, 28.), (x, 2.5)], (1.4, 1.2), |spot| {
                    tone(&WOOD, 3. + spot.light)
                })
            });
        }
        line.line(&[(3., 4.), (23., 10.), (42., 4.)], SAND[4]);
        for (cloth, left, outline) in &cloths {
            line.layer(*outline, |hung| {
                for (x, y) in cloth.points() {
                    let blown =
                        y as f32 / 6. * (0.6 + (phase - y as f32 * 0.4 + *left as f32).sin());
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
                let face = if y < 9. {
                    4.3
                } else {
                    3.2 - when(y > 14. || x > 18., 1.)
                };
                let twine = (x - 11.).abs().floor() == 4.;
                inside.then(|| tone(&STRAW, face + 0.9 * noise(3, x / 3., y) - when(twine, 2.)))
            });
            bale.line(&[(17., 3.), (19., 1.)], STRAW[4]);
        });
    })
}
