//! Puts the game together in a window.

use std::{
    panic::{self, AssertUnwindSafe},
    path::Path,
};

use archipelago_audio as audio;
use archipelago_content::Content;
use archipelago_input as input;
use archipelago_session as session;
use archipelago_settings as settings;
use archipelago_ui as ui;
use archipelago_view as view;
use bevy::{
    app::ScheduleRunnerPlugin,
    asset::AssetMetaCheck,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    window::{Monitor, PrimaryMonitor, WindowResizeConstraints, WindowResolution},
    winit::{WinitPlugin, WinitSettings},
};
use clap::Args;

use crate::{Failure, logs};

/// One screen of the world, at one pixel to a pixel. Menus don't fit in less.
const LEAST_SIZE: UVec2 = UVec2::new(480, 270);
const DEFAULT_SIZE: UVec2 = UVec2::new(1440, 810);
/// The share of a monitor that is left beside a title bar and a task bar.
const USABLE: f32 = 0.9;

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct WindowArgs {
    /// The size of the window
    #[arg(long = "window", id = "window", value_name = "WIDTHxHEIGHT", value_parser = parse_size)]
    pub size: Option<UVec2>,
    /// Draw into a picture of the window's size, with no display
    #[arg(long)]
    pub offscreen: bool,
}

/// All but the game to play, and where to save it.
pub fn open(content: Content, data_dir: &Path, options: WindowArgs) -> Result<App, Failure> {
    let WindowArgs { size, offscreen } = options;
    if content
        .files
        .differing_from_built_in()
        .any(|name| name.ends_with(".wgsl"))
    {
        view::check_shaders(&content.files)?;
    }
    let mut app = App::new();
    let resolution = WindowResolution::from(size.unwrap_or(DEFAULT_SIZE).max(LEAST_SIZE));
    let Vec2 {
        x: min_width,
        y: min_height,
    } = LEAST_SIZE.as_vec2();
    let window = Window {
        title: content.text.title.to_string(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution,
        resize_constraints: WindowResizeConstraints {
            min_width,
            min_height,
            ..default()
        },
        ..default()
    };
    // The default sets graphics memory aside in blocks far larger than all the game's pictures.
    let frugal = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let mut engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            watch_for_changes_override: Some(false),
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        .set(RenderPlugin {
            render_creation: frugal.into(),
            ..default()
        })
        .set(logs::settings(&mut app, data_dir));
    // It exits without saving. `session::termination` takes its place.
    #[cfg(any(unix, windows))]
    {
        engine = engine.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    }
    if offscreen {
        engine = engine
            .disable::<WinitPlugin>()
            .add(ScheduleRunnerPlugin::default());
        app.add_plugins(view::offscreen::plugin);
    }
    without_panicking(|| _ = app.add_plugins((view::files::source_plugin, engine)))?;

    for problem in content.warnings.0.iter() {
        warn!("{problem}");
    }
    // Without the focus too. `ui::idle` says when to rest.
    app.insert_resource(WinitSettings::continuous())
        .insert_resource(content);
    app.add_plugins((
        session::plugin,
        settings::plugin,
        input::plugin,
        view::plugin,
        audio::plugin,
        ui::plugin,
    ));
    app.add_systems(Update, name_window.run_if(resource_changed::<Content>));
    if size.is_none() {
        app.add_systems(Startup, fit_monitor);
    }
    settings::file::load(app.world_mut(), data_dir);
    Ok(app)
}

fn name_window(mut window: Single<&mut Window>, content: Res<Content>) {
    window.title = content.text.title.to_string();
}

/// Monitors are only known once the window exists.
fn fit_monitor(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    if let Some(size) = shrunk_to_fit(window.physical_size(), monitor.physical_size()) {
        window.resolution.set_physical_resolution(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// A whole number of the world's screens, in physical pixels. None if it fits as it is.
fn shrunk_to_fit(window: UVec2, monitor: UVec2) -> Option<UVec2> {
    let room = (monitor.as_vec2() * USABLE).as_uvec2();
    window
        .cmpgt(room)
        .any()
        .then(|| LEAST_SIZE * (room / LEAST_SIZE).min_element().max(1))
}

/// Bevy's only way to say that there is no display or no graphics driver is to panic.
fn without_panicking(start: impl FnOnce()) -> Result<(), Failure> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(hook);
    outcome.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map_or("", String::as_str);
        debug!("{cause}");
        Failure::Fault(if cause.contains("GPU") {
            "no graphics driver was found. The game needs Vulkan, Metal or DirectX 12; on Debian or Ubuntu, install mesa-vulkan-drivers".into()
        } else if cause.contains("DISPLAY") || cause.contains("XOpenDisplay") || cause.contains("NoCompositor") {
            "there is no display to open a window on. `check`, `--headless` and `--offscreen` work without one".into()
        } else {
            format!("a window could not be opened: {cause}")
        })
    })
}

pub fn parse_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (200..=8000).contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("write it like 960x540, with each side from 200 to 8000")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_the_monitor_at_any_scale() {
        let fit =
            |window: (u32, u32), monitor: (u32, u32)| shrunk_to_fit(window.into(), monitor.into());
        assert_eq!(fit((1440, 810), (1920, 1080)), None);
        assert_eq!(fit((2160, 1215), (1920, 1080)), Some(UVec2::new(1440, 810)));
        assert_eq!(fit((1440, 810), (1366, 768)), Some(UVec2::new(960, 540)));
    }
}
