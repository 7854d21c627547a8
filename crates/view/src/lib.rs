//! Renders the simulation to a low-resolution canvas, which is then scaled up to the window.
//!
//! Drawing is immediate-mode: each frame lists what is in view as
//! [`SpriteDraw`](draw_list::SpriteDraw)s, so nothing here tracks spawns and despawns.

#![expect(clippy::disallowed_methods, reason = "no rule depends on it")]

mod atlas;
mod backdrop;
mod batches;
mod bloom;
mod boats;
mod camera;
mod camp;
mod canvas;
mod creatures;
pub mod cues;
mod digging;
mod draw_list;
pub mod files;
mod fishing;
mod highlight;
mod lens;
mod light;
mod mazes;
mod missiles;
pub mod motion;
pub mod offscreen;
mod outline;
mod particles;
mod placing;
mod player;
mod prop_clips;
mod puzzles;
mod set_pieces;
mod shaders;
mod sky;
mod sprite_stack;
mod things;
mod thumbnail;
mod traversals;
mod tweens;
mod warm_up;
mod water;

use bevy::prelude::*;

pub use self::{
    backdrop::is_drawn as is_island_drawn,
    canvas::{Viewport, WindowCamera},
    creatures::Attackers,
    highlight::Highlight,
    light::daylight,
    motion::{Previous, Smooth},
    particles::Particles,
    shaders::check as check_shaders,
    thumbnail::THUMBNAIL,
    warm_up::{Pipelines, ShaderWarmUp},
};

/// The view's system sets, in the order in which they run in each frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawSet {
    Camera,
    /// Reports become sounds, particles and tweens.
    React,
    Sprites,
    Show,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            DrawSet::Camera,
            DrawSet::React,
            DrawSet::Sprites,
            DrawSet::Show,
        )
            .chain(),
    );
    app.add_plugins((
        files::plugin,
        canvas::plugin,
        motion::plugin,
        camera::plugin,
        backdrop::plugin,
        draw_list::plugin,
        atlas::plugin,
        batches::plugin,
        warm_up::plugin,
    ));
    app.add_plugins((
        cues::plugin,
        tweens::plugin,
        highlight::plugin,
        things::plugin,
        player::plugin,
        placing::plugin,
        particles::plugin,
        camp::plugin,
        fishing::plugin,
        sky::plugin,
    ));
    app.add_plugins((
        water::plugin,
        light::plugin,
        lens::plugin,
        thumbnail::plugin,
        outline::plugin,
        creatures::plugin,
        mazes::plugin,
        missiles::plugin,
        puzzles::plugin,
        traversals::plugin,
        digging::plugin,
        boats::plugin,
        set_pieces::plugin,
    ));
}

/// Draw layers, from back to front. Within a layer, sprites are y-sorted by their feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum DrawLayer {
    Tiles,
    Flat,
    Tracks,
    GroundItems,
    Water,
    Decks,
    Shadows,
    Standing,
    Air,
    Light,
    Glowing,
}

impl DrawLayer {
    const THICKNESS: f32 = 80.0;

    fn z(self) -> f32 {
        f32::from(self as u8) * Self::THICKNESS
    }
}

/// Converts from map coordinates (y down) to Bevy's (y up).
fn to_bevy(point: Vec2, z: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, z)
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}
