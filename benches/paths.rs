//! Finds a path for every scenario in a folder of Moving AI grid benchmarks, and checks that each is as
//! short as the folder says: `cargo bench --bench paths -- DIR`.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

use archipelago::geometry::paths;
use bevy::math::IVec2;
use clap::Parser;

/// Scenario files give lengths to six digits.
const TOLERANCE: f64 = 1e-5;
const MAP_HEADER_LINES: usize = 4;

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
    let is_scenarios =
        |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("scen"));
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_scenarios).collect();
    files.sort();
    if files.is_empty() {
        return Err(format!("{} has no .scen files", folder.display()));
    }
    println!("{:<28}{:>10}{:>8}{:>12}", "map", "scenarios", "wrong", "ms a path");
    files.iter().map(|file| wrong_lengths(file).map_err(|error| format!("{}: {error}", file.display()))).sum()
}

#[expect(clippy::disallowed_methods, reason = "it measures time")]
fn wrong_lengths(scenarios: &Path) -> Result<usize, Box<dyn Error>> {
    let map_file = scenarios.with_extension("");
    let map = fs::read_to_string(&map_file).map_err(|error| format!("its map: {error}"))?;
    let rows: Vec<&[u8]> = map.lines().skip(MAP_HEADER_LINES).map(str::as_bytes).collect();
    let is_open = |cell: IVec2| {
        matches!(rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)), Some(b'.' | b'G' | b'S'))
    };

    let (mut count, mut wrong, started) = (0, 0, Instant::now());
    for (index, line) in
        fs::read_to_string(scenarios)?.lines().enumerate().skip(1).filter(|(_, line)| !line.trim().is_empty())
    {
        let (start, goal, optimal) =
            parse(line).ok_or_else(|| format!("line {} is not a scenario", index + 1))?;
        let path = paths::find(start, goal, usize::MAX, is_open, |cell| cell == goal).path;
        let length = path.map_or(f64::INFINITY, |path| {
            path.windows(2).map(|step| (step[1] - step[0]).as_dvec2().length()).sum()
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
    let (name, each) =
        (map_file.file_name().unwrap_or_default().to_string_lossy(), started.elapsed() / count.max(1));
    println!("{name:<28}{count:>10}{wrong:>8}{:>12.3}", each.as_secs_f64() * 1000.0);
    Ok(wrong)
}

/// Its last five fields, since the map's name before them may have spaces.
fn parse(line: &str) -> Option<(IVec2, IVec2, f64)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let &[start_x, start_y, goal_x, goal_y, optimal] = fields.last_chunk()?;
    let cell =
        |x: &str, y: &str| Some(IVec2::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()));
    Some((
        cell(start_x, start_y)?,
        cell(goal_x, goal_y)?,
        optimal.parse().ok().filter(|length: &f64| length.is_finite())?,
    ))
}
