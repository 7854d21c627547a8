//! Lays each layer's files over those below.

use std::collections::BTreeMap;

use super::{
    COMPLETED, Mod, is_lent, is_shader,
    merging::{RonLayer, merge, merge_two},
};
use crate::{
    Files, Problem,
    files::{Conflict, extension},
    language::merge_translations,
    level::{additions, world},
    sheets::{self, clip_pictures},
};

/// Completes a whole game with the interface's words, the tuning and the assets that it lacks.
pub fn lend_built_in(game: &mut Files, built_in: &Files) -> Result<(), Problem> {
    game.retain(|name| !is_shader(name));
    for sheet in sheets::DRAWN_BY_NAME {
        if let Some(patch) = clip_pictures::lend(sheet, built_in, game) {
            let name = format!("assets/sprites/{sheet}.ron");
            let merged = merge_two(&name, game.text(&name)?, &patch)?;
            game.insert_merged(&name, merged.text, merged.origins);
        }
    }
    for (name, bytes) in built_in.iter().filter(|(name, _)| is_lent(name)) {
        match game.bytes(name) {
            Err(_) => game.share(name, bytes),
            Ok(own) if own == bytes.as_slice() => {}
            Ok(_) if COMPLETED.contains(&name) => {
                let merged = merge_two(name, built_in.text(name)?, game.text(name)?)?;
                game.insert_merged(name, merged.text, merged.origins);
            }
            // One that can't be read is left for `check` to report.
            Ok(_) if extension(name) == "po" => {
                if let Ok(merged) = merge_translations(name, built_in.text(name)?, game.text(name)?)
                {
                    game.insert(name, merged);
                }
            }
            Ok(_) => {}
        }
    }
    Ok(())
}

/// Lays mods over a game, in order. It notes each conflict between two of them in the files.
pub fn lay_mods(game: &mut Files, mods: &[Mod]) -> Result<(), Problem> {
    let mut stack = ModStack {
        game,
        mods,
        patches: BTreeMap::new(),
        owners: BTreeMap::new(),
    };
    for index in 0..mods.len() {
        stack.lay(index)?;
    }
    for (name, patches) in std::mem::take(&mut stack.patches) {
        stack.patch(&name, &patches)?;
    }
    game.mods.extend(
        mods.iter()
            .filter(|layer| layer.changes_play())
            .map(|layer| layer.manifest.name.clone()),
    );
    Ok(())
}

struct ModStack<'a> {
    game: &'a mut Files,
    mods: &'a [Mod],
    /// For each RON file, the mods that have it, each with its text.
    patches: BTreeMap<String, Vec<(usize, &'a str)>>,
    /// The mod that last replaced or removed each other file.
    owners: BTreeMap<String, usize>,
}

impl ModStack<'_> {
    fn lay(&mut self, index: usize) -> Result<(), Problem> {
        let layer = &self.mods[index];
        let in_mod =
            |name: &str, problem: Problem| Problem::error(layer.shown(name), problem.message);

        for removed in &layer.manifest.removes {
            if let Some(name) = self
                .game
                .resolve("", removed)
                .filter(|name| !is_shader(name))
                .map(String::from)
            {
                self.take_over(&name, index);
                self.patches.remove(&name);
                world::remove_map(&name, self.game)?;
                self.game.retain(|other| other != name);
            }
        }

        for (own_name, bytes) in layer.files.iter() {
            let name = self
                .game
                .resolve("", own_name)
                .unwrap_or(own_name)
                .to_owned();
            let text = || {
                layer
                    .files
                    .text(own_name)
                    .map_err(|problem| in_mod(own_name, problem))
            };
            match extension(&name).as_str() {
                _ if is_shader(&name) => {}
                "tiled-project" => {}
                "ron" => self.patches.entry(name).or_default().push((index, text()?)),
                "world" if name == world::FILE => {
                    let merged = world::merge(self.game.text(&name)?, text()?);
                    self.game.insert(
                        &name,
                        merged.map_err(|cause| Problem::error(layer.shown(own_name), cause))?,
                    );
                }
                "po" => {
                    let below = self.game.text(&name).unwrap_or_default();
                    self.game.insert(
                        &name,
                        merge_translations(&layer.shown(own_name), below, text()?)?,
                    );
                }
                _ if let Some(numbered) =
                    additions::name_in_game(own_name, &layer.manifest.name) =>
                {
                    self.take_over(&numbered, index);
                    self.game.share(&numbered, bytes);
                }
                _ if self
                    .game
                    .bytes(&name)
                    .is_ok_and(|below| below == bytes.as_slice()) => {}
                _ => {
                    self.take_over(&name, index);
                    self.game.share(&name, bytes);
                }
            }
        }
        Ok(())
    }

    fn take_over(&mut self, name: &str, index: usize) {
        if let Some(lower) = self.owners.insert(name.into(), index) {
            self.note_conflict(lower, index, name, None);
        }
    }

    fn patch(&mut self, name: &str, patches: &[(usize, &str)]) -> Result<(), Problem> {
        let below = self.game.text(name).ok().map(|text| RonLayer {
            file: name.into(),
            text,
        });
        let first_mod = usize::from(below.is_some());
        let above = patches.iter().map(|&(index, text)| RonLayer {
            file: self.mods[index].shown(name),
            text,
        });
        let merged = merge(&Vec::from_iter(below.into_iter().chain(above)))?;

        for change in merged
            .overrides
            .iter()
            .filter(|change| change.lower >= first_mod)
        {
            let mod_of = |layer: usize| patches[layer - first_mod].0;
            self.note_conflict(
                mod_of(change.lower),
                mod_of(change.upper),
                name,
                Some(&change.path),
            );
        }
        self.game.insert_merged(name, merged.text, merged.origins);
        Ok(())
    }

    fn note_conflict(&mut self, lower: usize, upper: usize, file: &str, entry: Option<&str>) {
        if lower != upper {
            self.game.conflicts.push(Conflict {
                loser: self.mods[lower].manifest.name.clone(),
                winner: self.mods[upper].manifest.name.clone(),
                file: file.into(),
                entry: entry.map(Into::into),
            });
        }
    }
}
