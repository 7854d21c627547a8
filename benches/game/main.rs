//! Prints the table of `docs/performance.md`: `cargo bench --features peers --bench game --
//! [PART...]`.

#![expect(clippy::disallowed_methods, reason = "it measures time")]

mod bare;
mod bodies;
mod drawn;
mod files;
mod islands;
mod scenes;
mod table;
mod ticks;
mod watch;

use clap::{Parser, ValueEnum};

use self::table::Row;

#[derive(Parser)]
struct Options {
    /// Which parts of the table [default: all]
    parts: Vec<Part>,
    /// The size of the windows
    #[arg(long, default_value = "1440x810")]
    window: String,
    /// A process can open only one window, so each is measured in another
    #[arg(long, hide = true)]
    scene: Option<scenes::Scene>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Ticks,
    Crowds,
    Far,
    Camp,
    Bodies,
    Files,
    // These need a display.
    Frames,
    Stutter,
    Launch,
    Memory,
    Idle,
}

fn main() {
    let Options {
        parts,
        window,
        scene,
        ..
    } = Options::parse();
    if let Some(scene) = scene {
        return scenes::show(
            scene,
            archipelago::window::parse_size(&window).expect("a size"),
        );
    }
    println!("{}", Row::HEADING);
    for part in Part::value_variants()
        .iter()
        .filter(|part| parts.is_empty() || parts.contains(part))
    {
        let rows = match part {
            Part::Ticks => Ok(ticks::playthrough()),
            Part::Crowds => Ok(ticks::crowds()),
            Part::Far => Ok(ticks::far_off()),
            Part::Camp => Ok(ticks::camp()),
            Part::Bodies => Ok(bodies::rows()),
            Part::Files => Ok(files::rows()),
            Part::Frames => drawn::frames(&window),
            Part::Stutter => drawn::stutter(&window),
            Part::Launch => drawn::launch(&window),
            Part::Memory => drawn::memory(&window),
            Part::Idle => drawn::idle(&window),
        };
        for row in rows
            .unwrap_or_else(|cause| vec![Row::note("Not measured", cause)])
            .iter()
        {
            println!("{row}");
        }
    }
}
