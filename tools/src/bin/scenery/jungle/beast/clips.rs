//! The beast's clips. Each wind-up has a silhouette of its own, and its blow starts from it.

use std::f32::consts::TAU;

use archipelago_tools::{brush::Point, picture::Picture, sheet::Sheet};

use super::{
    end_on::Facing,
    figure::figure,
    flourish::{EARTH, PETALS, SPARKS, dust, heap, kindle, spray, sweep},
    pose::{FEET, GROUND, Pose, STAND},
};
use crate::prop::cycle;

const DRAWN_BACK: Pose = Pose {
    shift: (-9., 4.),
    pitch: -0.2,
    nod: -0.7,
    curl: -0.4,
    fore: [(20., -1.), (12., 4.)],
    tail: 0.5,
    heat: 0.8,
    ..STAND
};
const HEAD_LOW: Pose = Pose {
    shift: (-3., 0.),
    pitch: 0.2,
    nod: 0.7,
    curl: 0.7,
    tail: 1.7,
    bristle: 1.4,
    heat: 0.9,
    ..STAND
};
const AGAPE: Pose = Pose {
    shift: (4., 4.),
    pitch: 0.,
    nod: -0.42,
    jaw: 1.3,
    fore: [(22., -1.), (3., 4.)],
    tail: 1.2,
    bristle: 1.45,
    heat: 1.,
    ..STAND
};
const REARING: Pose = Pose {
    shift: (8., 2.),
    pitch: -0.8,
    nod: -0.5,
    jaw: 0.6,
    hind: [(-9., -1.), (-22., 4.)],
    fore: [(34., -40.), (19., -27.)],
    tail: 0.9,
    bristle: 1.2,
    heat: 1.,
    ..STAND
};
const DIGGING: Pose = Pose {
    shift: (-6., -1.),
    pitch: 0.4,
    nod: 1.4,
    curl: 1.75,
    hind: [(-25., -1.), (-36., 4.)],
    fore: [(4., -1.), (-6., 4.)],
    tail: 1.,
    heat: 0.9,
    ..STAND
};
const FLINCH: Pose = Pose {
    shift: (-5., 1.),
    pitch: -0.1,
    nod: -0.2,
    jaw: 0.5,
    curl: -0.3,
    bristle: 1.35,
    heat: 1.,
    ..STAND
};
const SLUMPED: Pose = Pose {
    shift: (-1., 8.),
    pitch: 0.3,
    nod: 0.12,
    jaw: 0.2,
    curl: 0.35,
    hind: [(-27., -1.), (-42., 4.)],
    fore: [(6., -1.), (-2., 6.)],
    tail: 0.,
    bristle: 0.55,
    heat: 1.,
    open: 1.,
    ..STAND
};
const FALLEN: Pose = Pose {
    shift: (0., 17.),
    pitch: 0.04,
    nod: 0.15,
    hind: [(-14., -1.), (-17., 4.)],
    fore: [(24., -1.), (20., 5.)],
    tail: 0.2,
    bristle: 0.8,
    heat: 0.1,
    ..STAND
};

pub fn sheet() -> Sheet {
    let side_on = Sheet::default()
        .feet(FEET.0 as i32, FEET.1 as i32)
        .looped("idle", cycle(8, |phase| figure(idle(phase))), 150)
        .looped("walk", cycle(8, |phase| figure(walk(phase))), 105)
        .once(
            "hurt",
            moving(STAND, FLINCH, &[1., 0.85, 0.5, 0.2], |_, _, _| {}),
            60,
        )
        .once("death", death(), 125)
        .once(
            "wind_up",
            moving(STAND, DRAWN_BACK, &[0.3, 0.65, 0.9, 1., 1.06], |_, _, _| {}),
            90,
        )
        .once("attack", attack(), 70)
        .once("paw", paw(), 100)
        .once("charge", cycle(8, charge), 75)
        .once("gape", gape(), 100)
        .once("spit", spit(), 80)
        .once("rear", rear(), 100)
        .once("slam", slam(), 70)
        .once("dig", dig(), 100)
        .once("root", root(), 90)
        .looped("exposed", cycle(8, exposed), 90);
    [("down", Facing::Down), ("up", Facing::Up)]
        .into_iter()
        .fold(side_on, end_on)
}

/// Adds the clips in which it moves or charges up or down the screen.
fn end_on(sheet: Sheet, (way, facing): (&str, Facing)) -> Sheet {
    let paw = pawing().zip(0..).map(|(pose, frame): (Pose, u8)| {
        facing.raising_dust(
            pose,
            &[1.],
            (f32::from(frame) - if frame < 6 { 3. } else { 6. }) / 3.,
        )
    });
    let charge = |phase| facing.raising_dust(gallop(phase), &[-1., 1.], (phase / TAU * 2.).fract());
    sheet
        .looped(
            &format!("idle_{way}"),
            cycle(8, |phase| facing.figure(idle(phase))),
            150,
        )
        .looped(
            &format!("walk_{way}"),
            cycle(8, |phase| facing.figure(walk(phase))),
            105,
        )
        .once(&format!("paw_{way}"), paw.collect(), 100)
        .once(&format!("charge_{way}"), cycle(8, charge), 75)
}

/// A frame for each pose. `flourish` adds to it, given its pose and its number.
fn posed(
    poses: impl IntoIterator<Item = Pose>,
    flourish: impl Fn(&mut Picture, Pose, f32),
) -> Vec<Picture> {
    let draw = |(pose, frame): (Pose, u8)| {
        let mut picture = figure(pose);
        flourish(&mut picture, pose, frame.into());
        picture
    };
    poses.into_iter().zip(0..).map(draw).collect()
}

fn moving(
    from: Pose,
    to: Pose,
    steps: &[f32],
    flourish: impl Fn(&mut Picture, Pose, f32),
) -> Vec<Picture> {
    posed(steps.iter().map(|&step| from.towards(to, step)), flourish)
}

/// A hoof that pushes back along the ground, then swings forward through the air.
fn step((x, y): Point, (stride, lift): Point, phase: f32) -> Point {
    (x - stride * phase.cos(), y - lift * phase.sin().max(0.))
}

fn idle(phase: f32) -> Pose {
    Pose {
        shift: (0., 0.8 - phase.cos()),
        nod: STAND.nod + 0.04 * (phase - 1.).sin(),
        jaw: 0.12 * phase.sin().max(0.),
        tail: 0.25 * phase.sin(),
        bristle: 1. + 0.1 * phase.cos(),
        heat: 0.52 + 0.2 * (2. * phase).cos(),
        ..STAND
    }
}

fn walk(phase: f32) -> Pose {
    let step = |hoof, lag: f32| step(hoof, (7., 6.), phase + lag * TAU);
    Pose {
        shift: (0., 1. + (2. * phase).cos()),
        nod: 0.25 + 0.05 * (2. * phase - 1.).cos(),
        hind: [step((-22., -1.), 0.125), step((-27., 4.), 0.625)],
        fore: [step((15., -1.), 0.5), step((9., 4.), 0.)],
        tail: 0.2 + 0.3 * phase.sin(),
        heat: 0.52 + 0.2 * (2. * phase).cos(),
        ..STAND
    }
}

/// One breath and one beat of the heart, which is at its largest in the first frame.
fn exposed(phase: f32) -> Picture {
    let (beat, breath) = (phase.cos(), (phase - 0.8).cos());
    let pose = Pose {
        shift: (SLUMPED.shift.0, SLUMPED.shift.1 - 1.2 * breath),
        nod: SLUMPED.nod - 0.04 * breath,
        jaw: SLUMPED.jaw + 0.14 * (1. + breath),
        heat: 0.8 + 0.2 * beat,
        open: 0.92 + 0.08 * beat,
        ..SLUMPED
    };
    let mut picture = figure(pose);
    spray(
        &mut picture,
        &SPARKS,
        GROUND.at((-13., -38.)),
        (7, 42.),
        0.15 + 0.85 * phase / TAU,
    );
    dust(&mut picture, (50., 2.), 13., phase / TAU * 1.4 - 0.25);
    picture
}

fn attack() -> Vec<Picture> {
    let lunge = Pose {
        shift: (7., 2.),
        fore: [(27., -1.), (17., 4.)],
        ..HEAD_LOW
    };
    let toss = Pose {
        shift: (8., -1.),
        pitch: -0.25,
        nod: -0.45,
        jaw: 0.4,
        fore: [(32., -13.), (23., -7.)],
        ..STAND
    };
    let poses = [
        lunge,
        lunge.towards(toss, 0.55),
        toss,
        toss.towards(STAND, 0.4),
        toss.towards(STAND, 0.8),
    ];
    posed(poses, |picture, _, frame| match frame {
        0. => sweep(picture, (-0.2, 1.1), 6.),
        1. => sweep(picture, (-1., 1.), 9.),
        2. => sweep(picture, (-1.4, 0.1), 4.),
        _ => {}
    })
}

fn pawing() -> impl Iterator<Item = Pose> {
    let scrapes = [
        (17., -5.),
        (14., 4.),
        (-4., 3.),
        (6., -6.),
        (17., -3.),
        (8., 4.),
        (-7., 1.),
    ];
    let scraping = scrapes.map(|hoof| Pose {
        fore: [HEAD_LOW.fore[0], hoof],
        ..HEAD_LOW
    });
    [STAND.towards(HEAD_LOW, 0.6)].into_iter().chain(scraping)
}

fn paw() -> Vec<Picture> {
    posed(pawing(), |picture, _, frame| {
        dust(picture, (-6., 5.), -16., (frame - 3.) / 3.);
        dust(picture, (-6., 5.), -16., (frame - 6.) / 3.);
    })
}

fn gallop(phase: f32) -> Pose {
    let step = |hoof, lag: f32| step(hoof, (14., 11.), phase + lag * TAU);
    Pose {
        shift: (2., -2. * (phase + 0.8).sin()),
        pitch: 0.1 + 0.1 * phase.cos(),
        nod: 0.65 + 0.08 * phase.cos(),
        hind: [step((-25., -1.), 0.55), step((-28., 4.), 0.45)],
        fore: [step((15., -1.), 0.1), step((11., 4.), 0.)],
        tail: 1.3 + 0.3 * phase.sin(),
        bristle: 1.15,
        ..HEAD_LOW
    }
}

fn charge(phase: f32) -> Picture {
    let mut picture = figure(gallop(phase));
    dust(&mut picture, (-38., 4.), -16., (phase / TAU * 2.).fract());
    picture
}

fn mouth(pose: Pose) -> Point {
    pose.head().joint((4., 5.), pose.jaw / 2.).at((19., 0.))
}

fn gape() -> Vec<Picture> {
    moving(
        STAND,
        AGAPE,
        &[0.3, 0.65, 0.9, 1., 0.96, 1.04],
        |picture, pose, frame| {
            if frame > 0. {
                kindle(picture, mouth(pose), frame / 5.);
            }
        },
    )
}

fn spit() -> Vec<Picture> {
    let heave = Pose {
        shift: (7., 2.),
        pitch: 0.08,
        nod: -0.1,
        jaw: 0.9,
        curl: -0.4,
        ..AGAPE
    };
    let recoil = Pose {
        shift: (-3., 1.),
        nod: -0.1,
        jaw: 0.5,
        ..AGAPE
    };
    let poses = [
        heave,
        heave.towards(recoil, 0.4),
        recoil,
        recoil.towards(STAND, 0.5),
        recoil.towards(STAND, 0.85),
    ];
    posed(poses, |picture, _, frame| {
        let (x, y) = mouth(heave);
        if frame < 2. {
            kindle(picture, (x + 6. + 4. * frame, y), 1. - 0.7 * frame);
        }
        spray(
            picture,
            &SPARKS,
            (x + 12., y + 4.),
            (9, 16.),
            (frame - 0.2) / 3.2,
        );
    })
}

fn rear() -> Vec<Picture> {
    let crouch = Pose {
        shift: (-2., 4.),
        pitch: 0.06,
        nod: 0.35,
        ..STAND
    };
    let flailing = Pose {
        fore: [(30., -31.), (24., -34.)],
        pitch: -0.85,
        ..REARING
    };
    let rising = [0.35, 0.75, 1.].map(|step| crouch.towards(REARING, step));
    let poses = [crouch]
        .into_iter()
        .chain(rising)
        .chain([REARING.towards(flailing, 0.5), flailing]);
    posed(poses, |_, _, _| {})
}

fn slam() -> Vec<Picture> {
    let landed = Pose {
        shift: (4., 6.),
        pitch: 0.15,
        nod: 0.4,
        fore: [(30., -1.), (20., 4.)],
        bristle: 1.5,
        ..AGAPE
    };
    let landed = Pose { jaw: 0.2, ..landed };
    let settling = [0., 0.1, 0.35, 0.6, 0.85].map(|step| landed.towards(STAND, step));
    posed(
        [REARING.towards(landed, 0.55)].into_iter().chain(settling),
        |picture, _, frame| {
            let progress = (frame - 0.7) / 4.5;
            dust(picture, (30., 5.), 24., progress);
            dust(picture, (10., 6.), -28., progress);
            spray(picture, &EARTH, GROUND.at((24., 2.)), (16, 36.), progress);
        },
    )
}

fn dig() -> Vec<Picture> {
    let lifted = Pose {
        pitch: -0.1,
        nod: 0.,
        curl: 0.4,
        ..STAND
    };
    let driving = [0.55, 1., 0.95, 1.02, 1.].map(|step| lifted.towards(DIGGING, step));
    posed([lifted].into_iter().chain(driving), |picture, _, frame| {
        if frame >= 2. {
            heap(picture, 39., 4. + frame * 0.6);
            spray(
                picture,
                &EARTH,
                GROUND.at((39., -2.)),
                (10, 22.),
                (frame - 1.5) / 3.4,
            );
        }
    })
}

fn root() -> Vec<Picture> {
    let straining = Pose {
        shift: (-9., 2.),
        pitch: 0.26,
        bristle: 1.5,
        heat: 1.,
        ..DIGGING
    };
    let heaved = Pose {
        shift: (-4., 1.),
        pitch: -0.22,
        nod: -0.3,
        jaw: 0.6,
        curl: 0.5,
        bristle: 1.4,
        heat: 1.,
        ..STAND
    };
    let poses = [
        straining,
        straining.towards(heaved, 0.2),
        straining.towards(heaved, 0.65),
        heaved,
    ];
    let poses = poses
        .into_iter()
        .chain([0.4, 0.8].map(|step| heaved.towards(STAND, step)));
    posed(poses, |picture, _, frame| {
        if frame < 4. {
            heap(
                picture,
                39.,
                if frame < 2. {
                    9. + 3. * frame
                } else {
                    12. - 3. * frame
                },
            );
        }
        spray(
            picture,
            &EARTH,
            GROUND.at((39., -8.)),
            (18, 32.),
            (frame - 0.6) / 4.5,
        );
    })
}

fn death() -> Vec<Picture> {
    let cry = Pose {
        pitch: -0.3,
        nod: -0.7,
        jaw: 1.,
        fore: [(24., -12.), (16., -6.)],
        ..FLINCH
    };
    let kneeling = Pose {
        shift: (0., 3.),
        pitch: 0.28,
        nod: 0.45,
        jaw: 0.3,
        fore: [(10., -1.), (0., 4.)],
        ..STAND
    };
    let sinking = [
        FLINCH,
        cry,
        Pose { nod: -0.8, ..cry },
        cry.towards(kneeling, 0.55),
        kneeling,
        kneeling,
    ];
    let sinking = sinking
        .into_iter()
        .chain([kneeling.towards(FALLEN, 0.5)])
        .chain([FALLEN; 13]);
    let ramp =
        |frame: u8, from: f32, to: f32| ((f32::from(frame) - from) / (to - from)).clamp(0., 1.);
    let poses = sinking.zip(0..).map(|(pose, frame)| Pose {
        open: 0.7 * (1. - ramp(frame, 2., 5.)),
        shed: ramp(frame, 4., 12.),
        bloom: ramp(frame, 10., 16.),
        ..pose
    });
    posed(poses, |picture, _, frame| {
        dust(picture, (20., 5.), 22., (frame - 7.) / 4.);
        dust(picture, (-28., 5.), -20., (frame - 7.) / 4.);
        spray(
            picture,
            &PETALS,
            GROUND.at((0., -22.)),
            (70, 66.),
            (frame - 12.4) / 6.,
        );
    })
}
