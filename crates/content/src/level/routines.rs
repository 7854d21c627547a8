//! Characters who keep hours. Where one is follows from the time alone, so there is nothing to save.

use archipelago_geometry::{grid::Grid, paths};
use bevy_math::prelude::*;

use super::{HIGH_TIDE, Object, Terrain, named};
use crate::{Catalogue, Day, Hour};

const AWAY: &str = "(away)";
const MAX_STOPS: usize = 24;
const MAX_NODES: usize = 200_000;
/// A character's speed, as a share of the player's.
const PACE: f32 = 0.4;
/// The share of the time between two stops that the walk may take. A longer walk is made faster.
const LONGEST_WALK: f32 = 0.5;
/// How far a stop may be from ground that can be walked on.
const SLACK: f32 = 16.0;

#[derive(Clone, Debug)]
pub struct Routine {
    /// In order of hour.
    walks: Vec<RoutineWalk>,
}

#[derive(Clone, Debug)]
struct RoutineWalk {
    sets_out: Hour,
    /// From the stop before to this one.
    path: Vec<Vec2>,
    /// In pixels a second.
    speed: f32,
    ends_away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whereabouts {
    Standing,
    Walking {
        heading: Vec2,
    },
    /// Indoors or otherwise gone: neither seen nor spoken to.
    Away,
}

impl Routine {
    /// Reads a text such as `6 Well, 12.5 Market, 20 Hut door (away)`.
    pub(super) fn read(
        text: &str,
        objects: &[Object],
        ground: &Grid<bool>,
        terrain: &Terrain,
        content: &Catalogue,
    ) -> Result<Self, String> {
        let mut stops = Vec::new();
        for stop in text
            .split([',', '\n'])
            .map(str::trim)
            .filter(|stop| !stop.is_empty())
        {
            let malformed = || {
                format!("expected an hour and an object's name, such as `6 Well`, found `{stop}`")
            };
            let (hour, place) = stop.split_once(char::is_whitespace).ok_or_else(malformed)?;
            let hour = Hour::try_from(hour.parse::<f32>().map_err(|_| malformed())?)?;
            let place = place.to_lowercase();
            let name = place.trim_end_matches(AWAY).trim();
            let object = named(objects, name)
                .ok_or_else(|| format!("no object of this map is named `{name}`"))?;
            stops.push((hour, object, place.ends_with(AWAY)));
        }
        stops.sort_by(|one, other| one.0.0.total_cmp(&other.0.0));
        if !(1..=MAX_STOPS).contains(&stops.len()) || stops.iter().all(|&(.., is_away)| is_away) {
            return Err(format!(
                "it needs from 1 to {MAX_STOPS} stops, and not all away"
            ));
        }

        let tuning = &content.tuning;
        let mut walks = Vec::new();
        for (index, &(sets_out, to, ends_away)) in stops.iter().enumerate() {
            let (_, from, _) = stops[(index + stops.len() - 1) % stops.len()];
            let (next, ..) = stops[(index + 1) % stops.len()];
            let path = path_between(from.position, to.position, ground, terrain)
                .ok_or_else(|| format!("there is no way from `{}` to `{}`", from.name, to.name))?;
            let length: f32 = path
                .array_windows()
                .map(|[from, to]| from.distance(*to))
                .sum();
            let allowed = (LONGEST_WALK * seconds_between(sets_out, next, &tuning.day)).max(1.0);
            let speed = (PACE * tuning.movement.speed.0).max(length / allowed);
            walks.push(RoutineWalk {
                sets_out,
                path,
                speed,
                ends_away,
            });
        }
        Ok(Self { walks })
    }

    pub fn at(&self, hour: Hour, day: &Day) -> (Vec2, Whereabouts) {
        let begun = self.walks.iter().rfind(|walk| walk.sets_out <= hour);
        let walk = begun.unwrap_or(&self.walks[self.walks.len() - 1]);
        let mut walked = walk.speed * seconds_between(walk.sets_out, hour, day);
        for &[from, to] in walk.path.array_windows() {
            if walked < from.distance(to) {
                return (
                    from.move_towards(to, walked),
                    Whereabouts::Walking {
                        heading: (to - from).normalize(),
                    },
                );
            }
            walked -= from.distance(to);
        }
        (
            walk.end(),
            if walk.ends_away {
                Whereabouts::Away
            } else {
                Whereabouts::Standing
            },
        )
    }

    /// The places at which the character stands for a while.
    pub fn stops(&self) -> impl Iterator<Item = Vec2> {
        self.walks
            .iter()
            .filter(|walk| !walk.ends_away)
            .map(RoutineWalk::end)
    }
}

impl RoutineWalk {
    fn end(&self) -> Vec2 {
        self.path[self.path.len() - 1]
    }
}

fn seconds_between(from: Hour, to: Hour, day: &Day) -> f32 {
    (to.0 - from.0).rem_euclid(24.0) / 24.0 * day.length.get()
}

/// A path over ground that the tide never covers.
fn path_between(from: Vec2, to: Vec2, ground: &Grid<bool>, terrain: &Terrain) -> Option<Vec<Vec2>> {
    let is_dry = |point: Vec2| {
        ground.get(ground.cell_at(point)) == Some(&true) && terrain.height_at(point) > HIGH_TIDE
    };
    let cell_near =
        |point| Some(ground.cell_at(ground.nearest(point, SLACK, |centre, _| is_dry(centre))?));
    let end = cell_near(to)?;
    let cells = paths::find(
        cell_near(from)?,
        end,
        MAX_NODES,
        |cell| is_dry(ground.centre_of(cell)),
        |cell| cell == end,
    )
    .path?;

    let points = Vec::from_iter(cells.into_iter().map(|cell| ground.centre_of(cell)));
    let is_straight = |from: Vec2, to: Vec2| {
        let steps = (from.distance(to) / 2.0).ceil().max(1.0);
        (0..=steps as u32).all(|step| is_dry(from.lerp(to, step as f32 / steps)))
    };
    let mut path = paths::smooth(points[0], &points, is_straight);
    path.insert(0, points[0]);
    Some(path)
}
