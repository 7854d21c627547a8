//! The Tiled world, which lists the islands.

use bevy_math::Vec2;
use regex::Regex;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Files, Problem, files::extension};

pub const FILE: &str = "maps/archipelago.world";

/// The contents of a `.world` file. Tiled takes a missing number as 0, or as 1 for a multiplier.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WorldFile {
    maps: Vec<ListedMap>,
    patterns: Vec<Pattern>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ListedMap {
    file_name: String,
    x: f32,
    y: f32,
}

/// Includes each map in the world's folder whose name matches. Its two captures give the position.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f32>,
    multiplier_y: Option<f32>,
    offset_x: f32,
    offset_y: f32,
}

pub fn maps_of_world(files: &Files) -> Result<Vec<(String, Vec2)>, Problem> {
    let world: WorldFile =
        serde_json::from_str(files.text(FILE)?).map_err(|error| Problem::error(FILE, error))?;
    let mut maps = Vec::new();
    for ListedMap { file_name, x, y } in world.maps {
        let file = files
            .resolve(FILE, &file_name)
            .map_or_else(|| format!("maps/{file_name}"), String::from);
        maps.push((file, Vec2::new(x, y)));
    }
    for pattern in world.patterns {
        let broken =
            |cause: &str| Problem::error(FILE, format!("the pattern `{}` {cause}", pattern.regexp));
        let regex =
            Regex::new(&pattern.regexp).map_err(|_| broken("is not a regular expression"))?;
        if regex.captures_len() != 3 {
            return Err(broken("needs two captures, for x and y"));
        }
        let step = Vec2::new(
            pattern.multiplier_x.unwrap_or(1.0),
            pattern.multiplier_y.unwrap_or(1.0),
        );
        for (file, _) in files.iter() {
            let name = file.strip_prefix("maps/").filter(|name| {
                !name.contains('/') && ["tmx", "tmj", "json"].contains(&extension(name).as_str())
            });
            if let Some(captures) = name.and_then(|name| regex.captures(name))
                && maps.iter().all(|(listed, _)| listed != file)
            {
                let number = |index| {
                    captures
                        .get(index)
                        .and_then(|part| part.as_str().parse::<i32>().ok())
                };
                let cell = Vec2::from([1, 2].map(|index| number(index).unwrap_or(0) as f32));
                maps.push((
                    file.into(),
                    cell * step + Vec2::new(pattern.offset_x, pattern.offset_y),
                ));
            }
        }
    }
    if maps.is_empty() {
        Err(Problem::error(FILE, "it lists no maps"))
    } else {
        Ok(maps)
    }
}

/// A world with the maps and patterns of another added. A map of the same name moves.
pub fn merge(below: &str, above: &str) -> serde_json::Result<String> {
    // For the message, which has a line number.
    serde_json::from_str::<WorldFile>(above)?;
    let mut maps = list(below, "maps")?;
    for map in list(above, "maps")? {
        match maps
            .iter_mut()
            .find(|known| file_name(known) == file_name(&map))
        {
            Some(known) => *known = map,
            None => maps.push(map),
        }
    }
    let patterns = [list(below, "patterns")?, list(above, "patterns")?].concat();
    Ok(to_text(maps, patterns))
}

/// A world of only the maps and patterns that are new or have moved, if there are any.
pub fn changes(before: &str, after: &str) -> serde_json::Result<Option<String>> {
    let place = |map: &Value| (file_name(map), map["x"].as_f64(), map["y"].as_f64());
    let old_maps = list(before, "maps")?;
    let mut maps = list(after, "maps")?;
    maps.retain(|map| old_maps.iter().all(|old| place(old) != place(map)));
    let old_patterns = list(before, "patterns")?;
    let mut patterns = list(after, "patterns")?;
    patterns.retain(|pattern| !old_patterns.contains(pattern));
    Ok((maps.len() + patterns.len() > 0).then(|| to_text(maps, patterns)))
}

/// Takes a file out of the world's list, if it is there.
pub fn remove_map(name: &str, files: &mut Files) -> Result<(), Problem> {
    let text = files.text(FILE)?;
    let read = |key| list(text, key).map_err(|error| Problem::error(FILE, error));
    let mut maps = read("maps")?;
    maps.retain(|map| files.resolve(FILE, &file_name(map)) != Some(name));
    files.insert(FILE, to_text(maps, read("patterns")?));
    Ok(())
}

fn list(world: &str, key: &str) -> serde_json::Result<Vec<Value>> {
    Ok(serde_json::from_str::<Value>(world)?[key]
        .as_array()
        .cloned()
        .unwrap_or_default())
}

fn file_name(map: &Value) -> String {
    map["fileName"].as_str().unwrap_or_default().to_lowercase()
}

fn to_text(maps: Vec<Value>, patterns: Vec<Value>) -> String {
    format!(
        "{:#}\n",
        json!({ "type": "world", "maps": maps, "patterns": patterns })
    )
}
