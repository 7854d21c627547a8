//! Flood-fills the part of a map that the player can reach, so that nothing is put anywhere else.

use std::collections::BTreeMap;

use archipelago_geometry::{
    broad_phase::BroadPhase,
    grid::Grid,
    paths,
    shape::{Convex, bounds_of_all},
    slide::is_clear,
};
use bevy_math::{Rect, Vec2};

use super::{
    Class, HIGH_TIDE, Level, Object, Spawner, SurveyedTraversal, Terrain, Traversal, locate,
};
use crate::{Catalogue, Problem, Problems, Rules, files::shown, puzzle_kinds::Role};

/// The cell size, small enough that no wall fits between two neighbouring walkable cells.
const CELL: f32 = 8.0;
/// Keeps the grid of the largest map, with the largest tiles, within memory.
const MAX_PIXELS_A_SIDE: f32 = 32_768.0;

pub(super) struct Survey {
    pub start: Vec2,
    /// Every cell that can be walked to at low tide from one of the entrances or, on a map with a boat, from
    /// any shore.
    pub reachable: Grid<bool>,
    pub entrances: Vec<Vec2>,
    pub traversals: Vec<SurveyedTraversal>,
}

pub(super) fn check_size(terrain: &Terrain) -> Result<(), String> {
    match terrain.area().size().max_element() {
        ..=MAX_PIXELS_A_SIDE => Ok(()),
        side => Err(format!(
            "the map is {side} pixels across, and may be at most {MAX_PIXELS_A_SIDE}"
        )),
    }
}

pub(super) fn survey(
    file: &str,
    terrain: &Terrain,
    walls: &BroadPhase<usize>,
    (objects, layers): (&[Object], &BTreeMap<u32, String>),
    content: &Catalogue,
    problems: &mut Problems,
) -> Survey {
    let movement = &content.tuning.movement;
    let mazes: Vec<_> = objects
        .iter()
        .filter_map(|object| {
            if let Class::Maze { area, .. } = &object.class {
                Some(area)
            } else {
                None
            }
        })
        .collect();
    let is_fixed = |object: &&Object| {
        !object.is_gate(content)
            && !mazes.iter().any(|maze| maze.contains(object.position))
            && object
                .prop()
                .is_some_and(|kind| content.props[kind].piece != Some(Role::Block))
    };
    let props: BroadPhase<usize> = objects
        .iter()
        .filter(is_fixed)
        .map(Object::collider)
        .collect();
    let set_piece = content
        .set_pieces
        .values()
        .find(|piece| piece.course == Level::id_of(file.as_ref()));
    let is_sailed = set_piece.is_some_and(|piece| matches!(piece.rules, Rules::Storm(_)));
    let floor = if is_sailed {
        f32::MIN
    } else {
        -movement.wading_depth.get()
    };
    let fits = |point: Vec2, traversal: Option<&Traversal>| {
        let body = Convex::circle(point, movement.radius.0);
        let mut obstacles = Vec::new();
        match traversal {
            Some(traversal) => traversal.collect(terrain, body.bounds(), floor, &mut obstacles),
            None => terrain.collect(body.bounds(), floor, &mut obstacles),
        }
        walls.collect(body.bounds(), &mut obstacles);
        props.collect(body.bounds(), &mut obstacles);
        is_clear(&body, &obstacles)
    };
    let is_open = |point| fits(point, None);

    // With cells on the middles of tiles, so that a gap one tile wide has a way through it.
    let mut reachable =
        Grid::covering(terrain.area().inflate(CELL / 2.0), Vec2::splat(CELL), false);
    let marked = objects
        .iter()
        .find(|object| matches!(object.class, Class::Start))
        .map(|start| start.position);
    let wanted = marked.unwrap_or(terrain.area().center());
    let nearest = reachable.nearest(wanted, f32::MAX, |centre, _| is_open(centre));
    let Some(nearest) = nearest else {
        problems.push(Problem::mistake(
            shown(file),
            "all of it is solid or sea, so there is nowhere to stand",
        ));
        return Survey {
            start: wanted,
            reachable,
            entrances: Vec::new(),
            traversals: Vec::new(),
        };
    };
    let mut warn = |cause: String| problems.push(Problem::warning(shown(file), cause));
    let start = if is_open(wanted) { wanted } else { nearest };
    match marked {
        None => {
            warn("no object has the class `start`, so the player starts near the middle".into())
        }
        Some(marked) if marked != start => {
            warn("the `start` is in a solid or the sea, so the player starts beside it".into())
        }
        Some(_) => {}
    }

    let mut traversals = Vec::new();
    let mut is_crossed = Grid::covering(reachable.area(), reachable.cell_size(), false);
    for object in objects {
        let Class::Traversal(traversal) = &object.class else {
            continue;
        };
        let surveyed = survey_traversal(object.id, traversal, &reachable, fits);
        if matches!(traversal, Traversal::Swing(_)) && surveyed.link.is_none() {
            let place = locate(&layers[&object.id], object.id);
            warn(format!(
                "{place}: an end of this swing is inside a solid or the sea"
            ));
        }
        for &cell in &surveyed.cells {
            is_crossed.set(cell, true);
        }
        traversals.push(surveyed);
    }
    let links = Vec::from_iter(traversals.iter().filter_map(|surveyed| surveyed.link));
    let flood = |reachable: &mut Grid<bool>, from: Vec2| {
        let is_passable =
            |point| is_crossed.get(is_crossed.cell_at(point)) == Some(&true) || is_open(point);
        paths::flood_with_links(reachable, is_crossed.cell_at(from), &links, is_passable);
    };

    let exits = objects
        .iter()
        .filter(|object| matches!(object.class, Class::Exit(_)));
    let mut entrances = Vec::from_iter(exits.map(|exit| exit.position).chain([nearest]));
    for &entrance in &entrances {
        flood(&mut reachable, entrance);
    }

    if objects.iter().any(|object| object.is_a_boat(content)) {
        for cell in reachable.cells() {
            let centre = reachable.centre_of(cell);
            let is_shore = (floor..=HIGH_TIDE).contains(&terrain.height_at(centre));
            if is_shore && reachable.get(cell) == Some(&false) && is_open(centre) {
                flood(&mut reachable, centre);
            }
        }
    }

    for object in objects {
        let is_a_point = matches!(
            object.class,
            Class::Spot | Class::Spawner(Spawner { area: None, .. })
        );
        let is_by_a_maze = mazes
            .iter()
            .any(|maze| maze.bounds().inflate(CELL).contains(object.position));
        let is_reached = |area: Rect| {
            reachable
                .cells_in(area.intersect(terrain.area()))
                .any(|cell| reachable.get(cell) == Some(&true))
        };
        let mut warn = |cause| {
            warn(format!(
                "{}: {cause}",
                locate(&layers[&object.id], object.id)
            ))
        };
        if is_a_point && !is_by_a_maze && !is_open(object.position) {
            warn("it is inside a solid or the sea");
        } else if approach(object, set_piece.is_some(), content)
            .is_some_and(|area| !is_reached(area))
        {
            warn("the player can't get to it");
        }
    }
    // A reply or another map's exit may lead to any spot. That isn't known here, so the warnings
    // ignore it.
    for spot in objects
        .iter()
        .filter(|object| matches!(object.class, Class::Spot))
    {
        let cell = reachable.cell_at(spot.position);
        if reachable.get(cell) == Some(&false) && is_open(reachable.centre_of(cell)) {
            entrances.push(spot.position);
            flood(&mut reachable, spot.position);
        }
    }
    Survey {
        start,
        reachable,
        entrances,
        traversals,
    }
}

/// `fits` says whether the player has room at a point, on foot or on a traversal.
fn survey_traversal(
    object: u32,
    traversal: &Traversal,
    grid: &Grid<bool>,
    fits: impl Fn(Vec2, Option<&Traversal>) -> bool,
) -> SurveyedTraversal {
    let cells = grid
        .cells_in(traversal.bounds().intersect(grid.area()))
        .filter(|&cell| {
            let centre = grid.centre_of(cell);
            traversal.contains(centre) && !fits(centre, None) && fits(centre, Some(traversal))
        });
    let landing = |end: Vec2| {
        let beside = grid.nearest(end, CELL, |centre, _| fits(centre, None))?;
        fits(end, None).then(|| grid.cell_at(beside))
    };
    let link = match *traversal {
        Traversal::Swing([from, to]) => landing(from).zip(landing(to)).map(Into::into),
        _ => None,
    };
    SurveyedTraversal {
        object,
        traversal: traversal.clone(),
        cells: cells.collect(),
        link,
    }
}

/// The area that the player must be able to reach some of for the object to be usable.
fn approach(object: &Object, is_on_a_course: bool, content: &Catalogue) -> Option<Rect> {
    Some(match &object.class {
        Class::Scatter { area, .. } | Class::Landmark { area, .. } | Class::Goal(area) => {
            area.bounds()
        }
        Class::Exit(exit) => exit.area.bounds(),
        Class::Dig(site) => site.spot.inflate(content.tuning.actions.reach.0 - CELL),
        Class::Spawner(Spawner { area, .. }) => area
            .as_ref()
            .map_or(Rect::from_center_size(object.position, Vec2::ONE), |area| {
                area.bounds()
            }),
        Class::Prop { kind, says, .. }
            if !is_on_a_course
                && object.schedule.is_none()
                && (content.props[*kind].is_usable()
                    || says.is_some()
                    || object.lock.is_some()) =>
        {
            let reach = content.tuning.actions.reach.0;
            bounds_of_all(&object.collider())
                .union_point(object.position)
                .inflate(reach - CELL)
        }
        _ => return None,
    })
}
