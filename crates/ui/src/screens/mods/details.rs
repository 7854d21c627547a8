//! One mod on the Mods screen: its name, picture, errors and conflicts.

use std::path::Path;

use archipelago_content::{fill, layers::Manifest};
use archipelago_session::modding::Modding;
use bevy::prelude::*;

use super::{GAP, installed::InstalledMod};
use crate::widgets::pen::{CENTRE, Pen, TextColour, place};

const PICTURE: Vec2 = Vec2::new(96.0, 54.0);

/// Why a mod can't be used, and what it disputes with others.
pub(super) fn troubles(found: &InstalledMod, modding: &Modding, pen: &Pen) -> Vec<String> {
    let text = &pen.content.text;
    let error = found
        .problem
        .as_ref()
        .or_else(|| modding.broken.get(&found.path)?.errors().next());
    let error = error.map(|problem| {
        let file = Path::new(&problem.file);
        let short = file
            .strip_prefix(found.path.parent().unwrap_or(file))
            .unwrap_or(file);
        fill(
            &text.mod_broken,
            &[&format!("{}: {}", short.display(), problem.message)],
        )
    });
    let name = &found.manifest.name;
    let conflicts = pen
        .content
        .files
        .conflicts
        .iter()
        .filter(|conflict| conflict.loser == *name || conflict.winner == *name);
    let conflicts = conflicts.map(|conflict| {
        fill(
            &text.mod_conflict,
            &[
                &conflict.loser,
                &conflict.winner,
                conflict.entry.as_ref().unwrap_or(&conflict.file),
            ],
        )
    });
    error.into_iter().chain(conflicts).collect()
}

pub(super) fn details(pen: &Pen, found: &InstalledMod, troubles: &[String], page: Rect) {
    let text = &pen.content.text;
    let Manifest {
        name,
        author,
        about,
        adventure,
        ..
    } = &found.manifest;
    pen.frame("inset", page);
    let page = page.inflate(-GAP);

    let mut heading = page;
    if let Some(picture) = &found.picture {
        let size = Vec2::from(picture.size().map(|side| side as f32));
        let size = (size * (PICTURE / size).min_element()).round();
        pen.picture(picture, place(page.min + PICTURE / 2.0, CENTRE, size));
        heading.min.x += PICTURE.x + GAP;
    }
    heading.max.y = page.min.y + PICTURE.y;
    let author = Some(author)
        .filter(|author| !author.is_empty())
        .map(|author| fill(&text.mod_author, &[author]));
    let end = paragraphs(
        pen,
        [(name, TextColour::Red)]
            .into_iter()
            .chain(author.iter().map(|line| (line, TextColour::Faint))),
        heading,
    );

    let top = if found.picture.is_some() {
        heading.max.y
    } else {
        end
    } + GAP;
    let kind = adventure.then(|| text.mod_is_adventure.to_string());
    let lines = troubles
        .iter()
        .map(|line| (line, TextColour::Red))
        .chain(kind.iter().map(|line| (line, TextColour::Faint)))
        .chain([(about, TextColour::Dark)]);
    paragraphs(
        pen,
        lines,
        Rect {
            min: page.min.with_y(top),
            ..page
        },
    );
}

/// Paints as much of the paragraphs as fits, and returns where they end.
fn paragraphs<'a>(
    pen: &Pen,
    all: impl Iterator<Item = (&'a String, TextColour)>,
    room: Rect,
) -> f32 {
    let mut corner = room.min;
    for (words, colour) in all {
        let words = pen.clipped(words, room.max - corner);
        if !words.is_empty() {
            corner.y += pen.paragraph(&words, corner, room.width(), colour) + 2.0;
        }
    }
    corner.y
}
