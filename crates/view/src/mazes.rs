//! Draws mazes: the roof from outside, and the walls, floor and footprints from inside.

use std::collections::BTreeMap;

use archipelago_content::{Content, Id};
use archipelago_geometry::maze::{CELL, Cell, Maze};
use archipelago_sim::world::{Footprints, Mazes, mazes::cell_key};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Smooth, Viewport,
    draw_list::{DrawList, SpriteDraw, WHITEN},
};

/// About one corridor cell in this many has litter.
const LITTERED: u32 = 5;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Moons>();
    app.add_systems(
        Update,
        (inlay_moons.run_if(resource_changed::<Mazes>), draw)
            .chain()
            .in_set(DrawSet::Sprites),
    );
}

/// The fullness of the moon inlaid at each fork, by `cell_key`: 0 at the entrance, 1 at the goal.
#[derive(Resource, Default)]
struct Moons(BTreeMap<(i32, i32), f32>);

fn inlay_moons(mazes: Res<Mazes>, mut moons: ResMut<Moons>) {
    moons.0.clear();
    for maze in &mazes.all {
        let whole = maze.way().len() as f32;
        for (cell, steps) in maze.steps_to_goal().filter(|&(cell, _)| maze.is_fork(cell)) {
            moons.0.insert(
                cell_key(maze.cells.centre_of(cell)),
                (1.0 - steps as f32 / whole).max(0.0),
            );
        }
    }
}

fn draw(
    mazes: Res<Mazes>,
    moons: Res<Moons>,
    footprints: Res<Footprints>,
    content: Res<Content>,
    viewport: Res<Viewport>,
    smooth: Smooth,
    mut draw_list: ResMut<DrawList>,
) {
    for maze in &mazes.all {
        let is_roofed = !maze.contains(smooth.player());
        for cell in maze
            .cells
            .cells_in(viewport.area().inflate(CELL))
            .filter(|&cell| maze.cell(cell) != Cell::Outside)
        {
            let middle = maze.cells.centre_of(cell);
            let variant = (cell.x * 7 + cell.y * cell.y * 3 + cell.x * cell.y) as u32;
            let block = |clip| {
                SpriteDraw::new(
                    &content,
                    Id::new("maze_wall"),
                    clip,
                    variant,
                    0.0,
                    middle + Vec2::Y * CELL / 2.0,
                )
            };
            if maze.cell(cell) == Cell::Wall {
                draw_list.push(SpriteDraw {
                    has_shadow: is_roofed,
                    ..block("idle")
                });
            } else if !is_roofed {
                let is_in_a_room = maze.room_at(cell).is_some();
                let is_trodden = footprints.contains(&cell_key(middle));
                match moons.0.get(&cell_key(middle)) {
                    Some(&fullness) => draw_list.push(moon(
                        fullness,
                        is_trodden,
                        middle,
                        smooth.player(),
                        &content,
                    )),
                    None if is_in_a_room => {}
                    None => draw_list.extend(litter(cell, middle, &content)),
                }
                draw_list.extend(
                    footprint_sprites(maze, cell, &footprints, &content)
                        .filter(|_| is_trodden && !is_in_a_room),
                );
            }
            if is_roofed {
                // The roof y-sorts by the maze's front edge, so that no head pokes through it.
                let rows = (1..)
                    .take_while(|&rows| maze.cell(cell + IVec2::Y * rows) != Cell::Outside)
                    .count();
                let roof = block("roof");
                draw_list.push(SpriteDraw {
                    depth: roof.depth + rows as f32 * CELL + 0.1,
                    has_shadow: false,
                    ..roof
                });
            }
        }
    }
}

/// A moon inlaid in the floor. Once walked over it glows in the dark, except near the player, whom
/// it would be drawn over.
fn moon(fullness: f32, is_trodden: bool, at: Vec2, player: Vec2, content: &Content) -> SpriteDraw {
    let sheet = Id::new("maze_moon");
    let phases = content.sheets[sheet].variants.get();
    let phase = ((fullness * phases as f32) as u32).min(phases - 1);
    let layer = if is_trodden && at.distance(player) > 1.5 * CELL {
        DrawLayer::Glowing
    } else {
        DrawLayer::Flat
    };
    SpriteDraw::new(
        content,
        sheet,
        if is_trodden { "lit" } else { "idle" },
        phase,
        0.0,
        at,
    )
    .on(layer)
}

fn litter(cell: IVec2, at: Vec2, content: &Content) -> Option<SpriteDraw> {
    let roll = (cell.x as u32 * 37 + cell.y as u32 * 101).wrapping_mul(2_654_435_761) >> 16;
    let sprite = || {
        SpriteDraw::new(
            content,
            Id::new("maze_litter"),
            "idle",
            roll / LITTERED,
            0.0,
            at,
        )
        .on(DrawLayer::Flat)
    };
    roll.is_multiple_of(LITTERED).then(sprite)
}

/// Footprints from the centre of a cell toward each neighbour that has been walked on.
fn footprint_sprites(
    maze: &Maze,
    cell: IVec2,
    footprints: &Footprints,
    content: &Content,
) -> impl Iterator<Item = SpriteDraw> {
    let trodden = maze
        .open_beside(cell)
        .filter(|&next| footprints.contains(&cell_key(maze.cells.centre_of(next))));
    trodden.map(move |next| {
        let along = (next - cell).as_vec2();
        let at = maze.cells.centre_of(cell) + along * CELL / 4.0;
        let pair = SpriteDraw::new(content, Id::new("particles"), "footprint", 0, 0.0, at)
            .on(DrawLayer::Tracks);
        SpriteDraw {
            colour: WHITEN.with_alpha(0.4),
            ..pair.transformed(Mat2::from_angle(along.abs().to_angle()))
        }
    })
}
