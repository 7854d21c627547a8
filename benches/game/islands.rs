//! The islands that are measured, and games on them.

use std::{fmt::Write, path::Path};

use archipelago_bot::Bot;
use archipelago_content::{
    Content, ContentSource, Fact, Files, Hour,
    sketch::{Legend, Sketch},
};
use archipelago_sim::{
    Activity, Cheat, Facts, Game, Intent, Modal, Player, PlayerCommand, Snapshot,
};
use bevy::prelude::*;
use image::{Rgba, RgbaImage};

pub const HOME: &str = "maps/home.tmx";
pub const CAMP: &str = "The Old Man's Camp";
const TEN_TIMES: UVec2 = UVec2::new(5, 2);
/// The layers of the home island that no story depends on.
const WILD: [&str; 5] = ["plants", "rocks", "trees", "scatter", "creatures"];
const GRASS: Rgba<u8> = Rgba([0x5a, 0xa8, 0x4a, 0xff]);
/// A creature and a quarter of a tree to each square of this many tiles.
const TILES_A_CREATURE: u32 = 3;

pub fn shipped_files() -> Files {
    Files::read(&ContentSource {
        checkout: Some(env!("CARGO_MANIFEST_DIR").into()),
        ..archipelago::built_in::source()
    })
    .expect("the checkout")
}

pub fn load(files: Files) -> Content {
    Content::from_files(files).unwrap_or_else(|problems| panic!("{problems}"))
}

pub fn edit(files: &mut Files, file: &str, old: &str, new: &str) {
    let text = files.text(file).expect("a shipped file");
    assert!(text.contains(old), "{file} has no `{old}`");
    files.insert(file, text.replacen(old, new, 1));
}

/// Ten home islands on one map. Unless they are `inhabited`, the nine new ones are bare ground.
pub fn ten_homes(inhabited: impl Fn(&str) -> bool) -> Files {
    let mut files = shipped_files();
    let map = files.text(HOME).expect("it is shipped").to_owned();
    let home = load(files.clone());
    let home = &home.levels[home.first_level()];
    let tiles = home.terrain.size().as_uvec2();
    let size = home.terrain.area().size();
    let sized = |tiles: UVec2| format!(r#"width="{}" height="{}""#, tiles.x, tiles.y);

    let mut wide = String::new();
    let resized = map
        .replace(&sized(tiles), &sized(tiles * TEN_TIMES))
        .replace("</map>", "");
    for piece in resized.split_inclusive("</data>") {
        let Some((before, rows)) = piece
            .trim_end_matches("</data>")
            .split_once(r#"<data encoding="csv">"#)
        else {
            wide += piece;
            continue;
        };
        let rows: Vec<_> = rows
            .split_whitespace()
            .map(|row| [row.trim_end_matches(','); TEN_TIMES.x as usize].join(","))
            .collect();
        let rows = [rows.join(",").as_str(); TEN_TIMES.y as usize].join(",");
        write!(wide, r#"{before}<data encoding="csv">{rows}</data>"#).unwrap();
    }
    for copy in 1..TEN_TIMES.element_product() {
        let Vec2 { x, y } = UVec2::new(copy % TEN_TIMES.x, copy / TEN_TIMES.x).as_vec2() * size;
        write!(
            wide,
            r#"<objectgroup name="copy" offsetx="{x}" offsety="{y}">"#
        )
        .unwrap();
        // Nothing spawns where the player could never come.
        let Vec2 { x, y } = home.start;
        let to = r#"<properties><property name="map" value="desert"/></properties>"#;
        write!(
            wide,
            r#"<object id="{copy}000000" type="exit" x="{x}" y="{y}" width="8" height="8">{to}</object>"#
        )
        .unwrap();
        for layer in WILD.into_iter().filter(|layer| inhabited(layer)) {
            let objects = map
                .split_once(&format!(r#"name="{layer}">"#))
                .and_then(|(_, rest)| rest.split_once("</objectgroup>"));
            wide += &objects
                .expect("home has that layer")
                .0
                .replace(r#"<object id=""#, &format!(r#"<object id="{copy}0000"#));
        }
        wide += "</objectgroup>";
    }
    files.insert(HOME, wide + "</map>");
    files
}

/// With ten times the plants, rocks, trees and creatures of `ten_homes(|_| false)`.
pub fn crowded_far_off() -> Files {
    ten_homes(|layer| layer != "scatter")
}

/// A wooded meadow, on which none of the creatures sleeps, with a budget for paths in proportion.
pub fn menagerie(creatures: u32) -> Files {
    let mut files = shipped_files();
    let side = ((creatures as f32).sqrt() * TILES_A_CREATURE as f32) as u32;
    let legend = Legend::load(&files).expect("it is shipped");
    let map = Sketch::read(&RgbaImage::from_pixel(side, side, GRASS), &legend)
        .and_then(|sketch| sketch.new_map(Path::new("")));
    let property =
        |name: &str, value: &str| format!(r#"<property name="{name}" value="{value}"/>"#);
    let mut objects = r#"<object id="100000" type="start" x="24" y="24"/>"#.to_owned();
    let pixels = side * 16;
    for (id, kind) in (100_001..).zip(["chicken", "cow", "rabbit", "goose", "slime"].repeat(2)) {
        let properties =
            property("creature", kind) + &property("cap", &(creatures / 10).to_string());
        write!(objects, r#"<object id="{id}" type="spawner" x="0" y="0" width="{pixels}" height="{pixels}"><properties>{properties}</properties></object>"#).unwrap();
    }
    let lattice = || (64..pixels).step_by(2 * 16 * TILES_A_CREATURE as usize);
    for (id, (x, y)) in (200_000..).zip(lattice().flat_map(|x| lattice().map(move |y| (x, y)))) {
        write!(
            objects,
            r#"<object id="{id}" type="prop" x="{x}" y="{y}"><properties>{}</properties></object>"#,
            property("kind", "oak")
        )
        .unwrap();
    }
    files.insert(
        "maps/meadow.tmx",
        map.expect("grass is in the legend").replacen(
            "</objectgroup>",
            &(objects + "</objectgroup>"),
            1,
        ),
    );
    files.insert(
        "maps/archipelago.world",
        r#"{"maps": [{"fileName": "meadow.tmx", "x": 0, "y": 0}]}"#,
    );
    edit(
        &mut files,
        "assets/data/tuning.ron",
        "awake_within: 640",
        "awake_within: 9999",
    );
    edit(
        &mut files,
        "assets/data/tuning.ron",
        "nodes_a_tick: 2000",
        &format!("nodes_a_tick: {}", 2 * creatures),
    );
    files
}

/// A new game with the player on their feet, once the island has filled up.
pub fn settled_game(content: &Content, place: Option<&str>, hour: f32) -> Game {
    let mut start = Snapshot::new_game(content, 1);
    start.clock = start.clock.next(Hour(hour), &content.tuning.day);
    start.modal = Modal::Closed;
    start.player = Player::new(Activity::Free, start.clock);
    if let Some(place) = place {
        start.place.at = content
            .find(place.into())
            .expect("home has that place")
            .1
            .position;
    }
    let mut game = Game::new(content.clone(), start);
    for _ in 0..600 {
        game.step(unharmed(Vec2::ZERO));
    }
    game
}

/// A game at the old man's camp, with so many pieces built round it.
pub fn camp(content: &Content, pieces: usize, hour: f32) -> Snapshot {
    let mut game = settled_game(content, Some(CAMP), hour);
    archipelago_harness::with_village(content, Snapshot::capture(&mut game.world), pieces)
}

/// It also ends any scene that would pause the world.
pub fn unharmed(walk: Vec2) -> Intent {
    Intent {
        commands: vec![PlayerCommand::Cheat(Cheat::Restore), PlayerCommand::Leave],
        ..Intent::walking(walk)
    }
}

/// To and fro, far enough for things to fall asleep and wake.
pub fn pacing(tick: usize) -> Intent {
    unharmed(if tick % 480 < 240 {
        Vec2::X
    } else {
        Vec2::NEG_X
    })
}

/// Lets the bot play on until a milestone. `step` is to give each intent to the game.
pub fn autoplay(
    game: &mut Game,
    bot: &mut Bot,
    milestone: &str,
    mut step: impl FnMut(&mut Game, Intent),
) {
    let content = game.world.resource::<Content>().clone();
    let mut goals = content.story.goals.iter();
    let (goal, _) = goals
        .find(|(_, goal)| goal.milestone.as_deref() == Some(milestone))
        .expect("a milestone");
    while !game.world.resource::<Facts>().contains(&Fact::Met(goal)) {
        let intent = bot
            .play(&mut game.world)
            .unwrap_or_else(|cause| panic!("the bot is {cause}"));
        step(game, intent);
    }
}
