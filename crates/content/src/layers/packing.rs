//! Makes a mod of what an edited copy of the game changes.

use std::path::Path;

use super::{
    COMPLETED, MANIFEST, MOD_PICTURE, Mod, archive, diffing::diff, is_lent, is_shader,
    merging::merge_two, ron_tree::root,
};
use crate::{
    Content, ContentSource, Files, Problem, Problems,
    files::{decode, extension, read_file},
    level::{additions, world},
    sheets::clip_pictures,
};

/// The zip of a folder's changes to the built-in game. A folder that is a mod already goes in whole.
pub fn pack(folder: &Path, built_in: &ContentSource) -> Result<Vec<u8>, Problems> {
    let layer = Mod::read(folder)?;
    let base = Files::read(built_in)?;
    let mut manifest = read_file(&folder.join(MANIFEST))
        .map(|bytes| decode(&bytes))
        .ok();
    let mut packed = Files::default();

    let is_a_copy = layer.files.contains(world::FILE)
        && base.iter().all(|(name, _)| {
            !name.starts_with("assets/data/") || is_lent(name) || layer.files.contains(name)
        });
    if is_a_copy {
        let edited = Content::load(&ContentSource {
            folder: Some(folder.into()),
            ..built_in.clone()
        })?;
        let packer = Packer {
            base: &base,
            own: &layer.files,
            edited: &edited,
            is_adventure: layer.manifest.adventure,
        };
        packer.add_changes(&mut packed)?;
        if let removed @ [_, ..] = &packer.removed_maps()?[..] {
            manifest = Some(with_removals(manifest.as_deref(), removed)?);
        }
    } else {
        let mut source = built_in.clone();
        source.mods.push(folder.into());
        Content::load(&source)?;
        packed = layer.files.clone();
    }
    if packed.iter().next().is_none()
        && !layer.manifest.adventure
        && manifest
            .as_deref()
            .is_none_or(|text| !text.contains("removes"))
    {
        return Err(Problem::error(folder.display(), "it changes nothing in the game").into());
    }

    if let Some(manifest) = manifest {
        packed.insert(MANIFEST, manifest);
    }
    if let Some(picture) = layer.picture {
        packed.insert(MOD_PICTURE, picture);
    }
    Ok(archive::write(&packed).map_err(|error| Problem::error(folder.display(), error))?)
}

struct Packer<'a> {
    base: &'a Files,
    own: &'a Files,
    edited: &'a Content,
    is_adventure: bool,
}

impl Packer<'_> {
    fn add_changes(&self, packed: &mut Files) -> Result<(), Problem> {
        let mut by_clip = Vec::new();
        for (id, _) in self.edited.sheets.iter().filter(|_| !self.is_adventure) {
            if clip_pictures::pack_changes(id.as_str(), self.base, self.own, packed) {
                by_clip.extend([
                    format!("assets/sprites/{id}.png"),
                    format!("assets/sprites/{id}.ron"),
                ]);
            }
        }

        for (name, bytes) in self.own.iter() {
            let below = self
                .base
                .bytes(name)
                .ok()
                .filter(|_| !self.is_adventure || is_lent(name));
            let is_patched = below.is_some() && (!self.is_adventure || COMPLETED.contains(&name));
            match extension(name).as_str() {
                _ if is_shader(name)
                    || below == Some(bytes)
                    || by_clip.iter().any(|done| done == name) => {}
                "tiled-project" => {}
                "ron" if is_patched => {
                    // The game has completed these, so a key that they lack isn't a removal.
                    let after = if COMPLETED.contains(&name) {
                        &self.edited.files
                    } else {
                        self.own
                    };
                    if let Some(patch) = diff(value_of(self.base, name)?, value_of(after, name)?, 0)
                    {
                        packed.insert(name, patch + "\n");
                    }
                }
                "world" if is_patched => {
                    let changes = world::changes(self.base.text(name)?, self.own.text(name)?);
                    if let Some(changes) = changes.map_err(|cause| Problem::error(name, cause))? {
                        packed.insert(name, changes);
                    }
                }
                "tmx"
                    if is_patched
                        && let Some(added) = additions::extract(name, self.base, self.edited) =>
                {
                    if let Some(map) = added {
                        packed.insert(&additions::name_in_mod(name), map);
                    }
                }
                _ => packed.share(name, bytes),
            }
        }
        Ok(())
    }

    /// The built-in islands that the copy's world no longer lists.
    fn removed_maps(&self) -> Result<Vec<String>, Problem> {
        let own = world::maps_of_world(&self.edited.files)?;
        let maps = world::maps_of_world(self.base)?
            .into_iter()
            .map(|(file, _)| file);
        Ok(maps
            .filter(|file| !self.is_adventure && own.iter().all(|(kept, _)| kept != file))
            .collect())
    }
}

fn value_of<'a>(files: &'a Files, name: &str) -> Result<&'a str, Problem> {
    root(files.text(name)?).map_err(|error| Problem::error(name, error))
}

fn with_removals(manifest: Option<&str>, removed: &[String]) -> Result<String, Problem> {
    let removals = format!("(removes: Append({removed:?}))");
    Ok(merge_two(MANIFEST, manifest.unwrap_or("()"), &removals)?.text)
}
