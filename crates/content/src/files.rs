//! The content's files, read into memory at one moment so that a half-finished edit can't slip in
//! later.

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs::File,
    io::{Cursor, Read},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use bevy_math::UVec2;
use encoding_rs::{Encoding, UTF_8};
use image::{ImageReader, RgbaImage};
use quick_xml::events::Event;
use serde::de::DeserializeOwned;

use crate::{
    file_kinds::describe,
    file_names::{TEXT_EXTENSIONS, is_content, is_hidden},
    problem::Problem,
    ron_text::{LineOrigin, parse_like},
};
pub use crate::{
    file_names::{FOLDERS, extension},
    ron_text::{parse_ron, ron_options},
};

pub(crate) const MAX_FILE_BYTES: u64 = 128 << 20;
pub(crate) const MAX_PICTURE_SIDE: u32 = 8192;
/// The prefix of names of files outside the content folder. Their absolute path follows it.
const OUTSIDE: &str = "outside";

/// The files that are built into the program, each with its name.
pub type BuiltIn = &'static [(&'static str, &'static [u8])];

/// Files by their name within the content, such as `maps/home.tmx`. Text is UTF-8 with plain
/// newlines.
#[derive(Clone, Default, PartialEq)]
pub struct Files {
    contents: BTreeMap<String, Arc<Vec<u8>>>,
    /// The names of the extra maps given in `ContentSource::maps`.
    pub extra_maps: Vec<String>,
    /// The code of the language to show, such as `pt-BR`. Without one, or a translation, it is English.
    pub language: Option<String>,
    /// The name of the mod that is played in place of the built-in game.
    pub adventure: Option<String>,
    /// The names of the mods that change the rules or the maps.
    pub mods: Vec<String>,
    pub conflicts: Vec<Conflict>,
    /// Where each line of a merged file came from.
    origins: BTreeMap<String, Arc<[LineOrigin]>>,
    built_in: BuiltIn,
}

/// Two mods change the same thing, and the later one's change stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub loser: String,
    pub winner: String,
    pub file: String,
    /// The value's keys, joined by dots. `None` for a whole file.
    pub entry: Option<String>,
}

impl Files {
    pub(crate) fn empty(built_in: BuiltIn) -> Self {
        Self {
            built_in,
            ..Self::default()
        }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.contents.contains_key(name)
    }

    pub fn insert(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        let mut bytes = bytes.into();
        if TEXT_EXTENSIONS.contains(&extension(name).as_str()) {
            bytes = decode(&bytes).into_bytes();
        }
        self.share(name, &Arc::new(bytes));
    }

    /// Adds a file of another set, with no copying.
    pub(crate) fn share(&mut self, name: &str, bytes: &Arc<Vec<u8>>) {
        self.origins.remove(name);
        self.contents.insert(name.into(), bytes.clone());
    }

    pub(crate) fn insert_merged(&mut self, name: &str, text: String, origins: Vec<LineOrigin>) {
        self.insert(name, text);
        self.origins.insert(name.into(), origins.into());
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(&str) -> bool) {
        self.contents.retain(|name, _| is_kept(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<Vec<u8>>)> {
        self.contents
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes))
    }

    /// The files that were read from beyond the content folder.
    pub fn outside(&self) -> impl Iterator<Item = &Path> {
        self.contents
            .keys()
            .filter_map(|name| name.strip_prefix(OUTSIDE))
            .map(Path::new)
    }

    pub fn bytes(&self, name: &str) -> Result<&[u8], Problem> {
        let bytes = self.contents.get(name).map(|bytes| bytes.as_slice());
        bytes.ok_or_else(|| Problem::error(shown(name), "the file is missing"))
    }

    pub fn text(&self, name: &str) -> Result<&str, Problem> {
        let bytes = self.bytes(name)?;
        str::from_utf8(bytes).map_err(|_| {
            Problem::error(
                shown(name),
                format!("expected text, found {}", describe(bytes)),
            )
        })
    }

    pub fn ron<T: DeserializeOwned>(&self, name: &str) -> Result<T, Problem> {
        let origins = self.origins.get(name).map_or(&[][..], |origins| origins);
        parse_like(name, self.text(name)?, self.built_in_text(name), origins)
    }

    /// The built-in file of this name, if there is one.
    pub(crate) fn built_in_ron<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        parse_ron(name, self.built_in_text(name)).ok()
    }

    /// Resolves a path written in the file `from` to a file's name. As on Windows, a backslash is a
    /// separator and letter case is ignored.
    pub fn resolve(&self, from: &str, path: &str) -> Option<&str> {
        let path = path.replace('\\', "/");
        let wanted = match Path::new(&path).has_root() {
            true => name_outside(path.as_ref()),
            false => name_of(&Path::new(from).with_file_name(path)),
        };
        let any_case = || {
            self.contents
                .iter()
                .find(|(name, _)| name.to_lowercase() == wanted.to_lowercase())
        };
        self.contents
            .get_key_value(&wanted)
            .or_else(any_case)
            .map(|(name, _)| name.as_str())
    }

    pub fn shared_bytes(&self, name: &str) -> Option<Arc<Vec<u8>>> {
        self.contents.get(name).cloned()
    }

    pub fn picture(&self, name: &str) -> Result<RgbaImage, Problem> {
        decode_picture(shown(name), self.bytes(name)?)
    }

    /// The names of the files that are absent from the built-in content, or differ from it.
    pub fn differing_from_built_in(&self) -> impl Iterator<Item = &str> {
        let built_in: BTreeMap<_, _> = self.built_in.iter().copied().collect();
        self.iter()
            .filter(move |(name, bytes)| built_in.get(name) != Some(&bytes.as_slice()))
            .map(|(name, _)| name)
    }

    /// Whether any file other than the Tiled project differs from the built-in content.
    pub fn is_edited(&self) -> bool {
        self.differing_from_built_in()
            .any(|name| !name.ends_with(".tiled-project"))
    }

    /// The names of the files that were added, changed or removed since `before`.
    pub fn changes_since<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = &'a str> {
        let gone = before
            .contents
            .keys()
            .filter(|name| !self.contents.contains_key(*name));
        self.contents
            .keys()
            .filter(|name| before.contents.get(*name) != self.contents.get(*name))
            .chain(gone)
            .map(String::as_str)
    }

    fn built_in_text(&self, name: &str) -> &'static str {
        let file = self.built_in.iter().find(|(known, _)| *known == name);
        file.and_then(|(_, bytes)| str::from_utf8(bytes).ok())
            .unwrap_or_default()
    }
}

pub(crate) fn name_outside(path: &Path) -> String {
    format!("{OUTSIDE}/{}", name_of(path))
}

/// A path as a name in `Files`: with forward slashes, and without `.` or `..`.
pub fn name_of(path: &Path) -> String {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_string_lossy()),
            Component::ParentDir => _ = parts.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    parts.join("/")
}

/// A file's name for messages, without the `OUTSIDE` prefix.
pub fn shown(name: &str) -> &str {
    name.strip_prefix(OUTSIDE).unwrap_or(name)
}

/// The content files in a folder, at any depth.
pub(crate) fn content_paths(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let mut paths = Vec::new();
    let all = walkdir::WalkDir::new(folder).follow_links(true).into_iter();
    for entry in all.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_content(entry.path()) => {
                paths.push(entry.into_path())
            }
            Ok(_) => {}
            // Editors' lock files are broken symlinks, which fail before any filter sees them.
            Err(error)
                if error
                    .path()
                    .is_some_and(|path| is_hidden(path) || !is_content(path) && !path.is_dir()) => {
            }
            Err(error) => return Err(Problem::error(folder.display(), error)),
        }
    }
    Ok(paths)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Problem::error(path.display(), error))? as u64 {
        0..=MAX_FILE_BYTES => Ok(bytes),
        _ => Err(Problem::error(
            path.display(),
            format!("the file is over {} MB", MAX_FILE_BYTES >> 20),
        )),
    }
}

/// Decodes text and normalises its newlines. It is read as UTF-8 unless a byte order mark or an XML
/// declaration names another encoding.
pub fn decode(bytes: &[u8]) -> String {
    let declared = quick_xml::Reader::from_reader(bytes)
        .read_event()
        .ok()
        .and_then(|first| match first {
            Event::Decl(declaration) => Encoding::for_label(&declaration.encoding()?.ok()?),
            _ => None,
        });
    // A text that has been decoded once still has its old declaration.
    let encoding = declared
        .filter(|_| str::from_utf8(bytes).is_err())
        .map_or(UTF_8, Encoding::output_encoding);
    encoding
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// An image's dimensions, read from its header alone.
pub fn picture_size(bytes: &[u8]) -> Option<UVec2> {
    ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .ok()?
        .into_dimensions()
        .ok()
        .map(UVec2::from)
}

pub fn decode_picture(file: impl Display, bytes: &[u8]) -> Result<RgbaImage, Problem> {
    let Ok(format) = image::guess_format(bytes) else {
        return Err(Problem::error(
            file,
            format!(
                "expected a picture, such as a PNG, found {}",
                describe(bytes)
            ),
        ));
    };
    if let Some(UVec2 { x, y }) =
        picture_size(bytes).filter(|size| size.max_element() > MAX_PICTURE_SIDE)
    {
        let cause = format!(
            "expected a picture of at most {MAX_PICTURE_SIDE} pixels a side, found one of {x} by {y}"
        );
        return Err(Problem::error(file, cause));
    }
    let picture = ImageReader::with_format(Cursor::new(bytes), format).decode();
    picture
        .map(image::DynamicImage::into_rgba8)
        .map_err(|error| Problem::error(file, format!("the picture can't be read: {error}")))
}

pub fn encode_png(picture: &RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .expect("it is written to memory");
    png.into_inner()
}
