//! Visits every text that a player can read, to extract it or to translate it.

use std::collections::BTreeMap;

use super::{Counted, Words};
use crate::{Catalogue, Rules, files::shown};

pub enum TextMut<'a> {
    Words(&'a mut Words),
    Counted(&'a mut Counted),
}

pub trait Translatable {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut));
}

impl Translatable for Words {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut)) {
        visit(TextMut::Words(self));
    }
}

impl Translatable for Counted {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut)) {
        visit(TextMut::Counted(self));
    }
}

/// A `String` is data that no player reads.
impl Translatable for String {
    fn visit(&mut self, _: &mut dyn FnMut(TextMut)) {}
}

impl<T: Translatable> Translatable for Option<T> {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut)) {
        visit_each(self, visit);
    }
}

impl<T: Translatable> Translatable for Vec<T> {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut)) {
        visit_each(self, visit);
    }
}

impl<T: Translatable, const N: usize> Translatable for [T; N] {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut)) {
        visit_each(self, visit);
    }
}

impl<K, T: Translatable> Translatable for BTreeMap<K, T> {
    fn visit(&mut self, visit: &mut dyn FnMut(TextMut)) {
        visit_each(self.values_mut(), visit);
    }
}

fn visit_each<'a, T: Translatable + 'a>(
    all: impl IntoIterator<Item = &'a mut T>,
    visit: &mut dyn FnMut(TextMut),
) {
    for text in all {
        text.visit(visit);
    }
}

/// Where a text is, and in what sense it is meant.
#[derive(Clone, Copy)]
pub struct TextPlace<'a> {
    pub file: &'a str,
    pub entry: &'a str,
    pub context: &'a str,
}

/// Changing a context here loses its translations.
pub fn visit_all(content: &mut Catalogue, visitor: &mut dyn FnMut(TextPlace, TextMut)) {
    let mut visit = |file: &str, entry: &str, context: &str, text: &mut dyn Translatable| {
        let file = if file.contains('.') {
            file.into()
        } else {
            format!("assets/data/{file}.ron")
        };
        text.visit(&mut |text| {
            visitor(
                TextPlace {
                    file: &file,
                    entry,
                    context,
                },
                text,
            )
        });
    };

    for (key, text) in content.text.fields() {
        visit("text", "", key, text);
    }
    for (id, item) in content.items.iter_mut() {
        visit("items", id.as_str(), "item", &mut item.name);
        visit("items", id.as_str(), "item description", &mut item.about);
    }
    for (id, species) in content.creatures.iter_mut() {
        visit("creatures", id.as_str(), "creature", &mut species.name);
    }
    for (id, weather) in content.survival.weather.iter_mut() {
        visit("survival", id.as_str(), "weather", &mut weather.name);
        visit("survival", id.as_str(), "hint", &mut weather.warning);
    }
    for (id, manner) in content.manners.iter_mut() {
        visit("manners", id.as_str(), "verb", &mut manner.verb);
        visit("manners", id.as_str(), "hint", &mut manner.hint);
    }

    let story = &mut content.story;
    for (id, goal) in story.goals.iter_mut() {
        visit("story", id.as_str(), "goal", &mut goal.text);
        visit("story", id.as_str(), "hint", &mut goal.hints);
    }
    visit("story", "afterwards", "goal", &mut story.afterwards);
    for (id, task) in story.tasks.iter_mut() {
        visit("story", id.as_str(), "goal", &mut task.text);
        visit("story", id.as_str(), "hint", &mut task.about);
    }
    for (id, lesson) in story.lessons.iter_mut() {
        visit("story", id.as_str(), "lesson", &mut lesson.label);
    }
    for (heading, lines) in story.cast.iter_mut().chain(&mut story.credits) {
        visit("story", "", "credits", heading);
        visit("story", "", "credits", lines);
    }
    for (id, speaker) in story.speakers.iter_mut() {
        visit("dialogue", id.as_str(), "speaker", &mut speaker.name);
        visit("dialogue", id.as_str(), "verb", &mut speaker.verb);
    }
    for (id, conversation) in story.conversations.iter_mut() {
        visit("dialogue", id.as_str(), "title", &mut conversation.title);
        visit("dialogue", id.as_str(), "topic", &mut conversation.topic);
        visit(
            "dialogue",
            id.as_str(),
            &format!("{} says", conversation.speaker),
            &mut conversation.lines,
        );
        for reply in conversation
            .replies
            .iter_mut()
            .filter(|reply| reply.ware.is_none())
        {
            visit("dialogue", id.as_str(), "reply", &mut reply.text);
        }
    }
    for (id, cutscene) in content.cutscenes.iter_mut() {
        visit("cutscenes", id.as_str(), "title", &mut cutscene.title);
        for shot in &mut cutscene.shots {
            visit("cutscenes", id.as_str(), "cutscene", &mut shot.lines);
        }
    }

    for (id, piece) in content.set_pieces.iter_mut() {
        visit("set_pieces", id.as_str(), "title", &mut piece.name);
        for text in [
            &mut piece.explanation,
            &mut piece.controls,
            &mut piece.advice,
        ] {
            visit("set_pieces", id.as_str(), "hint", text);
        }
        if let Rules::Storm(storm) = &mut piece.rules {
            for text in storm
                .crag_calls
                .iter_mut()
                .chain(&mut storm.tentacle_calls)
                .chain([&mut storm.hit_call])
                .chain(storm.kraken.as_mut().map(|kraken| &mut kraken.call))
            {
                visit("set_pieces", id.as_str(), "lookout's call", text);
            }
        }
    }
    for (_, level) in content.levels.iter_mut() {
        let file = shown(&level.file);
        visit(file, "", "place", &mut level.name);
        for landmark in &mut level.landmarks {
            visit(file, "", "place", &mut landmark.name);
        }
        for puzzle in &mut level.puzzles {
            visit(file, "", "place", &mut puzzle.name);
            for piece in &mut puzzle.pieces {
                visit(file, puzzle.id.as_str(), "inscription", &mut piece.label);
            }
        }
    }
}
