//! The dialogue box: typewriter text beside a portrait, and the player's replies.

use archipelago_content::{Moment, fill};
use archipelago_sim::{Modal, PlayerCommand, Progress};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::wares;
use crate::{
    Screen, UiLayer,
    widgets::{
        menu::{Menu, PADDING},
        pen::{BOTTOM, CENTRE, LEFT, LINE, TOP_RIGHT, TextColour, place, point},
    },
};

const LETTERS_A_SECOND: f32 = 55.0;
const LETTERS_A_SYLLABLE: usize = 5;
const WIDTH: f32 = 330.0;
const PORTRAIT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Dialogue))
            .in_set(UiLayer::Menu),
    );
}

/// The typewriter effect's state for the current line.
#[derive(Default)]
pub(crate) struct Typing {
    line: Modal,
    letters: f32,
}

impl Typing {
    /// Returns how many letters to show, or `None` once the line is complete. A press completes the
    /// line and still returns `Some`, so that it doesn't also continue.
    pub fn advance(
        &mut self,
        line: Modal,
        words: &str,
        is_spoken: bool,
        menu: &mut Menu,
        time: &Time,
    ) -> Option<usize> {
        if self.line != line || menu.seconds_open() == 0.0 {
            *self = Self { line, letters: 0.0 };
        }
        let before = self.letters as usize;
        let length = words.chars().count();
        if before >= length {
            return None;
        }
        self.letters += if menu.is_confirmed() {
            length as f32
        } else {
            time.delta_secs() * LETTERS_A_SECOND
        };
        if is_spoken && self.letters as usize / LETTERS_A_SYLLABLE != before / LETTERS_A_SYLLABLE {
            menu.cues.play_moment(Moment("Speech"), None);
        }
        Some(self.letters as usize)
    }
}

fn show(
    mut menu: Menu,
    modal: Res<Modal>,
    progress: Progress,
    time: Res<Time>,
    mut typing: Local<Typing>,
) {
    let Modal::Talk {
        conversation: id,
        line,
    } = *modal
    else {
        return;
    };
    let pen = menu.pen();
    let conversation = &pen.content.story.conversations[id];
    let speaker = &pen.content.story.speakers[conversation.speaker];
    let words = &conversation.lines[line];
    let typed = typing.advance(*modal, words, speaker.portrait.is_some(), &mut menu, &time);

    let indent = if speaker.portrait.is_some() {
        PORTRAIT + 7.0
    } else {
        2.0
    };
    let whole = WIDTH.min(pen.screen.width() - 2.0 * PADDING - 8.0);
    let width = whole - indent - LINE;
    let height = (pen.size_of(words, width).y + LINE).max(PORTRAIT + 4.0);
    let room = place(
        point(pen.screen, BOTTOM) - Vec2::Y * (PADDING + 6.0),
        BOTTOM,
        Vec2::new(whole, height),
    );
    pen.frame("panel", room.inflate(PADDING));
    if let Some(portrait) = &speaker.portrait {
        let inset = place(point(room, LEFT), LEFT, Vec2::splat(PORTRAIT));
        pen.frame("inset", inset);
        pen.sprite(
            "portraits",
            portrait,
            typed.map_or(0.0, |_| pen.seconds),
            inset.center(),
            CENTRE,
        );
    }
    pen.paragraph(
        &conversation
            .title
            .as_ref()
            .map_or(speaker.name.to_string(), |title| {
                fill(&pen.content.text.speech_title, &[&speaker.name, title])
            }),
        room.min + Vec2::X * indent,
        width,
        TextColour::Red,
    );
    pen.typed(
        words,
        typed.unwrap_or(usize::MAX),
        room.min + Vec2::new(indent, LINE),
        width,
        TextColour::Dark,
    );
    if typed.is_some() {
        return;
    }

    let replies = progress
        .situation()
        .replies(id)
        .filter(|_| line + 1 == conversation.lines.len());
    let mut choices: Vec<_> = replies
        .map(|(number, reply)| (&*reply.text, PlayerCommand::Reply(number)))
        .collect();
    let corner = point(room.inflate(PADDING), TOP_RIGHT) - Vec2::Y * 4.0;
    let is_trading = line + 1 == conversation.lines.len()
        && conversation
            .replies
            .iter()
            .any(|reply| reply.ware.is_some());
    let command = if is_trading {
        wares::show(&mut menu, id, &progress, corner)
    } else if choices.is_empty() {
        pen.icon("more", room.max + Vec2::new(-4.0, pen.bob() - 3.0));
        menu.is_confirmed().then_some(PlayerCommand::Continue)
    } else {
        choices.push((&pen.content.text.not_now, PlayerCommand::Continue));
        let size = menu.size_of_list(&choices, corner.y - 4.0);
        menu.list(place(corner, Vec2::ONE, size), &choices)
    };
    if let Some(command) = command {
        menu.send(command);
    }
}
