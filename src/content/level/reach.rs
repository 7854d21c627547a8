//! Works out where on a map the player can get to, so that nothing is put anywhere else.

use bevy::math::{Rect, Vec2};

use super::{Class, Object, Spawner, Terrain};
use crate::{
    content::{Catalogue, Problem, Problems, files::shown},
    geometry::{
        broad_phase::BroadPhase,
        grid::Grid,
        paths,
        shape::{Convex, bounds_of_all},
        slide::is_clear,
    },
};

/// Cells this close leave no room for a wall between two places where the player fits.
const CELL: f32 = 8.0;
/// Keeps the grid of the largest map, with the largest tiles, within memory.
const MAX_PIXELS_A_SIDE: f32 = 32_768.0;

/// The starting point, and every cell that can be walked to at low tide from it or from an exit.
pub(super) fn survey(
    file: &str,
    terrain: &Terrain,
    walls: &BroadPhase<usize>,
    objects: &[Object],
    content: &Catalogue,
    problems: &mut Problems,
) -> Result<(Vec2, Grid<bool>), Problem> {
    if terrain.area().size().max_element() > MAX_PIXELS_A_SIDE {
        return Err(Problem::error(
            shown(file),
            format!("the map is over {MAX_PIXELS_A_SIDE} pixels across"),
        ));
    }
    let mut warn = |cause: String| problems.push(Problem::warning(shown(file), cause));
    let movement = &content.tuning.movement;
    let props: BroadPhase<usize> = objects.iter().map(collider_of).collect();
    let mut obstacles = Vec::new();
    let mut is_open = |point: Vec2| {
        let body = Convex::circle(point, movement.radius.0);
        obstacles.clear();
        terrain.collect(body.bounds(), -movement.wading_depth.get(), &mut obstacles);
        walls.collect(body.bounds(), &mut obstacles);
        props.collect(body.bounds(), &mut obstacles);
        is_clear(&body, &obstacles)
    };

    let mut reachable = Grid::covering(terrain.area(), Vec2::splat(CELL), false);
    let marked =
        objects.iter().find(|object| matches!(object.class, Class::Start)).map(|start| start.position);
    let wanted = marked.unwrap_or(terrain.area().center());
    let nearest = reachable.nearest(wanted, f32::MAX, |centre, _| is_open(centre));
    let nearest = nearest.ok_or_else(|| Problem::error(shown(file), "there is nowhere to stand"))?;
    let start = if is_open(wanted) { wanted } else { nearest };
    match marked {
        None => warn("no object has the class `start`, so the player starts near the middle".into()),
        Some(marked) if marked != start => {
            warn("the `start` is in a solid or the sea, so the player starts beside it".into())
        }
        Some(_) => {}
    }

    let exits = objects.iter().filter(|object| matches!(object.class, Class::Exit(_)));
    for entrance in exits.map(|exit| exit.position).chain([nearest]) {
        let cell = reachable.cell_at(entrance);
        paths::flood(&mut reachable, cell, &mut is_open);
    }

    let reach = content.tuning.actions.reach.0;
    for object in objects {
        let area = match &object.class {
            Class::Scatter { area, .. } | Class::Landmark(area) => area.bounds(),
            Class::Spawner(Spawner { area, .. }) => {
                area.as_ref().map_or(Rect::from_center_size(object.position, Vec2::ONE), |area| area.bounds())
            }
            Class::Prop { kind, .. } if content.props[*kind].usage.is_some() => {
                bounds_of_all(&collider_of(object)).union_point(object.position).inflate(reach - CELL)
            }
            _ => continue,
        };
        if !reachable.cells_in(area.intersect(terrain.area())).any(|cell| reachable.get(cell) == Some(&true))
        {
            warn(format!("object {}: the player can't get to it", object.id));
        }
    }
    Ok((start, reachable))
}

fn collider_of(object: &Object) -> Vec<Convex> {
    match &object.class {
        Class::Prop { pose, collider, .. } => pose.place(collider, object.position),
        _ => Vec::new(),
    }
}
