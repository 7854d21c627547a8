//! Follows `docs/first-island.md` with the real program. Its commands and its data are read from
//! the page.

use std::{fs, path::Path};

use archipelago_content::level::tmx::{open_tileset, property};
use archipelago_harness::*;

use crate::command_line::run;

const PAGE: &str = include_str!("../../docs/first-island.md");

/// The page's blocks of one language, in order.
fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    PAGE.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language))
        .map(str::trim)
}

/// Returns what they printed.
fn follow(commands: &str, folder: &Path) -> String {
    let mut printed = String::new();
    for command in commands
        .lines()
        .map(|line| line.trim().strip_prefix("archipelago ").unwrap())
    {
        // On Linux, one that plays gets as far as looking for a display. Elsewhere it would find
        // one.
        if command.contains("--window") && !cfg!(target_os = "linux") {
            continue;
        }
        let ran = run(folder, command);
        let is_played = command.contains("--window") && ran.err.contains("there is no display");
        assert!(
            ran.code == 0 || is_played,
            "{command}: {}{}",
            ran.out,
            ran.err
        );
        printed += &ran.out;
    }
    printed
}

fn insert_before(file: &Path, anchor: &str, text: &str) {
    let old = fs::read_to_string(file).unwrap();
    let at = old
        .rfind(anchor)
        .unwrap_or_else(|| panic!("{file:?} has no `{anchor}`"));
    fs::write(file, format!("{}{text}\n{}", &old[..at], &old[at..])).unwrap();
}

fn insert_after(file: &Path, anchor: &str, text: &str) {
    let old = fs::read_to_string(file).unwrap();
    assert!(old.contains(anchor), "{file:?} has no `{anchor}`");
    fs::write(
        file,
        old.replacen(anchor, &format!("{anchor}\n{text}\n"), 1),
    )
    .unwrap();
}

/// What Tiled writes for an object. `place` and each property must be on the page.
fn object(attributes: &str, place: &str, properties: &[(&str, &str)]) -> String {
    assert!(PAGE.contains(place), "the page no longer has {place}");
    let (x, y) = place.split_once(", ").unwrap();
    let properties = properties.iter().map(|(name, value)| {
        assert!(
            PAGE.contains(&format!("`{name}` = ")) && PAGE.contains(value),
            "{name} = {value}"
        );
        format!(r#"<property name="{name}" value='{value}'/>"#)
    });
    format!(
        r#"<object {attributes} x="{x}" y="{y}"><properties>{}</properties></object>"#,
        String::from_iter(properties)
    )
}

/// Of the tile of a kind of prop.
fn gid(tileset: &str, first_gid: u32, kind: &str) -> String {
    let tileset = open_tileset(&FILES, &format!("maps/tilesets/{tileset}.tsx")).unwrap();
    let tiles = tileset
        .tiles()
        .filter(|(_, tile)| property(&tile.properties, "kind").as_deref() == Some(kind));
    format!(
        r#"gid="{}""#,
        first_gid + tiles.map(|(id, _)| id).min().unwrap()
    )
}

#[test]
fn the_first_island_guide_leads_to_a_quest_that_the_bot_finishes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut commands = blocks("sh");
    let mut data = blocks("ron");
    let file = |name: &str| folder.join("isles").join(name);
    let map = file("maps/gull.tmx");
    fs::copy(
        Path::new(CHECKOUT).join("docs/pictures/guide-sketch.png"),
        folder.join("guide-sketch.png"),
    )
    .unwrap();

    follow(commands.next().unwrap(), folder);
    insert_before(
        &file("maps/archipelago.world"),
        "]",
        &format!(",{}", blocks("json").next().unwrap()),
    );
    follow(commands.next().unwrap(), folder);

    let props = 20_000;
    let jungle = 30_000;
    let tilesets = format!(
        r#"<properties><property name="name" value="Gull Island"/><property name="music" value="music/home_day"/></properties>
        <tileset firstgid="{props}" source="tilesets/props.tsx"/><tileset firstgid="{jungle}" source="tilesets/jungle_props.tsx"/>"#
    );
    insert_before(&map, "<objectgroup", &tilesets);
    let dragged = format!(
        r#"<object template="templates/hens.tx" x="300" y="200"/><object template="templates/twigs.tx" x="300" y="280"/>
        <object template="templates/spot.tx" name="Gull landing" x="384" y="400"/><object {} x="350" y="420"/>"#,
        gid("props", props, "boat")
    );
    insert_before(&map, "</objectgroup>", &dragged);
    let dialogue = file("assets/data/dialogue.ron");
    insert_after(
        &dialogue,
        r#"effects: [Travel("Home landing")]),"#,
        data.next().unwrap(),
    );
    assert!(
        follow(commands.next().unwrap(), folder)
            .trim_end()
            .ends_with("\nok")
    );

    let (item, icon) = data.next().unwrap().split_once('\n').unwrap();
    insert_before(&file("assets/data/items.ron"), "}", item);
    insert_after(&file("assets/sprites/items.ron"), "clips: {", icon);
    insert_before(
        &file("assets/data/creatures.ron"),
        "}",
        data.next().unwrap(),
    );
    let piece = |kind, place| object(&gid("jungle_props", jungle, kind), place, &[]);
    let chest = [
        ("says", "gull_chest"),
        ("when", r#"Did(Solved("Gull stones"))"#),
    ];
    let geese = [("creature", "pearl_goose"), ("cap", "2"), ("delay", "30")];
    let objects = [
        object(
            r#"name="Geese" type="spawner" width="64" height="64""#,
            "416, 144",
            &geese,
        ),
        object(
            r#"name="Gull stones" type="puzzle" width="128" height="112""#,
            "480, 176",
            &[("kind", "blocks")],
        ),
        piece("push_block", "520, 224"),
        piece("push_block", "520, 256"),
        piece("plate", "568, 208"),
        piece("plate", "568, 272"),
        object(
            &format!(
                r#"name="Gull chest" {}"#,
                gid("props", props, "treasure_chest")
            ),
            "624, 240",
            &chest,
        ),
        object(
            &format!(r#"name="Gull note" {}"#, gid("props", props, "note")),
            "416, 384",
            &[("says", "gull_note")],
        ),
    ];
    insert_before(&map, "</objectgroup>", &objects.concat());
    insert_after(&dialogue, "conversations: {", data.next().unwrap());
    insert_before(
        &file("assets/data/story.ron"),
        "// Home again",
        data.next().unwrap(),
    );

    let checked = follow(
        "archipelago --content isles project\narchipelago --content isles check",
        folder,
    );
    assert!(
        checked.trim_end().ends_with("\nok") && !checked.contains("warning"),
        "{checked}"
    );
    assert!(follow(commands.next().unwrap(), folder).contains("snow-key, pearl, ending"));
    assert!(
        commands.next().is_none() && data.next().is_none(),
        "the page has steps that aren't followed here"
    );

    let creatures = fs::read_to_string(file("assets/data/creatures.ron")).unwrap();
    fs::write(
        file("assets/data/creatures.ron"),
        creatures.replace(r#"("pearl", 1)"#, r#"("perl", 1)"#),
    )
    .unwrap();
    assert!(
        run(folder, "--content isles check")
            .out
            .contains(blocks("text").next().unwrap())
    );
}
