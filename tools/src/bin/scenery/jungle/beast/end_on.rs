//! Paints the beast from the front and from behind, by foreshortening the poses of its side view.

use std::{f32::consts::FRAC_PI_2, ops::Range};

use archipelago_tools::{
    brush::{Brush, Point, curve, drawn, lerp, reach, tone},
    palette::{INK, SEA},
    picture::Picture,
};

use super::{
    carving::{BLACK_WOOD, carve, limb, stem, thorn, tusk},
    figure::{BLEACHED, Beast, EMBER, HEART, MANE, SPINE},
    flourish::dust,
    heart::smoulder,
    pose::{Bone, FEET, FRAME, GROUND, Pose, STAND},
};

const SIDES: [f32; 2] = [-1., 1.];
/// The turn of a bone whose grain runs down the screen.
const UPRIGHT: f32 = FRAC_PI_2;

#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    Down,
    Up,
}

impl Facing {
    pub fn figure(self, pose: Pose) -> Picture {
        let beast = EndOn { pose, facing: self };
        let mut parts = [
            EndOn::tail,
            EndOn::rump,
            EndOn::ribs,
            EndOn::shoulders,
            EndOn::head,
        ];
        if self == Self::Up {
            parts.reverse();
        }
        drawn(FRAME, |picture| {
            parts.iter().for_each(|part| part(&beast, picture))
        })
    }

    /// The figure, with dust rolling out to `sides` of it.
    pub fn raising_dust(self, pose: Pose, sides: &[f32], progress: f32) -> Picture {
        let mut picture = self.figure(pose);
        for side in sides {
            dust(&mut picture, (22. * side, 2.), 13. * side, progress);
        }
        picture
    }
}

struct EndOn {
    pose: Pose,
    facing: Facing,
}

impl EndOn {
    /// Where a point of a bone of the side view is seen, when it lies `across` from the beast's
    /// middle.
    fn seen(&self, bone: Bone, point: Point, across: f32) -> Point {
        let (x, y) = bone.at(point);
        let slope = if self.facing == Facing::Down {
            0.38
        } else {
            -0.38
        };
        (
            FEET.0 + across,
            (y - 3. + (x - FEET.0 + 6.) * slope).round(),
        )
    }

    fn joint(&self, point: Point, across: f32, turn: f32) -> Bone {
        GROUND.joint(
            GROUND.under(self.seen(self.pose.body(), point, across)),
            turn,
        )
    }

    /// A round of the trunk.
    fn round(&self, picture: &mut Picture, centre: Point, radii: Point) {
        let bone = self.joint(centre, 0., UPRIGHT);
        carve(picture, &BLACK_WOOD, bone, 1., |round| {
            round.oval(bone.at((0., 0.)), radii, INK[0])
        });
    }

    /// `rest` is where the `hooves` stand at ease, which in the side view is at two heights.
    fn legs(
        &self,
        picture: &mut Picture,
        top: Point,
        across: f32,
        hooves: [Point; 2],
        rest: [Point; 2],
    ) {
        for ((hoof, rest), side) in hooves.into_iter().zip(rest).zip(SIDES) {
            let thigh = self.joint(top, across * side, UPRIGHT);
            let ankle = (hoof.0 + 4. * side, hoof.1 - rest.1 - 4.);
            let (top, ankle) = (
                thigh.at((0., 0.)),
                self.seen(GROUND, ankle, 1.25 * across * side),
            );
            let (x, y) = lerp(top, ankle, 0.6);
            let knee = (x + 2. * side, y);
            carve(picture, &BLACK_WOOD, thigh, 1., |leg| {
                stem(leg, &BLACK_WOOD, &[top, knee], (8.5, 4.2));
                stem(leg, &BLACK_WOOD, &[knee, ankle], (4., 3.));
            });
            let foot = GROUND.joint(GROUND.under(ankle), 0.);
            picture.layer(INK[0], |hoof| {
                hoof.polygon(
                    &foot.all([(-3., -1.), (4., -1.), (5., 4.), (-4., 4.)]),
                    BLACK_WOOD[3],
                );
                hoof.line(&foot.all([(-2.5, -0.5), (3.5, -0.5)]), BLACK_WOOD[4]);
                hoof.line(&foot.all([(0.5, 1.5), (0.5, 3.5)]), INK[0]);
            });
            spike(
                picture,
                GROUND.joint(GROUND.under((knee.0 + 3. * side, y)), side),
                7.,
                1.8,
            );
        }
    }

    /// The thorns that grow along a stretch of the spine, singly and in pairs by turns.
    fn mane(&self, picture: &mut Picture, stretch: Range<u8>) {
        let mut numbers = Vec::from_iter(stretch);
        if self.facing == Facing::Up {
            numbers.reverse();
        }
        for number in numbers {
            let (x, y) = curve(&SPINE, f32::from(number) / 10.);
            let length = MANE[usize::from(number)] * self.pose.bristle;
            if number % 2 == 0 {
                spike(picture, self.joint((x, y + 2.), 0., 0.), length + 2., 3.);
            } else {
                for side in SIDES {
                    spike(
                        picture,
                        self.joint((x, y + 5.), 8. * side, 0.6 * side),
                        length * 0.8,
                        2.8,
                    );
                }
            }
        }
    }

    fn tail(&self, picture: &mut Picture) {
        let tail = self.joint((-35., -33.), 0., -1.2 * self.pose.tail);
        for spread in [-0.5, 0.5, 0.] {
            spike(
                picture,
                tail.joint((0., 11.), 2. * UPRIGHT + spread),
                9.,
                2.,
            );
        }
        let path = tail.all([(0., 0.), (-4., 6.), (0., 12.)]);
        picture.layer(INK[0], |whip| {
            stem(whip, &BLACK_WOOD[1..], &path, (2.6, 1.6))
        });
    }

    fn rump(&self, picture: &mut Picture) {
        self.round(picture, (-26., -30.), (13., 12.));
        self.legs(picture, (-27., -28.), 9., self.pose.hind, STAND.hind);
        for side in SIDES {
            self.beast(self.pose).knot(
                picture,
                self.joint((-27., -27.), 10. * side, side * UPRIGHT),
            );
        }
        self.mane(picture, 0..3);
    }

    /// The heart's glow shows on both flanks.
    fn ribs(&self, picture: &mut Picture) {
        self.round(picture, (-10., -33.), (22., 16.));
        for side in SIDES {
            let flank = self.joint((HEART.0, HEART.1 - 4.), 16. * side, 0.);
            picture.layer(INK[0], |hollow| {
                hollow.paint(|x, y| {
                    let depth = 1. - reach(flank.under((x, y)), (0., 0.), (6., 10.));
                    (depth > 0.).then(|| smoulder(depth, self.pose.heat))
                });
            });
            for y in [-6., -1., 4.] {
                let rib = flank.all([
                    (-8. * side, y - 3.),
                    (4. * side, y - 2.),
                    (7. * side, y + 4.),
                ]);
                limb(picture, &rib, (1.5, 0.8), |spot| {
                    tone(&BLACK_WOOD, 2.6 + 2. * spot.light - 2. * spot.along)
                });
            }
        }
        self.round(picture, (-10., -38.), (11., 14.));
        self.mane(picture, 3..6);
    }

    fn shoulders(&self, picture: &mut Picture) {
        self.round(picture, (5., -36.), (16., 18.));
        self.legs(picture, (8., -27.), 15., self.pose.fore, STAND.fore);
        self.mane(picture, 6..9);
    }

    /// Lends the parts that look the same from every side.
    fn beast(&self, pose: Pose) -> Beast {
        let head = self.seen(self.pose.head(), (3., -4.), 0.);
        Beast {
            pose,
            body: pose.body(),
            head: GROUND.joint(GROUND.under(head), 0.),
        }
    }

    fn head(&self, picture: &mut Picture) {
        let head = self.beast(self.pose).head;
        for side in SIDES {
            for angle in [2.3, 1.8, 1.3] {
                let quill = head.joint((0., 0.), angle * side).joint((0., -10.), 0.);
                spike(picture, quill, 3. + 6. * self.pose.bristle, 3.);
            }
            // Lowered antlers splay.
            let splayed = Pose {
                curl: 0.8 * self.pose.curl * side,
                nod: 0.,
                ..self.pose
            };
            self.beast(splayed)
                .antler(picture, (5. * side, -9.), 0.9 * side);
        }
        carve(
            picture,
            &BLACK_WOOD,
            head.joint((0., 0.), UPRIGHT),
            1.,
            |cheeks| {
                stem(
                    cheeks,
                    &BLACK_WOOD,
                    &head.all([(0., 0.), (0., 11.)]),
                    (12.5, 9.),
                );
            },
        );
        if self.facing == Facing::Down {
            self.face(picture, head);
        }
    }

    fn face(&self, picture: &mut Picture, head: Bone) {
        let half = [
            (4., -12.),
            (10., -8.),
            (12., -1.),
            (9., 1.),
            (10., 5.),
            (6., 6.),
            (5., 14.),
        ];
        let mask = half
            .into_iter()
            .chain(half.into_iter().rev().map(|(x, y)| (-x, y)));
        let mask = Vec::from_iter(mask.map(|point| head.at(point)));
        carve(
            picture,
            &BLEACHED,
            head.joint((0., 0.), UPRIGHT),
            0.4,
            |face| face.polygon(&mask, INK[0]),
        );
        let snout = head.joint((0., 14.), 0.);
        picture.layer(INK[0], |disc| {
            disc.oval(snout.at((0., 0.)), (6., 4.), BLACK_WOOD[2]);
            disc.oval(snout.at((-0.5, -1.)), (5., 3.), BLACK_WOOD[3]);
        });
        for side in SIDES {
            let mirrored = |(x, y): Point| head.at((x * side, y));
            picture.polygon(
                &[(11., -7.), (1., -1.), (2., 3.), (7., 2.), (10., -1.)].map(mirrored),
                INK[0],
            );
            picture.polygon(
                &[(9.4, -4.8), (2.6, 0.), (3., 1.2), (7.6, 0.4)].map(mirrored),
                SEA[5],
            );
            picture.oval(snout.at((2.5 * side, 0.)), (1.7, 2.2), INK[0]);
            picture.oval(
                snout.at((2.5 * side, 0.)),
                (1., 1.4),
                tone(&EMBER, 2. + 4. * self.pose.heat),
            );
            tusk(
                picture,
                [(8., 16.), (18., 17.), (15., 2.)].map(mirrored),
                2.4,
            );
        }
    }
}

/// An outlined thorn that stands on a bone.
fn spike(picture: &mut Picture, root: Bone, length: f32, radius: f32) {
    picture.layer(INK[0], |spike| {
        thorn(spike, &root.all([(0., 0.), (0., -length)]), radius)
    });
}
