//! Saving, loading and reading a map, at the usual size and at ten times that.

use archipelago_content::{Content, Level};
use archipelago_save::Save;
use archipelago_sim::{Game, Snapshot};
use bevy::math::Vec2;
use peak_alloc::PeakAlloc;

use crate::{
    islands::{self, HOME, load, settled_game},
    table::{Row, Samples},
};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const REPEATS: usize = 9;

struct Subject {
    content: Content,
    game: Game,
    saved: String,
}

type Work = (&'static str, fn(&mut Subject));

pub fn rows() -> Vec<Row> {
    let mut subjects = [islands::shipped_files(), islands::ten_homes(|_| true)].map(|files| {
        let content = load(files);
        Subject {
            game: settled_game(&content, None, 12.0),
            content,
            saved: String::new(),
        }
    });
    let works: [Work; 3] = [
        ("Saving", |subject| {
            subject.saved = Save::from(Snapshot::capture(&mut subject.game.world)).to_text()
        }),
        ("Loading", |subject| {
            let save = Save::from_text("the save", &subject.saved).expect("it was just written");
            Game::new(subject.content.clone(), save.game);
        }),
        ("Reading the map", |subject| {
            assert!(Level::load(HOME, Vec2::ZERO, &subject.content).is_ok())
        }),
    ];
    let compare = |(name, work): Work| {
        let [(ms, megabytes), (more_ms, more_megabytes)] =
            subjects.each_mut().map(|subject| cost(|| work(subject)));
        [
            Row::at_most(
                format!("{name} at ten times the size: time"),
                more_ms / ms,
                12.0,
                format!("{more_ms:.1} ms; {ms:.1} ms"),
            ),
            Row::at_most(
                "... and memory",
                more_megabytes / megabytes,
                12.0,
                format!("{more_megabytes:.1} MB; {megabytes:.2} MB"),
            ),
        ]
    };
    works.into_iter().flat_map(compare).collect()
}

/// The median time, and the most that it adds to the heap.
fn cost(mut work: impl FnMut()) -> (f64, f64) {
    let mut times = Samples::default();
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    for _ in 0..REPEATS {
        times.time(&mut work);
    }
    (times.median(), (HEAP.peak_usage() - before) as f64 / 1e6)
}
