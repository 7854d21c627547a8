//! The HUD and the menus, painted through egui in the world's own pixels. They change nothing
//! themselves: they send intents.

mod hud;
pub mod idle;
mod routing;
mod screens;
mod state;
pub mod widgets;

use archipelago_session::apply_state_transitions;
use archipelago_sim::{
    Progress,
    set_pieces::{SetPieceRun, has_hands_free},
};
use archipelago_view::{Smooth, WindowCamera};
use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};

pub use self::state::{Opened, Screen};
use self::widgets::{focus, pen};

/// The UI's system sets, in painting order from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiLayer {
    Begin,
    /// Prompts and pointers, which sit on things in the world.
    World,
    /// The HUD of a puzzle or a set piece, and captions for sounds.
    Status,
    /// The vitals and the hotbar.
    Gear,
    /// The goal line and the dial, which a set piece replaces with its own HUD.
    Hud,
    /// Cutscenes, which hide the world and stay behind a menu.
    Backdrop,
    Menu,
    Overlay,
    /// Content errors, over everything else.
    Alarm,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .register_required_components::<WindowCamera, PrimaryEguiContext>();
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .auto_create_primary_context = false;
    // Each HUD layer shows during play, and with the menus that leave room for it.
    let beside = |menus: &'static [Screen]| {
        move |screen: Res<State<Screen>>| *screen == Screen::World || menus.contains(&screen)
    };
    let world = (UiLayer::World, UiLayer::Status)
        .chain()
        .run_if(beside(&[]));
    let is_at_peace = |progress: Progress, smooth: Smooth| progress.is_at_peace(smooth.player());
    let gear = UiLayer::Gear
        .run_if(has_hands_free)
        .run_if(not(is_at_peace))
        .run_if(beside(&[
            Screen::Dialogue,
            Screen::Fire,
            Screen::Pause,
            Screen::Pack,
            Screen::Chest,
        ]));
    let hud = UiLayer::Hud
        .run_if(not(resource_exists::<SetPieceRun>))
        .run_if(beside(&[
            Screen::Dialogue,
            Screen::Fire,
            Screen::Pause,
            Screen::Crafting,
        ]));
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            UiLayer::Begin,
            world,
            gear,
            hud,
            UiLayer::Backdrop,
            UiLayer::Menu,
            UiLayer::Overlay,
            UiLayer::Alarm,
        )
            .chain(),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            pen::begin_frame,
            routing::route,
            apply_state_transitions,
            focus::navigate,
        )
            .chain()
            .in_set(UiLayer::Begin),
    );
    app.add_plugins((state::plugin, focus::plugin, hud::plugin, screens::plugin));
}
