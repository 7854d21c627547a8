//! Carved figures: idols, frogs and the sleeping giant.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, tone, when},
    chance::noise,
    palette::{Colour, FIRE, STONE},
    picture::Picture,
};

use super::{
    leaf::{Blade, LUSH, Leaf, creeper},
    stone::{JADE, awash, weathered},
};
use crate::prop::{framed, looping, save_looks, save_stills};

const IDOL: &str = "
    ..44..4443..33..
    ..433.4333.332..
    ..443343333322..
    .44444444333332.
    .32121212121211.
    ..443333333322..
    4441111331111222
    4341ab1331ab1212
    4341111431111212
    3243333432332211
    ..433343322322..
    ..433332223322..
    ..431111111122..
    ..431414141122..
    ..333111111322..
    ...3333333221...
    ..222111111111..
    .44433333333322.
    .43143333332121.
    .43133aa3332121.
    .43444323443221.
    .33333212332211.
    ..221111111111..
    4444444443333332
    3333333333222221
    3212212212212111
    2222222222111111";
const SMALL_FROG: &str = "
    .443..433.
    .4a3443a2.
    4433333322
    4311111121
    .34444322.
    4334433221
    3232332121
    3323222211";

pub fn save() -> anyhow::Result<()> {
    let idol = |(seed, moss)| {
        weathered(
            framed((20, 30), &grid(IDOL, &STONE, &JADE[2..]), STONE[0]),
            seed,
            moss,
        )
    };
    save_stills("temple_idol", [(3, 4.), (8, 9.)].map(idol))?;
    save_looks(
        "sunken_idol",
        [looping(|phase| awash(&idol((8, 9.)), phase))],
    )?;
    save_stills(
        "stone_frog",
        [framed(
            (12, 10),
            &grid(SMALL_FROG, &JADE, &FIRE[3..]),
            JADE[0],
        )],
    )?;
    save_stills("jade_frog", [jade_frog()])?;
    save_stills("stone_head", [stone_head()])
}

/// An outlined, squarish boss of carved stone.
fn boss(picture: &mut Picture, centre: Point, radii: Point, ramp: &[Colour; 5], outline: usize) {
    picture.layer(ramp[outline], |stone| {
        stone.paint(|x, y| {
            let (u, v) = ((x - centre.0) / radii.0, (y - centre.1) / radii.1);
            let light = -0.9 * u.powi(3) - 0.35 * u - v.powi(3) + 0.12 * noise(7, x / 3., y / 2.);
            (u.abs().powf(2.8) + v.abs().powf(2.8) < 1.)
                .then(|| tone(&ramp[1..], 2.35 + 1.6 * light))
        });
    });
}

fn stone_head() -> Picture {
    let head = drawn((76, 76), |head| {
        for x in [11., 65.] {
            boss(head, (x, 44.), (5., 11.), &STONE, 0);
            boss(head, (x, 56.), (5.5, 5.5), &STONE, 0);
            head.oval((x, 56.), (2.5, 2.5), JADE[2]);
            head.dot((x - 1., 55.), JADE[4]);
        }
        boss(head, (38., 46.), (25., 28.), &STONE, 0);
        head.darken(&STONE[1..], |_, y| y < 35);
        boss(head, (38., 17.), (24., 14.), &STONE, 0);
        head.layer(STONE[0], |band| {
            band.paint(|x, y| {
                let down = y - 23. + ((x - 38.) / 16.).powi(2);
                let fret = (2.0..6.).contains(&down) && (x + when(down > 4., 2.)) % 6. < 2.;
                let level = 4.2 - (x - 12.) / 24. - when(fret || down > 7., 1.5);
                ((x - 38.).abs() < 27. && (0.0..8.).contains(&down))
                    .then(|| tone(&STONE, level.max(1.)))
            });
        });
        for x in [26., 50.] {
            head.line(&[(x - 7., 39.), (x, 35.), (x + 6., 39.)], STONE[2]);
            for (dy, level) in [(-1., 4), (0., 0), (1., 1)] {
                head.line(
                    &[(x - 6., 42. + dy), (x, 47. + dy), (x + 5., 42. + dy)],
                    STONE[level],
                );
            }
        }
        boss(head, (38., 46.), (3.2, 8.), &STONE, 2);
        boss(head, (38., 52.), (7., 3.5), &STONE, 1);
        boss(head, (38., 64.), (8., 2.6), &STONE, 1);
        boss(head, (38., 60.), (10., 2.2), &STONE, 2);
        head.line(&[(26., 59.), (38., 65.), (50., 59.)], STONE[0]);
        head.line(&[(55., 47.), (52., 52.), (58., 55.), (54., 62.)], STONE[1]);
    });
    let mut head = weathered(head, 14, 16.);
    creeper(&mut head, (16., 20.), 26., &LUSH);
    creeper(&mut head, (59., 18.), 17., &LUSH);
    let leaf = Leaf {
        blade: Blade::Feather,
        breadth: 3.,
        colours: &LUSH,
    };
    for x in [15., 61.] {
        leaf.rosette(
            &mut head,
            (x, 72.),
            &[(-5., -11.), (5., -9.), (-12., -1.), (11., 0.)],
            1.,
        );
    }
    head
}

fn jade_frog() -> Picture {
    let plinth = drawn((56, 54), |plinth| {
        boss(plinth, (28., 46.), (26., 7.), &STONE, 0);
        boss(plinth, (28., 42.), (24., 5.), &STONE, 1);
    });
    let mut frog = weathered(plinth, 4, 5.);
    for x in [12., 44.] {
        boss(&mut frog, (x, 34.), (7., 8.), &JADE, 0);
    }
    boss(&mut frog, (28., 30.), (14., 13.), &JADE, 0);
    frog.oval((27.5, 33.), (7., 8.), JADE[3]);
    for x in [18., 38.] {
        boss(&mut frog, (x, 36.), (2.6, 7.), &JADE, 1);
        boss(&mut frog, (x, 43.), (4.5, 1.8), &JADE, 0);
    }
    boss(&mut frog, (28., 18.), (17., 8.), &JADE, 0);
    for x in [19., 37.] {
        boss(&mut frog, (x, 9.), (5., 5.), &JADE, 0);
        frog.place(
            &grid(".4443. 444333 aaaaaa 333322 .3222.", &FIRE, &JADE),
            (x, 9.),
        );
    }
    frog.line(&[(14., 18.), (28., 25.), (41., 18.)], JADE[0]);
    frog.place(&grid("1...1", &JADE, &[]), (28., 16.));
    frog
}
