//! Plays each kind of puzzle.

use archipelago_content::{
    Fact, Puzzle, PuzzleId,
    level::{Piece, Role, Rule},
};
use archipelago_sim::{PlayerCommand, RestUntil, ThingId};
use bevy_math::prelude::*;

use crate::{
    going::LOW_TIDE,
    solvers::{
        Verdict, {self},
    },
    task::Task,
    task_finder::{NextTask, TaskFinder},
};

impl TaskFinder<'_, '_, '_> {
    pub fn solve(&self, id: PuzzleId) -> NextTask {
        let puzzle = self.view.content().puzzle(id);
        self.make_a_move(puzzle.ok_or_else(|| format!("no map has `{id}`"))?.1)
    }

    fn make_a_move(&self, puzzle: &Puzzle) -> NextTask {
        let view = self.view;
        let name = format!("`{}`", puzzle.id);
        let Some(attempt) = view
            .current_attempt
            .0
            .as_ref()
            .filter(|attempt| attempt.puzzle == puzzle.id)
        else {
            let is_inside = |point| self.is_well_within(point, |point| puzzle.area.contains(point));
            return self.enter(&name, puzzle.area.bounds(), is_inside);
        };
        let first = |role| puzzle.pieces_of(role).next();
        let piece = match &puzzle.rule {
            Rule::Music { .. } if !attempt.tune_progress.is_players_turn => {
                return Ok(Task::wait(1));
            }
            Rule::Music { .. } => {
                let note = attempt
                    .tune_progress
                    .round(puzzle, &view.content().tuning.puzzles)
                    .get(attempt.tune_progress.played);
                puzzle
                    .pieces_of(Role::Key)
                    .find(|key| Some(key.variant) == note.copied().map(u32::from))
            }
            Rule::Chests => first(Role::Chest),
            Rule::Moon { .. } if !view.progress.facts.contains(&Fact::Sketched(puzzle.id)) => {
                let is_night = view.progress.clock.is_night(&view.content().tuning.day);
                return Ok(if is_night {
                    Task::wait(1)
                } else {
                    self.rest(RestUntil::Dusk)
                });
            }
            Rule::Moon { answer, .. } => {
                let mut dials = puzzle.pieces_of(Role::Dial).zip(answer);
                dials
                    .find(|&(dial, &phase)| view.board.setting(dial) != phase)
                    .map(|(dial, _)| dial)
                    .or(first(Role::Lever))
            }
            Rule::Mirrors => match self.mirrors_to_turn(puzzle) {
                Some((mirrors, tide)) if mirrors.is_empty() && tide == view.around().tide() => {
                    return Ok(Task::wait(1));
                }
                Some((mirrors, tide)) if mirrors.is_empty() => {
                    let is_higher = tide > view.around().tide();
                    return Ok(self.rest(if is_higher {
                        RestUntil::HighTide
                    } else {
                        RestUntil::LowTide
                    }));
                }
                solution => solution.map(|(mirrors, _)| mirrors[0]),
            },
            Rule::Gongs => return self.ring_gongs(puzzle),
            Rule::Blocks => {
                return match solvers::push_blocks(
                    puzzle,
                    view.position(),
                    &view.board,
                    view.around(),
                ) {
                    Ok(walk) => Ok(Task::walk(walk)),
                    Err(Verdict::GaveUp) => Err(format!("{name} is too hard for its search")),
                    Err(_) if self.is_flooded(puzzle) => Ok(self.wait_for_the_tide()),
                    Err(_) => self.start_again(puzzle),
                };
            }
            Rule::Ice => {
                let way = solvers::slide_to_bell(puzzle, view.position(), view.around());
                return way
                    .map(Task::walk)
                    .map_or_else(|| self.start_again(puzzle), Ok);
            }
        };
        let object = piece.and_then(|piece| view.level().object(piece.object));
        self.use_object(
            view.around().here.0,
            object.ok_or_else(|| format!("{name} can't be solved"))?,
        )
    }

    fn ring_gongs(&self, puzzle: &Puzzle) -> NextTask {
        let view = self.view;
        let mut items = view.progress.pack.stacks().map(|stack| stack.item);
        let (item, weapon, spin) = items
            .find_map(|item| {
                let weapon = view.content().weapon(Some(item));
                Some((item, weapon, weapon.spin?))
            })
            .ok_or("it has no weapon that spins")?;
        if view.progress.pack.held() != Some(item) {
            return self.hold(item);
        }
        let way = solvers::way_to_spin(puzzle, weapon, view.position(), &view.board, view.around())
            .ok_or_else(|| format!("`{}` can't be solved", puzzle.id))?;
        // The swing that starts it rings the nearest gong, which pays for the spin.
        let nearest = puzzle
            .pieces
            .iter()
            .map(|gong| gong.at - view.position())
            .min_by_key(|offset| offset.length().to_bits());
        Ok(match way.waypoints() {
            ..=1 => Task::hold_use(
                nearest.unwrap_or(Vec2::Y),
                weapon.swing.ticks() + spin.charge.ticks() + 2,
            )
            .then_wait(1),
            _ => Task::walk(way),
        })
    }

    /// Whether the sea is over some of a room that is dry at low tide.
    fn is_flooded(&self, puzzle: &Puzzle) -> bool {
        let around = self.view.around();
        let mut cells = around
            .reach
            .cells_in(puzzle.area.bounds())
            .map(|cell| around.reach.centre_of(cell));
        around.tide() > LOW_TIDE
            && cells.any(|point| around.reach.includes(point) && around.depth_at(point) > 0.0)
    }

    fn start_again(&self, puzzle: &Puzzle) -> NextTask {
        let view = self.view;
        let is_at_the_door = view
            .current_attempt
            .0
            .as_ref()
            .is_some_and(|attempt| attempt.entry_point == view.position());
        match is_at_the_door
            && puzzle
                .pieces
                .iter()
                .all(|piece| view.board.position(piece) == Some(piece.at))
        {
            true => Err(format!("`{}` can't be solved", puzzle.id)),
            false => Ok(Task::send(PlayerCommand::Reset)),
        }
    }

    fn mirrors_to_turn<'a>(&self, puzzle: &'a Puzzle) -> Option<(Vec<&'a Piece>, f32)> {
        let reach = self.view.content().tuning.actions.reach.0;
        // Puzzles may share a yard, with some of its mirrors behind a gate.
        let can_get_to = |mirror: &Piece| {
            let footprint = self
                .view
                .around()
                .footprint(ThingId::Mapped(mirror.object), mirror.at)
                .inflate(reach / 2.0);
            self.view
                .around()
                .reach
                .cells_in(footprint)
                .any(|cell| self.view.around().reach.get(cell) == Some(&true))
        };
        solvers::mirrors_to_turn(puzzle, can_get_to, &self.view.board, self.view.around())
    }
}
