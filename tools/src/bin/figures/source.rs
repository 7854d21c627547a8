//! Reads a sprite source: commands, some with indented rows below them, and `//` comments.
//!
//! | Command | Meaning |
//! |---|---|
//! | `size W H` | The size of a frame. |
//! | `feet X Y` | The point that stands on the ground, if not the bottom middle. |
//! | `tiled` | Also save the first frame for Tiled. |
//! | `outline own`, `none` or a letter | How the grids that follow are outlined. |
//! | `seamless` | In the clips that follow, no layer's outline crosses another layer. |
//! | `grid NAME...` | Grids side by side, in the letters of `colours.key`, with `.` for clear. |
//! | `still NAME...` | The same, and each is also a still clip, centred in the frame. |
//! | `clip NAME MS [once]` | One frame a row, as layers from back to front: see [`layer`]. |
//! | `dye FROM TO` | In the grids that follow, each letter of `FROM` stands for its fellow in `TO`. |
//! | `like NAME` | Obey the source `NAME` too, with the grids above in place of their namesakes in it. |

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    mem::take,
};

use anyhow::{Context, bail, ensure};
use archipelago_tools::{commands, in_repository, picture::Picture, sheet::Sheet};

use crate::{
    key::{Key, Outline},
    layer::{self, Grids},
};

pub const FOLDER: &str = "tools/sprites";

pub struct Source<'a> {
    key: &'a Key,
    size: (i32, i32),
    outline: Outline,
    for_tiled: bool,
    seamless: bool,
    dyes: BTreeMap<char, char>,
    grids: Grids,
    /// The same grids without their outlines.
    fills: Grids,
    /// The grids to leave out of the source that this one is like.
    replaced: BTreeSet<String>,
    sheet: Sheet,
}

impl<'a> Source<'a> {
    pub fn read(text: &str, key: &'a Key) -> anyhow::Result<Self> {
        let mut source = Self {
            key,
            size: (0, 0),
            outline: Outline::None,
            for_tiled: false,
            seamless: false,
            dyes: BTreeMap::new(),
            grids: Grids::new(),
            fills: Grids::new(),
            replaced: BTreeSet::new(),
            sheet: Sheet::default(),
        };
        source.obey_all(text)?;
        Ok(source)
    }

    pub fn save(self, name: &str) -> anyhow::Result<()> {
        if self.for_tiled {
            self.sheet.save_for_tiled(name, 0)?;
        }
        self.sheet.save(name)
    }

    fn obey_all(&mut self, text: &str) -> anyhow::Result<()> {
        commands::for_each(text, |command, rows| self.obey(command, rows))
    }

    fn obey(&mut self, command: &[&str], rows: &[Vec<&str>]) -> anyhow::Result<()> {
        match *command {
            [] => ensure!(rows.is_empty(), "these rows belong to no command"),
            ["size", width, height] => {
                self.size = (width.parse::<u16>()?.into(), height.parse::<u16>()?.into())
            }
            ["feet", x, y] => self.sheet = take(&mut self.sheet).feet(x.parse()?, y.parse()?),
            ["tiled"] => self.for_tiled = true,
            ["seamless"] => self.seamless = true,
            ["outline", "none"] => self.outline = Outline::None,
            ["outline", "own"] => self.outline = Outline::Own,
            ["outline", letter] => self.outline = Outline::Plain(self.key.colour(letter.parse()?)?),
            ["grid", ref names @ ..] => self.add_grids(names, rows)?,
            ["still", ref names @ ..] => {
                self.add_grids(names, rows)?;
                for name in names {
                    self.add_clip(name, &[vec![name]], 0, false)?;
                }
            }
            ["clip", name, ms] => self.add_clip(name, rows, ms.parse()?, false)?,
            ["clip", name, ms, "once"] => self.add_clip(name, rows, ms.parse()?, true)?,
            ["dye", from, to] => {
                ensure!(from.len() == to.len(), "{from} and {to} differ in length");
                self.dyes = from.chars().zip(to.chars()).collect();
            }
            ["like", name] => self.follow(name).with_context(|| format!("{name}.txt"))?,
            _ => bail!("cannot read `{}`", command.join(" ")),
        }
        Ok(())
    }

    fn follow(&mut self, name: &str) -> anyhow::Result<()> {
        self.replaced = self.grids.keys().cloned().collect();
        self.obey_all(&fs::read_to_string(
            in_repository(FOLDER).join(format!("{name}.txt")),
        )?)
    }

    fn add_grids(&mut self, names: &[&str], rows: &[Vec<&str>]) -> anyhow::Result<()> {
        ensure!(
            rows.iter().all(|row| row.len() == names.len()),
            "expected {} grids a row",
            names.len()
        );
        let dye = |letter| self.dyes.get(&letter).copied().unwrap_or(letter);
        for (i, &name) in names
            .iter()
            .enumerate()
            .filter(|&(_, &name)| !self.replaced.contains(name))
        {
            let grid: Vec<String> = rows
                .iter()
                .map(|row| row[i].chars().map(dye).collect())
                .collect();
            let picture = self
                .key
                .paint(&grid, self.outline)
                .with_context(|| format!("grid {name}"))?;
            ensure!(
                self.grids.insert(name.into(), picture).is_none(),
                "two grids are named {name}"
            );
            self.fills
                .insert(name.into(), self.key.paint(&grid, Outline::None)?);
        }
        Ok(())
    }

    fn add_clip(
        &mut self,
        name: &str,
        rows: &[Vec<&str>],
        ms: u32,
        once: bool,
    ) -> anyhow::Result<()> {
        ensure!(!rows.is_empty(), "{name} has no frames");
        let frames = rows
            .iter()
            .map(|layers| self.frame(layers))
            .collect::<anyhow::Result<_>>()?;
        self.sheet = take(&mut self.sheet).clip(name, frames, ms, once);
        Ok(())
    }

    fn frame(&self, layers: &[&str]) -> anyhow::Result<Picture> {
        let mut frame = Picture::new(self.size.0, self.size.1);
        for layer in layers {
            layer::draw(&mut frame, layer, &self.grids)?;
        }
        if self.seamless {
            for layer in layers {
                layer::draw(&mut frame, layer, &self.fills)?;
            }
        }
        Ok(frame)
    }
}
