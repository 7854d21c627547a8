//! Where the player can get to, with the gates as they are.

use archipelago_content::{
    Content, Level,
    level::{Class, Object},
};
use archipelago_geometry::{grid::Grid, paths, shape::Convex, slide::is_clear};
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{mazes::Mazes, solids::Solids};
use crate::base::{CurrentIsland, Facts, ThingId};

/// Where the player can walk to at low tide, from where they came onto the island, with the gates
/// as they are now.
#[derive(Resource, Clone, Deref)]
pub struct Reach {
    #[deref]
    cells: Grid<bool>,
    /// The indices in `Level::traversals` of those that the player has the ability for.
    pub traversals: Vec<usize>,
}

/// Where the player last came onto the island, which says on which side of each gate they belong.
#[derive(Resource)]
pub(crate) struct ArrivedAt(pub Vec2);

impl Default for Reach {
    fn default() -> Self {
        Self {
            cells: Grid::covering(Rect::default(), Vec2::ONE, false),
            traversals: Vec::new(),
        }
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
        let radius = content.tuning.movement.radius.0;
        let mut open = level.reachable.clone();
        let mut traversals = Vec::from_iter(0..level.traversals.len());
        for gate in shut {
            traversals.retain(|&index| level.traversals[index].object != gate.id);
            for cell in Self::cells_shut_by(gate, level, radius) {
                open.set(cell, false);
            }
        }
        let mut walls = Vec::new();
        mazes.collect(level.terrain.area(), &mut walls);
        for cell in walls
            .into_iter()
            .flat_map(|wall| Self::cells_blocked_by(wall, level, radius))
        {
            open.set(cell, false);
        }
        Self {
            cells: open,
            traversals,
        }
    }

    /// The cells that a gate blocks while it is shut.
    pub fn cells_shut_by(gate: &Object, level: &Level, radius: f32) -> Vec<IVec2> {
        match level
            .traversals
            .iter()
            .find(|traversal| traversal.object == gate.id)
        {
            Some(traversal) => traversal.cells.clone(),
            None => gate
                .collider()
                .into_iter()
                .flat_map(|piece| Self::cells_blocked_by(piece, level, radius))
                .collect(),
        }
    }

    /// The cells in which a body of this radius would overlap the piece.
    fn cells_blocked_by(piece: Convex, level: &Level, radius: f32) -> impl Iterator<Item = IVec2> {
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
    pub fn connected_to(&self, point: Vec2, range: f32, level: &Level) -> Self {
        let nearest = self.nearest(point, range, |_, &is_open| is_open);
        let mut joined = Grid::covering(self.area(), self.cell_size(), false);
        if let Some(entrance) = nearest {
            let links = Vec::from_iter(
                self.traversals
                    .iter()
                    .filter_map(|&index| level.traversals[index].link),
            );
            paths::flood_with_links(&mut joined, self.cell_at(entrance), &links, |centre| {
                self.includes(centre)
            });
        }
        Self {
            cells: joined,
            traversals: self.traversals.clone(),
        }
    }

    /// Every cell that is open with the gates as they are now, whether the player can get to it or
    /// not.
    pub(crate) fn open_now(
        level: &Level,
        solids: &Solids,
        mazes: &Mazes,
        facts: &Facts,
        content: &Content,
    ) -> Self {
        let is_shut = |object: &&Object| match object.class {
            Class::Traversal(_) => facts.allow(&object.when),
            _ => object.is_gate(content) && solids.bounds(ThingId::Mapped(object.id)).is_some(),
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
    facts: Res<Facts>,
    mut reach: ResMut<Reach>,
) {
    let level = &content.levels[here.0];
    let open = Reach::open_now(level, &solids, &mazes, &facts, &content);
    *reach = open.connected_to(arrived_at.0, f32::MAX, level);
}
