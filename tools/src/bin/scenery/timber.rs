//! Bark, trunks and stumps, for the trees of every island.

use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, drawn, tone, when},
    chance::noise,
    palette::{CLEAR, Colour, SAND, WOOD},
    picture::Picture,
};

/// A shader for limbs with upright furrows. The first colour of `ramp` is left for the outline.
pub fn bark(ramp: &[Colour]) -> impl Fn(Spot) -> Colour {
    move |spot| {
        let furrow = when(noise(4, spot.x * 0.8, spot.y * 0.17) > 0.35, 1.);
        tone(&ramp[1..], 1.7 + 1.7 * spot.light - furrow)
    }
}

/// A trunk that flares into roots at the middle of the frame's bottom edge.
pub fn trunk(picture: &mut Picture, top: Point, girth: f32, wood: &[Colour]) {
    let (x, y) = (picture.width() as f32 / 2., picture.height() as f32 - 1.);
    for side in [-1., 1.] {
        let root = [
            (x + side * girth * 0.4, y - 7.),
            (x + side * girth * 0.7, y - 2.5),
            (x + side * girth * 1.7, y - 1.8),
        ];
        picture.limb(&root, (girth * 0.55, 1.1), bark(wood));
    }
    picture.limb(
        &[(x, y - girth), (x, (y + top.1) / 2.), top],
        (girth, girth * 0.8),
        bark(wood),
    );
}

pub fn stump(frame: Size, girth: f32, wood: &[Colour]) -> Picture {
    let (x, y) = (frame.0 as f32 / 2., frame.1 as f32 - 1.);
    drawn(frame, |picture| {
        picture.layer(wood[0], |stump| {
            trunk(stump, (x, y - 7.), girth, wood);
            stump.paint(|_, row| (row < y - 7.).then_some(CLEAR));
            stump.oval((x, y - 7.), (girth + 0.3, girth * 0.65), SAND[3]);
            stump.oval((x, y - 7.), (girth - 1.4, girth * 0.65 - 1.1), WOOD[3]);
            stump.oval((x, y - 7.3), (girth - 2.7, 0.7), SAND[2]);
        });
    })
}

/// Lays a crown over a trunk, which it shades.
pub fn crown_over(tree: &mut Picture, crown: &Picture, wood: &[Colour]) {
    tree.darken(&wood[1..], |x, y| crown.is_painted(x, y - 5));
    tree.darken(wood, |x, y| crown.is_painted(x, y - 2));
    tree.stamp(crown, 0, 0);
}
