//! Speech, typing itself out beside a portrait.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Layer, Screen,
    focus::{Menu, PADDING},
    pen::{BOTTOM, CENTRE, Ink, LEFT, LINE, place, point},
};
use crate::{
    content::Moment,
    sim::{Attention, Command},
};

const LETTERS_A_SECOND: f32 = 55.0;
const LETTERS_A_SYLLABLE: usize = 5;
const WIDTH: f32 = 330.0;
const PORTRAIT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(resource_equals(Screen::Dialogue)).in_set(Layer::Menu),
    );
}

fn show(
    mut menu: Menu,
    attention: Res<Attention>,
    screen: Res<Screen>,
    time: Res<Time>,
    mut typing: Local<(Attention, f32)>,
) {
    let Attention::Talk { conversation, line } = *attention else { return };
    let pen = menu.pen();
    let conversation = &pen.content.story.conversations[conversation];
    let (speaker, words) = (&pen.content.story.speakers[conversation.speaker], &conversation.lines[line]);
    if typing.0 != *attention || screen.is_changed() {
        *typing = (*attention, 0.0);
    }
    let (before, length) = (typing.1 as usize, words.chars().count());
    typing.1 += time.delta_secs() * LETTERS_A_SECOND;
    let letters = typing.1 as usize;
    let is_typing = letters < length;
    if is_typing && speaker.portrait.is_some() && letters / LETTERS_A_SYLLABLE != before / LETTERS_A_SYLLABLE
    {
        menu.cues.mark(Moment::Speech, None);
    }
    match menu.is_confirmed() {
        true if is_typing => typing.1 = length as f32,
        true => menu.send(Command::Continue),
        false => {}
    }

    let indent = if speaker.portrait.is_some() { PORTRAIT + 7.0 } else { 2.0 };
    let width = WIDTH - indent - LINE;
    let height = (pen.size_of(words, width).y + LINE).max(PORTRAIT + 4.0);
    let room = place(point(pen.screen, BOTTOM) - Vec2::Y * (PADDING + 6.0), BOTTOM, Vec2::new(WIDTH, height));
    pen.frame("panel", room.inflate(PADDING));
    if let Some(portrait) = &speaker.portrait {
        let inset = place(point(room, LEFT), LEFT, Vec2::splat(PORTRAIT));
        pen.frame("inset", inset);
        pen.sprite("portraits", portrait, if is_typing { pen.seconds } else { 0.0 }, inset.center(), CENTRE);
    }
    pen.paragraph(&speaker.name, room.min + Vec2::X * indent, width, Ink::Lacking);
    pen.typed(words, letters, room.min + Vec2::new(indent, LINE), width, Ink::Dark);
    if !is_typing {
        pen.icon("more", room.max + Vec2::new(-4.0, pen.bob() - 3.0));
    }
}
