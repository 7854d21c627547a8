//! Crowd collision between moving circles: neighbour queries and soft separation.

use bevy_math::{IVec2, Rect, Vec2};

use crate::shape::{Convex, bounds_of};

const CELL: f32 = 32.0;
/// The strongest push, in pixels a tick. It is faster than anything walks, so no body can walk
/// through another.
const MAX_SHOVE: f32 = 2.5;
/// How deep a walking body presses into another, which is what makes that one give way.
const LEAN: f32 = 1.0;
const SLOP: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Body<K> {
    pub id: K,
    pub at: Vec2,
    pub radius: f32,
    pub weight: f32,
}

impl<K> Body<K> {
    pub fn shape(&self) -> Convex {
        Convex::circle(self.at, self.radius)
    }
}

/// A uniform grid of bodies for neighbour queries. It is rebuilt each tick, sized to just cover
/// them.
pub struct Crowd<K> {
    /// The bodies, sorted by cell, row by row.
    bodies: Vec<Body<K>>,
    /// The index of each cell's first body, followed by the total number of bodies.
    firsts: Vec<u32>,
    origin: Vec2,
    size: IVec2,
    largest_radius: f32,
}

impl<K> Default for Crowd<K> {
    fn default() -> Self {
        Self {
            bodies: Vec::new(),
            firsts: vec![0; 2],
            origin: Vec2::ZERO,
            size: IVec2::ONE,
            largest_radius: 0.0,
        }
    }
}

impl<K: Copy + Ord> Crowd<K> {
    /// Rebuilds the grid from these bodies, with a counting sort.
    pub fn gather(&mut self, bodies: &[Body<K>]) {
        let area = if bodies.is_empty() {
            Rect::default()
        } else {
            bounds_of(bodies.iter().map(|body| body.at))
        };
        self.origin = area.min;
        self.size = (area.size() / CELL).as_ivec2() + 1;
        self.largest_radius = bodies.iter().map(|body| body.radius).fold(0.0, f32::max);
        self.firsts.clear();
        self.firsts
            .resize(self.size.element_product() as usize + 1, 0);
        for body in bodies {
            let cell = self.index(self.cell_at(body.at));
            self.firsts[cell] += 1;
        }
        // Each count becomes its cell's end, and then falls to its start as the cell fills from the
        // back.
        let mut total = 0;
        for count in &mut self.firsts {
            total += *count;
            *count = total;
        }
        bodies.clone_into(&mut self.bodies);
        for body in bodies {
            let cell = self.index(self.cell_at(body.at));
            self.firsts[cell] -= 1;
            self.bodies[self.firsts[cell] as usize] = *body;
        }
    }

    /// Every other body with less than `gap` between it and this one.
    pub fn neighbours(&self, own: Body<K>, gap: f32) -> impl Iterator<Item = &Body<K>> + Clone {
        let reach = own.radius + gap + self.largest_radius;
        let least = self.cell_at(own.at - reach);
        let most = self.cell_at(own.at + reach);
        let rows = (least.y..most.y + 1).flat_map(move |row| {
            let first = self.index(least.with_y(row));
            let last = self.index(most.with_y(row));
            &self.bodies[self.firsts[first] as usize..self.firsts[last + 1] as usize]
        });
        rows.filter(move |other| {
            let apart = own.radius + gap + other.radius;
            own.at.distance_squared(other.at) < apart * apart && other.id != own.id
        })
    }

    /// How far its neighbours push a body aside in this tick. Bodies give way softly, the lighter
    /// more, so that a crowd can never wedge one of them against a wall.
    pub fn shove(&self, own: Body<K>) -> Vec2 {
        shove_by(self.neighbours(own, 0.0), own)
    }

    /// Where a walking body ends up, pushed by its neighbours and held back by those in its way.
    /// `slide` resolves a motion against static obstacles.
    pub fn walk(
        &self,
        own: Body<K>,
        motion: Vec2,
        slide: impl Fn(Vec2) -> Option<Vec2>,
    ) -> Option<Vec2> {
        let near = self.neighbours(own, 2.0 * MAX_SHOVE);
        if near.clone().next().is_none() {
            return slide(motion);
        }
        let mut rooms = near.clone().map(|other| {
            let (toward, apart) = (other.at - own.at).normalize_and_length();
            // The other may be coming this way too, so each has half of the room.
            (
                toward,
                (apart - own.radius - other.radius + LEAN).max(0.0) / 2.0,
            )
        });
        let held_back = |step: Vec2, (toward, room): (Vec2, f32)| {
            step - toward * (step.dot(toward) - room).max(0.0)
        };
        let moved = slide(rooms.clone().fold(motion + shove_by(near, own), held_back))?;
        // Sliding along one thing can lead into another.
        if rooms.all(|(toward, room)| (moved - own.at).dot(toward) <= room + SLOP) {
            Some(moved)
        } else {
            slide(Vec2::ZERO)
        }
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / CELL)
            .as_ivec2()
            .clamp(IVec2::ZERO, self.size - 1)
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}

fn shove_by<'a, K: Ord + 'a>(others: impl Iterator<Item = &'a Body<K>>, own: Body<K>) -> Vec2 {
    let pushes = others.map(|other| {
        let overlap = (own.radius + other.radius - own.at.distance(other.at)).max(0.0);
        let away = (own.at - other.at).normalize_or(if own.id < other.id {
            Vec2::X
        } else {
            Vec2::NEG_X
        });
        away * overlap * other.weight / (own.weight + other.weight)
    });
    pushes.sum::<Vec2>().clamp_length_max(MAX_SHOVE)
}
