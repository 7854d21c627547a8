//! The sacred tree's roots, which break through the floor of its court.

use archipelago_tools::{
    brush::{Brush, Point, curve, drawn, grid, mix, tone, when},
    chance::{Dice, noise},
    palette::{BLOOM, Colour, INK, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::prop::save_stills;

const DEAD: [Colour; 5] = [
    INK[1],
    INK[2],
    mix(STONE[1], BLOOM[0], 20),
    mix(STONE[2], BLOOM[0], 20),
    STONE[2],
];
const TRUNK: Point = (150., 4.);
/// Where each root ends, measured from the trunk, and how thick it starts.
const ROOTS: [(Point, f32); 6] = [
    ((-140., 74.), 5.),
    ((138., 82.), 5.),
    ((-102., 142.), 6.5),
    ((108., 134.), 6.5),
    ((-36., 168.), 6.),
    ((44., 156.), 6.),
];

pub fn save() -> anyhow::Result<()> {
    save_stills(
        "sacred_roots",
        [roots(&DEAD), strewn_with_petals(roots(&WOOD))],
    )
}

fn roots(bark: &[Colour; 5]) -> Picture {
    let mut dice = Dice::new(3);
    drawn((300, 176), |court| {
        for ((dx, dy), girth) in ROOTS {
            let at = |across: f32, down: f32| (TRUNK.0 + dx * across, TRUNK.1 + dy * down);
            let course = [
                at(0.2, 0.),
                at(0.25, 0.6),
                at(1.1, 0.1),
                at(0.35, 0.95),
                at(1., 1.),
            ];
            court.layer(bark[0], |root| {
                let mut grow = |course: &[Point], girth: f32| {
                    root.limb(course, (girth, 0.7), |spot| {
                        let is_furrow = noise(4, spot.along * 14., spot.light * 4.) > 0.45;
                        tone(&bark[1..], 1.7 + 1.7 * spot.light - when(is_furrow, 1.))
                    });
                };
                for (along, side) in [(0.3, 1.), (0.5, -1.), (0.72, 1.)] {
                    let (x, y) = curve(&course, along);
                    let (sin, cos) = (dy.atan2(dx) + side * dice.between(0.6, 0.9)).sin_cos();
                    let out = |far: f32, aside: f32| {
                        (x + cos * far - sin * aside, y + sin * far + cos * aside)
                    };
                    grow(
                        &[(x, y), out(10., 8.), out(18., -8.), out(30., 0.)],
                        girth * (1. - along) * 0.65,
                    );
                }
                grow(&course, girth);
            });
        }
    })
}

fn strewn_with_petals(mut court: Picture) -> Picture {
    let mut dice = Dice::new(8);
    for _ in 0..260 {
        let ((sin, cos), far) = (dice.between(0.35, 2.8).sin_cos(), dice.between(16., 150.));
        let petal = grid(
            dice.pick(&["33 2.", "3a .2", "32", "3"]),
            &BLOOM,
            &SNOW[3..],
        );
        court.place(&petal, (TRUNK.0 + cos * far, TRUNK.1 + sin * far));
    }
    court
}
