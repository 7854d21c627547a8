//! `docs/first-island.md`

use std::{fs, path::Path};

use archipelago_content::{
    layers::Mod,
    level::tmx::{open_tileset, property},
};
use archipelago_harness::*;

use super::*;

const PAGE: Guide = Guide(include_str!("../../../docs/first-island.md"));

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
    let mut commands = PAGE.blocks("sh");
    let mut data = PAGE.blocks("ron");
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
        &format!(",{}", PAGE.blocks("json").next().unwrap()),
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

    let is_clean = || assert_loads_cleanly(&folder.join("isles"));
    let (icon, item) = data.next().unwrap().split_once('\n').unwrap();
    insert_after(&file("assets/sprites/items.ron"), "clips: {", icon);
    is_clean();
    insert_before(&file("assets/data/items.ron"), "}", item);
    insert_before(
        &file("assets/data/creatures.ron"),
        "}",
        data.next().unwrap(),
    );
    is_clean();
    insert_after(&dialogue, "conversations: {", data.next().unwrap());
    is_clean();
    let piece = |kind, place| PAGE.object(&gid("jungle_props", jungle, kind), place, &[]);
    let chest = [
        ("says", "gull_chest"),
        ("when", r#"Did(Solved("Gull stones"))"#),
    ];
    let geese = [("creature", "pearl_goose"), ("cap", "2"), ("delay", "30")];
    let objects = [
        PAGE.object(
            r#"name="Geese" type="spawner" width="64" height="64""#,
            "416, 144",
            &geese,
        ),
        piece("push_block", "520, 224"),
        piece("push_block", "520, 256"),
        piece("plate", "568, 208"),
        piece("plate", "568, 272"),
        PAGE.object(
            r#"name="Gull stones" type="puzzle" width="128" height="112""#,
            "480, 176",
            &[("kind", "blocks")],
        ),
        PAGE.object(
            &format!(
                r#"name="Gull chest" {}"#,
                gid("props", props, "treasure_chest")
            ),
            "624, 240",
            &chest,
        ),
        PAGE.object(
            &format!(r#"name="Gull note" {}"#, gid("props", props, "note")),
            "416, 384",
            &[("says", "gull_note")],
        ),
    ];
    for object in objects {
        insert_before(&map, "</objectgroup>", &object);
        is_clean();
    }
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
    let shared = follow(commands.next().unwrap(), folder);
    assert!(
        shared.trim_end().ends_with("\nok") && !shared.contains("warning"),
        "{shared}"
    );
    let packed = Mod::read(&folder.join("gull.zip")).unwrap().files;
    assert!(
        packed
            .iter()
            .all(|(name, bytes)| name == "maps/gull.tmx" || bytes.len() < 1500),
        "a shared file was copied"
    );
    assert!(fs::metadata(folder.join("gull.zip")).unwrap().len() < 200_000);
    let end_of = |content| {
        follow(
            &format!("archipelago {content} autoplay --headless --load gull.ron"),
            folder,
        )
    };
    assert_eq!(end_of("--mod gull.zip"), end_of("--content isles"));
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
            .contains(PAGE.blocks("text").next().unwrap())
    );
}
