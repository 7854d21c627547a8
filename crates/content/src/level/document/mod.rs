//! Tiled's maps, tilesets and templates, in every form that Tiled itself reads.
//!
//! The `tiled` crate reads only the XML that today's Tiled writes, and panics or exhausts memory on
//! some of the rest. So each file is first read into a tree, checked against the limits, rewritten
//! into that form, and only then handed over.

mod attributes;
mod element;
mod json;
mod layers;
mod properties;
mod tile_data;
mod tilesets;

use std::{collections::BTreeMap, sync::Arc};

pub(super) use self::element::Element;
pub use self::element::attribute;
use crate::{Files, Problem, Problems, file_kinds::describe, files::shown};

pub const MAX_SIDE: u64 = 1024;
/// A map names a template, which names a tileset. Anything deeper is a loop.
const MAX_LINK_DEPTH: usize = 4;

/// Image files' bytes, keyed by the names that the rewritten files use for them.
pub type Pictures = BTreeMap<String, Arc<Vec<u8>>>;

/// A Tiled file and all the files that it links to, normalised for the `tiled` crate.
#[derive(Default)]
pub struct Documents {
    pub texts: BTreeMap<String, Vec<u8>>,
    pub pictures: Pictures,
    pub warnings: Problems,
}

/// The context for rewriting one file, which collects its results and warnings.
struct Rewriter<'a> {
    files: &'a Files,
    name: &'a str,
    depth: usize,
    documents: &'a mut Documents,
}

impl Documents {
    /// Reads and normalises a file and its links. `kind` is `map` or `tileset`.
    pub fn read(files: &Files, name: &str, kind: &str) -> Result<Self, Problem> {
        let mut documents = Self::default();
        documents.add(files, name, kind, 0)?;
        Ok(documents)
    }

    fn add(&mut self, files: &Files, name: &str, kind: &str, depth: usize) -> Result<(), Problem> {
        if self.texts.contains_key(name) {
            return Ok(());
        }
        let error = |cause: String| Problem::error(shown(name), cause);
        if depth == MAX_LINK_DEPTH {
            return Err(error(
                "it refers to itself, directly or through other files".into(),
            ));
        }
        let mut root = parse(files.bytes(name)?, kind).map_err(error)?;
        if root.name != kind {
            return Err(error(format!(
                "expected a Tiled {kind}, found a `{}`",
                root.name
            )));
        }
        let mut rewriter = Rewriter {
            files,
            name,
            depth,
            documents: self,
        };
        attributes::rewrite(&mut root, &mut rewriter);
        properties::rewrite(&mut root, &mut rewriter);
        match kind {
            "tileset" => tilesets::rewrite(&mut root, &mut rewriter)?,
            _ => layers::rewrite(&mut root, &mut rewriter)?,
        }
        self.texts.insert(name.into(), root.to_xml());
        Ok(())
    }
}

impl Rewriter<'_> {
    fn error(&self, element: &Element, cause: impl AsRef<str>) -> Problem {
        Problem::error(shown(self.name), element.locate(cause.as_ref()))
    }

    fn warn(&mut self, element: &Element, cause: impl AsRef<str>) {
        // Cap the warnings, since a generated map may repeat one mistake in every object.
        const MAX_WARNINGS: usize = 100;
        if self.documents.warnings.0.len() < MAX_WARNINGS {
            self.documents.warnings.push(Problem::warning(
                shown(self.name),
                element.locate(cause.as_ref()),
            ));
        }
    }

    /// Rewrites the file that an attribute names, and points the attribute at the result. Returns
    /// whether there is such a file.
    fn follow(&mut self, element: &mut Element, key: &str, kind: &str) -> Result<bool, Problem> {
        let Some(linked) = element
            .get(key)
            .and_then(|path| self.files.resolve(self.name, path))
        else {
            return Ok(false);
        };
        self.documents
            .add(self.files, linked, kind, self.depth + 1)?;
        element.set(key, format!("/{linked}"));
        Ok(true)
    }
}

fn parse(bytes: &[u8], kind: &str) -> Result<Element, String> {
    match str::from_utf8(bytes).map(|text| (text, text.trim_start().chars().next())) {
        Ok((text, Some('<'))) => Element::parse(text),
        Ok((text, Some('{'))) => json::parse(text, kind),
        _ => Err(format!(
            "expected a Tiled {kind}, found {}",
            describe(bytes)
        )),
    }
}

/// The paths that a Tiled file links to. A file that can't be parsed gives none.
pub fn links_in(text: &str) -> Vec<String> {
    let mut links = Vec::new();
    if let Ok(mut root) = parse(text.as_bytes(), "map") {
        root.visit(&mut |element| {
            links.extend(
                ["source", "template"]
                    .iter()
                    .filter_map(|key| element.get(key))
                    .map(String::from),
            );
        });
    }
    links.retain(|link| !link.is_empty());
    links.sort();
    links.dedup();
    links
}

/// Refuses XML that is malformed or nested too deeply.
pub fn check_xml(text: &str) -> Result<(), String> {
    Element::parse(text).map(drop)
}
