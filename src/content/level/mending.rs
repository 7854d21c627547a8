//! Rewrites what Tiled accepts and the `tiled` crate refuses or misreads.

use std::{io, path::Path};

use bevy::math::UVec2;
use quick_xml::{
    Reader, Writer,
    events::{BytesStart, Event},
};

use super::xml::attribute;
use crate::content::{Files, files::name_of};

/// The file must have passed `xml::inspect`.
pub(super) fn mend(name: &str, files: &Files) -> io::Result<Vec<u8>> {
    let text = files.text(name).map_err(io::Error::other)?;
    let (mut reader, mut writer) = (Reader::from_str(text), Writer::new(Vec::with_capacity(text.len())));
    reader.config_mut().expand_empty_elements = true;
    let size_of = |image: &BytesStart| {
        files.picture_size(&name_of(&Path::new(name).with_file_name(attribute(image, "source")?)))
    };
    loop {
        let element = match reader.read_event().map_err(io::Error::other)? {
            Event::Eof => return Ok(writer.into_inner()),
            Event::Start(element) => element,
            other => {
                writer.write_event(other)?;
                continue;
            }
        };
        let changes = match element.name().as_ref() {
            // Tiled goes by the picture, and old files don't give its size at all.
            b"image" if let Some(size) = size_of(&element) => {
                vec![("width", size.x.to_string()), ("height", size.y.to_string())]
            }
            // The crate would take this one's end tag for the map's.
            b"tileset" if attribute(&element, "source").is_some() => {
                reader.read_to_end(element.name()).map_err(io::Error::other)?;
                writer.write_event(Event::Empty(element))?;
                continue;
            }
            b"tileset" => counts(&element, sheet_of(reader.clone()).and_then(|image| size_of(&image))),
            // Under this name, a template's class would win over the object's own.
            b"object" if let Some(class) = attribute(&element, "class") => vec![("type", class)],
            b"property" if attribute(&element, "value").is_some_and(|value| value.is_empty()) => {
                vec![("type", "string".into())]
            }
            _ => Vec::new(),
        };
        writer.write_event(Event::Start(changed(element, &changes)))?;
    }
}

/// The picture that the tileset which has just been opened is cut from, unless it is a collection.
fn sheet_of<'a>(mut reader: Reader<&'a [u8]>) -> Option<BytesStart<'a>> {
    loop {
        match reader.read_event().ok()? {
            Event::Start(element) if element.name().as_ref() == b"image" => return Some(element),
            Event::Start(element) => _ = reader.read_to_end(element.name()).ok()?,
            Event::End(_) | Event::Eof => return None,
            _ => {}
        }
    }
}

fn counts(tileset: &BytesStart, sheet: Option<UVec2>) -> Vec<(&'static str, String)> {
    let number = |name| attribute(tileset, name).and_then(|text| text.parse().ok()).unwrap_or(0u32);
    let Some(sheet) = sheet else {
        return vec![("tilecount", number("tilecount").to_string()), ("columns", "0".into())];
    };
    let pitch =
        (UVec2::new(number("tilewidth"), number("tileheight")) + number("spacing")).max(UVec2::splat(4));
    let tiles = (sheet + number("spacing")).saturating_sub(UVec2::splat(number("margin"))) / pitch;
    vec![
        ("tilecount", tiles.element_product().max(number("tilecount")).to_string()),
        ("columns", tiles.x.to_string()),
    ]
}

fn changed<'a>(element: BytesStart<'a>, changes: &[(&str, String)]) -> BytesStart<'a> {
    if changes.is_empty() {
        return element;
    }
    let is_kept = |key: &[u8]| changes.iter().all(|(changed, _)| changed.as_bytes() != key);
    let mut mended = element.to_owned();
    mended.clear_attributes();
    for kept in element.attributes().flatten().filter(|attribute| is_kept(attribute.key.as_ref())) {
        let key = String::from_utf8_lossy(kept.key.as_ref());
        mended.push_attribute((&*key, &*attribute(&element, &key).unwrap_or_default()));
    }
    mended.with_attributes(changes.iter().map(|(key, value)| (*key, value.as_str())))
}
