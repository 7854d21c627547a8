//! The patch where the beast's roots strike: a warning, then the spikes.

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, tone},
    palette::{Colour, FIRE, INK, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use super::{
    carving::thorn,
    flourish::{EARTH, spray},
};

const FRAME: Size = (32, 40);
const FEET: Point = (16., 30.);
const RADII: Point = (12., 8.6);
/// From back to front: where each breaks the ground, its lean and its height.
const SPIKES: [(Point, f32, f32); 6] = [
    ((-5., -4.), -3., 17.),
    ((6., -3.), 4., 19.),
    ((0., 0.), 0., 27.),
    ((-8., 2.), -5., 13.),
    ((8., 3.), 5., 12.),
    ((-1., 6.), -1., 11.),
];

pub fn sheet() -> Sheet {
    let growth = [0.35, 0.85, 1.05, 1., 1., 0.9, 0.55];
    Sheet::default()
        .feet(FEET.0 as i32, FEET.1 as i32)
        .looped("warn", [0., 1., 2., 3.].map(warning).into(), 80)
        .once(
            "idle",
            growth.into_iter().zip(1..).map(spikes).collect(),
            50,
        )
}

fn cracks(picture: &mut Picture, colour: Colour) {
    const CRACKS: [&[Point]; 4] = [
        &[
            (-8., -2.),
            (-5., 0.),
            (-2., -2.),
            (1., 1.),
            (4., -1.),
            (7., 1.),
        ],
        &[(-2., -2.), (0., -4.), (-1., -6.)],
        &[(1., 1.), (-2., 3.), (-1., 5.)],
        &[(4., -1.), (5., -4.)],
    ];
    for leg in CRACKS.iter().flat_map(|crack| crack.windows(2)) {
        picture.line(
            &[leg[0], leg[1]].map(|(x, y)| (FEET.0 + x, FEET.1 + y)),
            colour,
        );
    }
}

fn warning(frame: f32) -> Picture {
    let pulse = (frame - 2.).abs();
    drawn(FRAME, |picture| {
        picture.layer(FIRE[0], |glow| {
            glow.oval(FEET, RADII, tone(&FIRE, 2. + pulse));
            glow.oval(FEET, (RADII.0 - 1.3, RADII.1 - 1.2), FIRE[0]);
            glow.oval(FEET, (RADII.0 - 2.5, RADII.1 - 2.2), INK[1]);
        });
        cracks(picture, tone(&FIRE, 4. - pulse));
        for (x, lag) in [(-7., 0.), (1., 2.), (7., 1.)] {
            picture.dot(
                (FEET.0 + x, FEET.1 - 5. - 3. * ((frame + lag) % 4.)),
                FIRE[4],
            );
        }
    })
}

fn spikes((growth, frame): (f32, u8)) -> Picture {
    drawn(FRAME, |picture| {
        picture.layer(WOOD[0], |earth| {
            earth.oval(FEET, (RADII.0 - 1., RADII.1 - 1.5), WOOD[1])
        });
        cracks(picture, tone(&FIRE, 5. - f32::from(frame) * 0.7));
        for ((x, y), lean, height) in SPIKES {
            let (x, y, height) = (FEET.0 + x, FEET.1 + y - 1., height * growth);
            let path = [
                (x, y),
                (x + lean * growth * 0.9, y - height * 0.4),
                (x + lean * growth, y - height),
            ];
            picture.layer(INK[0], |spike| thorn(spike, &path, 1.8 + height / 14.));
        }
        spray(
            picture,
            &EARTH,
            (FEET.0, FEET.1 - 8.),
            (7, 15.),
            f32::from(frame) / 6.,
        );
    })
}
