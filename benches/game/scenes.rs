//! What is shown in each window that is measured.

use std::{path::Path, time::Instant};

use archipelago::{built_in, window};
use archipelago_bot::Bot;
use archipelago_content::{Content, Files, TICKS_PER_SECOND};
use archipelago_session::{self as session, Autopilot, Notice, Saving};
use archipelago_settings::Settings;
use archipelago_sim::{
    self as sim, Activity, Clock, CurrentIsland, Game, Place, Player, Report, Snapshot,
};
use archipelago_ui::{Opened, Screen, idle};
use archipelago_view::{Particles, Pipelines, ShaderWarmUp, is_island_drawn};
use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::{Render, RenderApp, render_resource::PipelineCache},
};
use bevy_kira_audio::{AudioInstance, AudioSource};
use clap::ValueEnum;

use crate::{
    bare,
    islands::{self, CAMP, load, settled_game},
    watch::{self, Seen, Stopwatch},
};

const FRAMES: usize = 120;
const NIGHT: f32 = 22.0;
/// An island's sounds may take this long to decode, from the arrival.
const SECONDS_OF_ARRIVING: f32 = 5.0;
const CROSSINGS: u32 = 100;
const TICKS_AN_ISLAND: u32 = 2 * 3600 * TICKS_PER_SECOND / CROSSINGS;
const FRAMES_AN_ISLAND: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Scene {
    BareWindow,
    BareMap,
    Title,
    Night,
    Particles,
    Camp,
    EmptyFarOff,
    CrowdedFarOff,
    Replay,
    Voyages,
    Paused,
}

pub fn show(scene: Scene, size: UVec2) {
    let data = tempfile::tempdir().expect("a temporary folder");
    let open = |content| open(content, data.path(), size);
    let at_night = |files: Files| {
        let content = load(files);
        let mut app = open(content.clone());
        let mut game = settled_game(&content, Some(CAMP), NIGHT);
        session::play(app.world_mut(), Snapshot::capture(&mut game.world));
        app
    };
    let mut app = match scene {
        Scene::BareWindow => {
            first_picture(bare::window(size), |frames: Res<FrameCount>| frames.0 > 0)
        }
        Scene::BareMap => {
            let camp = load(islands::shipped_files())
                .find(CAMP.into())
                .expect("home has a camp")
                .1
                .position;
            let mut app = bare::with_the_map(size, camp);
            app.add_systems(Last, watch::for_frames(FRAMES).run_if(bare::has_its_map));
            app
        }
        Scene::Title => {
            let mut app = open(Content::load(&built_in::source()).expect("it is built in"));
            session::show_title(app.world_mut());
            first_picture(app, is_island_drawn)
        }
        Scene::Night => timed(at_night(islands::shipped_files())),
        Scene::Particles => timed(at_night(blizzard())),
        Scene::Camp => {
            let content = load(islands::shipped_files());
            let mut app = open(content.clone());
            session::play(app.world_mut(), islands::camp(&content, 1000, NIGHT));
            timed(app)
        }
        Scene::EmptyFarOff => timed(at_night(islands::ten_homes(|_| false))),
        Scene::CrowdedFarOff => timed(at_night(islands::crowded_far_off())),
        Scene::Replay => replay(open(load(islands::shipped_files()))),
        Scene::Voyages => voyages(at_night(islands::shipped_files())),
        Scene::Paused => paused(at_night(islands::shipped_files())),
    };
    app.add_plugins(watch::plugin).run();
}

fn open(content: Content, data: &Path, size: UVec2) -> App {
    let options = window::WindowArgs {
        size: Some(size),
        offscreen: false,
    };
    let mut app = window::open(content, data, options).unwrap_or_else(|cause| panic!("{cause:?}"));
    app.insert_resource(Saving::new(session::SaveLibrary {
        data_dir: data.into(),
        content: default(),
    }));
    app.world_mut()
        .resource_mut::<Settings>()
        .picture
        .vertical_sync = false;
    let note = |particles: Res<Particles>,
                sounds: Res<Assets<AudioInstance>>,
                mut notices: MessageReader<Notice>,
                mut seen: ResMut<Seen>| {
        seen.particles = particles.count();
        seen.has_sound = !sounds.is_empty();
        seen.saves += notices
            .read()
            .filter(|notice| matches!(notice, Notice::Saved))
            .count();
    };
    app.add_systems(PostUpdate, note);
    app
}

/// The shaders are compiled, and the first island's sounds decoded.
fn has_settled(warm_up: Res<ShaderWarmUp>, time: Res<Time<Real>>) -> bool {
    *warm_up == ShaderWarmUp::Over && time.elapsed_secs() > SECONDS_OF_ARRIVING
}

fn timed(mut app: App) -> App {
    app.add_systems(Last, watch::for_frames(FRAMES).run_if(has_settled));
    app
}

/// Prints a line once two frames in a row have had all that they show, and the shaders for it.
fn first_picture<M>(mut app: App, is_loaded: impl SystemCondition<M>) -> App {
    #[derive(Resource, Clone, bevy::render::extract_resource::ExtractResource)]
    struct Loaded;

    let announce = |cache: Res<PipelineCache>, mut frames: Local<u32>| {
        *frames += u32::from(*frames >= 2 || cache.waiting_pipelines().next().is_none());
        if *frames == 2 {
            println!("shown");
        }
    };
    app.add_plugins(bevy::render::extract_resource::ExtractResourcePlugin::<
        Loaded,
    >::default());
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        announce
            .run_if(resource_exists::<Loaded>)
            .in_set(bevy::render::RenderSystems::Cleanup),
    );
    let mark = |mut commands: Commands| commands.insert_resource(Loaded);
    app.add_systems(Last, (mark, watch::for_frames(0)).run_if(is_loaded));
    app
}

/// Over 10,000 snowflakes, all in view.
fn blizzard() -> Files {
    let mut files = islands::shipped_files();
    let emitter = r#""blizzard": (clip: "snowflake", count: 61000, life: 10, spread: (235, 130), flutter: 3, over: Anything),"#;
    islands::edit(
        &mut files,
        "assets/data/effects.ron",
        "emitters: {",
        &format!("emitters: {{ {emitter}"),
    );
    islands::edit(
        &mut files,
        "assets/data/tuning.ron",
        "air: [",
        r#"air: ["blizzard", "#,
    );
    files
}

/// The bot's game, in real time, from the mended bridge to the key at the end of the maze.
fn replay(mut app: App) -> App {
    let content = app.world().resource::<Content>().clone();
    let mut game = Game::new(content.clone(), Snapshot::new_game(&content, 1));
    let mut bot = Bot::default();
    let mut intents = Vec::new();
    islands::autoplay(&mut game, &mut bot, "bridge", |game, intent| {
        _ = game.step(intent)
    });
    session::play(app.world_mut(), Snapshot::capture(&mut game.world));
    islands::autoplay(&mut game, &mut bot, "desert-key", |game, intent| {
        intents.push(intent.clone());
        game.step(intent);
    });
    let mut intents = intents
        .into_iter()
        .chain(std::iter::repeat_n(default(), 120));
    app.insert_resource(Autopilot(Box::new(move |world| {
        if world.contains_resource::<Stopwatch>() {
            match intents.next() {
                Some(intent) => sim::tick(world, intent),
                None => watch::finish(world),
            }
        }
    })));
    app.add_systems(
        Last,
        (
            watch::start.run_if(has_settled.and_then(run_once)),
            count_latecomers,
        ),
    );
    app
}

fn count_latecomers(
    pipelines: Res<Pipelines>,
    watch: Option<Res<Stopwatch>>,
    time: Res<Time<Real>>,
    mut reports: MessageReader<Report>,
    mut sounds: MessageReader<AssetEvent<AudioSource>>,
    mut seen: ResMut<Seen>,
    mut compiled: Local<usize>,
    mut arrival: Local<f32>,
) {
    if reports
        .read()
        .filter(|report| matches!(report, Report::IslandReached(_)))
        .count()
        > 0
    {
        *arrival = time.elapsed_secs();
    }
    let decoded = sounds
        .read()
        .filter(|event| matches!(event, AssetEvent::Added { .. }))
        .count();
    let before = std::mem::replace(&mut *compiled, pipelines.count());
    if watch.is_some() {
        seen.late_shaders += *compiled - before;
        seen.late_decodes += if time.elapsed_secs() > *arrival + SECONDS_OF_ARRIVING {
            decoded
        } else {
            0
        };
    }
}

/// Round and round the islands, with many ticks to a frame. Memory is noted before each crossing.
fn voyages(mut app: App) -> App {
    let mut frame = 0;
    let go_on = move |world: &mut World| {
        frame += 1;
        for tick in 0..TICKS_AN_ISLAND / FRAMES_AN_ISLAND {
            sim::tick(world, islands::pacing((frame * 240 + tick) as usize));
        }
        if frame == (CROSSINGS + 1) * FRAMES_AN_ISLAND {
            watch::finish(world);
        } else if frame % FRAMES_AN_ISLAND == 0 {
            watch::note_memory(world);
            cross(world);
        }
    };
    app.insert_resource(Autopilot(Box::new(|_| {})));
    app.add_systems(First, go_on.run_if(has_settled));
    app
}

fn cross(world: &mut World) {
    let content = world.resource::<Content>().clone();
    let here = world.resource::<CurrentIsland>().0;
    let now = *world.resource::<Clock>();
    let mut round = content
        .islands()
        .chain(content.islands())
        .skip_while(|&(island, _)| island != here);
    let (island, level) = round.nth(1).expect("there are islands");
    let mut player = world
        .query::<&mut Player>()
        .single_mut(world)
        .expect("a game has one player");
    player.begin(
        Activity::Leaving(Place {
            island,
            at: level.start,
        }),
        now,
    );
}

fn paused(mut app: App) -> App {
    const SECONDS: u64 = 8;
    let mut started = None;
    let time = move |world: &mut World| match started
        .map(|started: Instant| started.elapsed().as_secs())
    {
        None => started = Some(Instant::now()),
        Some(SECONDS..) if !world.contains_resource::<Stopwatch>() => watch::start(world),
        Some(seconds) if seconds >= 3 * SECONDS => watch::finish(world),
        Some(_) => {}
    };
    app.insert_resource(Opened(Some(Screen::Pause)))
        .add_plugins(idle::plugin);
    app.add_systems(Last, time);
    app
}
