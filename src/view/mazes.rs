//! Draws a maze: its roof from outside, and from inside its walls and the footprints between them.

use bevy::prelude::*;

use super::{
    Drawing, Plane, Smooth, Viewport,
    stamps::{Stamp, Stamps},
};
use crate::{
    content::{Content, Id},
    geometry::maze::{CELL, Cell, Maze},
    sim::{
        islands::Ledger,
        mazes::{Mazes, cell_key},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Drawing::Stamp));
}

fn draw(
    mazes: Res<Mazes>,
    ledger: Res<Ledger>,
    content: Res<Content>,
    viewport: Res<Viewport>,
    smooth: Smooth,
    mut stamps: ResMut<Stamps>,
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
                Stamp::new(&content, Id::new("maze_wall"), clip, variant, 0.0, middle + Vec2::Y * CELL / 2.0)
            };
            if maze.cell(cell) == Cell::Wall {
                stamps.push(Stamp { has_shadow: is_roofed, ..block("idle") });
            } else if !is_roofed && ledger.trodden.contains(&cell_key(middle)) {
                stamps.extend(footprints(maze, cell, &ledger, &content));
            }
            if is_roofed {
                // It sorts by the maze's front, so that nobody's head pokes through it.
                let rows =
                    (1..).take_while(|&rows| maze.cell(cell + IVec2::Y * rows) != Cell::Outside).count();
                let roof = block("roof");
                stamps.push(Stamp {
                    depth: roof.depth + rows as f32 * CELL + 0.1,
                    has_shadow: false,
                    ..roof
                });
            }
        }
    }
}

/// From the middle of a cell toward each trodden one beside it.
fn footprints(maze: &Maze, cell: IVec2, ledger: &Ledger, content: &Content) -> impl Iterator<Item = Stamp> {
    let trodden =
        maze.open_beside(cell).filter(|&next| ledger.trodden.contains(&cell_key(maze.cells.centre_of(next))));
    trodden.flat_map(move |next| {
        let along = (next - cell).as_vec2();
        [along * 3.0 + along.perp() * 2.0, along * 9.0 - along.perp() * 2.0].map(|offset| {
            Stamp::new(
                content,
                Id::new("particles"),
                "footprint",
                0,
                0.0,
                maze.cells.centre_of(cell) + offset,
            )
            .on(Plane::Tracks)
        })
    })
}
