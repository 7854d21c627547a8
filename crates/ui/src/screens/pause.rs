//! The pause menu, and the label shown instead while the window is unfocused.

use archipelago_content::{Difficulty, Moment, fill};
use archipelago_session::{NextIntent, Request};
use archipelago_sim::{PlayerCommand, set_pieces::SetPieceRun};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Opened, Screen, UiLayer,
    widgets::{
        menu::Menu,
        pen::{BOTTOM, CENTRE, Pen, TextColour, place, point},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show.run_if(in_state(Screen::Pause)).in_set(UiLayer::Menu),
            away.in_set(UiLayer::World),
        ),
    );
}

#[derive(Clone, Copy)]
enum PauseChoice {
    Resume(Option<PlayerCommand>),
    Ask(Request),
    Open(Screen),
}

fn show(
    mut menu: Menu,
    run: Option<Res<SetPieceRun>>,
    difficulty: Res<Difficulty>,
    mut opened: ResMut<Opened>,
    mut requests: MessageWriter<Request>,
) {
    let content = menu.pen().content;
    let text = &content.text;
    let difficulty = fill(
        &text.difficulty_is,
        &[&text.difficulties[*difficulty as usize]],
    );
    let mut choices = vec![(&*text.resume, PauseChoice::Resume(None))];
    if run.is_some() {
        choices.extend([
            (
                &*text.try_again,
                PauseChoice::Resume(Some(PlayerCommand::Reset)),
            ),
            (
                &text.give_up,
                PauseChoice::Resume(Some(PlayerCommand::Leave)),
            ),
        ]);
    }
    choices.push((&text.settings, PauseChoice::Open(Screen::Settings)));
    if run.is_none() && !content.survival.difficulties.is_empty() {
        choices.push((&difficulty, PauseChoice::Open(Screen::Difficulty)));
    }
    choices.extend(
        [
            (&text.save, Request::Save),
            (&text.to_title, Request::ToTitle),
            (&text.save_and_quit, Request::Quit),
        ]
        .map(|(label, request)| (&**label, PauseChoice::Ask(request))),
    );
    match menu.ask(&text.paused, &choices) {
        Some(PauseChoice::Ask(request)) => {
            if request == Request::Save {
                menu.cues.play_moment(Moment("Save"), None);
            }
            requests.write(request);
        }
        Some(PauseChoice::Resume(command)) => {
            if let Some(command) = command {
                menu.send(command);
            }
            opened.0 = None;
        }
        Some(PauseChoice::Open(screen)) => opened.0 = Some(screen),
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
        pen.text(words, rect.center() + Vec2::Y, CENTRE, TextColour::Light);
    }
}
