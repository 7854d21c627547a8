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
    /// Every cell that neither these gates nor a maze's walls stand in.
    pub fn past<'a>(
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
            for cell in open.cells_in(piece.bounds().inflate(radius).intersect(open.area())) {
                if !is_clear(&Convex::circle(open.centre_of(cell), radius), &[piece]) {
                    open.set(cell, false);
                }
            }
        }
        Self(open)
    }

    /// The part of it that can be walked to from `entrances`. `visit` hears of each cell in turn.
    pub fn joined_to(
        &self,
        entrances: impl Iterator<Item = IVec2>,
        mut visit: impl FnMut(Vec2),
    ) -> Self {
        let mut joined = Grid::covering(self.area(), self.cell_size(), false);
        for entrance in entrances {
            paths::flood(&mut joined, entrance, |centre| {
                self.includes(centre).then(|| visit(centre)).is_some()
            });
        }
        Self(joined)
    }

    pub fn includes(&self, point: Vec2) -> bool {
        self.get(self.cell_at(point)) == Some(&true)
    }

    /// A body can stand between the cells that it fits in.
    pub fn is_near(&self, point: Vec2) -> bool {
        self.cells_in(Rect::from_center_size(point, self.cell_size()))
            .any(|cell| self.get(cell) == Some(&true))
    }

    /// The part of it that can be walked to from the open cell nearest to a point.
    pub(crate) fn around(&self, point: Vec2, range: f32) -> Self {
        let nearest = self.nearest(point, range, |_, &is_open| is_open);
        self.joined_to(
            nearest.map(|centre| self.cell_at(centre)).into_iter(),
            |_| {},
        )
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
        Self::past(level.objects.iter().filter(is_shut), level, mazes, content)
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
    *reach = open.around(arrived_at.0, f32::MAX);
}
