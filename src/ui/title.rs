//! The title screen, over the beach where a new game begins.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Layer, Opened, Screen,
    focus::Menu,
    pen::{BOTTOM, TOP, point},
};
use crate::session::{Request, Saving};

pub(super) fn plugin(app: &mut App) {
    let screens =
        (title.run_if(resource_equals(Screen::Title)), confirm.run_if(resource_equals(Screen::Overwrite)));
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Menu));
}

fn title(
    mut menu: Menu,
    saving: Res<Saving>,
    screen: Res<Screen>,
    mut opened: ResMut<Opened>,
    mut requests: MessageWriter<Request>,
    mut has_save: Local<bool>,
) {
    if screen.is_changed() {
        *has_save = saving.main_slot().is_taken();
    }
    let pen = menu.pen();
    let text = &pen.content.text;
    pen.sprite("logo", "idle", pen.seconds, point(pen.screen, Vec2::new(0.5, 0.06)), TOP);
    let choices = [
        (&*text.continue_game, Request::Continue),
        (&text.new_game, Request::NewGame),
        (&text.quit, Request::Quit),
    ];
    let choices = &choices[usize::from(!*has_save)..];
    let top = point(pen.screen, BOTTOM) - Vec2::Y * (menu.size_of_choices(choices).y + 16.0);
    match menu.choices(top, choices) {
        Some(Request::NewGame) if *has_save => opened.0 = Some(Screen::Overwrite),
        request => _ = requests.write_batch(request),
    }
}

fn confirm(mut menu: Menu, mut opened: ResMut<Opened>, mut requests: MessageWriter<Request>) {
    let text = &menu.pen().content.text;
    if let Some(request) =
        menu.ask(&text.overwrite_question, &[(&text.cancel, None), (&text.overwrite, Some(Request::NewGame))])
    {
        requests.write_batch(request);
        opened.0 = None;
    }
}
