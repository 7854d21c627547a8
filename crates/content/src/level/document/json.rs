//! Turns Tiled's JSON into the elements that its XML would have.

use serde_json::{Map, Value};

use super::element::{Element, MAX_NESTING};

/// JSON lists whose entries each become a child element, with the name of that element.
const LISTS: [(&str, &str); 5] = [
    ("tilesets", "tileset"),
    ("objects", "object"),
    ("tiles", "tile"),
    ("colors", "wangcolor"),
    ("wangtiles", "wangtile"),
];
/// JSON lists that become a wrapper element: the key, the wrapper's name and the entries' name.
const WRAPPED_LISTS: [(&str, &str, &str); 3] = [
    ("wangsets", "wangsets", "wangset"),
    ("animation", "animation", "frame"),
    ("terrains", "terraintypes", "terrain"),
];
const CHILDREN: [&str; 5] = ["tileoffset", "objectgroup", "object", "tileset", "text"];
const MARKS: [&str; 3] = ["ellipse", "point", "capsule"];
/// JSON keys that become part of an `image` or `data` child, and not attributes of their owner.
const OF_CHILDREN: [&str; 6] = [
    "imagewidth",
    "imageheight",
    "transparentcolor",
    "encoding",
    "compression",
    "data",
];

/// Parses Tiled JSON. `kind` names the root element if the file has no `type`, as old ones don't.
pub(super) fn parse(text: &str, kind: &str) -> Result<Element, String> {
    let root: Value =
        serde_json::from_str(text).map_err(|error| format!("broken JSON: {error}"))?;
    let has = |key| root.get(key).is_some();
    if !["layers", "tilewidth", "tiles", "object"]
        .into_iter()
        .any(has)
    {
        return Err(format!("expected a Tiled {kind}, found other JSON"));
    }
    let mut element = convert(root["type"].as_str().unwrap_or(kind), &root, 0)?;
    element.remove("type");
    Ok(element)
}

fn convert(name: &str, value: &Value, depth: usize) -> Result<Element, String> {
    if depth == MAX_NESTING {
        return Err(format!("elements are nested more than {MAX_NESTING} deep"));
    }
    let all = |name: &str, list: &Value| -> Result<Vec<Element>, String> {
        entries(list)
            .map(|(key, entry)| {
                let mut element = convert(name, entry, depth + 1)?;
                // Before Tiled 1.2, tiles were listed under their ids.
                if let Some(id) = key {
                    element.set_default("id", id);
                }
                Ok(element)
            })
            .collect()
    };
    let mut element = Element::new(name);
    for (key, field) in value.as_object().into_iter().flatten() {
        let children = &mut element.children;
        match key.as_str() {
            "layers" => {
                for (_, layer) in entries(field) {
                    let kind = layer["type"]
                        .as_str()
                        .filter(|kind| ["objectgroup", "imagelayer", "group"].contains(kind));
                    children.push(convert(kind.unwrap_or("layer"), layer, depth + 1)?);
                }
            }
            "properties" => children.push(properties(field)),
            "polygon" | "polyline" => {
                let points =
                    entries(field).map(|(_, point)| format!("{},{}", point["x"], point["y"]));
                children.push(Element::new(key).with("points", Vec::from_iter(points).join(" ")));
            }
            "image" => {
                let parts = [
                    ("source", "image"),
                    ("width", "imagewidth"),
                    ("height", "imageheight"),
                    ("trans", "transparentcolor"),
                ];
                children.push(gathered("image", value, &parts));
            }
            "data" | "chunks" if name == "layer" => children.push(tile_data(value)),
            key if let Some((_, child)) = LISTS.iter().find(|(list, _)| *list == key) => {
                children.extend(all(child, field)?)
            }
            key if let Some((_, wrapper, child)) =
                WRAPPED_LISTS.iter().find(|(list, ..)| *list == key) =>
            {
                children.push(Element {
                    children: all(child, field)?,
                    ..Element::new(wrapper)
                });
            }
            key if CHILDREN.contains(&key) && field.is_object() => {
                children.push(convert(key, field, depth + 1)?)
            }
            key if MARKS.contains(&key) => {
                children.extend((field == true).then(|| Element::new(key)))
            }
            key if OF_CHILDREN.contains(&key)
                || !key.bytes().all(|letter| letter.is_ascii_lowercase())
                || key.is_empty() => {}
            key => element
                .attributes
                .extend(text_of(field).map(|text| (key.into(), text))),
        }
    }
    // Before Tiled 1.2, tiles' properties had a list of their own.
    for (id, list) in entries(&value["tileproperties"]) {
        if !element.named("tile").any(|tile| tile.get("id") == id) {
            element
                .children
                .push(Element::new("tile").with("id", id.unwrap_or_default()));
        }
        if let Some(tile) = element.named("tile").find(|tile| tile.get("id") == id) {
            tile.children.push(properties(list));
        }
    }
    Ok(element)
}

/// The entries of a JSON array, or those of a JSON object with their keys.
fn entries(list: &Value) -> impl Iterator<Item = (Option<&str>, &Value)> {
    let keyed = list
        .as_object()
        .into_iter()
        .flat_map(Map::iter)
        .map(|(key, entry)| (Some(key.as_str()), entry));
    list.as_array()
        .into_iter()
        .flatten()
        .map(|entry| (None, entry))
        .chain(keyed)
}

/// A JSON value as attribute text. An array's entries are joined with commas.
fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        Value::Array(list) => Some(Vec::from_iter(list.iter().filter_map(text_of)).join(",")),
        Value::Null | Value::Object(_) => None,
    }
}

/// An element with these attributes, each from a field of `value`.
fn gathered(name: &str, value: &Value, parts: &[(&str, &str)]) -> Element {
    let attributes = parts
        .iter()
        .filter_map(|&(key, field)| Some((key.into(), text_of(&value[field])?)));
    Element {
        attributes: attributes.collect(),
        ..Element::new(name)
    }
}

fn tile_data(layer: &Value) -> Element {
    let with_tiles = |element: Element, value: &Value| Element {
        text: text_of(&value["data"]).unwrap_or_default(),
        ..element
    };
    let place = ["x", "y", "width", "height"].map(|key| (key, key));
    let mut data = with_tiles(
        gathered(
            "data",
            layer,
            &[("encoding", "encoding"), ("compression", "compression")],
        ),
        layer,
    );
    data.set_default("encoding", "csv");
    data.children.extend(
        entries(&layer["chunks"])
            .map(|(_, chunk)| with_tiles(gathered("chunk", chunk, &place), chunk)),
    );
    data
}

/// Converts a list of properties. Before Tiled 1.2, it was one object of names and values.
fn properties(list: &Value) -> Element {
    let one = |(key, entry): (Option<&str>, &Value)| match key {
        Some(name) => Element::new("property")
            .with("name", name)
            .with("value", text_of(entry).unwrap_or_default()),
        None => property("property", entry),
    };
    Element {
        children: entries(list).map(one).collect(),
        ..Element::new("properties")
    }
}

fn property(name: &str, entry: &Value) -> Element {
    let mut property = gathered(
        name,
        entry,
        &["name", "type", "value"].map(|key| (key, key)),
    );
    if entry["type"] == "list" {
        let item = |(_, item)| gathered("item", item, &["type", "value"].map(|key| (key, key)));
        property.children.extend(entries(&entry["value"]).map(item));
    }
    property
}
