//! The beast's heart. It is bright only while the ribs are open, which is when it can be struck.

use archipelago_tools::{
    brush::{Brush, Point, grid, lerp, mix, reach, tone},
    chance::noise,
    palette::{Colour, FIRE, INK, SAND, SNOW},
    picture::Picture,
};

use super::{
    carving::{limb, thorn},
    figure::{Beast, HEART},
    pose::GROUND,
};

const DIM: [Colour; 4] = [
    INK[0],
    mix(INK[0], FIRE[0], 55),
    FIRE[0],
    mix(FIRE[0], FIRE[1], 55),
];
const BLAZE: [Colour; 4] = [FIRE[3], FIRE[4], SAND[4], SNOW[3]];
/// Each splayed rib, from the hollow's middle: its root, its bend and its point. Those on top stand
/// clear of the back.
const SPLAYED: [[Point; 3]; 8] = [
    [(-12., -6.), (-24., -10.), (-28., -23.)],
    [(11., -7.), (19., -14.), (17., -28.)],
    [(-6., -11.), (-15., -19.), (-14., -34.)],
    [(3., -12.), (7., -23.), (1., -37.)],
    [(-13., 4.), (-21., 6.), (-24., 14.)],
    [(12., 5.), (17., 7.), (18., 13.)],
    [(-7., 10.), (-12., 13.), (-12., 20.)],
    [(3., 11.), (5., 14.), (3., 18.)],
];

/// The glow behind shut ribs. `depth` is 0 at the hollow's rim and 1 in its middle.
pub fn smoulder(depth: f32, heat: f32) -> Colour {
    tone(&DIM, 0.8 + depth * (2. + 2.5 * heat.min(0.7)))
}

impl Beast {
    pub fn caged_heart(&self, picture: &mut Picture) {
        let (chest, heat) = (self.body.joint(HEART, 0.), self.pose.heat);
        picture.layer(INK[0], |hollow| {
            hollow.paint(|x, y| {
                let depth = 1. - reach(chest.under((x, y)), (0., 0.), (12., 10.5));
                (depth > 0.).then(|| smoulder(depth, heat))
            });
        });
        if heat > 0.45 {
            picture.place(&grid("1.1 111 111 .1.", &FIRE, &[]), chest.at((0., 0.)));
        }
        let wood = self.wood();
        for (x, half, bow) in [
            (-7., 8., -3.),
            (-2.5, 11., -1.5),
            (2.5, 11., 1.5),
            (7., 8., 3.),
        ] {
            let rib = chest.all([(x, -half - 1.), (x + bow, 0.), (x, half)]);
            limb(picture, &rib, (2., 1.2), |spot| {
                tone(&wood, 3. + 1.8 * spot.light - 1.6 * spot.along)
            });
        }
    }

    pub fn bared_heart(&self, picture: &mut Picture) {
        let (open, heat) = (self.pose.open, self.pose.heat);
        // It stays upright however the body tilts, so that its shape is clean.
        let centre = self.body.at((HEART.0 - 1., HEART.1 - 3.));
        let chest = GROUND.joint(GROUND.under(centre), 0.);
        let radii = (9. + 7. * open, 9. + 5. * open);
        let out = |x, y| reach(chest.under((x, y)), (0., 0.), radii);

        let wood = self.wood();
        for (x, y) in picture.points() {
            let colour = picture.get(x, y);
            let is_lit = out(x as f32 + 0.5, y as f32 + 0.5) < 1. + 0.6 * heat;
            if is_lit && wood[2..].contains(&colour) {
                picture.put(x, y, mix(colour, FIRE[2], 45));
            }
        }
        picture.layer(INK[0], |hollow| {
            hollow.paint(|x, y| {
                let (across, down) = chest.under((x, y));
                let depth = 1. - out(x, y) + 0.14 * noise(5, across / 3., down / 3.);
                (depth > 0.).then(|| tone(&FIRE[..3], heat * (0.7 + 6. * depth)))
            });
        });
        for [root, bend, point] in SPLAYED {
            let path = chest.all([root, lerp(root, bend, open), lerp(root, point, open)]);
            picture.layer(INK[0], |rib| thorn(rib, &path, 2.8));
        }
        let size = open * (6. + 7. * heat);
        picture.layer(FIRE[2], |heart| {
            heart.paint(|x, y| {
                let at = chest.under((x, y));
                [1., 0.9, 0.62, 0.4 * heat * heat]
                    .iter()
                    .rposition(|share| within_heart(at, size * share))
                    .map(|ring| BLAZE[ring])
            });
        });
    }
}

/// Whether a point lies in two lobes over a point, which together reach `size` to either side.
fn within_heart((x, y): Point, size: f32) -> bool {
    let (x, y) = (x.abs() / size, y / size);
    reach((x, y), (0.47, -0.3), (0.53, 0.53)) < 1. || (y > -0.1 && 1.05 * x + y < 1. && x < 0.9)
}
