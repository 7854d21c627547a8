//! Ground that only an ability crosses: water to swim, gaps to swing over and slopes to sled down.

use archipelago_geometry::{outline::Area, shape::Convex};
use bevy_math::{IVec2, Rect, Vec2};

use super::Terrain;
use crate::Ability;

#[derive(Clone, Debug)]
pub enum Traversal {
    Swim(Area),
    /// Its two ends.
    Swing([Vec2; 2]),
    Slope(Slope),
}

#[derive(Clone, Debug)]
pub struct Slope {
    /// Its middle line, from the top to the foot.
    pub line: Vec<Vec2>,
    pub width: f32,
}

/// A traversal, and what it adds to `Level::reachable`.
#[derive(Clone, Debug)]
pub struct SurveyedTraversal {
    /// The Tiled id of its object, which is a gate that is shut until the player has the ability.
    pub object: u32,
    pub traversal: Traversal,
    /// The cells that are open only because of it.
    pub cells: Vec<IVec2>,
    /// The two cells that a swing joins.
    pub link: Option<[IVec2; 2]>,
}

impl Traversal {
    pub fn ability(&self) -> Ability {
        match self {
            Self::Swim(_) => Ability::Swim,
            Self::Swing(_) => Ability::Swing,
            Self::Slope(_) => Ability::Sled,
        }
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Swim(area) => area.bounds(),
            &Self::Swing([from, to]) => Rect::from_corners(from, to),
            Self::Slope(slope) => {
                let mut bounds = Rect::EMPTY;
                for &point in &slope.line {
                    bounds = bounds.union_point(point);
                }
                bounds.inflate(slope.width / 2.0)
            }
        }
    }

    /// Whether the player can move freely at a point. On a swing they never can.
    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Swim(area) => area.contains(point),
            Self::Swing(_) => false,
            Self::Slope(slope) => slope.downhill(point).is_some(),
        }
    }

    /// Appends the terrain that still blocks the way in it: cliffs for a swimmer, and water for a sled.
    pub fn collect(&self, terrain: &Terrain, area: Rect, floor: f32, found: &mut Vec<Convex>) {
        match self {
            Self::Swim(_) => {
                terrain.collect_where(area, f32::MIN, |ground| ground.is_wall(), found)
            }
            Self::Slope(_) => terrain.collect_where(
                area,
                floor,
                |ground| ground.solid && ground.drinkable,
                found,
            ),
            Self::Swing(_) => terrain.collect(area, floor, found),
        }
    }
}

impl Slope {
    /// The way down from a point, or `None` if it is off the slope.
    pub fn downhill(&self, point: Vec2) -> Option<Vec2> {
        let stretches = self.line.array_windows().filter_map(|&[from, to]| {
            let direction = (to - from).try_normalize()?;
            let along = (point - from).dot(direction).clamp(0.0, from.distance(to));
            Some((point.distance(from + direction * along), direction))
        });
        // Where two stretches are as near, as round the outside of a bend, the lower one leads on.
        let (apart, direction) = stretches.rev().min_by(|a, b| a.0.total_cmp(&b.0))?;
        (apart <= self.width / 2.0).then_some(direction)
    }
}
