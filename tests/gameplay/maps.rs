use std::io::{Read, Write};

use archipelago_content::{Content, Files, Level, level::tmx::open_map};
use archipelago_geometry::shape::bounds_of_all;
use archipelago_harness::*;
use base64::{Engine, engine::general_purpose::STANDARD};
use bevy_math::prelude::*;
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};

pub const MAP: &str = "maps/test.tmx";

pub fn island() -> Files {
    Island::beach()
        .prop("oak", 30.0, 0.0)
        .area("landmark", "Cove", Rect::new(0.0, 0.0, 30.0, 30.0), &[])
        .files()
}

pub fn resaved(change: impl Fn(&str) -> String) -> Files {
    let mut files = island();
    let changed = change(files.text(MAP).unwrap());
    assert_ne!(changed, files.text(MAP).unwrap());
    files.insert(MAP, changed);
    files
}

/// Writes each layer's `<data>` again from its CSV.
pub fn with_data(map: &str, write: impl Fn(&str) -> String) -> String {
    let mut parts = map.split(r#"<data encoding="csv">"#);
    let start = parts.next().unwrap().to_owned();
    parts
        .map(|part| part.split_once("</data>").unwrap())
        .fold(start, |text, (csv, rest)| {
            text + &write(csv) + "</data>" + rest
        })
}

pub fn packed(map: &str, compression: &str) -> String {
    with_data(map, |csv| {
        let plain: Vec<u8> = csv
            .split(',')
            .flat_map(|gid| gid.trim().parse::<u32>().unwrap().to_le_bytes())
            .collect();
        let mut bytes = Vec::new();
        match compression {
            "zlib" => ZlibEncoder::new(&mut bytes, Compression::fast())
                .write_all(&plain)
                .unwrap(),
            "gzip" => GzEncoder::new(&mut bytes, Compression::fast())
                .write_all(&plain)
                .unwrap(),
            "zstd" => zstd::stream::copy_encode(&plain[..], &mut bytes, 1).unwrap(),
            _ => return format!(r#"<data encoding="base64">{}"#, STANDARD.encode(plain)),
        }
        format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n   {}\n  ",
            STANDARD.encode(bytes)
        )
    })
}

#[test]
fn however_a_map_is_saved_it_is_the_same_level() {
    let digest = |files| Content::from_files(files).unwrap().levels["test".into()].digest();
    let as_chunk = |csv: &str| {
        format!(r#"<data encoding="csv"><chunk x="0" y="0" width="40" height="20">{csv}</chunk>"#)
    };
    let variants = [
        resaved(|map| packed(map, "")),
        resaved(|map| packed(map, "zlib")),
        resaved(|map| packed(map, "gzip")),
        resaved(|map| packed(map, "zstd")),
        resaved(|map| with_data(map, as_chunk).replace(r#"infinite="0""#, r#"infinite="1""#)),
        resaved(|map| map.replace(" type=", " class=")),
        resaved(|map| {
            map.replace(r#""prop""#, r#"" Prop""#)
                .replace(r#""kind" value="oak""#, r#""Kind" value="OAK ""#)
        }),
        resaved(|map| {
            map.replacen("<layer", r#"<group id="90" name="all"><layer"#, 1)
                .replace("</map>", "</group></map>")
        }),
    ];
    let plain = digest(island());
    for (index, files) in variants.into_iter().enumerate() {
        assert_eq!(digest(files), plain, "variant {index}");
    }
    assert_ne!(
        digest(resaved(|map| map.replace(r#"x="190""#, r#"x="191""#))),
        plain
    );
}

#[test]
fn a_broken_map_is_refused_with_its_cause() {
    type Damage = fn(&str) -> String;
    let cases: [(Damage, &str); 7] = [
        (
            |map| map.replace(r#"width="40""#, r#"width="4000000""#),
            "must be from 1 to 1024",
        ),
        (
            |map| with_data(map, |_| r#"<data encoding="csv">1,2,3"#.into()),
            "should have 800 tiles, and has 3",
        ),
        (
            |map| map.replace(r#"encoding="csv""#, r#"encoding="morse""#),
            "found the encoding `morse`",
        ),
        (
            |map| map.replace("home.tsx", "away.tsx"),
            "`tilesets/away.tsx`, which is missing",
        ),
        (
            |map| map.replace(r#"<object id="2""#, r#"<object id="2" template="none.tx""#),
            "object 2: it needs `none.tx`",
        ),
        (
            |map| map.replace("</map>", &("<group>".repeat(10_000) + "</map>")),
            "nested more than",
        ),
        (|_| r#"{ "layers": [ }"#.into(), "broken JSON"),
    ];
    for (change, cause) in cases {
        let message = refusal(resaved(change));
        assert!(
            message.starts_with(MAP) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_template_that_names_itself_is_refused() {
    let mut files =
        resaved(|map| map.replace(r#"<object id="2""#, r#"<object template="loop.tx" id="2""#));
    files.insert(
        "maps/loop.tx",
        r#"<template><object template="loop.tx"/></template>"#,
    );
    assert!(refusal(files).contains("refers to itself"));
}

#[test]
fn an_exit_to_nowhere_is_a_mistake_and_an_unknown_class_only_warns() {
    let exit = Island::meadow().area(
        "exit",
        "",
        Rect::new(50.0, 0.0, 60.0, 10.0),
        &[("map", "atlantis")],
    );
    assert!(mistakes(exit.files()).contains("no map `atlantis`"));
    let content = Island::meadow()
        .object("landmrk", "", Vec2::ZERO, Vec2::ONE, &[])
        .play()
        .content;
    assert!(
        content
            .warnings
            .0
            .iter()
            .any(|problem| problem.file == MAP
                && problem.message.contains("did you mean `landmark`"))
    );
}

#[test]
fn a_shape_from_tileds_collision_editor_blocks_the_way() {
    let shape = r#"<tile id="561"><objectgroup><object id="1" x="4" y="0" width="8" height="16"/></objectgroup>"#;
    let column =
        |y| Vec::from_iter((0..40).map(|x| if x == 12 && y > 4 { "562" } else { "0" })).join(",");
    let layer = format!(
        r#"<layer id="50" name="wall" width="40" height="20"><data encoding="csv">{}</data></layer></map>"#,
        Vec::from_iter((0..20).map(column)).join(",")
    );
    let files = edited(Island::meadow().files(), MAP, "</map>", &layer);
    let mut play = Play::new(edited(
        files,
        "maps/tilesets/home.tsx",
        r#"<tile id="561">"#,
        shape,
    ));
    play.walk(Vec2::X, 2.0);
    assert_near(play.position().x + START.x, 12.0 * 16.0 + 4.0 - 5.0, 0.05);
}

pub fn level_of(files: Files) -> Level {
    Content::from_files(files)
        .unwrap_or_else(|problems| panic!("{problems}"))
        .levels["test".into()]
    .clone()
}

pub fn with_object(object: &str) -> Files {
    edited(
        Island::meadow().files(),
        MAP,
        "</objectgroup>",
        &format!("{object}</objectgroup>"),
    )
}

#[test]
fn templates_embedded_tilesets_and_odd_paths_make_the_same_level_too() {
    let fire = r#"<object id="9" type="prop" x="211" y="100"><properties><property name="kind" value="campfire"/></properties></object>"#;
    let plain = level_of(with_object(fire)).digest();
    let mut files =
        with_object(r#"<object id="9" template="templates/campfire.tx" x="211" y="100"/>"#);
    assert_eq!(level_of(files.clone()).digest(), plain);

    files.insert("maps/mes îles/é.tx", r#"<template><object type="solid"><properties><property name="kind" value="campfire"/></properties></object></template>"#);
    let mut overridden = edited(
        files.clone(),
        MAP,
        r#"templates/campfire.tx""#,
        r#"mes îles/é.tx" class="prop""#,
    );
    assert_eq!(level_of(overridden.clone()).digest(), plain);

    let tileset = FILES
        .text("maps/tilesets/home.tsx")
        .unwrap()
        .split_once("<tileset")
        .unwrap()
        .1
        .replace("home.png", "tilesets/home.png");
    overridden = edited(
        overridden,
        MAP,
        r#" source="tilesets/home.tsx"/>"#,
        &tileset,
    );
    assert_eq!(level_of(overridden).digest(), plain);
}

#[test]
fn every_template_makes_an_object_without_a_warning() {
    for (template, _) in FILES
        .iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix("maps/templates/")?, bytes)))
    {
        let files = with_object(&format!(
            r#"<object id="9" template="templates/{template}" x="300" y="100"/>"#
        ));
        let content =
            Content::from_files(edited(files, "maps/templates/exit.tx", "home", "test")).unwrap();
        assert_eq!(content.levels["test".into()].objects.len(), 2, "{template}");
        assert!(
            content.warnings.0.iter().all(|warning| warning.file != MAP),
            "{template}"
        );
    }
}

#[test]
fn what_the_game_does_not_know_or_cannot_use_is_named_with_its_layer_and_id() {
    let area = Rect::new(40.0, -20.0, 80.0, 20.0);
    let island = (Island::meadow().property("musik", "music/desert"))
        .area(
            "spawner",
            "",
            area,
            &[("creature", "cow"), ("nihgt", "true")],
        )
        .area("exit", "", area, &[("mpa", "test")])
        .area("solid", "", Rect::new(-100.0, -100.0, -50.0, -50.0), &[])
        .object("spot", "Buried", Vec2::splat(-75.0), Vec2::ZERO, &[])
        .area("exit", "", area, &[("map", "test"), ("arrive", "Burried")]);
    let warnings = format!("{:?}", island.play().content.warnings);
    for expected in [
        "there is no island property `musik`; did you mean `music`?",
        "layer `objects`, object 2: there is no spawner property `nihgt`; did you mean `night`?",
        "layer `objects`, object 3: this exit is left out: it has no `map`, and there is no exit property `mpa`; did you mean `map`?",
        "layer `objects`, object 5: it is inside a solid or the sea",
        "layer `objects`, object 6: there is no place named `burried`; did you mean `buried`?",
    ] {
        assert!(warnings.contains(expected), "{expected}, in {warnings}");
    }
}

/// A map of eight by eight cells, four pixels a side, with an old Tiled's tileset of two tiles. The
/// first is red with a green top left pixel, and the second blue. They have a margin of 1 and a
/// spacing of 2.
pub fn drawn(tileset_extra: &str, layers: &str) -> Files {
    let colour = |x, y| match (x, y) {
        (1, 1) => GREEN,
        (1..=4, 1..=4) => RED,
        (7..=10, 1..=4) => BLUE,
        _ => [255; 4],
    };
    let mut files = Island::meadow().files();
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_fn(12, 6, |x, y| image::Rgba(colour(x, y)))
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    files.insert("maps/two.png", png.into_inner());
    let ground = Vec::from_iter(std::iter::repeat_n("2", 64)).join(",");
    files.insert(MAP, format!(
        r#"<map version="1.0" orientation="orthogonal" width="8" height="8" tilewidth="4" tileheight="4">
        <properties><property name="air" type="color" value=""/></properties>
        <tileset firstgid="1" name="two" tilewidth="4" tileheight="4" margin="1" spacing="2"><image source="two.png"/>{tileset_extra}</tileset>
        <layer name="ground" width="8" height="8"><data encoding="csv">{ground}</data></layer>{layers}</map>"#
    ));
    files
}

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];

pub fn first_cell(gid: u32, attributes: &str) -> String {
    format!(
        r#"<layer name="top" width="8" height="8" {attributes}><data encoding="csv">{gid}{}</data></layer>"#,
        ",0".repeat(63)
    )
}

/// The colour of a pixel in each frame of its animation, read back from the map that is handed over
/// to be drawn.
pub fn frames_at(files: &Files, x: u32, y: u32) -> Vec<[u8; 4]> {
    let mut painted = Files::default();
    let written = level_of(files.clone()).backdrop.paint();
    for (name, bytes) in written.iter() {
        painted.insert(name, bytes.clone());
    }
    let map = open_map(&painted, &written[0].0).unwrap().0;
    let sheet = painted.picture(&written[1].0).unwrap();
    let tile = map
        .get_layer(0)
        .unwrap()
        .as_tile_layer()
        .unwrap()
        .get_tile(x as i32 / 4, y as i32 / 4)
        .unwrap();
    let frames = tile
        .get_tile()
        .unwrap()
        .animation
        .clone()
        .map_or(vec![tile.id()], |frames| {
            frames.iter().map(|frame| frame.tile_id).collect()
        });
    frames
        .into_iter()
        .map(|id| sheet.get_pixel(id % 32 * 4 + x % 4, id / 32 * 4 + y % 4).0)
        .collect()
}

#[test]
fn tiles_and_scenery_are_drawn_where_tiled_shows_them() {
    let flipped = 1 | 1 << 31;
    let turned = 1 | 1 << 30 | 1 << 29;
    let object = r#"<objectgroup><object id="1" gid="1" x="8" y="8" width="8" height="4" rotation="90"/></objectgroup>"#;
    for (tileset, layers, green) in [
        ("", first_cell(1, ""), (0, 0)),
        ("", first_cell(flipped, ""), (3, 0)),
        ("", first_cell(turned, ""), (0, 3)),
        (
            "",
            format!(
                r#"<group offsetx="5">{}</group>"#,
                first_cell(1, r#"offsetx="1" offsety="3""#)
            ),
            (6, 3),
        ),
        (r#"<tileoffset x="2" y="1"/>"#, first_cell(1, ""), (2, 1)),
        ("", object.into(), (11, 9)),
    ] {
        assert_eq!(
            frames_at(&drawn(tileset, &layers), green.0, green.1),
            [GREEN],
            "{layers}"
        );
    }
    let faint = frames_at(
        &drawn("", &first_cell(1, r##"opacity="0.5" tintcolor="#800000""##)),
        2,
        2,
    )[0];
    assert!(
        faint
            .iter()
            .zip([64, 0, 127, 255])
            .all(|(part, wanted)| part.abs_diff(wanted) <= 1),
        "{faint:?}"
    );
}

#[test]
fn an_animation_of_any_tiles_and_times_becomes_even_frames() {
    let animation = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="0" duration="250"/></animation></tile>"#;
    assert_eq!(
        frames_at(&drawn(animation, &first_cell(1, "")), 2, 2),
        [[BLUE; 2].as_slice(), &[RED; 5]].concat()
    );
}

#[test]
fn a_turned_and_stretched_tile_object_collides_where_it_is_drawn() {
    let shape = r#"<tile id="0"><objectgroup><object id="1" x="0" y="0" width="2" height="4"/></objectgroup></tile>"#;
    let object = r#"<objectgroup><object id="1" gid="1" x="0" y="0" width="8" height="4" rotation="90"/></objectgroup>"#;
    let walls = level_of(drawn(shape, object))
        .walls
        .pieces()
        .copied()
        .collect::<Vec<_>>();
    let bounds = bounds_of_all(&walls);
    assert!(
        bounds.min.abs_diff_eq(Vec2::ZERO, 0.01) && bounds.max.abs_diff_eq(Vec2::splat(4.0), 0.01),
        "{bounds:?}"
    );
}

#[test]
fn what_is_past_the_limits_is_refused() {
    let bomb = zstd::encode_all(std::io::repeat(0).take(1 << 28), 1).unwrap();
    let crowd = r#"<object id="1"/>"#.repeat(50_001);
    for (files, cause) in [
        (
            resaved(|map| {
                with_data(map, |_| {
                    format!(
                        r#"<data encoding="base64" compression="zstd">{}"#,
                        STANDARD.encode(&bomb)
                    )
                })
            }),
            "and has more",
        ),
        (with_object(&crowd), "more than 50000 objects"),
        (
            edited(
                drawn("", ""),
                MAP,
                "margin=",
                r#"tilecount="4000000000" margin="#,
            ),
            "tilecount",
        ),
    ] {
        let message = refusal(files);
        assert!(
            message.starts_with(MAP) && message.contains(cause),
            "{message}"
        );
    }
}
