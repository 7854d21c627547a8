//! Pauses while the window is unfocused. No menu opens, so a designer in Tiled still sees the
//! island.

use archipelago_session::NextIntent;
use bevy::{input::InputSystems, prelude::*, window::WindowFocused};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>().add_systems(
        PreUpdate,
        release_buttons
            .after(InputSystems)
            .before(leafwing_input_manager::plugin::InputManagerSystem::Unify),
    );
    // After the frame's input, so that the click that refocuses the window doesn't swing a weapon.
    app.add_systems(Update, pause);
}

/// Releases all buttons on losing focus, since a release in another window is never reported.
fn release_buttons(
    mut changes: MessageReader<WindowFocused>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
) {
    if changes.read().filter(|change| !change.focused).count() > 0 {
        keys.release_all();
        mouse.release_all();
    }
}

fn pause(mut changes: MessageReader<WindowFocused>, mut next: ResMut<NextIntent>) {
    if let Some(change) = changes.read().last() {
        next.is_away = !change.focused;
    }
}
