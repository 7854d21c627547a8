//! Paints the beast in a pose: a stag-boar of black wood, with a burning heart behind its ribs.

use std::array;

use archipelago_tools::{
    brush::{Brush, Point, curve, distance, drawn, grid, lerp, mix, reach, tone, when},
    chance::{Dice, speckle},
    palette::{BLOOM, Colour, FIRE, INK, LEAF, SAND, SEA, STONE, WOOD},
    picture::Picture,
};

use super::{
    carving::{BLACK_WOOD, Ramp, THORN, carve, flower, limb, stem, thorn, tusk},
    pose::{Bone, FEET, FRAME, GROUND, Pose, turned},
};

pub const BLEACHED: Ramp = [
    BLACK_WOOD[2],
    BLACK_WOOD[3],
    mix(STONE[2], SAND[2], 45),
    mix(STONE[3], SAND[3], 50),
    mix(STONE[4], SAND[4], 50),
];
pub const EMBER: [Colour; 6] = [INK[0], BLOOM[0], FIRE[0], FIRE[1], FIRE[2], FIRE[3]];
pub const HEART: Point = (-10., -30.);
pub const SPINE: [Point; 4] = [(-34., -36.), (-16., -40.), (-4., -62.), (15., -47.)];
/// The lengths of the thorns along the spine, from the tail.
pub const MANE: [f32; 9] = [7., 11., 9., 15., 12., 17., 12., 11., 7.];
/// One antler, spreading from its root: the beam, then the tines.
const ANTLER: [([Point; 3], f32); 5] = [
    ([(0., 0.), (25., -13.), (16., -35.)], 2.9),
    ([(5., -4.), (4., -11.), (1., -15.)], 1.7),
    ([(13., -12.), (11., -20.), (6., -26.)], 1.9),
    ([(13., -11.), (24., -11.), (29., -20.)], 2.),
    ([(18., -21.), (24., -24.), (25., -32.)], 1.7),
];

pub fn figure(pose: Pose) -> Picture {
    let beast = Beast {
        pose,
        body: pose.body(),
        head: pose.head(),
    };
    drawn(FRAME, |picture| {
        beast.legs(picture, 0);
        beast.tail(picture);
        beast.mane(picture);
        beast.trunk(picture);
        if pose.open == 0. {
            beast.caged_heart(picture);
        }
        beast.legs(picture, 1);
        beast.brambles(picture);
        beast.antler(picture, (9., -10.), 0.75);
        beast.ruff(picture);
        if pose.open > 0. {
            beast.bared_heart(picture);
        }
        beast.jaw(picture);
        beast.skull(picture);
        beast.antler(picture, (2., -10.), -1.);
        beast.blossom(picture);
    })
}

pub struct Beast {
    pub pose: Pose,
    pub body: Bone,
    pub head: Bone,
}

impl Beast {
    /// A ramp as it is now: the wood comes back to life as the blossom opens.
    fn living(&self, ramp: Ramp) -> Ramp {
        array::from_fn(|step| {
            mix(
                ramp[step],
                WOOD[step],
                (self.pose.bloom.min(0.5) * 200.) as u32,
            )
        })
    }

    pub fn wood(&self) -> Ramp {
        self.living(BLACK_WOOD)
    }

    /// A thorn, which in its own time drops off and sinks into the ground.
    fn thorn(&self, picture: &mut Picture, number: u8, path: [Point; 3], radius: f32) {
        let falling = (self.pose.shed * 2. - speckle(7, number.into(), 0.)).max(0.);
        let drop = (
            (f32::from(number % 5) - 3.) * 14. * falling,
            (120. * falling - 65.) * falling,
        );
        let (base, tumble) = (path[0], falling * (f32::from(number % 2) * 6. - 3.));
        let path = path.map(|(x, y)| turned((x - base.0, y - base.1), tumble));
        if falling == 0. || base.1 + drop.1 < FEET.1 {
            let path = path.map(|(x, y)| (base.0 + x + drop.0, base.1 + y + drop.1));
            picture.layer(INK[0], |spike| thorn(spike, &path, radius));
        }
    }

    fn legs(&self, picture: &mut Picture, side: usize) {
        let far = when(side == 0, 5.);
        self.leg(
            picture,
            (-27. + far, -29.),
            self.pose.hind[side],
            (9.5, -1.),
            side,
        );
        self.leg(
            picture,
            (8. + far, -31.),
            self.pose.fore[side],
            (8.5, 1.),
            side,
        );
    }

    /// `bend` is 1 for a knee, which juts forward, and -1 for a hock.
    fn leg(
        &self,
        picture: &mut Picture,
        top: Point,
        hoof: Point,
        (girth, bend): (f32, f32),
        side: usize,
    ) {
        const HALF_LENGTH: f32 = 16.2;
        let wood = self.wood();
        let ramp = if side == 0 {
            [wood[0], wood[0], wood[1], wood[2], wood[2]]
        } else {
            wood
        };
        let (top, ankle) = (self.body.at(top), GROUND.at((hoof.0, hoof.1 - 4.)));
        let span = distance(top, ankle);
        let jut = (HALF_LENGTH.powi(2) - (span / 2.).powi(2)).max(1.).sqrt();
        let knee = Bone::between(top, ankle).at((span * 0.6, -bend * jut * 0.8));
        let (thigh, shank) = (Bone::between(top, knee), Bone::between(knee, ankle));
        carve(picture, &ramp, thigh, 1., |leg| {
            stem(leg, &ramp, &[top, knee], (girth, 3.8));
            stem(leg, &ramp, &[knee, ankle], (3.4, 2.8));
            leg.oval(knee, (4.4, 4.), ramp[0]);
        });
        let foot = GROUND.joint(
            GROUND.under(ankle),
            (hoof.1 + when(side == 0, 5.) - 4.).max(-12.) * -0.06,
        );
        picture.layer(INK[0], |hoof| {
            hoof.polygon(
                &foot.all([(-4., -1.), (3., -1.), (6., 4.), (-4., 4.)]),
                ramp[3],
            );
            hoof.line(&foot.all([(-3.5, -0.5), (2.5, -0.5)]), ramp[4]);
            hoof.line(&foot.all([(0.5, 1.5), (1.5, 3.5)]), INK[0]);
        });
        if side == 1 {
            self.knot(picture, thigh);
            self.thorn(
                picture,
                40,
                shank.all([(0., 2.), (-1., 6.), (-4., 9.)]),
                1.8,
            );
        }
    }

    /// A whorl in the wood, with sap glowing in it.
    pub fn knot(&self, picture: &mut Picture, bone: Bone) {
        let whorl = |t: f32| bone.at(turned((0.6 + 0.5 * t, 0.), t));
        let sap = if self.pose.shed > 0.3 {
            self.wood()[1]
        } else {
            tone(&THORN, 1. + 3. * self.pose.heat)
        };
        for step in (0..18u8).map(|step| f32::from(step) / 2.) {
            picture.line(
                &[whorl(step), whorl(step + 0.5)],
                if step < 5.5 { sap } else { INK[0] },
            );
        }
    }

    fn tail(&self, picture: &mut Picture) {
        let tail = self.body.joint((-35., -33.), self.pose.tail);
        let path = tail.all([(0., 0.), (-8., -5.), (-10., 2.), (-9., 8.)]);
        for (number, spread) in [(41, -4.), (42, 3.), (43, -0.5)] {
            self.thorn(
                picture,
                number,
                tail.all([(-9., 6.), (-9. + spread, 10.), (-10. + spread, 15.)]),
                2.,
            );
        }
        picture.layer(INK[0], |whip| stem(whip, &self.wood(), &path, (2.4, 1.4)));
    }

    fn mane(&self, picture: &mut Picture) {
        for (number, length) in (0..).zip(MANE) {
            let length = length * self.pose.bristle;
            let root = curve(&SPINE, f32::from(number) / 10.);
            let quill = self.body.joint(root, (self.pose.bristle - 1.) * 0.6 - 0.45);
            let path = [(0., 2.), (1., -length * 0.6), (-length * 0.3, -length)];
            self.thorn(picture, number, quill.all(path), 3.2);
        }
    }

    fn trunk(&self, picture: &mut Picture) {
        let (wood, body) = (self.wood(), self.body);
        carve(picture, &wood, body, 1., |trunk| {
            stem(
                trunk,
                &wood,
                &body.all([(-26., -29.), (-10., -28.), (6., -33.)]),
                (10.5, 18.),
            );
        });
        // Boughs twist over the back and make the hump.
        for (path, radii) in [
            (
                [(-33., -35.), (-16., -40.), (-6., -58.), (14., -47.)],
                (2.5, 5.5),
            ),
            (
                [(-24., -37.), (-12., -42.), (-2., -49.), (16., -41.)],
                (2., 4.5),
            ),
            (
                [(-6., -50.), (2., -51.), (8., -46.), (14., -36.)],
                (1.8, 4.),
            ),
        ] {
            carve(picture, &wood, body.joint((0., 0.), -0.4), 1., |bough| {
                stem(bough, &wood, &body.all(path), radii)
            });
        }
    }

    /// Thorns that break through the hide.
    fn brambles(&self, picture: &mut Picture) {
        for (number, root) in (20..).zip([
            (-31., -36.),
            (-22., -39.),
            (-11., -45.),
            (-3., -47.),
            (3., -41.),
        ]) {
            let path = self.body.joint(root, -0.6).all([
                (0., 0.),
                (0.5, -4.),
                (-1.5, -8. * self.pose.bristle),
            ]);
            self.thorn(picture, number, path, 2.1);
        }
    }

    /// `spread` is negative for the near antler, which sweeps back.
    fn antler_branches(&self, root: Point, spread: f32) -> [([Point; 3], f32); 5] {
        let bone = self
            .head
            .joint(root, 0.4 * (self.pose.curl - self.pose.nod));
        let spread = spread * (1. - 0.22 * self.pose.curl.abs());
        let curled =
            |(x, y): Point| bone.at(turned((x * spread, y), self.pose.curl * x.hypot(y) / 60.));
        ANTLER.map(|(path, radius)| (path.map(curled), radius))
    }

    pub fn antler(&self, picture: &mut Picture, root: Point, spread: f32) {
        let branches = self.antler_branches(root, spread);
        let wood = self.living(BLEACHED);
        let shade = when(spread > 0., 0.6);
        picture.layer(INK[0], |antler| {
            for (path, radius) in branches.iter().rev() {
                antler.line(
                    path,
                    if self.pose.shed < 0.3 {
                        THORN[4]
                    } else {
                        wood[3]
                    },
                );
                limb(antler, path, (*radius, 0.6), |spot| {
                    match spot.along > 0.72 + self.pose.shed {
                        true => tone(&THORN, 4.2 * spot.along + spot.light),
                        false => tone(&wood, 2.7 + 2. * spot.light - shade),
                    }
                });
            }
            // A briar winds up the beam.
            let beam = branches[0].0;
            for (t, side) in [(0.17, 1.), (0.42, -1.), (0.66, -1.)]
                .into_iter()
                .filter(|coil| coil.0 > self.pose.shed)
            {
                let (coil, side) = (
                    Bone::between(curve(&beam, t), curve(&beam, t + 0.05)),
                    side * spread.signum(),
                );
                stem(
                    antler,
                    &THORN[..3],
                    &coil.all([(-1.5, -2. * side), (1., 2. * side)]),
                    (1., 1.),
                );
                thorn(antler, &coil.all([(1., 2. * side), (2.5, 5.5 * side)]), 1.2);
            }
        });
    }

    /// The thorns behind the cheek and under the throat.
    fn ruff(&self, picture: &mut Picture) {
        for (number, angle) in (30..).zip([-1.5, -1.1, -0.7, -0.25, 0.2]) {
            let quill = self.head.joint((3., 1.), angle);
            self.thorn(
                picture,
                number,
                quill.all([(-7., 0.), (-12., 1.), (-11. - 6. * self.pose.bristle, -1.)]),
                3.,
            );
        }
    }

    fn jaw(&self, picture: &mut Picture) {
        let (jaw, wood) = (self.head.joint((4., 5.), self.pose.jaw), self.wood());
        let throat = [
            self.head.at((4., 3.)),
            self.head.at((25., 3.)),
            jaw.at((12., -2.)),
            jaw.at((20., 1.)),
        ];
        picture.layer(INK[0], |mouth| {
            mouth.polygon(&throat, INK[0]);
            let gullet = jaw.at((7., -2.));
            mouth.coat(|fire| {
                fire.paint(|x, y| {
                    Some(tone(
                        &FIRE,
                        5. * self.pose.heat - 5. * reach((x, y), gullet, (14., 14.)),
                    ))
                });
            });
        });
        picture.layer(INK[0], |teeth| {
            for x in [13., 18., 22.] {
                teeth.polygon(
                    &jaw.all([(x - 1.5, 1.), (x + 0.5, -3.), (x + 1.5, 1.)]),
                    SAND[4],
                );
            }
        });
        carve(picture, &wood, jaw, 0.7, |bone| {
            bone.polygon(
                &jaw.all([
                    (-6., -2.),
                    (8., 0.),
                    (24., 0.),
                    (22., 4.),
                    (10., 7.),
                    (-2., 7.),
                ]),
                wood[0],
            );
        });
    }

    fn skull(&self, picture: &mut Picture) {
        let (head, wood) = (self.head, self.living(BLEACHED));
        let dark = self.wood();
        tusk(picture, head.all([(25., 3.), (37., 4.), (34., -9.)]), 1.9);
        carve(picture, &dark, head, 1., |cheek| {
            stem(cheek, &dark, &head.all([(1., -1.), (6., -1.)]), (9.5, 8.))
        });
        let mask = [
            (-1., -9.),
            (5., -12.),
            (12., -10.),
            (17., -5.),
            (26., -3.),
            (28., 4.),
            (19., 5.),
            (12., 4.),
            (5., 5.),
            (7., 1.),
            (0., 0.),
            (3., -4.),
        ];
        carve(picture, &wood, head, 0.4, |face| {
            face.polygon(&head.all(mask), wood[0])
        });
        picture.layer(INK[0], |snout| {
            stem(snout, &dark, &head.all([(28., -2.), (29., 3.)]), (2.4, 2.4));
            snout.line(
                &head.all([(29., -0.5), (29.3, 1.5)]),
                tone(&EMBER, 6. * self.pose.heat),
            );
        });
        if self.pose.open > 0.7 {
            // The lid droops.
            picture.polygon(
                &head.all([(5., -4.5), (15., -4.), (14., 0.), (7., 0.)]),
                INK[0],
            );
            picture.line(&head.all([(8., -2.), (12.5, -2.)]), SEA[4]);
        } else if self.pose.heat > 0.15 {
            picture.polygon(
                &head.all([(5., -8.), (16., -3.), (14., 0.), (8., -0.5), (5.5, -3.)]),
                INK[0],
            );
            picture.polygon(
                &head.all([(6.5, -6.), (14., -2.5), (12., -1.2), (8., -2.)]),
                SEA[5],
            );
        } else {
            picture.line(&head.all([(6., -4.5), (9., 0.), (14., -3.)]), INK[0]);
        }
        tusk(picture, head.all([(17., 5.), (27., 9.), (25., -9.)]), 2.4);
    }

    /// Leaves and flowers, which spread from the heart to the antlers' tips.
    fn blossom(&self, picture: &mut Picture) {
        let mut dice = Dice::new(4);
        let mut sites: Vec<Point> = (0..26u8)
            .map(|i| {
                lerp(
                    curve(&SPINE, f32::from(i) / 29.),
                    (dice.between(-36., 10.), -18.),
                    dice.between(0., 1.).powi(2),
                )
            })
            .map(|site| self.body.at(site))
            .collect();
        for (root, spread) in [((9., -10.), 0.75), ((2., -10.), -1.)] {
            let branches = self.antler_branches(root, spread);
            sites.extend(branches.map(|(path, _)| path[2]));
            sites.push(curve(&branches[0].0, 0.6));
        }
        let heart = self.body.at(HEART);
        let open = |site: Point| self.pose.bloom * 2.6 - 0.1 - reach(site, heart, (50., 50.));
        picture.layer(LEAF[0], |leaves| {
            for &(x, y) in sites.iter().filter(|&&site| open(site) > 0.1) {
                let spray = grid("45....54 3445.443 .233432. ...22...", &LEAF, &[]);
                leaves.place(&spray, (x + dice.jitter(2.), y + 2.));
            }
        });
        for (site, size) in sites.into_iter().zip([1., 0.5, 1.].into_iter().cycle()) {
            flower(picture, site, open(site).min(size));
        }
    }
}
