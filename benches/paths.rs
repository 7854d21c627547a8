//! Finds a path for every scenario in a folder of Moving AI grid benchmarks, and checks that each
//! is as short as the folder says: `cargo bench --bench paths -- DIR`. It times some of them
//! against plain A*.

use std::{
    error::Error,
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use archipelago_geometry::{grid::Grid, paths};
use bevy::math::{IVec2, Rect, Vec2};
use clap::Parser;

/// Scenario files give lengths to six digits.
const TOLERANCE: f64 = 1e-5;
const MAP_HEADER_LINES: usize = 4;
/// Plain A* would take minutes over all of them.
const TIMES_ONE_IN: usize = 10;

#[derive(Parser)]
struct Options {
    /// A folder of NAME.map files, each with NAME.map.scen beside it
    folder: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let Some(folder) = Options::parse().folder else {
        eprintln!("paths: skipped, since no folder of scenarios was named");
        return ExitCode::SUCCESS;
    };
    match wrong_lengths_in(&folder) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn wrong_lengths_in(folder: &Path) -> Result<usize, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let is_scenarios = |path: &PathBuf| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("scen"))
    };
    let mut files: Vec<_> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(is_scenarios)
        .collect();
    files.sort();
    if files.is_empty() {
        return Err(format!("{} has no .scen files", folder.display()));
    }
    println!(
        "{:<28}{:>10}{:>8}{:>12}{:>12}{:>8}",
        "map", "scenarios", "wrong", "ms a path", "plain A*", "ratio"
    );
    let mut wrong = 0;
    let mut product = 1.0;
    for file in &files {
        let (more, ratio) =
            measure(file).map_err(|error| format!("{}: {error}", file.display()))?;
        wrong += more;
        product *= ratio;
    }
    println!(
        "{:.2} times as fast, as the geometric mean",
        f64::powf(product, 1.0 / files.len() as f64)
    );
    Ok(wrong)
}

/// How many lengths are wrong, and how many times as fast as plain A* it is.
#[expect(clippy::disallowed_methods, reason = "it measures time")]
fn measure(scenarios: &Path) -> Result<(usize, f64), Box<dyn Error>> {
    let map_file = scenarios.with_extension("");
    let open =
        read_map(&fs::read_to_string(&map_file).map_err(|error| format!("its map: {error}"))?);
    let mut count = 0;
    let mut wrong = 0;
    let mut ours = Duration::ZERO;
    let mut plain = Duration::ZERO;
    for (index, line) in fs::read_to_string(scenarios)?
        .lines()
        .enumerate()
        .skip(1)
        .filter(|(_, line)| !line.trim().is_empty())
    {
        let (start, goal, optimal) = parse(line)
            .filter(|&(start, ..)| open.get(start) == Some(&true))
            .ok_or_else(|| format!("line {} is not a scenario on this map", index + 1))?;
        let started = Instant::now();
        let path = paths::find(
            start,
            goal,
            usize::MAX,
            |cell| open.get(cell) == Some(&true),
            |cell| cell == goal,
        )
        .path;
        if count % TIMES_ONE_IN == 0 {
            ours += started.elapsed();
            let started = Instant::now();
            black_box(plain_astar(&open, start, goal));
            plain += started.elapsed();
        }
        let length = path.map_or(f64::INFINITY, |path| {
            path.windows(2)
                .map(|step| (step[1] - step[0]).as_dvec2().length())
                .sum()
        });
        count += 1;
        if (length - optimal).abs() > TOLERANCE * optimal {
            wrong += 1;
            eprintln!(
                "line {}: from {start} to {goal} is {optimal}, and the path found is {length}",
                index + 1
            );
        }
    }
    let name = map_file.file_name().unwrap_or_default().to_string_lossy();
    let [ours, plain] =
        [ours, plain].map(|time| time.as_secs_f64() * 1000.0 / count.div_ceil(TIMES_ONE_IN) as f64);
    println!(
        "{name:<28}{count:>10}{wrong:>8}{ours:>12.3}{plain:>12.3}{:>8.2}",
        plain / ours
    );
    Ok((wrong, plain / ours))
}

fn read_map(text: &str) -> Grid<bool> {
    let rows: Vec<&[u8]> = text
        .lines()
        .skip(MAP_HEADER_LINES)
        .map(str::as_bytes)
        .collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut open = Grid::covering(
        Rect::new(0.0, 0.0, width as f32, rows.len() as f32),
        Vec2::ONE,
        false,
    );
    for cell in open.cells() {
        open.set(
            cell,
            matches!(
                rows[cell.y as usize].get(cell.x as usize),
                Some(b'.' | b'G' | b'S')
            ),
        );
    }
    open
}

/// With eight neighbours to a cell, and the octile distance as its guess.
fn plain_astar(open: &Grid<bool>, start: IVec2, goal: IVec2) -> Option<(Vec<IVec2>, u64)> {
    let successors = |&cell: &IVec2| paths::steps(cell, &mut |cell| open.get(cell) == Some(&true));
    pathfinding::prelude::astar(
        &start,
        successors,
        |&cell| paths::least_cost(cell, goal),
        |&cell| cell == goal,
    )
}

/// Its last five fields, since the map's name before them may have spaces.
fn parse(line: &str) -> Option<(IVec2, IVec2, f64)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let &[start_x, start_y, goal_x, goal_y, optimal] = fields.last_chunk()?;
    let cell = |x: &str, y: &str| {
        Some(IVec2::new(
            x.parse::<u16>().ok()?.into(),
            y.parse::<u16>().ok()?.into(),
        ))
    };
    Some((
        cell(start_x, start_y)?,
        cell(goal_x, goal_y)?,
        optimal
            .parse()
            .ok()
            .filter(|length: &f64| length.is_finite())?,
    ))
}
