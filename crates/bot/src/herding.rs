//! Fencing a pen round a coop or a stall, and leading an animal into it.

use archipelago_content::{BuildLayer, PropId, SpeciesId};
use archipelago_geometry::{grid::cells_between, shape::Convex};
use archipelago_sim::{PlayerCommand, ThingId, actions::fences, building::Placement};
use bevy_math::prelude::*;

use crate::{
    route::Waypoints,
    task::Task,
    task_finder::{NextTask, TaskFinder, first_of},
};

/// From the coop to the pen's north-west and south-east corners, and to the gap in its south side.
const CORNERS: (IVec2, IVec2) = (IVec2::new(-1, -1), IVec2::new(3, 3));
const GAP: IVec2 = IVec2::new(2, 3);
/// From the coop to where the bot waits for the animal to come in.
const BACK_OF_THE_PEN: IVec2 = IVec2::new(2, 0);
/// The shares of the feed's range beyond which the bot goes back for the animal, and waits for it.
const TOO_FAR: f32 = 0.9;
const LAGGING: f32 = 0.5;
/// How far from the middle of a tile the bot stands to build on it.
const STANDS_OFF: f32 = 20.0;

impl TaskFinder<'_, '_, '_> {
    /// The bot shuts itself in with the animal, gathers, and takes a fence down to leave.
    pub fn keep_animal(&self, species: SpeciesId, coop: PropId) -> NextTask {
        let around = self.view.around();
        let terrain = &around.level().terrain;
        let mut props = self.view.nearby.props.iter();
        let Some((_, _, at, _, state)) = props.find(|(_, id, _, instance, _)| {
            instance.kind == coop && matches!(id, ThingId::Spawned(_))
        }) else {
            return self.build_on(
                coop,
                self.site_for_a_pen(coop, self.nearest_animal(species, self.view.position())?)?,
                IVec2::Y,
            );
        };
        let origin = terrain.tile_under(at.0);
        let fence_on = |tile, side| {
            first_of(
                fences(self.view.content())
                    .map(|(fence, _)| self.build_on(fence, origin + tile, side)),
            )
        };
        let is_bare = |tile: IVec2| {
            around
                .camp
                .piece(origin + tile, BuildLayer::Standing)
                .is_none()
        };
        let mut ring =
            cells_between(CORNERS.0, CORNERS.1).filter_map(|tile| Some((tile, outward(tile)?)));
        if let Some((tile, side)) = ring.find(|&(tile, _)| tile != GAP && is_bare(tile)) {
            return fence_on(tile, side);
        }
        if state.is_picked(*around.clock) {
            return Ok(Task::wait(10));
        }
        let inside = terrain
            .rect_of(origin)
            .union(terrain.rect_of(origin + CORNERS.1 - 1));
        let animal = self.nearest_animal(species, inside.center())?;
        if inside.contains(animal) && inside.contains(self.view.position()) {
            return fence_on(GAP, IVec2::NEG_Y);
        }
        if !is_bare(GAP) {
            return self.take_down_a_piece().ok_or("the pen is shut".into());
        }
        self.lead(
            species,
            animal,
            terrain.rect_of(origin + BACK_OF_THE_PEN).center(),
        )
    }

    fn nearest_animal(&self, species: SpeciesId, to: Vec2) -> Result<Vec2, String> {
        let animals = self
            .view
            .nearby
            .creatures
            .iter()
            .filter(|(_, _, at, creature)| {
                creature.kind == species && self.view.around().reach.includes(at.0)
            });
        let nearest = animals.min_by_key(|&(_, id, at, _)| (at.distance(to).to_bits(), id));
        Ok(nearest
            .ok_or_else(|| format!("no `{species}` is about"))?
            .2
            .0)
    }

    /// The nearest tile for a coop that has clear ground for a pen, and for a path round that.
    fn site_for_a_pen(&self, coop: PropId, near: Vec2) -> Result<IVec2, String> {
        let around = self.view.around();
        let terrain = &around.level().terrain;
        let fits = |point, &is_reached: &bool| {
            let origin = terrain.tile_at(point);
            let yard = terrain
                .rect_of(origin + CORNERS.0 - 1)
                .union(terrain.rect_of(origin + CORNERS.1 + 1));
            is_reached
                && around.is_clear(&Convex::rectangle(yard), 1.0)
                && cells_between(CORNERS.0, CORNERS.1).all(|tile| {
                    Placement::on_tile(coop, origin + tile, around)
                        .verdict
                        .is_ok()
                })
        };
        // From the bot, and not the animal, if it is nearly there: the animal wanders.
        let position = self.view.position();
        let from = if position.distance(near) < 4.0 * around.content.tuning.camp.lure.0 {
            position
        } else {
            near
        };
        let site = around
            .reach
            .nearest(from - Vec2::Y * terrain.tile_size(), f32::MAX, fits);
        Ok(terrain.tile_at(site.ok_or("there is no room for a pen")?))
    }

    /// Sets a piece on a tile, from one side of it.
    fn build_on(&self, piece: PropId, tile: IVec2, side: IVec2) -> NextTask {
        let around = self.view.around();
        let terrain = &around.level().terrain;
        let item = self
            .view
            .content()
            .placer_of(piece)
            .ok_or_else(|| format!("no item places `{piece}`"))?;
        if self.view.progress.pack.held() != Some(item) {
            return self.hold(item);
        }
        let position = self.view.position();
        let aim = terrain.rect_of(tile).center() - position;
        let stand = terrain.rect_of(tile).center() + side.as_vec2() * STANDS_OFF;
        let is_there =
            |point: Vec2, cells: f32| point.distance(stand) <= cells * around.reach.cell_size().x;
        if is_there(position, 1.0)
            && Placement::aimed(piece, position, aim, around).at == terrain.feet_on(tile)
        {
            return Ok(Task::send(PlayerCommand::Use(aim)));
        }
        let route = Waypoints::find(around, position, stand, |point| is_there(point, 0.6));
        Ok(Task::walk(route.ok_or("the pen can't be walked round")?).then_wait(1))
    }

    /// Holds the feed, and walks toward a place a little at a time, as the animal keeps up.
    fn lead(&self, species: SpeciesId, animal: Vec2, to: Vec2) -> NextTask {
        let around = self.view.around();
        let feed = around.content.creatures[species]
            .follows
            .ok_or_else(|| format!("`{species}` follows no feed"))?;
        if self.view.progress.pack.held() != Some(feed) {
            return self.hold(feed);
        }
        let position = self.view.position();
        let lure = around.content.tuning.camp.lure.0;
        let cell = around.reach.cell_size().x;
        let route = match animal.distance(position) / lure {
            TOO_FAR.. => Waypoints::find(around, position, animal, |point| {
                point.distance(animal) < LAGGING * lure
            }),
            LAGGING.. => return Ok(Task::wait(1)),
            _ => Waypoints::find(around, position, to, |point| point.distance(to) < cell)
                .map(|route| route.first(3)),
        };
        Ok(Task::walk(route.ok_or("the animal can't be led to the pen")?).then_wait(1))
    }
}

/// The side of a tile of the pen's border that is outside, or `None` for a tile within.
fn outward(tile: IVec2) -> Option<IVec2> {
    let (min, max) = CORNERS;
    let sides = [
        (tile.y == min.y, IVec2::NEG_Y),
        (tile.y == max.y, IVec2::Y),
        (tile.x == min.x, IVec2::NEG_X),
        (tile.x == max.x, IVec2::X),
    ];
    sides
        .into_iter()
        .find_map(|(is_on_it, side)| is_on_it.then_some(side))
}
