//! The player's settings, shared by all save slots.

mod bindings;
pub mod file;

use std::collections::BTreeMap;

use archipelago_content::Share;
use archipelago_session::{Autopilot, NextIntent, Phase, modding};
use archipelago_sim::{self as sim, PlayerCommand};
use bevy::{
    prelude::*,
    window::{PresentMode, WindowMode},
};
use serde::{Deserialize, Serialize};

pub use self::bindings::{Action, ActionSpec, Bindings, Button, COLUMNS, is_for_gamepad};

pub const SLOWEST: f32 = 0.5;

pub fn plugin(app: &mut App) {
    // The bot and recordings ignore the player's assists and game speed.
    let played = (send_assists.run_if(in_state(Phase::Playing)), set_speed)
        .run_if(not(resource_exists::<Autopilot>));
    app.init_resource::<Settings>()
        .add_systems(FixedPreUpdate, played);
    app.add_systems(Update, fit_window.run_if(resource_changed::<Settings>));
    app.add_systems(First, switch_content.run_if(resource_changed::<Settings>));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub volumes: Volumes,
    pub picture: PictureSettings,
    pub assists: AssistSettings,
    pub bindings: Bindings,
    /// The learned keyboard layout: the letters that keys were seen to type, where not as on
    /// QWERTY.
    pub letters: BTreeMap<KeyCode, char>,
    /// A code such as `de`. `None` follows the system.
    pub language: Option<String>,
    /// The file names of the mods that are turned on, in order.
    pub mods: Vec<String>,
}

impl Settings {
    pub fn locale(&self) -> Option<String> {
        self.language.clone().or_else(sys_locale::get_locale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub master: Share,
    pub music: Share,
    /// The volume of sound effects and ambience.
    pub effects: Share,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            master: Share::FULL,
            music: Share::FULL,
            effects: Share::FULL,
        }
    }
}

impl Volumes {
    /// The gain for a channel's volume, with the master volume applied. Squaring makes equal steps
    /// of a slider sound about equal.
    pub fn gain(self, own: Share) -> f32 {
        (self.master.get() * own.get()).powi(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PictureSettings {
    pub full_screen: bool,
    pub vertical_sync: bool,
    pub interface: InterfaceSize,
    pub plain_font: bool,
}

impl Default for PictureSettings {
    fn default() -> Self {
        Self {
            full_screen: false,
            vertical_sync: true,
            interface: InterfaceSize::Normal,
            plain_font: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum InterfaceSize {
    Small,
    /// One UI pixel is as large as one world pixel.
    Normal,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AssistSettings {
    pub rules: sim::Assists,
    pub speed: Share,
    /// Reduced motion: no screen shake, camera sway, heat shimmer or speed effect.
    pub steady_view: bool,
    pub no_flashes: bool,
    pub captions: bool,
    pub goal_line: bool,
    pub goal_arrow: bool,
}

impl Default for AssistSettings {
    fn default() -> Self {
        Self {
            rules: default(),
            speed: Share::FULL,
            steady_view: false,
            no_flashes: false,
            captions: false,
            goal_line: true,
            goal_arrow: true,
        }
    }
}

fn send_assists(
    settings: Res<Settings>,
    in_force: Res<sim::Assists>,
    mut next: ResMut<NextIntent>,
) {
    if settings.assists.rules != *in_force {
        next.send(PlayerCommand::ChooseAssists(settings.assists.rules));
    }
}

/// Follows changes to the language and the mods. The content was loaded with their first values.
fn switch_content(world: &mut World, mut applied: Local<Option<(Option<String>, Vec<String>)>>) {
    let settings = world.resource::<Settings>().clone();
    let Some((language, mods)) =
        applied.replace((settings.language.clone(), settings.mods.clone()))
    else {
        return;
    };
    if language != settings.language {
        modding::switch_language(world, settings.locale());
    }
    if mods != settings.mods {
        modding::switch_mods(world, &settings.mods);
    }
}

fn set_speed(settings: Res<Settings>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(settings.assists.speed.get().max(SLOWEST));
}

fn fit_window(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut fitted: Local<Option<PictureSettings>>,
) {
    let picture = settings.picture;
    if fitted.replace(picture) != Some(picture) {
        let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if picture.full_screen {
            full_screen
        } else {
            WindowMode::Windowed
        };
        window.present_mode = if picture.vertical_sync {
            PresentMode::AutoVsync
        } else {
            PresentMode::AutoNoVsync
        };
    }
}
