//! Swaps tile layers in the text of a map, leaving every other byte as the designer saved it.

use std::{ops::Range, path::Path};

use bevy_math::IVec2;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use crate::level::{
    document::{attribute, check_xml},
    writing,
};

const LAYER_ELEMENTS: [&[u8]; 4] = [b"layer", b"objectgroup", b"imagelayer", b"group"];

/// An XML element of the map, and its byte range in the text.
struct ElementSpan<'a> {
    tag: BytesStart<'a>,
    span: Range<usize>,
}

/// Replaces the tile layers that have these names. A layer that the map lacks is inserted just
/// above the previous one in the list.
pub fn with_layers(
    map: &str,
    tileset: &str,
    size: IVec2,
    layers: &[(&str, Vec<Option<u32>>)],
) -> Result<String, String> {
    check_xml(map)?;
    let elements = outline(map).map_err(|error| error.to_string())?;
    let root = elements
        .iter()
        .find(|element| element.is(b"map"))
        .ok_or("it is not a Tiled map")?;
    if root.number("infinite") == Some(1) {
        return Err("an infinite map can't be repainted; untick Infinite in Map Properties".into());
    }
    if (root.number("width"), root.number("height")) != (Some(size.x as u32), Some(size.y as u32)) {
        return Err(format!(
            "the sketch is {} by {}; first resize the map to that in Tiled",
            size.x, size.y
        ));
    }
    let is_ours = |source: String| Path::new(&source).file_name() == Path::new(tileset).file_name();
    let ours = elements
        .iter()
        .find(|element| attribute(&element.tag, "source").is_some_and(is_ours));
    let first_gid = ours.and_then(|element| element.number("firstgid"));
    let first_gid = first_gid
        .ok_or_else(|| format!("it doesn't use `{tileset}`; add that tileset in Tiled"))?;

    let ids = elements
        .iter()
        .filter_map(|element| element.number("id")?.checked_add(1));
    let mut next_id = ids.chain(root.number("nextlayerid")).max().unwrap_or(1);
    let last_tileset = elements.iter().rfind(|element| element.is(b"tileset"));
    let mut above = last_tileset.map_or(root.span.end, |element| element.span.end);
    let mut edits = Vec::new();
    for (name, tiles) in layers {
        let gids: Vec<u32> = tiles
            .iter()
            .map(|tile| tile.map_or(0, |id| first_gid + id))
            .collect();
        let is_named = |element: &&ElementSpan| {
            attribute(&element.tag, "name").is_some_and(|n| n.eq_ignore_ascii_case(name))
        };
        match elements
            .iter()
            .filter(|element| element.is(b"layer"))
            .find(is_named)
        {
            Some(layer) => {
                let data = elements.iter().find(|element| {
                    element.is(b"data") && layer.span.contains(&element.span.start)
                });
                edits.extend(data.map(|data| (data.span.clone(), writing::data(size, &gids))));
                above = layer.span.end;
            }
            None => {
                let layer = writing::layer(next_id, name, size, &gids);
                edits.push((above..above, format!("\n{}", layer.trim_end())));
                next_id = next_id.saturating_add(1);
            }
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = map.to_owned();
    for (span, new) in edits.into_iter().rev() {
        text.replace_range(span, &new);
    }
    let counter = |id| format!(r#"nextlayerid="{id}""#);
    Ok(text.replacen(
        &counter(root.number("nextlayerid").unwrap_or(0)),
        &counter(next_id),
        1,
    ))
}

/// The map, its tilesets, its layers and their data, each listed when it ends.
fn outline(map: &str) -> quick_xml::Result<Vec<ElementSpan<'_>>> {
    let mut reader = Reader::from_str(map);
    reader.config_mut().expand_empty_elements = true;
    let mut open = Vec::new();
    let mut elements = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event()? {
            Event::Start(tag) => open.push((tag, start)),
            Event::End(_) => {
                let end = reader.buffer_position() as usize;
                let element = open.pop().map(|(tag, start)| ElementSpan {
                    tag,
                    span: start..end,
                });
                let wanted = || {
                    LAYER_ELEMENTS
                        .into_iter()
                        .chain([&b"map"[..], b"tileset", b"data"])
                };
                elements.extend(element.filter(|element| wanted().any(|name| element.is(name))));
            }
            Event::Eof => return Ok(elements),
            _ => {}
        }
    }
}

impl ElementSpan<'_> {
    fn is(&self, name: &[u8]) -> bool {
        self.tag.name().as_ref() == name
    }

    fn number(&self, name: &str) -> Option<u32> {
        attribute(&self.tag, name)?.parse().ok()
    }
}
