//! The undergrowth: giant leaves, blooms, and the plants that can be gathered.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, reach, tone, when},
    chance::{Dice, speckle},
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, SEA, SNOW, WOOD},
    picture::Picture,
};

use super::leaf::{Blade, LUSH, Leaf, TEAL, creeper};
use crate::{
    foliage::{Crown, Leaves, softened},
    prop::{pickable, save_looks, save_stills},
};

const CANE: Leaves = [TEAL[0], LEAF[2], LEAF[3], LEAF[4], LEAF[5], SAND[4]];
const STRAW: Leaves = [
    LEAF[1],
    LEAF[2],
    mix(LEAF[4], SAND[1], 50),
    mix(LEAF[5], SAND[2], 50),
    SAND[4],
    SAND[4],
];
const CRIMSON: Leaves = [
    WOOD[0],
    FIRE[0],
    mix(FIRE[0], BLOOM[2], 35),
    mix(FIRE[1], BLOOM[2], 45),
    BLOOM[3],
    BLOOM[3],
];

/// A hibiscus, a heliconia, a bird of paradise, an orchid, a lily and a blue poppy.
const BLOOMS: [(&str, &[Colour], &[Colour]); 6] = [
    (
        "..33.2.. .333222. 3321a221 .2211221 2222211. .22.211. .....1..",
        &FIRE,
        &[FIRE[4]],
    ),
    (
        "..4... ..12.4 4.112. 221... .112.4 ..1122 4.11.. 2211.. .11...",
        &FIRE,
        &[],
    ),
    (
        ".4..4... .34.3..4 ..3.3.3. ..2323.a ...22.aa 11111aa. ..1110..",
        &FIRE,
        &[SEA[3]],
    ),
    (
        "...3... 33.3.33 3332332 .32a22. ..212.. .32.22.",
        &BLOOM,
        &[FIRE[4]],
    ),
    (
        "...3... .3.3.3. .33a32. 333a222 .23322. ..211..",
        &SNOW,
        &[FIRE[3]],
    ),
    (
        ".44.4. 444443 44aa33 .4a333 4433.. .3.32.",
        &SEA,
        &[FIRE[4]],
    ),
];

pub fn save() -> anyhow::Result<()> {
    save_looks(
        "banana_plant",
        [-1., 1.].map(|side| pickable(|laden| banana_plant(side, laden))),
    )?;
    save_looks(
        "pepper_bush",
        [1, 2].map(|seed| pickable(|laden| pepper_bush(seed, laden))),
    )?;
    save_looks(
        "bamboo",
        [1, 2, 3].map(|seed| pickable(|grown| bamboo(seed, grown))),
    )?;
    save_looks("pandan", [pickable(pandan)])?;
    save_stills(
        "giant_leaves",
        [(1, &TEAL), (2, &LUSH), (3, &TEAL), (4, &CRIMSON)].map(giant_leaves),
    )?;
    save_stills("jungle_fern", [(1, &LUSH), (2, &TEAL)].map(fern))?;
    save_stills(
        "jungle_bloom",
        BLOOMS.map(|(text, petals, accent)| bloom(&grid(text, petals, accent))),
    )?;
    save_stills("lianas", [1, 2, 3].map(lianas))?;
    save_stills("giant_flower", [giant_flower()])
}

fn banana_plant(side: f32, laden: bool) -> Picture {
    const TIPS: [Point; 6] = [
        (5., -22.),
        (-11., -19.),
        (19., -12.),
        (-21., -7.),
        (21., 3.),
        (-17., 8.),
    ];
    const BUNCH: &str = "
        ....aa...
        .4.4a3.3.
        .4443333.
        4.32322.3
        44.443.33
        .4443332.
        ..32222..
        .4.43.3..
        .443332..
        ..3222...
        ....b....
        ...bbb...
        ....b....";
    let heart = (26. + side * 2., 27.);
    drawn((52, 52), |plant| {
        plant.layer(TEAL[0], |stem| {
            stem.limb(&[(26., 47.), (26., 36.), heart], (3.4, 2.), |spot| {
                let is_husk = spot.y + 2. * spot.light > 42.;
                tone(
                    if is_husk { &SAND[..4] } else { &CANE[1..5] },
                    1.8 + 1.6 * spot.light,
                )
            });
        });
        let tips = TIPS.map(|(dx, dy)| (side * dx, dy));
        Leaf {
            blade: Blade::Paddle,
            breadth: 4.3,
            colours: &LUSH,
        }
        .rosette(plant, heart, &tips, 1.);
        if laden {
            let bunch = grid(
                BUNCH,
                &[WOOD[0], WOOD[2], WOOD[3], FIRE[3], FIRE[4]],
                &[LEAF[3], BLOOM[1]],
            );
            plant.layer(WOOD[0], |fruit| {
                fruit.place(&bunch, (heart.0 + side * 5., 34.))
            });
        }
    })
}

fn pepper_bush(seed: u32, laden: bool) -> Picture {
    let pepper = grid(".a. 321 221 21. 21. .1.", &FIRE, &LEAF[5..]);
    let mut dice = Dice::new(seed);
    drawn((28, 24), |bush| {
        Crown {
            centre: (14., 12.),
            radii: (11., 9.),
            clump: 5.5,
        }
        .paint(bush, &LUSH, &mut dice);
        for (x, y) in [(11., 8.), (18., 9.), (7., 14.), (14., 16.), (21., 15.)]
            .into_iter()
            .filter(|_| laden)
        {
            bush.layer(WOOD[0], |fruit| {
                fruit.place(&pepper, (x, y + dice.jitter(1.)))
            });
        }
    })
}

fn bamboo(seed: u32, grown: bool) -> Picture {
    let mut dice = Dice::new(seed);
    let leaf = Leaf {
        blade: Blade::Spear,
        breadth: 1.4,
        colours: &[LEAF[1], LEAF[1], LEAF[3], LEAF[4], LEAF[5], LEAF[5]],
    };
    drawn((40, 62), |clump| {
        for (x, foot, gloom) in [
            (18., 56., 1.),
            (24., 57., 1.),
            (14., 59., 0.),
            (20., 61., 0.),
            (26., 60., 0.),
        ] {
            let (tall, joints) = (dice.between(34., 46.) + 5. * gloom, dice.between(0., 8.));
            let height = if grown { tall } else { tall / 6. };
            let middle = |y: f32| x + ((x - 20.) * 0.7 * ((foot - y) / 46.).powi(2)).round();
            clump.layer(CANE[0], |cane| {
                cane.paint(|px, y| {
                    let joint = match (y + joints) % 9. {
                        ..1. => 1.,
                        ..2. => -1.5,
                        _ => 0.,
                    };
                    let across = px - middle(y) + 1.;
                    let level = 4.2 - across.floor() * 0.8 - gloom + joint;
                    ((0.0..3.).contains(&across) && y < foot && y > foot - height)
                        .then(|| tone(&CANE, level.max(1.)))
                });
            });
            if grown {
                let (top, side) = (foot - height, (x - 19.).signum());
                leaf.rosette(
                    clump,
                    (middle(top), top + 2.),
                    &[(side * 3., -6.), (-7., 1.), (8., 0.)],
                    1. - gloom,
                );
                let low = top + dice.between(10., 20.);
                leaf.rosette(clump, (middle(low) + side, low), &[(side * 8., 3.)], 0.);
            }
        }
    })
}

fn pandan(grown: bool) -> Picture {
    const TIPS: [Point; 7] = [
        (0., -19.),
        (-6., -17.),
        (7., -16.),
        (-11., -10.),
        (11., -9.),
        (-11., -2.),
        (11., -1.),
    ];
    let size = if grown { 1. } else { 0.4 };
    let leaf = Leaf {
        blade: Blade::Spear,
        breadth: 1.7,
        colours: &STRAW,
    };
    drawn((28, 24), |tuft| {
        leaf.rosette(
            tuft,
            (14., 21.),
            &TIPS.map(|(dx, dy)| (dx * size, dy * size)),
            0.8,
        )
    })
}

fn giant_leaves((seed, colours): (u32, &Leaves)) -> Picture {
    /// Where each stalk ends, and from there to its leaf's tip.
    const LEAVES: [(Point, Point); 5] = [
        ((20., 10.), (-13., -3.)),
        ((24., 8.), (14., 3.)),
        ((15., 17.), (-12., 9.)),
        ((27., 19.), (12., 9.)),
        ((21., 15.), (-1., 14.)),
    ];
    let mut dice = Dice::new(seed);
    let leaf = Leaf {
        blade: Blade::Heart,
        breadth: 5.4,
        colours,
    };
    drawn((44, 36), |plant| {
        plant.oval((21., 24.), (11., 8.), colours[0]);
        plant.layer(colours[0], |stalks| {
            for ((x, y), _) in LEAVES {
                stalks.line(
                    &[(21. + (x - 21.) / 2., 33.), (21., 24.), (x, y)],
                    colours[2],
                );
            }
        });
        for (at, (dx, dy)) in LEAVES {
            leaf.rosette(
                plant,
                at,
                &[(dx + dice.jitter(2.), dy + dice.jitter(1.5))],
                1.,
            );
        }
    })
}

fn fern((seed, colours): (u32, &Leaves)) -> Picture {
    let mut dice = Dice::new(seed);
    let tips = [
        (4., -14.),
        (-6., -13.),
        (13., -6.),
        (-13., -5.),
        (10., 3.),
        (-9., 3.),
    ];
    let tips = tips.map(|(dx, dy)| (dx + dice.jitter(1.), dy + dice.jitter(1.)));
    let leaf = Leaf {
        blade: Blade::Feather,
        breadth: 2.8,
        colours: &softened(colours),
    };
    drawn((32, 24), |fern| leaf.rosette(fern, (16., 17.), &tips, 1.))
}

/// Creepers that spill over the lip of a cliff.
fn lianas(seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    let leaf = Leaf {
        blade: Blade::Spear,
        breadth: 2.2,
        colours: &LUSH,
    };
    drawn((30, 44), |lianas| {
        for (x, length) in [(8., 12.), (14., 34.), (21., 18.)] {
            creeper(
                lianas,
                (x, 8.),
                length + when(length < 30., dice.between(0., 12.)),
                &LUSH,
            );
        }
        leaf.rosette(
            lianas,
            (15., 7.),
            &[
                (-7., -4.),
                (8., -3.),
                (-12., 4.),
                (12., 5.),
                (-5., 9.),
                (5., 9.),
            ],
            0.7,
        );
    })
}

fn bloom(head: &Picture) -> Picture {
    let leaf = Leaf {
        blade: Blade::Spear,
        breadth: 2.,
        colours: &TEAL,
    };
    drawn((26, 24), |plant| {
        plant.line(&[(13., 20.), (12., 8.)], TEAL[3]);
        leaf.rosette(
            plant,
            (13., 20.),
            &[(-7., -8.), (8., -9.), (-11., 0.), (11., 0.)],
            1.,
        );
        for (head, at) in [
            (head, (12., 6.)),
            (&head.mirrored(), (19., 13.)),
            (head, (7., 15.)),
        ] {
            plant.layer(TEAL[1], |flower| flower.place(head, at));
        }
    })
}

/// Five fleshy, spotted petals round a well.
fn giant_flower() -> Picture {
    drawn((60, 42), |flower| {
        let leaf = Leaf {
            blade: Blade::Heart,
            breadth: 6.,
            colours: &LUSH,
        };
        leaf.rosette(
            flower,
            (30., 24.),
            &[(-27., -6.), (27., -7.), (-25., 12.), (26., 11.)],
            1.,
        );
        for centre in [(30., 11.), (17., 17.), (43., 17.), (21., 29.), (39., 29.)] {
            flower.layer(FIRE[0], |petal| {
                petal.paint(|x, y| {
                    let inside =
                        |dx: f32, dy: f32| reach((x + dx, y + dy), centre, (10.5, 7.5)) < 1.;
                    let is_spot =
                        speckle(3, x / 2., y / 2.) > 0.88 && inside(0., 2.) && inside(0., -2.);
                    let level = 1. + when(inside(1., 3.), 1.);
                    inside(0., 0.).then(|| if is_spot { SAND[4] } else { tone(&FIRE, level) })
                });
            });
        }
        flower.layer(FIRE[0], |well| {
            well.oval((30., 21.), (9., 7.), FIRE[1]);
            well.oval((30., 19.), (8.5, 5.5), FIRE[3]);
            well.oval((30., 19.), (6., 3.5), WOOD[0]);
            well.place(&grid(".4.4.4. 3434343", &FIRE, &[]), (30., 21.));
        });
    })
}
