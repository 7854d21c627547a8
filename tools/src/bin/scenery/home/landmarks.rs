//! Places to steer by: the great oak, the cairn, the whale's bones and the spring.

use std::f32::consts::TAU;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, curve, drawn, grid, mix, reach, tone, when},
    chance::Dice,
    palette::{Colour, FIRE, INK, LEAF, SAND, SEA, STONE, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use crate::{
    foliage::canopy,
    prop::{cycle, grounded, idle, looping, save_footprint, save_looks, save_stills},
    rock::{mossy, pile},
    timber::{bark, crown_over},
};

const OAK: Size = (124, 124);
const WHALE: Size = (80, 46);
const SPRING: Size = (36, 30);
const BONE: [Colour; 5] = [
    mix(SAND[0], INK[2], 50),
    mix(SAND[1], STONE[2], 50),
    mix(SAND[3], STONE[3], 55),
    SAND[4],
    mix(SAND[4], SEA[5], 50),
];

pub fn save() -> Result<()> {
    save_looks("great_oak", [oak_with_swing()])?;
    save_looks("cairn", [looping(cairn)])?;
    save_stills("whale_ribs", [whale_ribs()])?;
    save_looks("spring", [looping(spring)])?;
    save_footprint("great_oak", OAK, &[((62., 115.), (19., 8.))])?;
    save_footprint(
        "whale_ribs",
        WHALE,
        &[((15., 40.), (14., 5.5)), ((46., 40.), (29., 6.))],
    )?;
    save_footprint("spring", SPRING, &[((18., 21.), (16.5, 8.5))])
}

/// The oak with its swing at rest, and swinging after a push.
fn oak_with_swing() -> Sheet {
    /// The swing's widest angle, in radians.
    const WIDEST: f32 = 0.25;
    let swinging = cycle(8, |phase| grounded(&great_oak(WIDEST * phase.sin())));
    idle(great_oak(0.)).looped("used", swinging, 200)
}

fn great_oak(swing_angle: f32) -> Picture {
    /// Roots, boughs and last the trunk: a curve, and the radii at its ends.
    const LIMBS: [([Point; 3], (f32, f32)); 9] = [
        ([(56., 104.), (50., 117.), (35., 117.)], (6., 1.5)),
        ([(68., 104.), (74., 117.), (88., 118.)], (6., 1.5)),
        ([(58., 92.), (46., 76.), (22., 68.)], (6.5, 3.)),
        ([(66., 90.), (78., 74.), (110., 75.)], (6., 2.4)),
        ([(60., 86.), (54., 70.), (46., 56.)], (6., 4.)),
        ([(64., 86.), (68., 70.), (76., 56.)], (6., 4.)),
        ([(62., 108.), (60., 98.), (62., 88.)], (13., 10.5)),
        ([(55., 110.), (54., 117.), (48., 121.)], (4.5, 1.8)),
        ([(68., 111.), (69., 118.), (73., 121.)], (4.5, 1.8)),
    ];
    const CROWNS: [(Point, Point); 7] = [
        ((109., 65.), (11., 9.)),
        ((19., 68.), (15., 11.)),
        ((62., 27.), (36., 24.)),
        ((96., 47.), (24., 21.)),
        ((28., 49.), (25., 22.)),
        ((76., 53.), (23., 18.)),
        ((49., 52.), (24., 20.)),
    ];
    let mut dice = Dice::new(21);
    drawn(OAK, |oak| {
        oak.layer(WOOD[0], |wood| {
            for (limb, radii) in LIMBS {
                wood.limb(&limb, radii, bark(&WOOD));
            }
            wood.oval((62., 103.), (6.5, 9.), WOOD[1]);
            wood.oval((61.5, 102.5), (5.8, 8.3), WOOD[3]);
            wood.oval((62., 103.), (4.4, 7.), WOOD[0]);
            wood.oval((62., 102.), (3.4, 5.5), INK[0]);
            for at in [(50., 112.), (43., 116.), (72., 96.)] {
                wood.place(&grid("..43. .4332 33221 2.1..", &LEAF, &[]), at);
            }
        });
        swing(oak, swing_angle);
        crown_over(oak, &canopy(OAK, &CROWNS, 4., &LEAF, &mut dice), &WOOD);
    })
}

/// Hangs the swing from the oak's bough, `angle` radians to the right of straight down.
fn swing(oak: &mut Picture, angle: f32) {
    const TOP: f32 = 73.;
    /// Where the ropes leave the bough. Above this they are tied round it, and stay still.
    const PIVOT: f32 = 78.;
    const LENGTH: f32 = 30.;
    let (aside, drop) = (
        (LENGTH * angle.sin()).round(),
        (LENGTH * angle.cos()).round(),
    );
    for row in 0..(PIVOT - TOP + drop) as u8 {
        let y = TOP + f32::from(row);
        let lean = (aside * (y + 1. - PIVOT).max(0.) / drop).round();
        for x in [93., 103.] {
            oak.dot((x + lean, y), SAND[3]);
            oak.dot((x + lean + 1., y), SAND[0]);
        }
    }
    oak.layer(WOOD[0], |seat| {
        seat.place(
            &grid("44444444444443 33333333333332 22222222222221", &WOOD, &[]),
            (99. + aside, PIVOT + drop + 1.),
        )
    });
}

fn cairn(phase: f32) -> Picture {
    const STONES: [(Point, Point); 9] = [
        ((0., 41.), (14., 9.)),
        ((-7., 44.), (12., 8.)),
        ((7., 44.), (12., 8.)),
        ((0., 45.), (9., 6.)),
        ((5., 38.), (11., 7.)),
        ((-4., 38.), (12., 7.)),
        ((0., 33.), (15., 6.)),
        ((-1., 28.), (11., 6.)),
        ((0., 24.), (7., 4.)),
    ];
    drawn((32, 46), |cairn| {
        cairn.layer(FIRE[0], |pennant| {
            pennant.paint(|x, y| {
                let out = (x - 17.) / 13.;
                let wave = out * 6. - phase;
                let across = y - 6.5 - 1.8 * out * wave.sin();
                let level = 1.9 + 0.9 * wave.cos();
                let colour = if (0.2..0.36).contains(&out) {
                    SAND[4]
                } else {
                    tone(&FIRE, level)
                };
                (out > 0. && out < 1. && across.abs() < 3.8 - 3.2 * out).then_some(colour)
            });
        });
        cairn.layer(WOOD[0], |pole| {
            pole.limb(&[(16., 24.), (16., 2.)], (1.1, 1.1), |spot| {
                tone(&WOOD, 3. + spot.light)
            })
        });
        pile(cairn, 1., &STONES, &STONE, 40);
    })
}

fn whale_ribs() -> Picture {
    let bone = |gloom: f32| move |spot: Spot| tone(&BONE[1..], 2.1 + 1.6 * spot.light - gloom);
    let spine = [(22., 36.), (50., 36.), (68., 44.), (74., 33.)];
    let ribs = [(31., 28.), (41., 34.), (51., 29.), (60., 20.)];
    drawn(WHALE, |whale| {
        whale.layer(BONE[0], |flukes| {
            for tip in [(70., 25.), (77.5, 26.)] {
                flukes.limb(&[(74., 33.), tip], (1.9, 0.8), bone(0.));
            }
        });
        for joint in (0..12u8).rev() {
            let t = f32::from(joint) / 11.;
            let ((x, y), size) = (curve(&spine, t), 2.6 - 1.2 * t);
            whale.layer(BONE[0], |vertebra| {
                vertebra.limb(&[(x, y + 1.), (x + 0.5, y - 1.)], (size, size), bone(0.4))
            });
        }
        for (x, height) in ribs {
            let rib = [
                (x, 42.8),
                (x - 8., 38. - height * 0.4),
                (x - 6., 40. - height),
                (x + 3., 38. - height),
            ];
            whale.layer(BONE[0], |near| near.limb(&rib, (2.1, 1.), bone(0.)));
        }
        whale.layer(BONE[0], |jaw| {
            jaw.limb(&[(20., 42.), (10., 45.), (2.5, 42.)], (2., 1.1), bone(0.4))
        });
        whale.layer(BONE[0], |skull| {
            skull.limb(&[(18., 34.), (10., 33.), (3., 39.)], (6.5, 1.5), bone(0.));
            skull.place(&grid(".00. 0000 0001 .11.", &BONE, &[]), (18., 35.));
            skull.line(&[(14., 30.), (12., 33.)], BONE[1]);
        });
    })
}

fn spring(phase: f32) -> Picture {
    const BACK: [(Point, Point); 3] = [
        ((0., 16.), (17., 15.)),
        ((-10., 20.), (13., 13.)),
        ((10., 20.), (13., 11.)),
    ];
    const FRONT: [(Point, Point); 6] = [
        ((-14., 24.), (6., 6.)),
        ((14., 24.), (6., 6.)),
        ((-10., 28.), (8., 5.)),
        ((10., 28.), (8., 5.)),
        ((-3., 29.), (7., 4.)),
        ((4., 29.), (6., 3.)),
    ];
    let flow = phase / TAU;
    let mut spring = mossy(
        drawn(SPRING, |rocks| pile(rocks, 1., &BACK, &STONE, 50)),
        5,
        6.,
    );
    spring.paint(|x, y| {
        let ring = reach((x, y), (18., 20.), (11., 5.));
        let level = 3. + when((ring * 2. - flow).rem_euclid(1.) < 0.28, 1.) - when(y < 18., 1.);
        (reach((x, y), (18., 22.), (14., 5.6)) < 1.).then(|| tone(&SEA, level))
    });
    spring.oval((18., 9.), (3., 2.), INK[1]);
    spring.paint(|x, y| {
        let glint = (y / 4. - flow + x.floor() * 0.37).rem_euclid(1.) < 0.4;
        ((x - 18.).abs() < 1. + when(y > 10., 1.) && (9.0..20.).contains(&y))
            .then(|| tone(&SEA, 4. + when(glint, 1.)))
    });
    spring.oval((18., 20.), (3.6 + 0.8 * phase.sin(), 1.4), SEA[5]);
    spring.dot((18. + 4.5 * phase.cos(), 17. + phase.sin()), SEA[5]);
    pile(&mut spring, 1., &FRONT, &STONE, 60);
    spring
}
