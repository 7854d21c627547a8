//! Tests whether puzzles can be solved, by running the bot's solvers in a game built from the
//! planner's state.

use std::collections::BTreeMap;

use archipelago_content::{
    LevelId, Puzzle, PuzzleId,
    level::{Object, Role},
};
use archipelago_sim::{
    Clock, Game, Place, PropState, Snapshot, Surroundings,
    puzzles::Board,
    world::{Mazes, Reach},
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;

use super::{Planner, regions::Region, state::State};
use crate::solvers::{
    Verdict, {self},
};

/// An object further than this from a puzzle has no bearing on it.
const MARGIN: f32 = 32.0;

/// The cache key for a verdict: all that decides whether a puzzle can be solved.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PuzzleKey {
    puzzle: PuzzleId,
    present: Vec<bool>,
    entry_points: Vec<[i32; 2]>,
    mirrors: Vec<u32>,
}

#[derive(Default)]
pub struct PuzzleBench<'a> {
    verdicts: BTreeMap<PuzzleKey, Verdict>,
    /// The last game built, with the state it was built from. It is kept because building an island
    /// is slow.
    scene: Option<(Game, State<'a>)>,
}

impl<'a> Planner<'a> {
    /// The props and solids in or near a puzzle that can appear or disappear.
    pub(super) fn changeable_in(
        &self,
        island: LevelId,
        puzzle: &Puzzle,
    ) -> impl Iterator<Item = &'a Object> {
        let bounds = puzzle.area.bounds().inflate(MARGIN);
        let own = puzzle.object;
        let gates = self.gates.get(&island).into_iter().flatten();
        gates
            .filter(move |(object, area)| object.id != own && !bounds.intersect(*area).is_empty())
            .map(|&(object, _)| object)
    }

    /// The first piece that the player must operate but that is absent or out of reach.
    pub(super) fn missing_piece(
        &self,
        puzzle: &Puzzle,
        state: &State,
        region: &Region,
    ) -> Option<&'a Object> {
        let level = &self.content.levels[region.place.island];
        let is_worked = |role| matches!(role, Role::Key | Role::Chest | Role::Dial | Role::Lever);
        let worked = puzzle.pieces.iter().filter(|piece| is_worked(piece.role));
        worked
            .filter_map(|piece| level.object(piece.object))
            .find(|piece| !state.facts.allow(&piece.when) || !self.gets_to(piece, region))
    }

    pub(super) fn gets_to(&self, object: &Object, region: &Region) -> bool {
        let zones = self.zones.get(&region.place.island);
        zones.is_some_and(|zones| region.touches(&zones.at(object)))
    }

    /// Whether the puzzle can be solved from `region`. If the solver gives up, it counts as
    /// solvable.
    pub(super) fn can_solve(&self, id: PuzzleId, state: &State<'a>, region: &Region) -> bool {
        let (island, puzzle) = self.content.puzzle(id).expect("it was taken from a map");
        if island != region.place.island || self.missing_piece(puzzle, state, region).is_some() {
            return false;
        }
        if !solvers::takes_a_search(puzzle) {
            return true;
        }
        let present = |state: &State| {
            Vec::from_iter(
                self.changeable_in(island, puzzle)
                    .map(|object| state.is_there(island, object)),
            )
        };
        let level = &self.content.levels[island];
        let mirrors = puzzle
            .pieces_of(Role::Mirror)
            .filter_map(|piece| level.object(piece.object));
        let entry_points =
            self.zones[&island].entry_points(puzzle.object, region.place.at, &region.zones);
        let key = PuzzleKey {
            puzzle: id,
            present: present(state),
            entry_points: entry_points
                .iter()
                .map(|point| point.as_ivec2().into())
                .collect(),
            mirrors: mirrors
                .filter(|mirror| self.gets_to(mirror, region))
                .map(|mirror| mirror.id)
                .collect(),
        };
        let bench = &mut *self.bench.borrow_mut();
        if let Some(&verdict) = bench.verdicts.get(&key) {
            return verdict != Verdict::Impossible;
        }
        bench
            .scene
            .take_if(|(_, shown)| shown.place.island != island || present(shown) != key.present);
        let (game, _) = bench
            .scene
            .get_or_insert_with(|| (scene(state), state.clone()));
        let input = (puzzle.clone(), entry_points, key.mirrors.clone());
        let verdict = game
            .world
            .run_system_cached_with(judge, input)
            .expect("it is a whole game");
        bench.verdicts.insert(key, verdict);
        verdict != Verdict::Impossible
    }

    /// The best verdict on each puzzle that has been tried.
    pub fn puzzle_verdicts(&self) -> BTreeMap<PuzzleId, Verdict> {
        let mut best = BTreeMap::new();
        for (key, &verdict) in &self.bench.borrow().verdicts {
            let known = best.entry(key.puzzle).or_insert(verdict);
            *known = verdict.min(*known);
        }
        best
    }
}

/// Builds the state's island at low tide, with all of its ground counted as within reach.
fn scene(state: &State) -> Game {
    let content = state.content;
    let Place { island, .. } = state.place;
    let day = &content.tuning.day;
    let mut scene = Snapshot::new_game(content, 0);
    scene.place = state.place;
    scene.facts = (*state.facts).clone();
    scene.clock = scene.clock.next(day.low_tide, day);
    let props = &mut scene.islands.entry(island).or_default().props;
    for gate in state.used_up.iter().filter(|gate| gate.island == island) {
        let felled = PropState {
            felled_until: Clock::NEVER,
            ..default()
        };
        props.insert(gate.id, felled);
    }
    let mut game = Game::new(content.clone(), scene);
    let mazes = game.world.resource::<Mazes>();
    let everywhere =
        Reach::with_gates_shut(std::iter::empty(), &content.levels[island], mazes, content);
    game.world.insert_resource(everywhere);
    game
}

fn judge(
    In((puzzle, entry_points, mirrors)): In<(Puzzle, Vec<Vec2>, Vec<u32>)>,
    board: Board,
    around: Surroundings,
) -> Verdict {
    let mut best = Verdict::Impossible;
    for from in entry_points {
        best = best.min(solvers::judge(&puzzle, from, &mirrors, &board, &around));
        if best != Verdict::Impossible {
            break;
        }
    }
    best
}
