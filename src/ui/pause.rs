//! The pause menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Layer, Opened, Screen, focus::Menu};
use crate::session::Request;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_equals(Screen::Pause)).in_set(Layer::Menu));
}

fn show(mut menu: Menu, mut opened: ResMut<Opened>, mut requests: MessageWriter<Request>) {
    let text = &menu.pen().content.text;
    let choices = [
        (&*text.resume, None),
        (&text.save, Some(Request::Save)),
        (&text.to_title, Some(Request::ToTitle)),
        (&text.save_and_quit, Some(Request::Quit)),
    ];
    match menu.ask(&text.paused, &choices) {
        Some(Some(request)) => _ = requests.write(request),
        Some(None) => opened.0 = None,
        None => {}
    }
}
