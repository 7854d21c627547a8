//! Draws the state of puzzles: each piece's clip, the moons reflected in pools, and the light beam.

use std::collections::BTreeMap;

use archipelago_content::{
    Content, Fact, Id, Puzzle,
    level::{Piece, Role, Rule},
};
use archipelago_sim::{
    Facts, NoteSource, Report, Surroundings, ThingId,
    puzzles::{
        Board, blocks,
        mirrors::{Beam, is_aground},
    },
};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet,
    draw_list::{DrawList, SpriteDraw},
    things::ClipOverrides,
    tweens::Tweens,
};

const GLOW_SECONDS: f32 = 0.5;
/// How long a prompted note's stone glows: long enough to walk to it.
const PROMPT_SECONDS: f32 = 1.8;
const MOON_PITCH: f32 = 20.0;
/// How far above the ground a beam runs, from the middle of a tile.
const BEAM_HEIGHT: f32 = 2.0;
const MARK_HEIGHT: f32 = 16.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RecentPieces>();
    app.add_systems(
        Update,
        (
            (remember, choose_looks).chain().in_set(DrawSet::React),
            draw.in_set(DrawSet::Sprites),
        ),
    );
}

/// The seconds of highlight left for each piece that has just sounded or been pulled, by Tiled id.
#[derive(Resource, Default)]
struct RecentPieces(BTreeMap<u32, f32>);

fn remember(
    mut reports: MessageReader<Report>,
    around: Surroundings,
    time: Res<Time>,
    mut recent: ResMut<RecentPieces>,
    mut tweens: ResMut<Tweens>,
) {
    recent.0.retain(|_, left| {
        *left -= time.delta_secs();
        *left > 0.0
    });
    let content = &around.content;
    for &report in reports.read() {
        match report {
            Report::NoteSounded { note, by, at } => {
                let puzzles = around
                    .level()
                    .puzzles
                    .iter()
                    .filter(|puzzle| puzzle.pieces.iter().any(|piece| piece.at == at));
                let pieces = puzzles
                    .flat_map(|puzzle| &puzzle.pieces)
                    .filter(|piece| piece.variant == u32::from(note));
                let sounding =
                    pieces.filter(|piece| piece.role == Role::Pipe || by != NoteSource::Pipe);
                let seconds = if by == NoteSource::Prompt {
                    PROMPT_SECONDS
                } else {
                    GLOW_SECONDS
                };
                recent
                    .0
                    .extend(sounding.map(|piece| (piece.object, seconds)));
            }
            Report::PieceWorked {
                thing: ThingId::Mapped(id),
                role: Role::Lever | Role::Gong,
                ..
            } => _ = recent.0.insert(id, GLOW_SECONDS),
            Report::Marked { is_right, at } => {
                let mark = SpriteDraw::new(
                    content,
                    Id::new("hud"),
                    if is_right { "tick" } else { "cross" },
                    0,
                    0.0,
                    at - Vec2::Y * MARK_HEIGHT,
                );
                tweens.play_detached(mark.on(DrawLayer::Glowing), content.tuning.look.mark);
            }
            _ => {}
        }
    }
}

fn choose_looks(
    around: Surroundings,
    facts: Res<Facts>,
    board: Board,
    recent: Res<RecentPieces>,
    mut looks: ResMut<ClipOverrides>,
) {
    let terrain = &around.level().terrain;
    let puzzles = &around.level().puzzles;
    looks.clear();
    for puzzle in puzzles {
        let is_solved = facts.contains(&Fact::Solved(puzzle.id));
        let blocks = blocks::blocks(puzzle, &board, terrain);
        let is_on_a_plate = |piece: &Piece| {
            let tile = terrain.tile_under(board.position(piece).unwrap_or(piece.at));
            blocks.contains(&tile) && blocks::plates(puzzle, terrain).any(|plate| plate == tile)
        };
        for piece in &puzzle.pieces {
            let is_recent = recent.0.contains_key(&piece.object);
            let clip = match piece.role {
                Role::Pipe | Role::Key if is_recent => "lit".into(),
                Role::Block | Role::Plate if is_on_a_plate(piece) => "lit".into(),
                Role::Gong if is_recent || is_solved => "lit".into(),
                Role::Bell if is_solved => "lit".into(),
                Role::Lamp if facts.allow(&puzzle.when) => "lit".into(),
                Role::Chest if is_solved => "open".into(),
                Role::Lever if is_recent || is_solved => "pulled".into(),
                Role::Dial => format!("phase_{}", board.setting(piece)),
                Role::Mirror if is_aground(piece, around.tide(), terrain) => {
                    format!("sunk_{}", board.setting(piece))
                }
                Role::Mirror => format!("turn_{}", board.setting(piece)),
                _ => continue,
            };
            looks.insert(ThingId::Mapped(piece.object), clip);
        }
    }
}

fn draw(
    around: Surroundings,
    facts: Res<Facts>,
    board: Board,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
) {
    let content = &around.content;
    let seconds = time.elapsed_secs_wrapped();
    for puzzle in around
        .level()
        .puzzles
        .iter()
        .filter(|puzzle| facts.allow(&puzzle.when))
    {
        match puzzle.rule {
            Rule::Moon { .. } if around.clock.is_night(&content.tuning.day) => {
                draw_list.extend(moons(puzzle, &around, seconds))
            }
            Rule::Mirrors => {
                draw_list.extend(beam(&Beam::now(puzzle, &board, &around), content, seconds))
            }
            _ => {}
        }
    }
}

fn moons(puzzle: &Puzzle, around: &Surroundings, seconds: f32) -> Vec<SpriteDraw> {
    let phases = puzzle.reflection();
    let mut sprites = Vec::new();
    for pool in puzzle.pieces_of(Role::Reflection) {
        let Some(kind) = around
            .level()
            .object(pool.object)
            .and_then(|object| object.prop())
        else {
            continue;
        };
        for (index, phase) in phases.iter().enumerate() {
            let clip = phase.map_or("missing".into(), |phase| format!("phase_{phase}"));
            let along = index as f32 - (phases.len() - 1) as f32 / 2.0;
            let at = pool.at + Vec2::new(along * MOON_PITCH, (seconds * 1.4 + along).sin());
            sprites.push(
                SpriteDraw::new(
                    &around.content,
                    around.content.props[kind].sheet(kind),
                    &clip,
                    0,
                    seconds,
                    at,
                )
                .on(DrawLayer::Glowing),
            );
        }
    }
    sprites
}

fn beam(beam: &Beam, content: &Content, seconds: f32) -> Vec<SpriteDraw> {
    let sprite = |clip, at: Vec2| {
        let sprite = SpriteDraw::new(
            content,
            Id::new("beam"),
            clip,
            0,
            seconds,
            at - Vec2::Y * BEAM_HEIGHT,
        );
        // Y-sorted with standing sprites, so that it hides neither the player nor which way a
        // mirror faces.
        SpriteDraw {
            has_shadow: false,
            ..sprite
        }
    };
    let length = content.sheets[Id::new("beam")].frame.x as f32;
    let runs = beam.corners.array_windows().flat_map(|&[from, to]| {
        let clip = if from.y == to.y { "across" } else { "along" };
        let pieces = (from.distance(to) / length).round();
        (0..pieces as u32)
            .map(move |piece| sprite(clip, from.lerp(to, (piece as f32 + 0.5) / pieces)))
    });
    runs.chain(
        beam.corners
            .last()
            .map(|&end| sprite("glint", end).on(DrawLayer::Glowing)),
    )
    .collect()
}
