//! How the beast stands in one frame. Lengths are in pixels from its feet, and angles in clockwise
//! radians.

use archipelago_tools::brush::{Point, Size, lerp};

pub const FRAME: Size = (160, 132);
pub const FEET: Point = (80., 120.);
const HIP: Point = (-26., -29.);
const NECK: Point = (17., -36.);

#[derive(Clone, Copy)]
pub struct Pose {
    pub shift: Point,
    /// The body's turn about the hips.
    pub pitch: f32,
    pub nod: f32,
    pub jaw: f32,
    /// How far the antlers curl forward.
    pub curl: f32,
    /// The far hoof, then the near one.
    pub hind: [Point; 2],
    pub fore: [Point; 2],
    pub tail: f32,
    /// The length of the mane, where 1 is at ease.
    pub bristle: f32,
    /// How fiercely it burns, from 0 to 1. Shut ribs keep the heart dim however hot it is.
    pub heat: f32,
    /// From 0 for ribs shut over the heart to 1 for ribs splayed wide.
    pub open: f32,
    /// How far the thorns have fallen, and the blossom opened, from 0 to 1.
    pub shed: f32,
    pub bloom: f32,
}

pub const STAND: Pose = Pose {
    shift: (0., 0.),
    pitch: 0.,
    nod: 0.2,
    jaw: 0.,
    curl: 0.,
    hind: [(-19., -1.), (-30., 4.)],
    fore: [(18., -1.), (7., 4.)],
    tail: 0.,
    bristle: 1.,
    heat: 0.5,
    open: 0.,
    shed: 0.,
    bloom: 0.,
};

impl Pose {
    pub fn towards(self, other: Self, t: f32) -> Self {
        let blend = |from: f32, to: f32| from + (to - from) * t;
        Self {
            shift: lerp(self.shift, other.shift, t),
            pitch: blend(self.pitch, other.pitch),
            nod: blend(self.nod, other.nod),
            jaw: blend(self.jaw, other.jaw),
            curl: blend(self.curl, other.curl),
            hind: [0, 1].map(|side| lerp(self.hind[side], other.hind[side], t)),
            fore: [0, 1].map(|side| lerp(self.fore[side], other.fore[side], t)),
            tail: blend(self.tail, other.tail),
            bristle: blend(self.bristle, other.bristle),
            heat: blend(self.heat, other.heat),
            open: blend(self.open, other.open),
            shed: blend(self.shed, other.shed),
            bloom: blend(self.bloom, other.bloom),
        }
    }

    pub fn body(&self) -> Bone {
        let hip = GROUND.joint((HIP.0 + self.shift.0, HIP.1 + self.shift.1), self.pitch);
        hip.joint((-HIP.0, -HIP.1), 0.)
    }

    pub fn head(&self) -> Bone {
        self.body().joint(NECK, self.nod - self.pitch)
    }
}

/// Carries the points of a part into the frame.
#[derive(Clone, Copy)]
pub struct Bone {
    origin: Point,
    angle: f32,
}

pub const GROUND: Bone = Bone {
    origin: FEET,
    angle: 0.,
};

impl Bone {
    /// A bone that lies along a line in the frame.
    pub fn between(from: Point, to: Point) -> Self {
        Self {
            origin: from,
            angle: (to.1 - from.1).atan2(to.0 - from.0),
        }
    }

    /// Joints lie on whole pixels, so that a part keeps its look as it slides.
    pub fn joint(self, at: Point, turn: f32) -> Self {
        let (x, y) = self.at(at);
        Self {
            origin: (x.round(), y.round()),
            angle: self.angle + turn,
        }
    }

    pub fn at(self, point: Point) -> Point {
        let (x, y) = turned(point, self.angle);
        (self.origin.0 + x, self.origin.1 + y)
    }

    pub fn all<const N: usize>(self, points: [Point; N]) -> [Point; N] {
        points.map(|point| self.at(point))
    }

    /// The point of the part that lies at a point of the frame.
    pub fn under(self, (x, y): Point) -> Point {
        turned((x - self.origin.0, y - self.origin.1), -self.angle)
    }
}

pub fn turned((x, y): Point, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    (x * cos - y * sin, x * sin + y * cos)
}
