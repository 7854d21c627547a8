//! Measures and paints text, with inline button icons.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    Color32, FontFamily, FontId, Galley,
    text::LayoutJob,
    {self},
};
use unicode_linebreak::linebreaks;

use super::{
    LINE, OUTLINE, Pen, SLICE, place,
    wrapping::{is_unspaced, wrap},
};
use crate::widgets::buttons::{ICON_LETTERS, ROOM, icon_of};

/// At this size each dot of the font is one pixel.
pub(super) const FONT_SIZE: f32 = 8.0;
const HEADING_SCALE: f32 = 4.0;
/// The size at which the plain font's lines are about as long as the pixel font's.
const PLAIN_FONT_SIZE: f32 = 9.5;

#[derive(Clone, Copy, PartialEq)]
pub enum TextColour {
    // For text on parchment.
    Dark,
    Faint,
    Red,
    // For text on any other background. These get a dark outline.
    Light,
    Gold,
    Dim,
}

impl TextColour {
    fn colour(self) -> Color32 {
        let [_, red, green, blue] = u32::to_be_bytes(match self {
            Self::Dark => 0x3a2230,
            Self::Faint => 0x8a5a44,
            Self::Red => 0xc1353f,
            Self::Light => 0xfbedbf,
            Self::Gold => 0xfee57a,
            Self::Dim => 0xaab4c2,
        });
        Color32::from_rgb(red, green, blue)
    }
}

impl Pen {
    pub fn width_of(&self, text: &str) -> f32 {
        self.lay_out(text, usize::MAX, f32::INFINITY)
            .size()
            .x
            .ceil()
    }

    pub fn size_of(&self, text: &str, width: f32) -> Vec2 {
        Vec2::from(<[f32; 2]>::from(
            self.lay_out(text, usize::MAX, width).size(),
        ))
        .ceil()
    }

    /// Paints anchored text, wrapped only if it is wider than the screen. Returns its rectangle.
    pub fn text(&self, text: &str, at: Vec2, anchor: Vec2, colour: TextColour) -> Rect {
        let width = self.screen.width() - 2.0 * SLICE;
        let rect = place(at, anchor, self.size_of(text, width));
        self.paragraph(text, rect.min, width, colour);
        rect
    }

    /// Paints large gold text, with its top edge centred on a point.
    pub fn heading(&self, text: &str, top: Vec2) {
        let font = FontId::new(HEADING_SCALE * FONT_SIZE, FontFamily::Monospace);
        let mut job = LayoutJob::simple(
            text.into(),
            font,
            Color32::PLACEHOLDER,
            self.screen.width() - 2.0 * SLICE,
        );
        job.halign = egui::Align::Center;
        let galley = self.painter.layout_job(job);
        let outline = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y, Vec2::ONE]
            .map(|side| (side * 2.0, OUTLINE));
        for (offset, colour) in outline
            .into_iter()
            .chain([(Vec2::ZERO, TextColour::Gold.colour())])
        {
            self.painter.galley(
                (top.round() + offset).to_array().into(),
                galley.clone(),
                colour,
            );
        }
    }

    /// Paints light text on a dark backing, readable over any background.
    pub fn caption(&self, text: &str, at: Vec2, anchor: Vec2) {
        let rect = place(
            at,
            anchor,
            self.size_of(text, self.screen.width() - 2.0 * SLICE),
        );
        self.faded(0.7).fill(
            Rect::from_center_size(rect.center(), rect.size() + Vec2::X * 6.0),
            OUTLINE,
        );
        self.text(text, at, anchor, TextColour::Light);
    }

    /// Paints text wrapped to `width`, and returns its height.
    pub fn paragraph(&self, text: &str, top_left: Vec2, width: f32, colour: TextColour) -> f32 {
        self.typed(text, usize::MAX, top_left, width, colour)
    }

    /// Paints the first `letters` of a paragraph, wrapped as the whole will be. Returns the full
    /// height.
    pub fn typed(
        &self,
        text: &str,
        letters: usize,
        top_left: Vec2,
        width: f32,
        colour: TextColour,
    ) -> f32 {
        let galley = self.lay_out(text, letters, width);
        let paint = |offset: Vec2, colour| {
            self.painter.galley(
                (top_left.round() + offset).to_array().into(),
                galley.clone(),
                colour,
            )
        };
        if matches!(
            colour,
            TextColour::Light | TextColour::Gold | TextColour::Dim
        ) {
            for offset in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y, Vec2::ONE] {
                paint(offset, OUTLINE);
            }
        }
        paint(Vec2::ZERO, colour.colour());
        // The plain font is thin, so paint it again one window pixel over for a faux bold.
        if self.settings.picture.plain_font {
            paint(Vec2::X / self.painter.pixels_per_point(), colour.colour());
        }
        let letters = galley
            .rows
            .iter()
            .flat_map(|row| row.glyphs.iter().map(|glyph| (row.pos, glyph)));
        for (icon, (row, glyph)) in text
            .chars()
            .filter(|&letter| letter != '\n')
            .map(icon_of)
            .zip(letters)
        {
            let middle = Vec2::new(
                row.x + glyph.pos.x + glyph.advance_width * ICON_LETTERS as f32 / 2.0,
                row.y + LINE / 2.0,
            );
            if let Some(icon) = icon {
                self.icon(icon, top_left.round() + middle);
            }
        }
        galley.size().y
    }

    /// The text with as much cut from its end as it takes to fit on one line of a width.
    pub fn shortened(&self, text: &str, width: f32) -> String {
        self.clipped(text, Vec2::new(width, LINE))
    }

    /// The text with as much cut from its end as it takes to fit in a box, when wrapped.
    pub fn clipped(&self, text: &str, size: Vec2) -> String {
        let fits = |text: &str| self.size_of(text, size.x).y <= size.y;
        if fits(text) {
            return text.into();
        }
        let cut_at =
            |&end: &usize| format!("{}...", text[..end].trim_end_matches(['.', ',', ' ', '\n']));
        let longest = |ends: Vec<usize>| {
            ends[..ends.partition_point(|end| fits(&cut_at(end)))]
                .last()
                .map(cut_at)
        };
        longest(linebreaks(text).map(|(end, _)| end).collect())
            .or_else(|| longest(text.char_indices().map(|(end, _)| end).collect()))
            .unwrap_or_default()
    }

    fn lay_out(&self, text: &str, letters: usize, width: f32) -> Arc<Galley> {
        // egui would start a line of Japanese with a full stop or a small kana.
        if width.is_finite() && text.chars().any(is_unspaced) {
            let wrapped = wrap(text, width, |line| self.width_of(line));
            return self.lay_out_lines(&wrapped, letters, width);
        }
        self.lay_out_lines(text, letters, width)
    }

    fn lay_out_lines(&self, text: &str, letters: usize, width: f32) -> Arc<Galley> {
        let (shown, hidden) = text.split_at(
            text.char_indices()
                .nth(letters)
                .map_or(text.len(), |(index, _)| index),
        );
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        let font = if self.settings.picture.plain_font {
            FontId::proportional(PLAIN_FONT_SIZE)
        } else {
            FontId::new(FONT_SIZE, FontFamily::Monospace)
        };
        for (part, colour) in [
            (shown, Color32::PLACEHOLDER),
            (hidden, Color32::TRANSPARENT),
        ] {
            let format = egui::TextFormat {
                line_height: Some(LINE),
                ..egui::TextFormat::simple(font.clone(), colour)
            };
            job.append(
                &part.replace(|letter| icon_of(letter).is_some(), &ROOM.to_string()),
                0.0,
                format,
            );
        }
        self.painter.layout_job(job)
    }
}
