//! The bodies that are awake, as they stood at the start of the tick, so that none gains by moving first.

use bevy::prelude::*;

use super::Creature;
use crate::{
    content::Content,
    geometry::shape::Convex,
    sim::{Activity, Player, Position, ThingId},
};

/// Two of the largest bodies can see each other coming from neighbouring cells.
const CELL: f32 = 48.0;
/// In pixels a tick. It is more than anything walks, so nothing can walk through another.
const MAX_SHOVE: f32 = 2.5;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// None for the player.
    pub id: Option<ThingId>,
    pub at: Vec2,
    pub radius: f32,
    pub weight: f32,
}

impl Body {
    pub fn shape(&self) -> Convex {
        Convex::circle(self.at, self.radius)
    }
}

#[derive(Resource, Default)]
pub struct Crowd {
    /// In order of id. Creatures far from the player sleep, and are not here.
    pub awake: Vec<(ThingId, Entity)>,
    /// In order of cell, row by row.
    bodies: Vec<((i32, i32), Body)>,
}

impl Crowd {
    /// Every other body within a cell of this one, and some further off.
    pub fn round(&self, own: Body) -> impl Iterator<Item = &Body> {
        let (row, column) = cell_of(own.at);
        let rows = (row - 1..=row + 1).flat_map(move |row| {
            let first = self.bodies.partition_point(|(cell, _)| *cell < (row, column - 1));
            self.bodies[first..].iter().take_while(move |(cell, _)| *cell <= (row, column + 1))
        });
        rows.map(|(_, body)| body).filter(move |body| body.id != own.id)
    }

    /// How far its neighbours push a body aside in this tick. Bodies give way softly, the lighter more,
    /// so that a crowd can never wedge one of them against a wall.
    pub fn shove(&self, own: Body) -> Vec2 {
        let pushes = self.round(own).map(|other| {
            let overlap = (own.radius + other.radius - own.at.distance(other.at)).max(0.0);
            let away =
                (own.at - other.at).normalize_or(if own.id < other.id { Vec2::X } else { Vec2::NEG_X });
            away * overlap * other.weight / (own.weight + other.weight)
        });
        pushes.sum::<Vec2>().clamp_length_max(MAX_SHOVE)
    }
}

fn cell_of(at: Vec2) -> (i32, i32) {
    (at / CELL).floor().as_ivec2().yx().into()
}

pub fn body_of(id: ThingId, creature: &Creature, at: Vec2, content: &Content) -> Body {
    let species = &content.creatures[creature.kind];
    Body { id: Some(id), at, radius: species.radius.0, weight: species.weight.0 }
}

pub fn body_of_player(at: Vec2, content: &Content) -> Body {
    Body { id: None, at, radius: content.tuning.movement.radius.0, weight: 1.0 }
}

pub(super) fn gather(
    creatures: Query<(Entity, &ThingId, &Creature, &Position)>,
    player: Single<(&Player, &Position)>,
    content: Res<Content>,
    mut crowd: ResMut<Crowd>,
) {
    let (Crowd { awake, bodies }, (player, centre)) = (&mut *crowd, *player);
    awake.clear();
    bodies.clear();
    let range = content.tuning.creatures.awake_within.0;
    for (entity, &id, creature, at) in
        creatures.iter().filter(|(.., at)| (at.0 - centre.0).abs().max_element() <= range)
    {
        awake.push((id, entity));
        bodies.extend(creature.is_about().then(|| (cell_of(at.0), body_of(id, creature, at.0, &content))));
    }
    // A dodge rolls through creatures.
    bodies.extend(
        (player.activity != Activity::Dodging)
            .then(|| (cell_of(centre.0), body_of_player(centre.0, &content))),
    );
    awake.sort_unstable_by_key(|&(id, _)| id);
    bodies.sort_unstable_by_key(|&(cell, body)| (cell, body.id));
}
