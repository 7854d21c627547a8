//! The pause menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Layer, Opened, Screen, focus::Menu};
use crate::{
    session::Request,
    sim::{Command, set_pieces::Run},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_equals(Screen::Pause)).in_set(Layer::Menu));
}

#[derive(Clone, Copy)]
enum Choice {
    Resume(Option<Command>),
    Ask(Request),
}

fn show(
    mut menu: Menu,
    run: Option<Res<Run>>,
    mut opened: ResMut<Opened>,
    mut requests: MessageWriter<Request>,
) {
    let text = &menu.pen().content.text;
    let mut choices = vec![(&*text.resume, Choice::Resume(None))];
    if run.is_some() {
        choices.extend([
            (&*text.try_again, Choice::Resume(Some(Command::Reset))),
            (&text.give_up, Choice::Resume(Some(Command::Leave))),
        ]);
    }
    choices.extend(
        [
            (&text.save, Request::Save),
            (&text.to_title, Request::ToTitle),
            (&text.save_and_quit, Request::Quit),
        ]
        .map(|(label, request)| (&**label, Choice::Ask(request))),
    );
    match menu.ask(&text.paused, &choices) {
        Some(Choice::Ask(request)) => _ = requests.write(request),
        Some(Choice::Resume(command)) => {
            command.into_iter().for_each(|command| menu.send(command));
            opened.0 = None;
        }
        None => {}
    }
}
