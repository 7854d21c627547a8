//! The content's files, read into memory at one moment so that a half-finished edit can't slip in later.

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs::File,
    io::{Cursor, Read},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use bevy::math::UVec2;
use image::{ImageReader, RgbaImage};
use include_dir::{Dir, DirEntry, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::{level::xml, problem::Problem};

const MAX_FILE_BYTES: u64 = 128 << 20;
const MAX_PICTURE_SIDE: u32 = 8192;
pub const FOLDERS: [&str; 2] = ["assets", "maps"];
const TEXT_EXTENSIONS: [&str; 8] = ["tiled-project", "ron", "tmx", "tsx", "tx", "world", "obj", "wgsl"];
const OTHER_EXTENSIONS: [&str; 3] = ["png", "ogg", "ttf"];
/// Files from beyond the content folder are named by this and their absolute path.
const OUTSIDE: &str = "outside";

static EMBEDDED: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/assets"), include_dir!("$CARGO_MANIFEST_DIR/maps")];

/// Where the content comes from.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// A folder holding `assets/` and `maps/`. Without one, the copy inside the program is used.
    pub folder: Option<PathBuf>,
    /// Maps to load besides those of the world.
    pub maps: Vec<PathBuf>,
}

/// Files by their name within the content, such as `maps/home.tmx`. Text is UTF-8 with plain newlines.
#[derive(Clone, Default, PartialEq)]
pub struct Files {
    contents: BTreeMap<String, Arc<Vec<u8>>>,
    /// The names of `Source::maps`.
    pub extra_maps: Vec<String>,
}

impl Files {
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let mut files = Self::default();
        match &source.folder {
            Some(folder) => FOLDERS.iter().try_for_each(|name| files.add_folder(folder, name))?,
            None => FOLDERS.iter().zip(&EMBEDDED).for_each(|(name, dir)| files.add_embedded(name, dir)),
        }
        let folder = source.folder.as_ref().and_then(|folder| folder.canonicalize().ok());
        for map in &source.maps {
            let path = map.canonicalize().map_err(|error| Problem::error(map.display(), error))?;
            let inside = folder.as_ref().and_then(|folder| path.strip_prefix(folder).ok());
            let name = match inside.map(name_of).filter(|name| files.contents.contains_key(name)) {
                Some(name) => name,
                None => files.add_outside(&path)?,
            };
            files.extra_maps.push(name);
        }
        Ok(files)
    }

    pub fn insert(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        let mut bytes = bytes.into();
        if TEXT_EXTENSIONS.contains(&extension(name).as_str()) {
            bytes = decode(&bytes).into_bytes();
        }
        self.contents.insert(name.into(), Arc::new(bytes));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<Vec<u8>>)> {
        self.contents.iter().map(|(name, bytes)| (name.as_str(), bytes))
    }

    /// The files that were read from beyond the content folder.
    pub fn outside(&self) -> impl Iterator<Item = &Path> {
        self.contents.keys().filter_map(|name| name.strip_prefix(OUTSIDE)).map(Path::new)
    }

    pub fn bytes(&self, name: &str) -> Result<&[u8], Problem> {
        let bytes = self.contents.get(name).map(|bytes| bytes.as_slice());
        bytes.ok_or_else(|| Problem::error(shown(name), "the file is missing"))
    }

    pub fn text(&self, name: &str) -> Result<&str, Problem> {
        str::from_utf8(self.bytes(name)?).map_err(|error| Problem::error(shown(name), error))
    }

    pub fn ron<T: DeserializeOwned>(&self, name: &str) -> Result<T, Problem> {
        parse_ron(name, self.text(name)?)
    }

    pub fn picture(&self, name: &str) -> Result<RgbaImage, Problem> {
        decode_picture(shown(name), self.bytes(name)?)
    }

    /// It reads no more than the header.
    pub fn picture_size(&self, name: &str) -> Option<UVec2> {
        ImageReader::with_format(Cursor::new(self.bytes(name).ok()?), image::ImageFormat::Png)
            .into_dimensions()
            .ok()
            .map(UVec2::from)
    }

    /// The names of the files that only one of the two has, or that differ.
    pub fn changes_since<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = &'a str> {
        let gone = before.contents.keys().filter(|name| !self.contents.contains_key(*name));
        self.contents
            .keys()
            .filter(|name| before.contents.get(*name) != self.contents.get(*name))
            .chain(gone)
            .map(String::as_str)
    }

    fn add_folder(&mut self, root: &Path, folder: &str) -> Result<(), Problem> {
        let is_visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        for entry in
            walkdir::WalkDir::new(root.join(folder)).follow_links(true).into_iter().filter_entry(is_visible)
        {
            let entry = entry.map_err(|error| Problem::error(root.join(folder).display(), error))?;
            let name = name_of(entry.path().strip_prefix(root).unwrap_or(entry.path()));
            if entry.file_type().is_file() && is_content(&name) {
                self.insert(&name, read_file(entry.path())?);
            }
        }
        Ok(())
    }

    fn add_embedded(&mut self, folder: &str, dir: &Dir) {
        for entry in dir.entries() {
            let name = name_of(&Path::new(folder).join(entry.path()));
            match entry {
                DirEntry::Dir(dir) => self.add_embedded(folder, dir),
                DirEntry::File(file) if is_content(&name) => self.insert(&name, file.contents()),
                DirEntry::File(_) => {}
            }
        }
    }

    /// Adds a map from anywhere on the disk, with the tilesets, templates and pictures that it names.
    fn add_outside(&mut self, map: &Path) -> Result<String, Problem> {
        let name_outside = |path: &Path| format!("{OUTSIDE}/{}", name_of(path));
        let mut waiting = vec![map.to_owned()];
        while let Some(path) = waiting.pop() {
            let name = name_outside(&path);
            // A file that is missing or broken is reported when the map is read, with the reason it was wanted.
            if self.contents.contains_key(&name) || (path != map && !(path.is_file() && is_content(&name))) {
                continue;
            }
            self.insert(&name, read_file(&path)?);
            let links = self.text(&name).ok().and_then(|text| xml::inspect(text).ok());
            waiting.extend(links.into_iter().flatten().map(|link| path.with_file_name(link.path)));
        }
        Ok(name_outside(map))
    }
}

pub fn is_content(name: &str) -> bool {
    let extension = extension(name);
    TEXT_EXTENSIONS.iter().chain(&OTHER_EXTENSIONS).any(|known| *known == extension)
}

pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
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

/// A file's name as its owner knows it.
pub fn shown(name: &str) -> &str {
    name.strip_prefix(OUTSIDE).unwrap_or(name)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Problem::error(path.display(), error))? as u64 {
        0..=MAX_FILE_BYTES => Ok(bytes),
        _ => Err(Problem::error(path.display(), format!("the file is over {} MB", MAX_FILE_BYTES >> 20))),
    }
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

/// The game's dialect of RON, in which `Some` may be left out.
pub fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES)
}

pub fn parse_ron<T: DeserializeOwned>(file: impl Display, text: &str) -> Result<T, Problem> {
    ron_options().from_str(text).map_err(|error| {
        Problem::error(
            file,
            format!("line {}, column {}: {}", error.span.end.line, error.span.end.col, error.code),
        )
    })
}

pub fn decode_picture(file: impl Display, bytes: &[u8]) -> Result<RgbaImage, Problem> {
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_PICTURE_SIDE), Some(MAX_PICTURE_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), image::ImageFormat::Png);
    reader.limits(limits);
    reader.decode().map(image::DynamicImage::into_rgba8).map_err(|error| {
        Problem::error(
            file,
            format!("not a PNG picture of at most {MAX_PICTURE_SIDE} pixels a side: {error}"),
        )
    })
}
