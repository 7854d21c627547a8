//! The Tiled project, which offers designers every class, property and name that the game knows.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    Catalogue, Problem,
    level::classes::{CLASSES, ClassSpec, ISLAND, Kind, List, TERRAIN},
};

pub const FILE: &str = "maps/archipelago.tiled-project";
const TYPES: &str = "propertyTypes";

/// A project whose commands start the game with `program`, and with `first` before their own arguments.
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

/// The project with the content's types, and all else as it was. None if it has them already, or is missing.
pub fn updated(content: &Catalogue) -> Result<Option<String>, Problem> {
    let Ok(text) = content.files.text(FILE) else { return Ok(None) };
    let mut project: serde_json::Map<_, _> =
        serde_json::from_str(text).map_err(|error| Problem::error(FILE, error))?;
    let (types, known) =
        (types(content), project.get(TYPES).and_then(Value::as_array).cloned().unwrap_or_default());
    // Tiled renumbers them, and adds or drops fields by its version.
    let is_same = |a: &Value, b: &Value| {
        ["name", "values"].iter().all(|&key| a[key] == b[key]) && members(a) == members(b)
    };
    if types.iter().all(|ours| known.iter().any(|theirs| is_same(ours, theirs))) {
        return Ok(None);
    }
    let their_own =
        known.into_iter().filter(|theirs| types.iter().all(|ours| ours["name"] != theirs["name"]));
    project.insert(TYPES.into(), numbered(types.iter().cloned().chain(their_own)).into());
    Ok(Some(to_text(&project.into())))
}

fn members(class: &Value) -> BTreeSet<String> {
    let member = |member: &Value| format!("{}={:?}", member["name"], member["value"].as_f64());
    class["members"].as_array().into_iter().flatten().map(member).collect()
}

fn types(content: &Catalogue) -> Vec<Value> {
    let objects = CLASSES.iter().map(|spec| (spec, &["object", "tile"][..]));
    let classes: Vec<_> =
        objects.chain([(&ISLAND, &["map"][..]), (&TERRAIN, &["tile", "wangcolor"])]).collect();
    let kinds = classes.iter().flat_map(|(spec, _)| spec.properties);
    let lists: BTreeSet<List> =
        kinds.filter_map(|&(_, kind)| if let Kind::OneOf(list) = kind { Some(list) } else { None }).collect();
    let enums = lists.into_iter().map(|list| {
        // The empty one is for none.
        let values = BTreeSet::from_iter(list.names(content).into_iter().chain([""]));
        json!({ "type": "enum", "name": format!("{list:?}"), "storageType": "string", "valuesAsFlags": false, "values": values })
    });
    numbered(enums.chain(classes.iter().map(|&(spec, uses)| class(spec, uses, content))))
}

fn class(spec: &ClassSpec, uses: &[&str], content: &Catalogue) -> Value {
    let member = |&(name, kind): &(&str, Kind)| match kind {
        Kind::Text => json!({ "name": name, "type": "string", "value": "" }),
        Kind::Flag => json!({ "name": name, "type": "bool", "value": false }),
        Kind::Whole(number) => json!({ "name": name, "type": "int", "value": number }),
        Kind::Wait => json!({ "name": name, "type": "float", "value": content.tuning.day.length.get() }),
        Kind::OneOf(list) => {
            json!({ "name": name, "type": "string", "propertyType": format!("{list:?}"), "value": "" })
        }
    };
    let (members, colour) =
        (Vec::from_iter(spec.properties.iter().map(member)), spec.colour.replace('#', "#ff"));
    json!({ "type": "class", "name": spec.name, "color": colour, "drawFill": false, "useAs": uses, "members": members })
}

fn numbered(types: impl Iterator<Item = Value>) -> Vec<Value> {
    let number = |(mut kind, id): (Value, u32)| {
        kind.as_object_mut().map(|kind| kind.insert("id".into(), id.into()));
        kind
    };
    types.zip(1..).map(number).collect()
}

fn to_text(project: &Value) -> String {
    format!("{project:#}\n")
}
