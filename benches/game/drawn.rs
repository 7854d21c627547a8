//! The rows that need a window. Each scene is shown by another process.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Instant,
};

use clap::ValueEnum;

use crate::{
    scenes::Scene,
    table::{Row, Samples},
    watch::Seen,
};

type Rows = Result<Vec<Row>, String>;

const ROUNDS: usize = 3;
const ISLANDS: usize = 4;

/// With the milliseconds from its launch to its first line.
fn run(scene: Scene, window: &str) -> Result<(Seen, f64), String> {
    let name = scene.to_possible_value().expect("none is skipped");
    let mut command = Command::new(std::env::current_exe().map_err(|error| error.to_string())?);
    command
        .args(["--scene", name.get_name(), "--window", window])
        .env("RUST_LOG", "error")
        .stdout(Stdio::piped());
    let launch = Instant::now();
    let mut child = command.spawn().map_err(|error| error.to_string())?;
    let mut lines = BufReader::new(child.stdout.take().expect("it is piped"))
        .lines()
        .map_while(Result::ok)
        .peekable();
    lines.peek();
    let ms = launch.elapsed().as_secs_f64() * 1000.0;
    let seen = lines
        .filter_map(|line| serde_json::from_str(&line).ok())
        .last();
    child.wait().map_err(|error| error.to_string())?;
    Ok((
        seen.ok_or(format!("{scene:?} could not be shown; is there a display?"))?,
        ms,
    ))
}

/// The medians of a scene's rounds.
struct Frame {
    ms: f64,
    /// The processor's time, on all threads but a software renderer's.
    own_ms: f64,
    particles: usize,
}

impl std::fmt::Display for Frame {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} ms ({:.1} own)", self.ms, self.own_ms)
    }
}

/// The scenes take turns, so that the machine's moods fall on all alike.
fn by_turns<const N: usize>(
    scenes: [Scene; N],
    window: &str,
) -> Result<[Vec<(Seen, f64)>; N], String> {
    let mut runs = scenes.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (scene, runs) in scenes.iter().zip(&mut runs) {
            runs.push(run(*scene, window)?);
        }
    }
    Ok(runs)
}

fn median_of(runs: &[(Seen, f64)], figure: impl Fn(&(Seen, f64)) -> f64) -> f64 {
    Samples(runs.iter().map(figure).collect()).median()
}

pub fn frames(window: &str) -> Rows {
    let scenes = [
        Scene::BareMap,
        Scene::Night,
        Scene::Particles,
        Scene::Camp,
        Scene::EmptyFarOff,
        Scene::CrowdedFarOff,
    ];
    let [bare, night, blizzard, camp, empty, crowded] =
        by_turns(scenes, window)?.map(|runs| Frame {
            ms: median_of(&runs, |(seen, _)| Samples(seen.frames_ms.clone()).mean()),
            own_ms: median_of(&runs, |(seen, _)| {
                (seen.busy_ms - seen.rasterising_ms) / seen.frames_ms.len() as f64
            }),
            particles: runs[0].0.particles,
        });
    Ok(vec![
        Row::at_most(
            "A frame of home at night, against bare Bevy",
            night.ms / bare.ms,
            1.5,
            format!("{night}; {bare}"),
        ),
        Row::at_most(
            "... with 10,000 particles, against without",
            blizzard.ms / night.ms,
            1.5,
            format!("{blizzard} with {}", blizzard.particles),
        ),
        Row::at_most(
            "... in a camp of 1,000 pieces, against none",
            camp.ms / night.ms,
            1.2,
            camp.to_string(),
        ),
        Row::at_most(
            "... with ten times as much, far off",
            crowded.ms / empty.ms,
            1.1,
            format!("{crowded}; {empty}"),
        ),
    ])
}

pub fn stutter(window: &str) -> Rows {
    let (seen, _) = run(Scene::Replay, window)?;
    let frames = Samples(seen.frames_ms);
    let mean = frames.mean();
    let p99 = frames.percentile(99);
    let most = frames.percentile(100);
    let detail = format!(
        "mean {mean:.1} ms, p99 {p99:.1}, longest {most:.0}; {} frames, {} autosaves",
        frames.0.len(),
        seen.saves
    );
    let decodes = "... sounds decoded during play";
    Ok(vec![
        Row::at_most(
            "Stutter: p99 frame against the mean",
            p99 / mean,
            2.0,
            detail,
        ),
        Row::at_most(
            "... shaders compiled during play",
            seen.late_shaders as f64,
            0.0,
            "",
        ),
        if seen.has_sound {
            Row::at_most(decodes, seen.late_decodes as f64, 0.0, "")
        } else {
            Row::note(decodes, "no sound device")
        },
    ])
}

pub fn launch(window: &str) -> Rows {
    let [bare, title] = by_turns([Scene::BareWindow, Scene::Title], window)?
        .map(|runs| median_of(&runs, |&(_, ms)| ms));
    Ok(vec![Row::at_most(
        "Launch to the title, against a bare window",
        title / bare,
        1.5,
        format!("{title:.0} ms; {bare:.0} ms"),
    )])
}

pub fn memory(window: &str) -> Rows {
    let bare = run(Scene::BareWindow, window)?.0.megabytes[0];
    let (seen, _) = run(Scene::Voyages, window)?;
    let most = |megabytes: &[f64]| megabytes.iter().copied().fold(0.0, f64::max);
    let all = &seen.megabytes;
    let sound = if seen.has_sound { "with" } else { "without" };
    let first = most(&all[..2 * ISLANDS]);
    let last = most(&all[all.len() - 2 * ISLANDS..]);
    Ok(vec![
        Row::at_most(
            "Memory beyond a bare window, in MB",
            most(all) - bare,
            300.0,
            format!("{:.0} MB at most, {sound} sound; {bare:.0} MB", most(all)),
        ),
        Row::at_most(
            "... after two hours and 100 crossings",
            last / first,
            1.05,
            format!("{last:.0} MB in the last two rounds; {first:.0} MB in the first"),
        ),
    ])
}

pub fn idle(window: &str) -> Rows {
    let (seen, _) = run(Scene::Paused, window)?;
    let percent = 100.0 * seen.busy_ms / seen.frames_ms.iter().sum::<f64>();
    Ok(vec![Row::note(
        "Paused",
        format!("{percent:.0}% of one core"),
    )])
}
