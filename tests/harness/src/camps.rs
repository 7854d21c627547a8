//! Setting the scene for tests of surviving and building.

use archipelago_content::{Content, Difficulty, Occasion, TICKS_PER_SECOND};
use archipelago_geometry::grid::cells_between;
use archipelago_sim::{
    Clock, PlayerCommand, PropState, Report, Snapshot, Surroundings, Vitals, building::Placement,
};
use bevy_ecs::{prelude::*, system::RunSystemOnce};
use bevy_math::prelude::*;

use crate::{Play, START, tile};

/// Far above the ids that a test's game hands out.
const FIRST_ID: u64 = 1_000_000;

/// The border of a rectangle of a room's tiles, corners included.
pub fn ring(min: IVec2, max: IVec2) -> Vec<(i32, i32)> {
    let mut tiles = block(min, max);
    tiles.retain(|&(x, y)| x == min.x || x == max.x || y == min.y || y == max.y);
    tiles
}

pub fn block(min: IVec2, max: IVec2) -> Vec<(i32, i32)> {
    (min.y..=max.y)
        .flat_map(|y| (min.x..=max.x).map(move |x| (x, y)))
        .collect()
}

/// Puts a prop into a game, as if the player had set it down with its feet here.
pub fn set_down(game: &mut Snapshot, kind: &str, feet: Vec2) {
    let placed = &mut game.islands.entry(game.place.island).or_default().placed;
    placed.insert(
        FIRST_ID + placed.len() as u64,
        (kind.into(), feet, PropState::default()),
    );
}

impl Play {
    /// At a difficulty, on the first clear morning after the gentle first night.
    pub fn on(self, difficulty: Difficulty) -> Self {
        let mut play = self
            .given(|game| game.difficulty = difficulty)
            .when(&[Occasion::Night])
            .when(&[Occasion::Day, Occasion::During("clear".into())]);
        play.step(Default::default());
        play
    }

    /// Skips to the next time at which all of the occasions hold, and will for a minute.
    pub fn when(mut self, occasions: &[Occasion]) -> Self {
        let occasions = occasions.to_vec();
        let time = self.ask(move |around| {
            let holds = |time| {
                occasions
                    .iter()
                    .all(|&occasion| around.forecast().is(occasion, time))
            };
            let mut times = (0..20_000).map(|step| around.clock.after_ticks(step * 600));
            times
                .find(|&time| holds(time) && holds(time.after_ticks(3600)))
                .expect("it never comes")
        });
        self.given(|game| game.clock = time)
    }

    /// Skips time, with no needs drained, and then plays a tick.
    pub fn later(self, seconds: u64) -> Self {
        let mut play = self.given(|game| {
            game.clock = game
                .clock
                .after_ticks(seconds * u64::from(TICKS_PER_SECOND))
        });
        play.step(Default::default());
        play
    }

    /// With a piece on each of these tiles of the room.
    pub fn built(self, kind: &str, tiles: &[(i32, i32)]) -> Self {
        self.given(|game| {
            for &(x, y) in tiles {
                set_down(game, kind, START + tile(x, y) + Vec2::Y * 8.0);
            }
        })
    }

    /// With a roofed hut from tile 0, 0 to 4, 4 of the room, whose door is at 2, 4.
    pub fn with_hut(self) -> Self {
        let mut walls = ring(IVec2::ZERO, IVec2::splat(4));
        walls.retain(|&wall| wall != (2, 4));
        self.built("wood_wall", &walls)
            .built("door", &[(2, 4)])
            .built("thatch_roof", &block(IVec2::ZERO, IVec2::splat(4)))
    }

    /// Uses the held item on a tile of the room.
    pub fn use_on(&mut self, x: i32, y: i32) {
        let aim = tile(x, y) - self.position();
        self.send(PlayerCommand::Use(aim));
    }

    pub fn ask<T: 'static>(
        &mut self,
        question: impl Fn(&Surroundings) -> T + Send + Sync + 'static,
    ) -> T {
        let system = move |around: Surroundings| Box::new(question(&around));
        *self
            .game
            .world
            .run_system_once(IntoSystem::<(), Box<T>, _>::into_system(system))
            .unwrap()
    }

    pub fn vitals(&self) -> &Vitals {
        self.get()
    }

    pub fn now(&self) -> Clock {
        *self.get()
    }

    pub fn reported(&self, is_it: impl Fn(&Report) -> bool) -> bool {
        self.reports.iter().any(is_it)
    }
}

/// What a large camp has on a tile: a hut, a garden and a fenced yard of stations in every 12 by 12.
fn pieces_of_a_village(tile: IVec2) -> Vec<&'static str> {
    let plot = tile.div_euclid(IVec2::splat(6)).rem_euclid(IVec2::splat(2));
    let within = tile.rem_euclid(IVec2::splat(6));
    let is_border = within.min_element() == 0 || within.max_element() == 4;
    let is_entrance = within == IVec2::new(2, 4);
    match (plot.x, plot.y) {
        _ if within.max_element() == 5 => vec![],
        (0, 0) if is_entrance => vec!["door", "thatch_roof"],
        (0, 0) if is_border => vec!["wood_wall", "thatch_roof"],
        (0, 0) if within == IVec2::ONE => vec!["wood_floor", "bed", "thatch_roof"],
        (0, 0) => vec!["wood_floor", "thatch_roof"],
        (1, 0) => vec![["potato_plant", "carrot_plant"][tile.y as usize % 2]],
        (0, 1) if is_entrance => vec!["gate"],
        (0, 1) if is_border => vec!["picket_fence"],
        (0, 1) if within == IVec2::ONE => vec!["coop"],
        (0, 1) => vec![],
        _ if within == IVec2::splat(2) => vec!["stone_floor", "lamp_post"],
        _ if within == IVec2::ZERO => vec!["stone_floor", "workbench"],
        _ => vec!["stone_floor"],
    }
}

/// Builds so many pieces round the player, nearest first, wherever the rules allow.
pub fn with_village(content: &Content, mut game: Snapshot, pieces: usize) -> Snapshot {
    let at = game.place.at;
    let mut play = Play::loaded(content.clone(), game.clone());
    let allowed = play.ask(move |around| {
        let middle = around.tile_at(at);
        let mut tiles = Vec::from_iter(cells_between(middle - 60, middle + 60));
        tiles.sort_by_key(|tile| tile.distance_squared(middle));
        let wanted = tiles.into_iter().skip(1).flat_map(|tile| {
            pieces_of_a_village(tile)
                .into_iter()
                .map(move |kind| (kind, tile))
        });
        let placed = wanted.filter_map(|(kind, tile)| {
            let Placement { at, verdict } = Placement::on_tile(kind.into(), tile, around);
            verdict.ok().map(|()| (kind, at))
        });
        Vec::from_iter(placed.take(pieces))
    });
    assert_eq!(allowed.len(), pieces, "the island has no room");
    for (kind, feet) in allowed {
        set_down(&mut game, kind, feet);
    }
    game
}
