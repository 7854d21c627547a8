//! The desert's great carvings: the colossus, his hand, the stone cats and the armillary sphere.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, drawn, encloses, grid, mix, reach, tone, when},
    chance::noise,
    palette::{CLEAR, Colour, FIRE, SAND},
    picture::Picture,
};

use super::{
    ASHLAR, COPPER, GLAZE, OUTLINE,
    masonry::{carve, crescent, frieze, slab},
};
use crate::prop::{looping, save_looks, save_stills};

const HEAD: Size = (116, 100);
const DRIFT: Colour = mix(mix(SAND[2], FIRE[3], 30), SAND[3], 20);
const CAT: &str = "
    ..5........3..
    ..55......33..
    ..525....323..
    ..5544444433..
    ..5444444332..
    ..4cb4443cb2..
    ..4444444332..
    ..3444114322..
    ...34444322...
    ....222221....
    ....ccbbba....
    ...544cb332...
    ...54444332...
    ..5544443322..
    ..5444443322..
    ..5444433322..
    .424442333121.
    44244313331221
    44244313321221
    43244313321211
    33254414431211
    32254414431111";

pub fn save() -> Result<()> {
    save_stills("colossus_head", [colossus_head()])?;
    save_stills("colossus_hand", [colossus_hand()])?;
    save_stills("stone_cat", [stone_cat()])?;
    save_looks("armillary", [looping(armillary)])
}

fn rounded(spot: Spot) -> Colour {
    tone(
        &ASHLAR[1..],
        2.7 + 2.2 * spot.light - when(noise(6, spot.x / 2.5, spot.y / 1.5) > 0.75, 1.),
    )
}

/// The king, asleep on one side with the sand up to his chin.
fn colossus_head() -> Picture {
    let upright = drawn(HEAD, |head| {
        headdress(head);
        face(head);
        head.layer(OUTLINE, |diadem| {
            diadem.limb(&[(35., 35.), (58., 27.), (81., 35.)], (2.6, 2.6), |spot| {
                tone(
                    &COPPER[1..],
                    2. + 1.6 * spot.light - when(spot.along > 0.7, 1.),
                )
            });
        });
        head.layer(OUTLINE, |badge| {
            crescent(badge, (58., 22.), 9., &COPPER[2..])
        });
        head.coat(|crack| {
            for ends in [
                [(76., 12.), (71., 24.)],
                [(71., 24.), (75., 37.)],
                [(75., 37.), (72., 43.)],
            ] {
                crack.line(&ends, OUTLINE);
            }
        });
    });
    drawn(HEAD, |tilted| {
        for (x, y) in upright.points() {
            let leaning = x + (60 - y) / 9;
            tilted.put(leaning, y + (leaning - 58).div_euclid(9), upright.get(x, y));
        }
        bury(tilted, 88.);
    })
}

fn headdress(head: &mut Picture) {
    const WINGS: [Point; 6] = [
        (30., 22.),
        (86., 22.),
        (104., 68.),
        (94., 99.),
        (22., 99.),
        (12., 68.),
    ];
    head.layer(OUTLINE, |cloth| {
        cloth.paint(|x, y| {
            let is_crown = reach((x, y), (58., 29.), (29., 22.)) < 1.;
            let stripe = if is_crown {
                (x - 58.).atan2(48. - y) * 3.6 + 20.25
            } else {
                (y - (x - 58.).abs() * 0.2) / 9.
            };
            let is_behind_face = reach((x, y), (61., 62.), (29., 38.)) < 1. && y > 34.;
            let light = 1.25 - (x - 12.) / 70. - when(is_behind_face, 0.6)
                + when(is_crown && y < 16., 0.25);
            let is_glazed = stripe.fract() < 0.45 && noise(2, x / 5., y / 4.) < 0.55;
            let colour = if is_glazed {
                tone(&GLAZE, 1.4 + 1.5 * light)
            } else {
                tone(&ASHLAR[1..], 1.5 + 2.2 * light)
            };
            (is_crown || encloses(&WINGS, (x, y))).then_some(colour)
        });
    });
}

fn face(head: &mut Picture) {
    head.layer(OUTLINE, |ears| {
        for x in [33., 83.] {
            ears.limb(&[(x, 50.), (x, 59.)], (4., 2.6), rounded);
            ears.line(&[(x, 49.), (x, 57.)], ASHLAR[1]);
        }
    });
    head.layer(OUTLINE, |face| {
        face.oval((58., 58.), (24., 33.), ASHLAR[2]);
        face.block((35., 33.), (46., 20.), ASHLAR[2]);
        face.coat(|skin| {
            skin.oval((54., 55.), (23., 32.), ASHLAR[3]);
            skin.oval((49., 54.), (16., 25.), ASHLAR[4]);
            skin.oval((44., 62.), (4.5, 3.), ASHLAR[5]);
            skin.oval((69., 62.), (4., 2.6), ASHLAR[4]);
            for (x, lid) in [(46., 4), (70., 3)] {
                skin.oval((x, 49.), (8., 4.5), ASHLAR[lid - 1]);
                skin.oval((x, 51.), (6.5, 3.), ASHLAR[lid]);
                skin.limb(&[(x - 8., 45.), (x, 40.), (x + 8., 45.)], (1., 1.), |_| {
                    GLAZE[1]
                });
                skin.limb(
                    &[(x - 7., 51.5), (x, 57.), (x + 7., 51.5)],
                    (0.9, 0.9),
                    |_| OUTLINE,
                );
            }
            skin.polygon(
                &[(59., 46.), (66., 66.), (61., 69.), (53., 68.), (52., 65.)],
                ASHLAR[2],
            );
            skin.polygon(&[(56., 45.), (59., 45.), (60., 65.), (52., 65.)], ASHLAR[4]);
            skin.line(&[(57., 47.), (56., 63.)], ASHLAR[5]);
            skin.line(&[(52., 65.), (58., 69.), (64., 65.)], ASHLAR[1]);
            skin.oval((58., 75.), (8., 3.6), ASHLAR[2]);
            skin.oval((57., 77.), (5., 1.2), ASHLAR[4]);
            skin.line(&[(48., 72.), (58., 78.), (68., 72.)], OUTLINE);
        });
        face.darken(&ASHLAR[1..], |x, y| {
            y < 37 || noise(8, x as f32 / 2.5, y as f32 / 1.5) > 0.82
        });
        face.block((0., 0.), (116., 32.), CLEAR);
    });
}

/// Heaps sand against a carving from about the row `level` down.
fn bury(carving: &mut Picture, level: f32) {
    let (middle, bottom) = (carving.width() as f32 / 2., carving.height() as f32);
    carving.paint(|x, y| {
        let across = (x - middle) / middle;
        let surface = level + 2.5 * (x / 9.).sin() + (bottom - level - 3.) * across.powi(4);
        let is_rippled = (y + 2. * (x / 7.).sin()) % 5. < 1.;
        match y - surface {
            ..0. => None,
            _ if y > bottom - 4. * across * across => Some(CLEAR),
            ..1. => Some(SAND[3]),
            _ if is_rippled => Some(mix(DRIFT, SAND[1], 40)),
            _ => Some(DRIFT),
        }
    });
}

fn colossus_hand() -> Picture {
    const FINGERS: [[Point; 3]; 4] = [
        [(43., 38.), (50., 28.), (50., 18.)],
        [(37., 34.), (41., 20.), (40., 9.)],
        [(30., 34.), (31., 18.), (30., 6.)],
        [(23., 36.), (20., 22.), (20., 10.)],
    ];
    drawn((60, 72), |picture| {
        picture.layer(OUTLINE, |hand| {
            for finger in FINGERS {
                hand.limb(&finger, (4.2, 3.5), rounded);
            }
            hand.darken(&ASHLAR[1..], |x, y| {
                [17, 26].contains(&(y - (x - 30).pow(2) / 70))
            });
            hand.limb(&[(24., 50.), (10., 46.), (7., 32.)], (6., 3.6), rounded);
            hand.limb(&[(33., 62.), (33., 43.)], (9., 14.), rounded);
            hand.line(&[(23., 40.), (32., 44.), (31., 53.)], ASHLAR[2]);
            hand.line(&[(27., 37.), (36., 40.), (43., 38.)], ASHLAR[2]);
            frieze(hand, (0., 44.), 57.);
        });
        bury(picture, 64.);
    })
}

fn stone_cat() -> Picture {
    drawn((22, 36), |statue| {
        slab(statue, (2., 21.), (18., 14.), 6.);
        carve(statue, 0, (9, 28), 2);
        statue.layer(OUTLINE, |cat| {
            cat.stamp(&grid(CAT, &ASHLAR, &GLAZE[1..]), 4, 3)
        });
    })
}

/// Copper rings round a turquoise world, whose moon bobs on its wire.
fn armillary(phase: f32) -> Picture {
    let centre = (28., 25.);
    let ring = |picture: &mut Picture, radii: Point, tilt: f32, is_near: bool| {
        let (sin, cos) = tilt.sin_cos();
        picture.layer(COPPER[0], |ring| {
            ring.paint(|x, y| {
                let (dx, dy) = (x - centre.0, y - centre.1);
                let at = (dx * cos + dy * sin, dy * cos - dx * sin);
                let is_on = reach(at, (0., 0.), radii) < 1.
                    && reach(at, (0., 0.), (radii.0 - 2.2, radii.1 - 2.2)) > 1.;
                let level = 2.4 - (dx + dy) / 22. + when(is_near, 0.7);
                (is_on && (at.1 > 0. || !is_near)).then(|| tone(&COPPER, level.max(1.)))
            });
        });
    };
    drawn((56, 68), |sphere| {
        slab(sphere, (10., 54.), (36., 13.), 7.);
        frieze(sphere, (10., 46.), 62.);
        slab(sphere, (20., 44.), (16., 14.), 4.);
        carve(sphere, 3, (26, 51), 2);
        ring(sphere, (21., 21.), 0., false);
        ring(sphere, (20., 9.), -1.1, false);
        ring(sphere, (25., 9.), 0.35, false);
        sphere.layer(GLAZE[0], |world| {
            world.limb(&[centre, centre], (5., 5.), |spot| {
                tone(&GLAZE[1..], 1.4 + 1.8 * spot.light)
            });
        });
        ring(sphere, (25., 9.), 0.35, true);
        sphere.layer(OUTLINE, |moon| {
            moon.oval((39., 15. + phase.sin()), (2.4, 2.4), SAND[4])
        });
    })
}
