//! The colour key: which letter of a grid stands for which colour of the palette.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use archipelago_tools::{
    palette::{CLEAR, Colour, RAMPS},
    picture::Picture,
};

#[derive(Clone, Copy)]
pub enum Outline {
    None,
    /// The dark colour that the key pairs with the pixel beside it.
    Own,
    Plain(Colour),
}

#[derive(Clone, Copy)]
struct Paint {
    colour: Colour,
    outline_letter: char,
}

pub struct Key(BTreeMap<char, Paint>);

impl Key {
    pub fn read(text: &str) -> anyhow::Result<Self> {
        let mut paints = BTreeMap::new();
        for line in text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with("//"))
        {
            let [name, letters, outline] = Vec::from_iter(line.split_whitespace())[..] else {
                bail!("cannot read `{line}`");
            };
            let ramp = RAMPS.iter().find(|(known, _)| *known == name);
            let (_, colours) =
                ramp.with_context(|| format!("the palette has no ramp named {name}"))?;
            let outline_letter = outline.parse()?;
            ensure!(
                letters.chars().count() == colours.len(),
                "{name} has {} colours",
                colours.len()
            );
            paints.extend(letters.chars().zip(colours.iter().map(|&colour| Paint {
                colour,
                outline_letter,
            })));
        }
        Ok(Self(paints))
    }

    pub fn colour(&self, letter: char) -> anyhow::Result<Colour> {
        Ok(self.look_up(letter)?.colour)
    }

    /// Paints a grid with a margin of one pixel, which holds its outline.
    pub fn paint(&self, rows: &[String], outline: Outline) -> anyhow::Result<Picture> {
        let width = rows.first().context("the grid has no rows")?.len();
        ensure!(
            rows.iter().all(|row| row.len() == width),
            "the rows differ in length"
        );
        let mut fill = Picture::new(width as i32 + 2, rows.len() as i32 + 2);
        let mut picture = fill.clone();
        for (row, y) in rows.iter().zip(1..) {
            for (letter, x) in row.chars().zip(1..).filter(|&(letter, _)| letter != '.') {
                let paint = self.look_up(letter)?;
                let edge = match outline {
                    Outline::None => CLEAR,
                    Outline::Own => self.colour(paint.outline_letter)?,
                    Outline::Plain(colour) => colour,
                };
                fill.put(x, y, paint.colour);
                for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    picture.put(x + dx, y + dy, edge);
                }
            }
        }
        picture.stamp(&fill, 0, 0);
        Ok(picture)
    }

    fn look_up(&self, letter: char) -> anyhow::Result<Paint> {
        self.0
            .get(&letter)
            .copied()
            .with_context(|| format!("`{letter}` is not in the colour key"))
    }
}
