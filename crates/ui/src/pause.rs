//! The pause menu, and the word that stands for it while another window has the focus.

use archipelago_session::{NextIntent, Request};
use archipelago_sim::{Command, set_pieces::Run};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Layer, Opened, Screen,
    menu::Menu,
    pen::{BOTTOM, CENTRE, Ink, Pen, place, point},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show.run_if(resource_equals(Screen::Pause)).in_set(Layer::Menu), away.in_set(Layer::World)),
    );
}

#[derive(Clone, Copy)]
enum Choice {
    Resume(Option<Command>),
    Ask(Request),
    Settings,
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
    choices.push((&text.settings, Choice::Settings));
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
        Some(Choice::Settings) => opened.0 = Some(Screen::Settings),
        None => {}
    }
}

fn away(pen: Res<Pen>, next: Res<NextIntent>) {
    if next.is_away {
        let words = &pen.content.text.paused;
        let rect = place(
            point(pen.screen, BOTTOM) - Vec2::Y * 44.0,
            BOTTOM,
            pen.size_of(words, f32::INFINITY) + Vec2::new(14.0, 7.0),
        );
        pen.frame("tooltip", rect);
        pen.text(words, rect.center() + Vec2::Y, CENTRE, Ink::Light);
    }
}
