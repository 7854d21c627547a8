//! The two great trees: the sacred tree, sick and healed, and the monkeys' banyan.

use archipelago_tools::{
    brush::{Brush, Point, Size, curve, drawn, grid, mix},
    chance::Dice,
    palette::{BLOOM, Colour, FIRE, INK, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::{
    blight::briar,
    leaf::{LUSH, TEAL, creeper},
    trees::PALE_BARK,
};
use crate::{
    foliage::{Leaves, canopy},
    prop::save_stills,
    timber::{bark, crown_over},
};

const FRAME: Size = (124, 124);
const CLUMP: f32 = 3.5;
const ASHEN: [Colour; 5] = [
    INK[0],
    STONE[0],
    STONE[1],
    STONE[2],
    mix(STONE[2], STONE[3], 60),
];
const WITHERED: Leaves = [
    INK[0],
    INK[1],
    INK[2],
    STONE[1],
    mix(STONE[2], BLOOM[1], 15),
    STONE[2],
];
const GOLDEN: [Colour; 5] = [WOOD[0], WOOD[2], SAND[1], SAND[2], SAND[3]];
const BLOSSOM: Leaves = [
    BLOOM[0],
    mix(BLOOM[1], FIRE[1], 25),
    mix(BLOOM[2], FIRE[1], 12),
    mix(BLOOM[3], BLOOM[2], 30),
    mix(BLOOM[3], SAND[4], 35),
    SNOW[3],
];

/// A curve, and the radii at its ends.
type Limb = ([Point; 3], (f32, f32));

/// Twigs, boughs, roots and last the trunk.
const SACRED_LIMBS: [Limb; 21] = [
    ([(30., 66.), (18., 58.), (16., 42.)], (2.6, 0.7)),
    ([(94., 66.), (106., 58.), (107., 40.)], (2.6, 0.7)),
    ([(43., 48.), (30., 42.), (26., 26.)], (2.4, 0.7)),
    ([(81., 48.), (94., 40.), (97., 24.)], (2.4, 0.7)),
    ([(62., 38.), (52., 28.), (51., 10.)], (2.4, 0.7)),
    ([(62., 44.), (73., 32.), (75., 14.)], (2.4, 0.7)),
    ([(56., 86.), (40., 60.), (6., 64.)], (7., 1.)),
    ([(68., 86.), (84., 60.), (118., 63.)], (7., 1.)),
    ([(62., 80.), (60., 46.), (64., 6.)], (6., 0.9)),
    ([(59., 82.), (38., 52.), (40., 16.)], (6.5, 0.9)),
    ([(65., 82.), (86., 52.), (85., 15.)], (6.5, 0.9)),
    ([(54., 100.), (44., 118.), (22., 115.)], (7., 1.4)),
    ([(70., 100.), (80., 118.), (102., 116.)], (7., 1.4)),
    ([(56., 102.), (50., 116.), (35., 120.)], (6., 1.5)),
    ([(68., 102.), (74., 116.), (90., 120.)], (6., 1.5)),
    ([(62., 106.), (62., 94.), (62., 82.)], (14., 12.)),
    ([(56., 76.), (46., 96.), (56., 110.)], (3.5, 4.5)),
    ([(68., 76.), (78., 96.), (68., 110.)], (3.5, 4.5)),
    ([(55., 108.), (55., 117.), (47., 121.)], (5., 1.8)),
    ([(69., 108.), (69., 118.), (76., 121.)], (5., 1.8)),
    ([(62., 110.), (61., 116.), (63., 121.)], (4., 1.8)),
];
const SACRED_CROWNS: [(Point, Point); 8] = [
    ((106., 60.), (15., 11.)),
    ((18., 61.), (15., 11.)),
    ((62., 24.), (34., 21.)),
    ((94., 40.), (25., 20.)),
    ((30., 41.), (25., 20.)),
    ((80., 56.), (20., 14.)),
    ((44., 56.), (20., 14.)),
    ((62., 42.), (24., 18.)),
];

pub fn save() -> anyhow::Result<()> {
    save_stills("sacred_tree", [healed()])?;
    save_stills("sacred_tree_sick", [sick()])?;
    save_stills("banyan", [banyan()])
}

/// The bare tree, with a heart that shows through a cleft in its trunk.
fn sacred_wood(wood: &[Colour], heart: &[Colour]) -> Picture {
    drawn(FRAME, |tree| {
        tree.layer(wood[0], |timber| {
            for (limb, radii) in SACRED_LIMBS {
                timber.limb(&limb, radii, bark(wood));
            }
        });
        tree.oval((62., 95.), (7., 11.), wood[1]);
        tree.oval((62., 95.), (5.6, 9.4), wood[0]);
        let gem = "...11... ..1221.. .123321. .123321. 12333221 12332221 12322221 .122221. .112211. ..1111.. ...00...";
        tree.place(&grid(gem, heart, &[]), (62., 96.));
    })
}

fn healed() -> Picture {
    let mut dice = Dice::new(31);
    let mut tree = sacred_wood(&GOLDEN, &FIRE[1..]);
    for x in [10., 20., 31., 92., 103., 113.] {
        creeper(&mut tree, (x, 64.), dice.between(14., 30.), &BLOSSOM);
    }
    crown_over(
        &mut tree,
        &canopy(FRAME, &SACRED_CROWNS, CLUMP, &BLOSSOM, &mut dice),
        &GOLDEN,
    );
    let flower = grid(".0. 0a0 .0.", &SNOW[3..], &FIRE[4..]);
    for ((x, y), (width, height)) in SACRED_CROWNS.repeat(3) {
        tree.place(
            &flower,
            (x + dice.jitter(width * 0.7), y + dice.jitter(height * 0.6)),
        );
    }
    for at in [
        (33., 115.),
        (44., 112.),
        (53., 118.),
        (78., 111.),
        (88., 117.),
    ] {
        tree.layer(LUSH[1], |moss| {
            moss.place(&grid("..44.. .4433. 433332 3.22.2", &LUSH, &[]), at)
        });
        tree.place(&flower, (at.0, at.1 - 2.));
    }
    tree
}

fn sick() -> Picture {
    const COILS: [[Point; 4]; 9] = [
        [(46., 74.), (20., 84.), (34., 46.), (12., 56.)],
        [(76., 74.), (106., 82.), (88., 48.), (114., 54.)],
        [(56., 70.), (26., 56.), (62., 44.), (34., 30.)],
        [(68., 68.), (98., 56.), (64., 42.), (92., 28.)],
        [(60., 66.), (76., 50.), (48., 40.), (68., 24.)],
        [(46., 88.), (54., 84.), (70., 84.), (80., 70.)],
        [(96., 120.), (92., 100.), (60., 116.), (46., 98.)],
        [(26., 120.), (26., 96.), (52., 104.), (45., 80.)],
        [(52., 120.), (66., 116.), (88., 104.), (76., 86.)],
    ];
    const TATTERS: [(Point, Point); 7] = [
        ((60., 20.), (20., 12.)),
        ((90., 29.), (17., 11.)),
        ((33., 30.), (17., 11.)),
        ((107., 52.), (13., 9.)),
        ((17., 53.), (13., 9.)),
        ((76., 48.), (17., 12.)),
        ((47., 49.), (17., 12.)),
    ];
    let mut dice = Dice::new(32);
    let mut tree = canopy(FRAME, &TATTERS, CLUMP, &WITHERED, &mut dice);
    for x in [11., 22., 101., 113.] {
        creeper(&mut tree, (x, 62.), dice.between(14., 28.), &WITHERED);
    }
    tree.stamp(&sacred_wood(&ASHEN, &BLOOM), 0, 0);
    for coil in COILS {
        briar(&mut tree, &coil, (3., 1.2));
    }
    tree
}

fn banyan() -> Picture {
    const CROWNS: [(Point, Point); 6] = [
        ((62., 34.), (36., 22.)),
        ((98., 53.), (23., 18.)),
        ((26., 54.), (23., 18.)),
        ((82., 58.), (21., 15.)),
        ((42., 59.), (21., 15.)),
        ((62., 49.), (23., 16.)),
    ];
    let mut dice = Dice::new(33);
    drawn(FRAME, |tree| {
        tree.layer(PALE_BARK[0], |hollow| {
            hollow.block((44., 70.), (36., 44.), INK[1])
        });
        // Each root has dropped from a bough and become a trunk, the outer ones farthest back.
        for out in [34., 25., 19., 13., 7.] {
            for side in [-1., 1.] {
                let (x, foot) = (62. + side * out, 124. - out * 0.3 + dice.jitter(1.));
                let root = [
                    (x + side * 6., 64.),
                    (x - side * 9., 88.),
                    (x + dice.jitter(5.), 104.),
                    (x + side * 3., foot - 4.),
                ];
                let girth = 4.6 - out / 12.;
                tree.layer(PALE_BARK[0], |wood| {
                    wood.limb(&root, (girth, girth * 0.9), bark(&PALE_BARK))
                });
            }
        }
        for x in [10., 19., 105., 114.] {
            creeper(tree, (x, 64.), dice.between(18., 36.), &LUSH);
        }
        crown_over(
            tree,
            &canopy(FRAME, &CROWNS, CLUMP, &TEAL, &mut dice),
            &PALE_BARK,
        );
        bunting(tree, &[(26., 78.), (62., 98.), (98., 78.)]);
    })
}

fn bunting(picture: &mut Picture, string: &[Point]) {
    picture.line(string, SAND[3]);
    for (i, cloth) in (1..10u8).zip([&FIRE[1..], &FIRE[3..], &SEA[3..]].into_iter().cycle()) {
        let (x, y) = curve(string, f32::from(i) / 10.);
        picture.layer(INK[1], |flag| {
            flag.place(&grid("11110 .110. .100. ..0..", cloth, &[]), (x, y + 3.))
        });
    }
}
