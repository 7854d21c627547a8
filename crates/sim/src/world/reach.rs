//! Where the player can get to, with the gates as they are.

use archipelago_content::{Content, Level, level::Object};
use archipelago_geometry::{grid::Grid, paths, shape::Convex, slide::is_clear};
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{mazes::Mazes, solids::Solids};
use crate::base::{CurrentIsland, ThingId};

/// Where the player can walk to at low tide, from where they came onto the island, with the gates
/// as they are now.
#[derive(Resource, Clone, Deref)]
pub struct Reach(Grid<bool>);

/// Where the player last came onto the island, which says on which side of each gate they belong.
#[derive(Resource)]
pub(crate) struct ArrivedAt(pub Vec2);

impl Default for Reach {
    fn default() -> Self {
        Self(Grid::covering(Rect::default(), Vec2::ONE, false))
    }
}

impl Reach {
    /// The cells left walkable by the `shut` gates and the maze walls, whether connected or not.
    pub fn with_gates_shut<'a>(
        shut: impl Iterator<Item = &'a Object>,
        level: &Level,
        mazes: &Mazes,
        content: &Content,
    ) -> Self {
        let mut pieces = Vec::from_iter(shut.flat_map(Object::collider));
        let radius = content.tuning.movement.radius.0;
        mazes.collect(level.terrain.area(), &mut pieces);
        let mut open = level.reachable.clone();
        for piece in pieces {
            for cell in Self::cells_blocked_by(piece, level, radius) {
                open.set(cell, false);
            }
        }
        Self(open)
    }

    /// The cells in which a body of this radius would overlap the piece.
    pub fn cells_blocked_by(
        piece: Convex,
        level: &Level,
        radius: f32,
    ) -> impl Iterator<Item = IVec2> {
        let cells = &level.reachable;
        cells
            .cells_in(piece.bounds().inflate(radius).intersect(cells.area()))
            .filter(move |&cell| {
                !is_clear(&Convex::circle(cells.centre_of(cell), radius), &[piece])
            })
    }

    pub fn includes(&self, point: Vec2) -> bool {
        self.get(self.cell_at(point)) == Some(&true)
    }

    /// Whether a point is in or next to a reachable cell, since a body can stand between cells.
    pub fn is_near(&self, point: Vec2) -> bool {
        self.cells_in(Rect::from_center_size(point, self.cell_size()))
            .any(|cell| self.get(cell) == Some(&true))
    }

    /// The connected region that contains the open cell nearest to a point, by flood fill.
    pub(crate) fn connected_to(&self, point: Vec2, range: f32) -> Self {
        let nearest = self.nearest(point, range, |_, &is_open| is_open);
        let mut joined = Grid::covering(self.area(), self.cell_size(), false);
        if let Some(entrance) = nearest {
            paths::flood(&mut joined, self.cell_at(entrance), |centre| {
                self.includes(centre)
            });
        }
        Self(joined)
    }

    /// Every cell that is open with the gates as they are now, whether the player can get to it or
    /// not.
    pub(crate) fn open_now(
        level: &Level,
        solids: &Solids,
        mazes: &Mazes,
        content: &Content,
    ) -> Self {
        let is_shut = |object: &&Object| {
            object.is_gate(content) && solids.bounds(ThingId::Mapped(object.id)).is_some()
        };
        Self::with_gates_shut(level.objects.iter().filter(is_shut), level, mazes, content)
    }
}

pub(crate) fn survey(
    content: Res<Content>,
    here: Res<CurrentIsland>,
    solids: Res<Solids>,
    mazes: Res<Mazes>,
    arrived_at: Res<ArrivedAt>,
    mut reach: ResMut<Reach>,
) {
    let level = &content.levels[here.0];
    let open = Reach::open_now(level, &solids, &mazes, &content);
    *reach = open.connected_to(arrived_at.0, f32::MAX);
}
