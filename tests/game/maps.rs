use std::io::Write;

use archipelago::content::{Content, Files};
use base64::{Engine, engine::general_purpose::STANDARD};
use bevy::prelude::*;
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};

use crate::{content::refusal, harness::*};

const MAP: &str = "maps/test.tmx";

fn island() -> Files {
    Island::beach()
        .prop("oak", 30.0, 0.0)
        .area("landmark", "Cove", Rect::new(0.0, 0.0, 30.0, 30.0), &[])
        .files()
}

fn resaved(change: impl Fn(&str) -> String) -> Files {
    let mut files = island();
    let changed = change(files.text(MAP).unwrap());
    assert_ne!(changed, files.text(MAP).unwrap());
    files.insert(MAP, changed);
    files
}

/// Writes each layer's `<data>` again from its CSV.
fn with_data(map: &str, write: impl Fn(&str) -> String) -> String {
    let mut parts = map.split(r#"<data encoding="csv">"#);
    let start = parts.next().unwrap().to_owned();
    parts
        .map(|part| part.split_once("</data>").unwrap())
        .fold(start, |text, (csv, rest)| text + &write(csv) + "</data>" + rest)
}

fn packed(map: &str, compression: &str) -> String {
    with_data(map, |csv| {
        let plain: Vec<u8> =
            csv.split(',').flat_map(|gid| gid.trim().parse::<u32>().unwrap().to_le_bytes()).collect();
        let mut bytes = Vec::new();
        match compression {
            "zlib" => ZlibEncoder::new(&mut bytes, Compression::fast()).write_all(&plain).unwrap(),
            "gzip" => GzEncoder::new(&mut bytes, Compression::fast()).write_all(&plain).unwrap(),
            "zstd" => zstd::stream::copy_encode(&plain[..], &mut bytes, 1).unwrap(),
            _ => return format!(r#"<data encoding="base64">{}"#, STANDARD.encode(plain)),
        }
        format!("<data encoding=\"base64\" compression=\"{compression}\">\n   {}\n  ", STANDARD.encode(bytes))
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
            map.replace(r#""prop""#, r#"" Prop""#).replace(r#""kind" value="oak""#, r#""Kind" value="OAK ""#)
        }),
        resaved(|map| {
            map.replacen("<layer", r#"<group id="90" name="all"><layer"#, 1)
                .replace("</map>", "</group></map>")
        }),
    ];
    let plain = digest(island());
    variants
        .into_iter()
        .enumerate()
        .for_each(|(index, files)| assert_eq!(digest(files), plain, "variant {index}"));
    assert_ne!(digest(resaved(|map| map.replace(r#"x="190""#, r#"x="191""#))), plain);
}

#[test]
fn a_broken_map_is_refused_with_its_cause() {
    type Damage = fn(&str) -> String;
    let cases: [(Damage, &str); 9] = [
        (|map| map.replace("orthogonal", "staggered"), "only orthogonal"),
        (|map| map.replace(r#"width="40""#, r#"width="4000000""#), "must be from 1 to 1024"),
        (
            |map| with_data(map, |_| r#"<data encoding="csv">1,2,3"#.into()),
            "should have 800 tiles, and has 3",
        ),
        (|map| with_data(map, |_| r#"<data><tile gid="1"/>"#.into()), "plain XML"),
        (|map| map.replace("home.tsx", "away.tsx"), "`tilesets/away.tsx`, which is missing"),
        (
            |map| map.replace(r#""oak""#, r#""oek""#),
            "layer `objects`, object 2: there is no prop `oek`; did you mean `oak`?",
        ),
        (|map| map.replace(r#"x="190""#, r#"x="NaN""#), "object 2"),
        (|map| map.replace("</map>", &("<group>".repeat(10_000) + "</map>")), "nested more than"),
        (|_| r#"{ "layers": [] }"#.into(), "save it as XML"),
    ];
    for (change, cause) in cases {
        let message = refusal(resaved(change));
        assert!(message.starts_with(MAP) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_template_that_names_itself_is_refused() {
    let mut files = resaved(|map| map.replace(r#"<object id="2""#, r#"<object template="loop.tx" id="2""#));
    files.insert("maps/loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    assert!(refusal(files).contains("refers to itself"));
}

#[test]
fn an_exit_to_nowhere_is_refused_and_an_unknown_class_only_warns() {
    let exit = Island::meadow().area("exit", "", Rect::new(50.0, 0.0, 60.0, 10.0), &[("map", "atlantis")]);
    assert!(refusal(exit.files()).contains("no map `atlantis`"));
    let content = Island::meadow().object("landmrk", "", Vec2::ZERO, Vec2::ONE, &[]).play().content;
    assert!(
        content
            .warnings
            .0
            .iter()
            .any(|problem| problem.file == MAP && problem.message.contains("did you mean `landmark`"))
    );
}

#[test]
fn a_shape_from_tileds_collision_editor_blocks_the_way() {
    let shape =
        r#"<tile id="561"><objectgroup><object id="1" x="4" y="0" width="8" height="16"/></objectgroup>"#;
    let column = |y| Vec::from_iter((0..40).map(|x| if x == 12 && y > 4 { "562" } else { "0" })).join(",");
    let layer = format!(
        r#"<layer id="50" name="wall" width="40" height="20"><data encoding="csv">{}</data></layer></map>"#,
        Vec::from_iter((0..20).map(column)).join(",")
    );
    let files = edited(Island::meadow().files(), MAP, "</map>", &layer);
    let mut play = Play::new(edited(files, "maps/tilesets/home.tsx", r#"<tile id="561">"#, shape));
    play.walk(Vec2::X, 2.0);
    assert_near(play.position().x + START.x, 12.0 * 16.0 + 4.0 - 5.0, 0.05);
}
