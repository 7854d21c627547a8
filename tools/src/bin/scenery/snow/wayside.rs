//! What has been put up along the way: snowmen, lanterns, waymarks, stores and a bench.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, tone},
    palette::{FIRE, INK, SAND, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::frost::{RED, SNOW_EDGE, heap};
use crate::prop::{looping, save_looks, save_stills};

pub fn save() -> anyhow::Result<()> {
    save_looks(
        "snowman",
        [
            looping(|phase| snowman(1., phase)),
            looping(|phase| snowman(0.68, phase)),
        ],
    )?;
    save_looks("lantern", [looping(lantern)])?;
    save_looks("waymark", [looping(waymark)])?;
    save_stills("woodpile", [woodpile()])?;
    save_stills("fish_rack", [fish_rack()])?;
    save_stills("snow_bench", [bench()])
}

fn pole(picture: &mut Picture, from: Point, to: Point) {
    picture.layer(WOOD[0], |wood| {
        wood.limb(&[from, to], (1.1, 1.1), |spot| {
            tone(&WOOD, 2.9 + spot.light)
        })
    });
}

fn snowman(size: f32, phase: f32) -> Picture {
    let head = (14., 33. - 22. * size);
    drawn((28, 34), |man| {
        for side in [-1., 1.] {
            let hand = (14. + side * 12. * size, 33. - 19. * size + side);
            man.line(&[(14., 33. - 12. * size), hand], WOOD[1]);
            man.line(
                &[
                    (hand.0 - side * 2., hand.1 + 1.),
                    (hand.0 - side * 2., hand.1 - 2.),
                ],
                WOOD[1],
            );
        }
        man.layer(SNOW_EDGE, |body| {
            heap(body, (14., 33. - 8.5 * size), (8.5 * size, 8.5 * size))
        });
        man.layer(RED[1], |tails| {
            tails.line(
                &[
                    (19., head.1 - 2.),
                    (22., head.1 - 2. + phase.sin()),
                    (24., head.1 + phase.cos()),
                ],
                RED[3],
            );
        });
        man.layer(SNOW_EDGE, |face| {
            heap(face, head, (3. + 3.2 * size, 3. + 3. * size));
            face.coat(|scarf| {
                scarf.paint(|x, y| {
                    (y < head.1 - 1.5).then(|| tone(&RED, 3.3 - (x - 11.).abs() / 4.))
                });
            });
        });
        man.place(
            &grid("0...0.. ..ba... ...aaa.", &INK, &FIRE[2..]),
            (head.0 + 1., head.1 + 1.),
        );
        for rise in [10., 6.] {
            man.dot((14., 33. - rise * size), INK[1]);
        }
    })
}

fn lantern(phase: f32) -> Picture {
    const CAGE: &str =
        "...bbb... .bbbbbaa. 000000000 .0122210. .0233320. .0233320. .0123210. .0112110. ..00000..";
    let flame = if phase.sin() > 0.5 { FIRE[4] } else { SAND[4] };
    drawn((14, 32), |post| {
        pole(post, (7., 30.), (7., 10.));
        let cage = grid(CAGE, &[INK[2], FIRE[3], FIRE[4], flame], &SNOW[2..]);
        post.layer(INK[1], |lamp| lamp.place(&cage, (7., 6.)));
        heap(post, (7., 31.5), (4.5, 2.2));
    })
}

/// A pole with a strip of red headscarf tied to it.
fn waymark(phase: f32) -> Picture {
    drawn((22, 26), |mark| {
        pole(mark, (11., 24.), (11., 3.));
        mark.layer(RED[1], |rag| {
            let flutter = [
                (10., 5.),
                (14., 5. + 2. * phase.sin()),
                (19., 7. + 1.5 * phase.cos()),
            ];
            rag.limb(&flutter, (1.5, 0.7), |spot| tone(&RED, 2.8 + spot.light));
        });
        heap(mark, (11., 25.5), (4., 2.));
    })
}

fn woodpile() -> Picture {
    let end = grid(".0000. 044430 043330 043230 033320 .0000.", &WOOD, &[]);
    drawn((28, 22), |pile| {
        for (y, count) in [(19., 5u8), (14., 4), (9., 3)] {
            for log in 0..count {
                pile.place(
                    &end,
                    (16.5 + 5. * f32::from(log) - 2.5 * f32::from(count), y),
                );
            }
        }
        pile.layer(SNOW_EDGE, |cap| heap(cap, (14., 5.), (9., 3.)));
    })
}

fn fish_rack() -> Picture {
    let fish = grid("3.2 .3. 432 432 432 432 403 .3.", &STONE, &[]);
    drawn((40, 28), |rack| {
        for x in [5., 35.] {
            pole(rack, (x - 2., 26.), (x + 1., 2.));
            pole(rack, (x + 2., 26.), (x - 1., 2.));
        }
        pole(rack, (2., 6.), (38., 6.));
        rack.block((8., 4.), (24., 2.), SNOW[3]);
        for (x, y) in [(12., 13.), (17., 14.), (22., 13.), (27., 15.)] {
            rack.line(&[(x, 8.), (x, y)], SAND[1]);
            rack.layer(STONE[0], |catch| catch.place(&fish, (x, y)));
        }
    })
}

/// Swept clear, with room for two.
fn bench() -> Picture {
    drawn((32, 20), |bench| {
        for x in [5., 27.] {
            pole(bench, (x, 18.), (x, 3.));
        }
        for y in [4., 8., 12., 14.] {
            pole(bench, (3., y), (29., y));
        }
        bench.block((4., 2.), (24., 2.), SNOW[3]);
        bench.layer(RED[0], |rug| {
            rug.place(
                &grid("232323 222222 232323 222222 121212 1.1.1.", &RED, &[]),
                (22., 14.),
            )
        });
    })
}
