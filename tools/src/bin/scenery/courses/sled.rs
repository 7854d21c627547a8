//! The sled and its rider, as a sprite stack.

use archipelago_tools::{
    brush::{mix, tone, when},
    palette::{Colour, FIRE, INK, SKIN, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use super::{sailor, stack::Stack};

const SIDE: i32 = 28;
const COPPER: [Colour; 2] = [mix(FIRE[2], SKIN[0], 35), mix(FIRE[3], SKIN[1], 40)];

pub fn save() -> anyhow::Result<()> {
    let sheet = Sheet::default().feet(SIDE / 2, SIDE / 2);
    sheet
        .clip("slices", sitting(), 0, false)
        .clip("diving", lying(), 0, false)
        .save("sled_stack")
}

fn sled() -> Stack {
    let mut sled = Stack::new(SIDE, 19);
    sled.fill(|(x, y, z)| {
        let (runner, strut) = ((y.abs() - 5.).abs(), (x.abs() - 5.).abs() < 1.);
        let seat = (-9.0..7.).contains(&x) && y.abs() < 5.;
        match z as u8 {
            0 if x.abs() < 11. && runner < 2. || seat => Some(INK[0]),
            1 if (-10.0..9.).contains(&x) && runner < 1. => Some(COPPER[0]),
            2 if strut && runner < 1. => Some(WOOD[1]),
            3 if seat => Some(WOOD[1]),
            4 if seat => Some(tone(
                &WOOD,
                4. - when((x + 9.) % 4. > 3., 2.) - when(y.abs() > 4., 1.),
            )),
            _ => None,
        }
    });
    for y in [-5., 5.] {
        sled.rod(&[(8., y, 1.5), (10., y, 3.), (10.5, y, 5.)], 1., COPPER[0]);
        sled.rod(&[(10.5, y, 6.), (9., y, 7.)], 1., COPPER[1]);
    }
    sled.rod(&[(10., -4., 5.), (10., 4., 5.)], 0.9, WOOD[2]);
    sled
}

fn sitting() -> Vec<Picture> {
    let mut sled = sled();
    for side in [-1., 1.] {
        sled.rod(
            &[
                (-2., side * 2., 5.),
                (2., side * 2., 6.),
                (5., side * 2., 5.),
            ],
            1.4,
            WOOD[1],
        );
        sled.lump((6., side * 2., 6.), (1.3, 1.3, 1.6), |_| INK[1]);
    }
    sailor::jersey(&mut sled, (-3., 0., 8.), (2.9, 3.6, 3.6));
    for side in [-1., 1.] {
        sailor::arm(&mut sled, (-3., side * 3.5, 9.), (1., side * 4.5, 7.));
    }
    sailor::head(&mut sled, (-2., 0., 15.), 7.);
    sled.slices
}

fn lying() -> Vec<Picture> {
    let mut sled = sled();
    for side in [-1., 1.] {
        sled.rod(
            &[(-4., side * 1.6, 6.), (-10., side * 2.4, 5.)],
            1.5,
            WOOD[1],
        );
        sled.lump((-11., side * 2.4, 6.), (1.4, 1.4, 1.6), |_| INK[1]);
        sailor::arm(&mut sled, (2., side * 3.5, 6.), (8., side * 5., 6.));
    }
    sailor::jersey(&mut sled, (-1., 0., 6.), (4.8, 3.5, 1.9));
    sailor::head(&mut sled, (5., 0., 9.), 8.);
    sled.slices
}
