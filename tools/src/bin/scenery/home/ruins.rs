//! The singing columns and their stepping stones.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid, mix, tone, when},
    chance::{Dice, noise},
    palette::{BLOOM, CLEAR, Colour, FIRE, LEAF, SAND, SEA, SKIN, SNOW, STONE},
    picture::Picture,
    sheet::Sheet,
};

use crate::prop::{idle, save_looks, save_stills};

const COLUMN: Size = (20, 50);
const MARBLE: [Colour; 5] = [
    STONE[0],
    mix(STONE[1], STONE[2], 70),
    mix(STONE[3], SAND[2], 12),
    mix(STONE[4], SAND[3], 25),
    mix(STONE[4], SAND[4], 75),
];
/// The five notes from low to high: a square, a wave, a peak, a moon and a cross.
const NOTES: [Note; 5] = [
    Note {
        glyph: "00000000 00000000 00....00 00....00 00....00 00000000 00000000",
        glow: [FIRE[0], FIRE[2], SKIN[2]],
    },
    Note {
        glyph: ".000...0 00.00.00 0...000. ........ .000...0 00.00.00 0...000.",
        glow: [SEA[1], SEA[3], SEA[5]],
    },
    Note {
        glyph: "...00... ...00... ..0000.. ..0000.. .000000. .000000. 00000000",
        // Lighter and cooler than the grass behind it.
        glow: [
            mix(LEAF[0], LEAF[1], 60),
            mix(LEAF[3], SEA[4], 35),
            mix(LEAF[5], SEA[4], 35),
        ],
    },
    Note {
        glyph: "..0000.. .000.... 000..... 000..... 000....0 .000..00 ..00000.",
        glow: [BLOOM[0], BLOOM[2], BLOOM[3]],
    },
    Note {
        glyph: "00....00 000..000 .000000. ..0000.. .000000. 000..000 00....00",
        glow: [SAND[0], FIRE[3], FIRE[4]],
    },
];
const CAPITAL: &str = "
    .44444444444433.
    4444444444444333
    4444444444443332
    3333333333322221
    3113222222221121
    3133333332222111
    .22.22222111.11.";
const PLINTH: &str = "
    ..443333332221..
    4432222222211122
    4444444443333322
    3333333332222211
    3333233332222211
    2222122221111111";

struct Note {
    glyph: &'static str,
    /// From dark to light.
    glow: [Colour; 3],
}

impl Note {
    /// Carves the glyph into marble. While the note sounds, the glyph blazes and the marble takes
    /// its colour.
    fn carve(&self, marble: &Picture, at: Point, lit: bool) -> Picture {
        let [dark, bright, pale] = self.glow;
        let mut carved = marble.clone();
        if lit {
            let glowing = [
                dark,
                mix(dark, bright, 60),
                bright,
                mix(bright, pale, 55),
                pale,
            ];
            carved.recolour(&MARBLE, &glowing);
            carved.layer(dark, |glyph| {
                glyph.place(&grid(self.glyph, &SNOW[3..], &[]), at)
            });
        } else {
            carved.place(&grid(self.glyph, &[mix(dark, bright, 25)], &[]), at);
        }
        carved
    }

    fn sheet(&self, marble: &Picture, at: Point) -> Sheet {
        idle(self.carve(marble, at, false)).still("lit", self.carve(marble, at, true))
    }
}

pub fn save() -> Result<()> {
    // No ivy grows on these: it would hide the green note's glyph and glow, or pass for them.
    let columns = [
        column(),
        cracked(column()),
        column(),
        column(),
        cracked(column()),
    ];
    save_looks(
        "column",
        NOTES
            .iter()
            .zip(&columns)
            .map(|(note, column)| note.sheet(column, (10., 19.))),
    )?;
    save_stills(
        "column_broken",
        [ivy_clad(broken_column(1, 7.)), broken_column(2, 15.)],
    )?;
    save_looks(
        "music_stone",
        NOTES
            .iter()
            .map(|note| note.sheet(&music_stone(), (10., 7.))),
    )
}

/// A fluted shaft on its plinth, from the frame's bottom edge up to `top`.
fn shaft(picture: &mut Picture, top: f32) {
    const FLUTES: [f32; 12] = [3., 4., 4., 3., 4., 3., 2., 3., 2., 1., 2., 1.];
    let base = picture.height() as f32 - 7.;
    picture.paint(|x, y| {
        let level = FLUTES.get(usize::try_from(x as i32 - 4).ok()?)?;
        let joint = when((base - y).floor() == 11., 1.);
        (y > top && y < base).then(|| tone(&MARBLE[1..], level - 1. - joint))
    });
    picture.stamp(&grid(PLINTH, &MARBLE, &[]), 2, base as i32);
    picture.stamp(
        &grid("3.... 23... 232.3 12222", &LEAF, &[]),
        2,
        base as i32 + 2,
    );
}

fn column() -> Picture {
    drawn(COLUMN, |picture| {
        picture.layer(MARBLE[0], |column| {
            shaft(column, 7.);
            column.darken(&MARBLE[1..], |_, y| y < 10);
            column.stamp(&grid(CAPITAL, &MARBLE, &[]), 2, 1);
            column.paint(|x, y| {
                let level = 4.9 - (x - 4.) / 5. - when((y - 19.5).abs() > 5.5, 1.);
                ((4.0..16.).contains(&x) && (13.0..26.).contains(&y))
                    .then(|| tone(&MARBLE, level.max(1.)))
            });
        });
    })
}

fn cracked(mut column: Picture) -> Picture {
    column.stamp(
        &grid(
            "......01 .....01. ...001.. ..0..0.. .01...0. 01....1. 0.......",
            &MARBLE,
            &[],
        ),
        7,
        29,
    );
    column.stamp(&grid("0.. .0. .01 0..", &MARBLE, &[]), 7, 8);
    column.paint(|x, y| (x - y > 11.5 && y < 6.).then_some(CLEAR));
    column.line(&[(12., 0.), (17., 5.)], MARBLE[0]);
    column
}

fn ivy_clad(mut column: Picture) -> Picture {
    let mut dice = Dice::new(3);
    let leaves = ["43. 332 .21", ".43 332 12.", "33 21"].map(|text| grid(text, &LEAF, &[]));
    let vine = [
        (15., 27.),
        (13., 24.),
        (9., 23.),
        (6., 20.),
        (4., 17.),
        (7., 15.),
        (11., 13.),
        (14., 11.),
    ];
    column.layer(LEAF[1], |ivy| {
        for at in vine {
            ivy.place(&leaves[dice.pick(&[0, 1, 2])], at);
        }
    });
    column
}

fn broken_column(seed: u32, top: f32) -> Picture {
    drawn((20, 32), |picture| {
        picture.layer(MARBLE[0], |column| {
            shaft(column, 0.);
            let fracture = |x: f32| top + 3. * noise(seed, x / 3., 0.) + (x - 10.) * 0.3;
            column.coat(|face| {
                face.paint(|x, y| match y - fracture(x) {
                    ..0. => None,
                    ..2.5 => Some(MARBLE[4]),
                    ..3.5 => Some(MARBLE[1]),
                    _ => None,
                });
            });
            column.paint(|x, y| (y < fracture(x)).then_some(CLEAR));
        });
    })
}

fn music_stone() -> Picture {
    drawn((20, 17), |picture| {
        picture.layer(MARBLE[0], |stone| {
            stone.oval((10., 9.8), (9.2, 6.4), MARBLE[1]);
            stone.oval((10., 7.5), (9.2, 6.5), MARBLE[2]);
            stone.oval((9.7, 7.1), (8.8, 6.1), MARBLE[4]);
            stone.oval((10.2, 7.6), (8., 5.5), MARBLE[3]);
        });
    })
}
