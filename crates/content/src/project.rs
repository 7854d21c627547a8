//! The Tiled project, which offers designers every class, property and name that the game knows.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    Catalogue, Problem,
    level::classes::{CLASSES, ClassSpec, ISLAND, List, PropertyKind, TERRAIN},
};

pub const FILE: &str = "maps/archipelago.tiled-project";
const TYPES: &str = "propertyTypes";

/// A project whose commands start the game with `program`, and with `first` before their own
/// arguments.
pub fn new(content: &Catalogue, program: &str, first: &str) -> String {
    let command = |name, shortcut, arguments| {
        json!({
            "name": name, "shortcut": shortcut, "enabled": true, "saveBeforeExecute": true, "showOutput": true,
            "command": program, "arguments": format!("{first}--content .. {arguments}"), "workingDirectory": "%projectpath",
        })
    };
    let commands = [
        command("Play this map", "F5", "--dev --map %mapfile --at %objectid"),
        command("Check everything", "F6", "check"),
        command("Update this project", "", "project"),
    ];
    to_text(
        &json!({ "folders": ["."], "extensionsPath": "extensions", "commands": commands, TYPES: types(content) }),
    )
}

/// The project file with its types updated from the content, and all else unchanged. `None` if it
/// is already up to date, or is missing.
pub fn updated(content: &Catalogue) -> Result<Option<String>, Problem> {
    let Ok(text) = content.files.text(FILE) else {
        return Ok(None);
    };
    let mut project: serde_json::Map<_, _> =
        serde_json::from_str(text).map_err(|error| Problem::error(FILE, error))?;
    let known = project
        .get(TYPES)
        .and_then(Value::as_array)
        .cloned()
        .unwrap_or_default();
    let mut merged = known.clone();
    // A running Tiled refers to a template's enum values by index and its types by id, so keep both
    // stable.
    for mut ours in types(content) {
        match merged
            .iter_mut()
            .find(|theirs| theirs["name"] == ours["name"])
        {
            Some(theirs) => {
                if let Some(values) = ours.get_mut("values") {
                    *values = in_known_places(values, &theirs["values"]).into();
                }
                // Tiled adds or drops other fields by its version.
                if ours["values"] != theirs["values"] || members(&ours) != members(theirs) {
                    ours["id"] = theirs["id"].clone();
                    *theirs = ours;
                }
            }
            None => {
                let last = merged.iter().filter_map(|other| other["id"].as_u64()).max();
                ours["id"] = last.unwrap_or(0).saturating_add(1).into();
                merged.push(ours);
            }
        }
    }
    let is_current = merged == known;
    project.insert(TYPES.into(), merged.into());
    Ok((!is_current).then(|| to_text(&project.into())))
}

/// Merges enum values so that existing ones keep their indices. New values come last, and a removed
/// one stays unless no value after it is in use.
fn in_known_places(ours: &Value, theirs: &Value) -> Vec<Value> {
    let [ours, mut values] =
        [ours, theirs].map(|list| list.as_array().cloned().unwrap_or_default());
    let new = Vec::from_iter(ours.iter().filter(|value| !values.contains(value)).cloned());
    values.extend(new);
    while values.pop_if(|last| !ours.contains(last)).is_some() {}
    values
}

fn members(class: &Value) -> BTreeSet<String> {
    let member = |member: &Value| format!("{}={:?}", member["name"], member["value"].as_f64());
    class["members"]
        .as_array()
        .into_iter()
        .flatten()
        .map(member)
        .collect()
}

fn types(content: &Catalogue) -> Vec<Value> {
    let objects = CLASSES.iter().map(|spec| (spec, &["object", "tile"][..]));
    let classes: Vec<_> = objects
        .chain([(&ISLAND, &["map"][..]), (&TERRAIN, &["tile", "wangcolor"])])
        .collect();
    let kinds = classes.iter().flat_map(|(spec, _)| spec.properties);
    let lists: BTreeSet<List> = kinds
        .filter_map(|&(_, kind)| {
            if let PropertyKind::OneOf(list) = kind {
                Some(list)
            } else {
                None
            }
        })
        .collect();
    let enums = lists.into_iter().map(|list| {
        // The empty string stands for no value.
        let values = BTreeSet::from_iter(list.names(content).into_iter().chain([""]));
        json!({ "type": "enum", "name": format!("{list:?}"), "storageType": "string", "valuesAsFlags": false, "values": values })
    });
    numbered(
        enums.chain(
            classes
                .iter()
                .map(|&(spec, uses)| class(spec, uses, content)),
        ),
    )
}

fn class(spec: &ClassSpec, uses: &[&str], content: &Catalogue) -> Value {
    let member = |&(name, kind): &(&str, PropertyKind)| match kind {
        PropertyKind::Text => json!({ "name": name, "type": "string", "value": "" }),
        PropertyKind::Tint => json!({ "name": name, "type": "color", "value": "" }),
        PropertyKind::Flag => json!({ "name": name, "type": "bool", "value": false }),
        PropertyKind::Whole(number) => json!({ "name": name, "type": "int", "value": number }),
        PropertyKind::Wait => {
            json!({ "name": name, "type": "float", "value": content.tuning.day.length.get() })
        }
        PropertyKind::OneOf(list) => {
            json!({ "name": name, "type": "string", "propertyType": format!("{list:?}"), "value": "" })
        }
    };
    let members = Vec::from_iter(spec.properties.iter().map(member));
    let colour = spec.colour.replace('#', "#ff");
    json!({ "type": "class", "name": spec.name, "color": colour, "drawFill": false, "useAs": uses, "members": members })
}

fn numbered(types: impl Iterator<Item = Value>) -> Vec<Value> {
    let number = |(mut kind, id): (Value, u32)| {
        kind.as_object_mut()
            .map(|kind| kind.insert("id".into(), id.into()));
        kind
    };
    types.zip(1..).map(number).collect()
}

fn to_text(project: &Value) -> String {
    format!("{project:#}\n")
}
