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
        ["same", made, plain] => {
            for (made, plain) in pairs(made, plain)? {
                glyphs.insert(made.to_string(), letter(glyphs, plain)?.clone());
            }
        }
        ["accent", mark, made, plain] => {
            for (made, plain) in pairs(made, plain)? {
                let short = glyphs.get(&format!("{plain}_short"));
                let letter = short.unwrap_or(letter(glyphs, plain)?);
                let glyph = letter.accented(mark_for(glyphs, mark, letter)?);
                glyphs.insert(made.to_string(), glyph);
            }
        }
        ["below", mark, made, plain] => {
            for (made, plain) in pairs(made, plain)? {
                let letter = letter(glyphs, plain)?;
                let glyph = letter.with_below(mark_for(glyphs, mark, letter)?);
                glyphs.insert(made.to_string(), glyph);
            }
        }
        _ => bail!("cannot read `{}`", command.join(" ")),
    }
    Ok(())
}

/// Each letter to make, with the letter to make it from.
fn pairs(made: &str, plain: &str) -> anyhow::Result<Vec<(char, char)>> {
    ensure!(
        made.chars().count() == plain.chars().count(),
        "the two words differ in length"
    );
    Ok(made.chars().zip(plain.chars()).collect())
}

fn letter(glyphs: &Glyphs, name: char) -> anyhow::Result<&Glyph> {
    glyphs
        .get(&name.to_string())
        .with_context(|| format!("no letter {name}"))
}

/// The form of a mark that suits the width of `letter`.
fn mark_for<'a>(glyphs: &'a Glyphs, name: &str, letter: &Glyph) -> anyhow::Result<&'a Glyph> {
    glyphs
        .get(&format!("{name}_even"))
        .filter(|_| letter.width % 2 == 0)
        .or(glyphs.get(name))
        .with_context(|| format!("no mark {name}"))
}

fn character(name: &str) -> Option<char> {
    match name.strip_prefix("U+") {
        Some(code) => char::from_u32(u32::from_str_radix(code, 16).ok()?),
        None => name.parse().ok(),
    }
}
