//! Reads the font's text grids. The source file opens with a description of its format.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use archipelago_tools::commands;

use crate::glyph::Glyph;

pub struct Typeface {
    /// Shown for a character that the font lacks.
    pub missing: Glyph,
    pub characters: BTreeMap<char, Glyph>,
}

type Glyphs = BTreeMap<String, Glyph>;

pub fn read(text: &str) -> anyhow::Result<Typeface> {
    let mut glyphs = Glyphs::new();
    commands::for_each(text, |command, rows| obey(&mut glyphs, command, rows))?;
    let missing = glyphs
        .remove("notdef")
        .context("no glyph is named notdef")?;
    let characters = glyphs
        .into_iter()
        .filter_map(|(name, glyph)| Some((character(&name)?, glyph)));
    Ok(Typeface {
        missing,
        characters: characters.collect(),
    })
}

fn obey(glyphs: &mut Glyphs, command: &[&str], rows: &[Vec<&str>]) -> anyhow::Result<()> {
    match command {
        [] => {}
        ["glyphs", names @ ..] => {
            ensure!(
                rows.iter().all(|row| row.len() == names.len()),
                "expected {} grids",
                names.len()
            );
            for (i, name) in names.iter().enumerate() {
                let grid: Vec<_> = rows.iter().map(|row| row[i]).collect();
                glyphs.insert(name.to_string(), Glyph::from_rows(&grid));
            }
        }
        ["accent", mark, accented, plain] => {
            ensure!(
                accented.chars().count() == plain.chars().count(),
                "the two words differ in length"
            );
            for (accented, plain) in accented.chars().zip(plain.chars()) {
                let letter = glyphs
                    .get(&plain.to_string())
                    .with_context(|| format!("no letter {plain}"))?;
                let even = glyphs
                    .get(&format!("{mark}_even"))
                    .filter(|_| letter.width % 2 == 0);
                let mark = even
                    .or(glyphs.get(*mark))
                    .with_context(|| format!("no mark {mark}"))?;
                glyphs.insert(accented.to_string(), letter.accented(mark));
            }
        }
        _ => bail!("cannot read `{}`", command.join(" ")),
    }
    Ok(())
}

fn character(name: &str) -> Option<char> {
    match name.strip_prefix("U+") {
        Some(code) => char::from_u32(u32::from_str_radix(code, 16).ok()?),
        None => name.parse().ok(),
    }
}
