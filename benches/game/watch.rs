//! Watches a window's frames and its process.

use std::time::Instant;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// What a scene's process prints.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Seen {
    pub frames_ms: Vec<f64>,
    /// The processor's time over those frames, in all and on a software renderer's threads.
    pub busy_ms: f64,
    pub rasterising_ms: f64,
    pub megabytes: Vec<f64>,
    pub particles: usize,
    pub late_shaders: usize,
    pub late_decodes: usize,
    pub has_sound: bool,
    pub saves: usize,
}

/// Frames are timed while this exists.
#[derive(Resource)]
pub struct Stopwatch {
    lap: Instant,
    start: Usage,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Seen>()
        .add_systems(First, lap.run_if(resource_exists::<Stopwatch>));
}

fn lap(mut watch: ResMut<Stopwatch>, mut seen: ResMut<Seen>) {
    let last = std::mem::replace(&mut watch.lap, Instant::now());
    if !watch.is_added() {
        seen.frames_ms.push(last.elapsed().as_secs_f64() * 1000.0);
    }
}

pub fn start(world: &mut World) {
    world.insert_resource(Stopwatch {
        start: Usage::now(),
        lap: Instant::now(),
    });
}

pub fn note_memory(world: &mut World) {
    world
        .resource_mut::<Seen>()
        .megabytes
        .push(Usage::now().megabytes);
}

/// Prints what was seen, and ends the process.
pub fn finish(world: &mut World) {
    let now = Usage::now();
    let watch = world.remove_resource::<Stopwatch>();
    let mut seen = world.resource_mut::<Seen>();
    seen.megabytes.push(now.megabytes);
    if let Some(Stopwatch { start, .. }) = watch {
        seen.busy_ms = now.busy_ms - start.busy_ms;
        seen.rasterising_ms = now.rasterising_ms - start.rasterising_ms;
    }
    println!("{}", serde_json::json!(*seen));
    world.write_message(AppExit::Success);
}

/// A system that lets things settle, and then times so many frames.
pub fn for_frames(frames: usize) -> impl FnMut(&mut World) {
    const SETTLING: usize = 40;
    let mut frame = 0;
    move |world| {
        frame += 1;
        match frame {
            SETTLING => start(world),
            _ if frame == SETTLING + frames + 1 => finish(world),
            _ => {}
        }
    }
}

struct Usage {
    busy_ms: f64,
    rasterising_ms: f64,
    megabytes: f64,
}

impl Usage {
    fn now() -> Self {
        let mut system = System::new();
        let id = sysinfo::get_current_pid().expect("a process has an id");
        system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            ProcessRefreshKind::nothing()
                .with_cpu()
                .with_memory()
                .with_tasks(),
        );
        let own = system.process(id).expect("this process is running");
        let threads = own
            .tasks()
            .into_iter()
            .flatten()
            .filter_map(|&thread| system.process(thread));
        let rasterisers =
            threads.filter(|thread| thread.name().to_string_lossy().starts_with("llvmpipe"));
        Self {
            busy_ms: own.accumulated_cpu_time() as f64,
            rasterising_ms: rasterisers
                .map(|thread| thread.accumulated_cpu_time() as f64)
                .sum(),
            megabytes: own.memory() as f64 / 1e6,
        }
    }
}
