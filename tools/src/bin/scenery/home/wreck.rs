//! The sailor's ship, aground with her bow in the air.

use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, drawn, grid, lerp, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{CLEAR, Colour, FIRE, INK, LEAF, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::prop::{looping, save_footprint, save_looks};

const FRAME: Size = (124, 100);
const STERN: f32 = 7.;
const CABIN_FRONT: f32 = 35.;
const CABIN_HEIGHT: f32 = 12.;
const BOW: f32 = 108.;
const PLANK: f32 = 5.;
const YARD: [Point; 2] = [(33., 20.), (79., 9.)];
const PAINT: [Colour; 5] = [SEA[0], SEA[0], SEA[1], SEA[2], SEA[3]];
const DECK: [Colour; 5] = [WOOD[0], WOOD[1], WOOD[3], WOOD[4], SAND[3]];
const CANVAS: [Colour; 4] = [STONE[2], STONE[3], STONE[4], mix(SNOW[3], SAND[4], 40)];
const STRIPE: [Colour; 4] = [FIRE[0], FIRE[0], FIRE[1], mix(FIRE[1], FIRE[2], 50)];

pub fn save() -> anyhow::Result<()> {
    save_looks("wreck", [looping(wreck)])?;
    save_footprint(
        "wreck",
        FRAME,
        &[((22., 85.), (19., 11.)), ((54., 85.), (40., 14.))],
    )
}

fn wreck(phase: f32) -> Picture {
    drawn(FRAME, |ship| {
        ship.line(&[(53., 9.), (36., 36.), (12., 48.)], WOOD[1]);
        spar(ship, &[(98., 53.), (120., 37.)], (2.2, 1.2));
        ship.layer(WOOD[0], |hull| {
            hull.paint(deck);
            hull.place(
                &grid(
                    "..4444444444 .41010101041 .40101010141 41010101041. 44444444441.",
                    &WOOD,
                    &[],
                ),
                (78., 57.),
            );
            hull.paint(side);
        });
        fittings(ship);
        mast(ship);
        ship.layer(INK[2], |sail| sail.paint(|x, y| canvas(x, y, phase)));
        spar(ship, &YARD, (1.5, 1.2));
        rigging(ship, phase);
        weed_and_sand(ship);
    })
}

/// The height in the picture of the near side's rail, leaving out the cabin.
fn rail(x: f32) -> f32 {
    75. - 0.18 * x - 7. * ((x - 62.).max(0.) / 46.).powi(2)
}

fn cabin_rise(x: f32) -> f32 {
    when(x < CABIN_FRONT, CABIN_HEIGHT)
}

fn deck(x: f32, y: f32) -> Option<Colour> {
    let beam = 16. * (1. - ((x - 48.) / (BOW - 48.)).powi(2)).max(0.).powf(0.7);
    let inboard = rail(x) - cabin_rise(x) - y;
    if inboard < 0. || inboard > beam || x < STERN + inboard * 0.2 {
        return None;
    }
    let torn = (x - 88.).abs() < 4. + 3. * speckle(2, 0., y / 2.);
    let level = match beam - inboard {
        ..4. if torn => return None,
        ..1.5 => 3.,
        _ if inboard < 1. => 0.,
        ..5. => return Some(WOOD[1 + usize::from(x % 7. < 2.)]),
        _ if x < STERN + 2. + inboard * 0.2 || (x < CABIN_FRONT && x > CABIN_FRONT - 2.) => 4.,
        _ => {
            let seam = inboard % 3.5 < 1.;
            let shaded = x > CABIN_FRONT && x < CABIN_FRONT + 6.;
            3. - when(seam, 1.) - when(shaded, 1.)
        }
    };
    Some(tone(&DECK, level))
}

fn side(x: f32, y: f32) -> Option<Colour> {
    let keel = 98. - 47. * ((x - 60.).max(0.) / (BOW - 60.)).powf(2.8);
    let down = y - rail(x);
    let transom = STERN + (down.max(0.) / 9.).powi(2);
    if down < -cabin_rise(x) || y > keel || x < transom || x > BOW {
        return None;
    }
    let (strake, within) = ((down / PLANK).floor(), down.rem_euclid(PLANK));

    // Each strake has snapped at its own place, baring the ribs.
    let half_gap = [0., 6., 13., 11., 6., 0.]
        .get(strake.max(0.) as usize)
        .copied()
        .unwrap_or(0.);
    let to_gap =
        (x - 66. - 6. * speckle(8, strake, 0.)).abs() - half_gap - 3. * speckle(3, 0., down / 1.7);
    if half_gap > 0. && to_gap < 0. {
        let rib = (x + down * down / 70.) % 8.;
        return Some(if rib < 2. {
            tone(&WOOD, 2.5 - rib.floor() - when(down < 9., 1.))
        } else {
            INK[0]
        });
    }
    if half_gap > 0. && to_gap < 1.3 {
        return Some(WOOD[4]);
    }

    let below_rail = down + cabin_rise(x);
    let butt = (x + 40. * speckle(1, strake, 0.)) % 27. < 1.;
    let belly = when(keel - y < 11. + 3. * noise(2, x / 6., strake), 1.);
    let grain = when(noise(6, x / 8., down) > 0.72, 1.);
    let level = (2. + when(within < 2. || strake < 2., 1.) - belly - grain).max(1.);
    let painted = strake <= 0. && noise(5, x / 5., y / 2.) < 0.7;
    Some(match below_rail {
        ..2. => WOOD[4],
        ..3. => WOOD[1],
        _ if x < transom + 2. || (down < 0. && x > CABIN_FRONT - 2.) => WOOD[3],
        _ if keel - y < 2.5 => WOOD[1],
        _ if strake == 1. && within < 1. => FIRE[3],
        _ if painted => tone(&PAINT, level - when(within > 4. && strake < 0., 1.)),
        _ if within > 4. || butt => tone(&WOOD, 1. - belly),
        _ => tone(&WOOD, level),
    })
}

fn fittings(ship: &mut Picture) {
    let window = grid(
        ".333. 3bca3 3caa3 3aaa3 33333",
        &FIRE,
        &[INK[1], SEA[5], SEA[4]],
    );
    for x in [14., 21., 28.] {
        ship.place(&window, (x, rail(x) - 4.));
    }
    let wheel = "
        ......0......
        ..0..030..0..
        .03003330030.
        ..033000220..
        ..030.2.020..
        .030..2..020.
        0330224220220
        .030..2..020.
        ..020.2.020..
        ..022000220..
        .02002220020.
        ..0..010..0..
        .....010.....
        ....00000....";
    ship.place(&grid(wheel, &WOOD, &[]), (24., 47.));
    ship.line(&[(99., 58.), (101., 66.), (100., 73.)], STONE[1]);
    let anchor = "...3... .33221. ...2... ...2... 3..2..2 32.2.21 .32221. ...1...";
    ship.layer(STONE[0], |bow| {
        bow.place(&grid(anchor, &STONE, &[]), (100., 77.))
    });
    let lantern = grid(
        "..aaa.. .a...a. aaa..a. 343..a. 443..a. 232..a. aaa..a. .....a. .....a.",
        &FIRE,
        &STONE[1..],
    );
    ship.layer(INK[1], |stern| stern.place(&lantern, (6., 57.)));
    ship.layer(WOOD[0], |rudder| {
        rudder.polygon(&[(6., 78.), (9., 78.), (13., 95.), (3., 95.)], WOOD[2]);
        rudder.line(&[(6., 79.), (3., 94.)], WOOD[3]);
        rudder.block((5., 84.), (6., 1.), STONE[1]);
    });
}

fn spar(ship: &mut Picture, line: &[Point], radii: (f32, f32)) {
    ship.layer(WOOD[0], |spar| {
        spar.limb(line, radii, |spot: Spot| {
            tone(&WOOD[1..], 2.2 + 1.8 * spot.light)
        })
    });
}

fn mast(ship: &mut Picture) {
    spar(ship, &[(60., 58.), (53., 8.)], (2.9, 2.2));
    let splinters = grid(
        ".0..... 040..0. 0400040 0434340 0443320",
        &[WOOD[0], WOOD[1], WOOD[2], WOOD[4], SAND[4]],
        &[],
    );
    ship.place(&splinters, (53., 5.));
    ship.block((57., 52.), (5., 1.), STONE[2]);
}

fn canvas(x: f32, y: f32, phase: f32) -> Option<Colour> {
    let [from, to] = YARD;
    let drop = y - lerp(from, to, (x - from.0) / (to.0 - from.0)).1;
    let flutter = (drop * 0.3 - phase).sin() * (drop / 20.).powi(2) * 1.3;
    let across = x - from.0 - 3. - 5. * (drop / 13.).sin() - flutter;
    let hem = 25. - 11. * (-((across - 19.) / 6.).powi(2)).exp()
        + 6. * noise(12, across / 2.6, 0.)
        + 1.2 * (across * 0.3 + phase).sin();
    let holed = reach((across, drop), (31., 15.), (2.6, 3.4)) < 1. + 0.4 * noise(1, across, drop);
    if !(0.0..39.).contains(&across) || !(0.0..hem).contains(&drop) || holed {
        return None;
    }
    let fold = (across * 0.48 + drop * 0.12 + 0.5 * (phase + drop * 0.2).sin()).sin();
    let level = 3.4 + 0.8 * fold - when(drop < 4., 1.) - across / 70.;
    Some(tone(
        if (6.0..9.5).contains(&drop) {
            &STRIPE
        } else {
            &CANVAS
        },
        level,
    ))
}

fn rigging(ship: &mut Picture, phase: f32) {
    ship.line(&[(79., 10.), (96., 36.), (118., 38.)], WOOD[1]);
    ship.line(
        &[(117., 40.), (118., 48.), (117. + 2. * phase.sin(), 57.)],
        SAND[0],
    );
    ship.line(
        &[(34., 21.), (33., 27.), (33. + 1.5 * phase.cos(), 34.)],
        SAND[0],
    );
    let (head, feet) = ((55., 36.), [(41., 67.), (47., 66.), (53., 65.)]);
    for foot in feet {
        ship.line(&[head, foot], WOOD[1]);
    }
    for t in [0.4, 0.58, 0.76] {
        ship.line(&[lerp(head, feet[0], t), lerp(head, feet[2], t)], WOOD[1]);
    }
}

fn weed_and_sand(ship: &mut Picture) {
    let weed = grid("23322. 122321 12.221 .2.12. .1..2. ....1.", &LEAF, &[]);
    for at in [(27., 88.), (42., 72.), (92., 62.)] {
        ship.place(&weed, at);
    }
    let barnacles = grid(".33... .21.3. ....1. 3.....", &STONE, &[]);
    for at in [(19., 90.), (40., 91.), (85., 81.)] {
        ship.place(&barnacles, at);
    }
    // The stern has sunk into the beach.
    let buried = |x: f32, y: f32| y - 97. - 1.6 * noise(4, x / 9., 0.) + (50. - x) / 22.;
    ship.coat(|edge| edge.paint(|x, y| (buried(x, y) > 0.).then_some(WOOD[0])));
    ship.paint(|x, y| (buried(x, y) > 1.).then_some(CLEAR));
}
