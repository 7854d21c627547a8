//! Where a held prop would go, and whether it may.

use archipelago_content::{
    Build, BuildLayer, FloorSurface, Prop, PropId,
    level::{Class, Exit, HIGH_TIDE, Object, Pose, Traversal},
};
use archipelago_geometry::{
    shape::{Convex, bounds_of_all, corners_of},
    slide,
};
use bevy_math::prelude::*;

use super::Plot;
use crate::{ThingId, base::Refusal, world::Surroundings};

/// The cosine of the angle within which an aim counts as straight ahead.
const AHEAD: f32 = 0.95;

/// Where a prop would be placed, and whether that is allowed.
pub struct Placement {
    pub at: Vec2,
    pub verdict: Result<(), Refusal>,
}

impl Placement {
    /// A piece snaps to a tile, and so does anything that is set on a floor or that would be cramped in a
    /// camp. The rest go where aimed.
    pub fn aimed(kind: PropId, player: Vec2, aim: Vec2, around: &Surroundings) -> Self {
        let prop = &around.content.props[kind];
        let tile = tile_aimed_at(prop, player, aim, around);
        if prop.build.is_some() || around.camp.piece(tile, BuildLayer::Floor).is_some() {
            return Self::on_tile(kind, tile, around);
        }
        match Self::free(prop, player, aim, around) {
            Self {
                verdict: Err(Refusal::NoRoom),
                ..
            } if around.camp.is_near(tile) => Self::on_tile(kind, tile, around),
            free => free,
        }
    }

    /// The aim for a player who is walking. A wall or a fence that is aimed straight ahead goes behind,
    /// so that holding Use lays a row along the way walked.
    pub fn trailing(kind: PropId, aim: Vec2, velocity: Vec2, around: &Surroundings) -> Vec2 {
        let is_a_barrier = around.content.props[kind]
            .build
            .is_some_and(|build| build.encloses.is_some());
        let is_ahead = aim.normalize_or_zero().dot(velocity.normalize_or_zero()) > AHEAD;
        if is_a_barrier && is_ahead {
            -aim.normalize()
        } else {
            aim
        }
    }

    pub fn on_tile(kind: PropId, tile: IVec2, around: &Surroundings) -> Self {
        Self {
            at: around.level().terrain.feet_on(tile),
            verdict: judge_tile(&around.content.props[kind], tile, around),
        }
    }

    fn free(prop: &Prop, player: Vec2, aim: Vec2, around: &Surroundings) -> Self {
        let tuning = &around.content.tuning;
        let collider = prop.collider(&around.content.meshes);
        let shape = bounds_of_all(&collider).union_point(Vec2::ZERO);
        // Never on top of the player.
        let nearest = shape.half_size().length() + tuning.movement.radius.0 + 1.0;
        let distance = aim
            .length()
            .min(tuning.actions.placing_reach.0)
            .max(nearest);
        let at = (player + aim.normalize_or(Vec2::Y) * distance - shape.center()).round();
        let footprint = bounds_of_all(&Pose::default().place(&collider, at)).union_point(at);
        Self {
            at,
            verdict: judge_free(footprint, player, around),
        }
    }
}

/// The tile under the aim or, for a solid prop, the first one beyond it that the player isn't touching.
fn tile_aimed_at(prop: &Prop, player: Vec2, aim: Vec2, around: &Surroundings) -> IVec2 {
    let tuning = &around.content.tuning;
    let terrain = &around.level().terrain;
    let mut point = player + aim.clamp_length_max(tuning.actions.placing_reach.0);
    let is_touched = |point| {
        terrain
            .rect_of(terrain.tile_at(point))
            .inflate(tuning.movement.radius.0 - 0.5)
            .contains(player)
    };
    while prop.solid.is_some() && is_touched(point) {
        point += aim.normalize_or(Vec2::Y);
    }
    terrain.tile_at(point)
}

fn judge_free(footprint: Rect, player: Vec2, around: &Surroundings) -> Result<(), Refusal> {
    let middle = footprint.center();
    // With room to walk all the way round it, at any tide, it can't block a passage.
    let surround = Convex::rectangle(footprint.inflate(room_to_pass(around)));
    if corners_of(footprint)
        .iter()
        .any(|&corner| around.level().terrain.is_tidal(corner))
    {
        Err(Refusal::GroundIsTidal)
    } else if is_reserved(footprint, around) {
        Err(Refusal::KeepClear)
    } else if !around.is_clear(&surround, around.wading_floor(HIGH_TIDE))
        || !around.is_walkable(middle)
        || around
            .camp
            .piece(around.tile_at(middle), BuildLayer::Standing)
            .is_some()
        || !around.is_at_hand(player, player.distance(middle), None, middle)
    {
        Err(Refusal::NoRoom)
    } else {
        Ok(())
    }
}

fn judge_tile(prop: &Prop, tile: IVec2, around: &Surroundings) -> Result<(), Refusal> {
    let terrain = &around.level().terrain;
    let build = prop.build.unwrap_or_default();
    let square = terrain.rect_of(tile).inflate(-1.0);
    let plot = Plot::of(tile, terrain);
    if is_reserved(square, around) {
        return Err(Refusal::KeepClear);
    }
    plot.judge_water(build, around.camp.surface(tile))?;
    let can_grow = match around.camp.piece(tile, BuildLayer::Floor) {
        Some(floor) => prop.crop.is_none() || floor.build.surface == Some(FloorSurface::Soil),
        None => plot.can_grow(prop, &around.content),
    };
    if !has_room_for(build, tile, square, around) {
        Err(Refusal::NoRoom)
    } else if !can_grow {
        Err(Refusal::WrongGround)
    } else {
        Ok(())
    }
}

fn has_room_for(build: Build, tile: IVec2, square: Rect, around: &Surroundings) -> bool {
    let level = around.level();
    if around.camp.piece(tile, build.layer).is_some()
        || !around.reach.is_near(square.center())
        || level.terrain.is_slippery(tile)
    {
        return false;
    }
    let mut obstacles = Vec::new();
    level.terrain.collect(square, f32::MIN, &mut obstacles);
    level.walls.collect(square, &mut obstacles);
    let is_a_fire = |id| {
        level
            .object(id)
            .and_then(Object::prop)
            .is_some_and(|kind| around.content.props[kind].is_fire())
    };
    // A floor or a roof may go under or over what the player has put there. Of the map's props, only a
    // fire can be roofed.
    for key in around.solids.keys_in(square) {
        let is_a_fixture = matches!(key, ThingId::Mapped(id) if !(build.layer == BuildLayer::Roof && is_a_fire(id)));
        if build.layer == BuildLayer::Standing || is_a_fixture {
            obstacles.extend(around.solids.bounds(key).map(Convex::rectangle));
        }
    }
    let is_in_use = |object: &Object| match object.class {
        Class::Prop { kind, says, .. } => {
            level.terrain.tile_at(object.position - Vec2::Y) == tile
                && (says.is_some() || around.content.props[kind].is_usable())
        }
        _ => false,
    };
    slide::is_clear(&Convex::rectangle(square), &obstacles)
        && (build.layer == BuildLayer::Roof || !level.objects.iter().any(is_in_use))
}

fn room_to_pass(around: &Surroundings) -> f32 {
    2.0 * around.content.tuning.movement.radius.0 + 1.0
}

/// Whether the map keeps a place clear: in a clearing, a puzzle, a maze, an exit or a traversal, or where a prop may appear.
fn is_reserved(footprint: Rect, around: &Surroundings) -> bool {
    let corners = corners_of(footprint);
    around
        .level()
        .objects
        .iter()
        .any(|object| match &object.class {
            Class::Clearing(area)
            | Class::Puzzle(area, _)
            | Class::Maze { area, .. }
            | Class::Exit(Exit { area, .. }) => corners.iter().any(|&corner| area.contains(corner)),
            Class::Traversal(Traversal::Swing(ends)) => ends
                .iter()
                .any(|&end| footprint.inflate(room_to_pass(around)).contains(end)),
            Class::Traversal(traversal) => corners.iter().any(|&corner| traversal.contains(corner)),
            Class::Prop { .. } if object.is_conditional() => !bounds_of_all(&object.collider())
                .union_point(object.position)
                .inflate(room_to_pass(around))
                .intersect(footprint)
                .is_empty(),
            _ => false,
        })
}
