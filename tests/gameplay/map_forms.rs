//! Maps as old versions of Tiled, scripts and people write them. Whatever Tiled draws opens.

use std::{fs, io::Cursor};

use archipelago_content::{Content, ContentSource, Files, level::Class};
use archipelago_harness::*;
use base64::{Engine, engine::general_purpose::STANDARD};
use bevy_math::prelude::*;
use serde_json::{Value, json};

use crate::maps::*;

type Change = fn(&str) -> String;

fn warnings(files: Files) -> String {
    let content = Content::from_files(files).unwrap_or_else(|problems| panic!("{problems}"));
    let own = content
        .warnings
        .0
        .iter()
        .filter(|warning| warning.file.starts_with("maps/"));
    Vec::from_iter(own.map(|warning| &*warning.message)).join("\n")
}

fn numbers(csv: &str) -> impl Iterator<Item = &str> {
    csv.split(',').map(str::trim)
}

#[test]
fn however_a_map_is_written_it_is_the_same_level_with_no_warning() {
    let forms: [Change; 17] = [
        |map| {
            with_data(map, |csv| {
                format!(
                    "<data>{}",
                    String::from_iter(numbers(csv).map(|gid| format!(r#"<tile gid="{gid}"/>"#)))
                )
            })
        },
        |map| {
            with_data(map, |csv| {
                format!(r#"<data encoding="csv">{},"#, csv.trim_end())
            })
        },
        |map| {
            with_data(map, |csv| {
                format!(r#"<data encoding="csv">{}"#, csv.replace(",\n", "\n"))
            })
        },
        |map| {
            with_data(map, |csv| {
                format!(r#"<data encoding="CSV" compression=""><![CDATA[{csv}]]>"#)
            })
        },
        |map| {
            with_data(map, |csv| {
                format!(
                    r#"<data encoding="csv">{}"#,
                    csv.replace(",\n", ", <!-- a row -->\n")
                )
            })
        },
        |map| packed(map, "").replace("AAAAAAAA", "AAAA\n  AAAA"),
        |map| packed(map, "gzip").replace("gzip", "zlib"),
        |map| map.replace(r#"infinite="0""#, r#"infinite="true""#),
        |map| {
            map.replace(
                r#" version="1.8" orientation="orthogonal" renderorder="right-down""#,
                "",
            )
        },
        |map| map.replace(r#"width="40" height="20">"#, ">"),
        |map| {
            map.replace(
                r#"tilewidth="16""#,
                r#"tilewidth=" 16.0" backgroundcolor="blue""#,
            )
        },
        |map| map.replace("tilesets/home.tsx", r".\TileSets\Home.TSX"),
        |map| {
            map.replace(
                r#"<property name="kind" value="oak"/>"#,
                r#"<property name="kind" type="mystery">oak</property>"#,
            )
        },
        |map| map.replace("</properties>", "</properties><properties/>"),
        |map| {
            map.replace(
                "<map",
                "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map xmlns:x=\"urn:x\" x:width=\"?\"",
            )
        },
        |map| {
            map.replace(
                "</map>",
                r#"<layer name="empty"/><imagelayer><image source=""/></imagelayer><notes>x</notes></map>"#,
            )
        },
        |map| {
            let tilesets =
                String::from_iter(map.lines().rev().filter(|line| line.contains("<tileset")));
            String::from_iter(map.lines().filter(|line| !line.contains("<tileset")))
                .replace("</map>", &(tilesets + "</map>"))
        },
    ];
    let plain = level_of(island()).digest();
    let usual = warnings(island());
    for (index, form) in forms.into_iter().enumerate() {
        assert_eq!(
            (level_of(resaved(form)).digest(), &warnings(resaved(form))),
            (plain.clone(), &usual),
            "form {index}"
        );
    }
}

#[test]
fn what_the_game_does_not_know_opens_with_a_warning() {
    let cases: [(Change, &str); 12] = [
        (
            |map| map.replace("orthogonal", "staggered"),
            "it is staggered, and the game lays it out on a square grid",
        ),
        (
            |map| map.replace(r#""oak""#, r#""oek""#),
            "layer `objects`, object 2: there is no prop `oek`; did you mean `oak`?",
        ),
        (
            |map| map.replace(r#"x="190""#, r#"x="NaN""#),
            "object 2: the object's x is ignored: expected a number, found `NaN`",
        ),
        (
            |map| map.replace(r#"<object id="3""#, r#"<object id="2""#),
            "another object has the same id, so this one goes by 3",
        ),
        (
            |map| map.replacen("<layer", r#"<layer parallaxx="0.5" mode="multiply""#, 1),
            "the layer's blend mode is ignored",
        ),
        (
            |map| {
                map.replacen(
                    "<layer",
                    r#"<tileset firstgid="9000" source="spare.tsx"/><layer"#,
                    1,
                )
            },
            "the tileset `spare.tsx` is missing",
        ),
        (
            |map| {
                map.replace(
                    "</map>",
                    r#"<imagelayer visible="0"><image source="plan.psd"/></imagelayer></map>"#,
                )
            },
            "the picture `plan.psd` is missing",
        ),
        (
            |map| {
                with_data(map, |_| {
                    format!(r#"<data encoding="csv">1,8999{}"#, ",1".repeat(798))
                })
            },
            "has tiles that their tileset doesn't have, the first at [1, 0]",
        ),
        (
            |map| {
                map.replace(
                    r#"<property name="kind" value="oak"/>"#,
                    r#"<property name="kind" type="class" propertytype="Tree"/>"#,
                )
            },
            "its `kind` is ignored: expected a plain value, found a class",
        ),
        (
            |map| {
                map.replace(
                    r#"value="oak"/>"#,
                    r#"value="oak"/><property name="when" value='Did(Found("gold"))'/>"#,
                )
            },
            "its `when`: there is no item `gold`",
        ),
        (
            |map| {
                map.replacen(
                    "<tileset",
                    r#"<properties><property name="sky" value="cloudy"/></properties><tileset"#,
                    1,
                )
            },
            "its `sky` is ignored: there is no sky `cloudy`",
        ),
        (
            |map| {
                map.replace(
                    "</objectgroup>",
                    r#"<object id="9" type="solid" x="-9" y="-9" width="999" height="999"/></objectgroup>"#,
                )
            },
            "there is nowhere to stand",
        ),
    ];
    for (change, warning) in cases {
        let all = warnings(resaved(change));
        assert!(all.contains(warning), "{warning}, in {all}");
        Play::new(resaved(change)).walk(Vec2::X, 0.1);
    }
}

#[test]
fn music_is_found_by_any_spelling_and_an_unknown_track_only_warns() {
    for name in [
        "music/home_day",
        "Music/Home_Day.OGG",
        "../assets/audio/music/home_day.ogg",
    ] {
        let files = Island::meadow().property("music", name).files();
        assert_eq!(
            (level_of(files.clone()).music, warnings(files)),
            (Some("music/home_day".into()), "".into())
        );
    }
    let files = Island::meadow().property("music", "anthem.ogg").files();
    assert_eq!(
        (level_of(files.clone()).music, mistakes(files.clone())),
        (None, "".into())
    );
    assert_eq!(
        warnings(files),
        "its `music` is ignored: there is no sound `anthem`"
    );
}

#[test]
fn objects_without_ids_are_all_kept() {
    let files = resaved(|map| {
        (1..=3).fold(map.into(), |map: String, id| {
            map.replace(&format!(r#"<object id="{id}""#), "<object")
        })
    });
    assert_eq!(
        (level_of(files.clone()).objects.len(), warnings(files)),
        (3, warnings(island()))
    );
}

#[test]
fn a_map_in_json_is_the_same_level() {
    let xml = island().text(MAP).unwrap().to_owned();
    let between = |text: &str, start: &str, end: &str| {
        text.split_once(start)
            .unwrap()
            .1
            .split_once(end)
            .unwrap()
            .0
            .to_owned()
    };
    let tilesets = xml.lines().filter(|line| line.contains("<tileset")).map(|line| {
        json!({ "firstgid": between(line, "firstgid=\"", "\"").parse::<u32>().unwrap(), "source": between(line, "source=\"", "\"") })
    });
    let tiles = xml.split("<layer").skip(1).map(|layer| {
        let data: Value = serde_json::from_str(&format!("[{}]", between(layer, "csv\">", "</data>"))).unwrap();
        json!({ "type": "tilelayer", "width": 40, "height": 20, "x": 0, "y": 0, "visible": true, "opacity": 1, "data": data })
    });
    let square = [(0, 0), (30, 0), (30, 30), (0, 30)].map(|(x, y)| json!({ "x": x, "y": y }));
    let objects = json!({ "type": "objectgroup", "name": "objects", "objects": [
        { "id": 1, "type": "start", "x": 160, "y": 160, "point": true },
        { "id": 2, "type": "prop", "x": 190, "y": 160, "properties": [{ "name": "kind", "type": "string", "value": "oak" }] },
        { "id": 3, "name": "Cove", "class": "landmark", "x": 160, "y": 160, "polygon": square, "properties": { "secret": false } },
    ]});
    let map = json!({
        "type": "map", "orientation": "orthogonal", "width": 40, "height": 20, "tilewidth": 16, "tileheight": 16, "infinite": false,
        "tilesets": Vec::from_iter(tilesets), "layers": [{ "type": "group", "layers": Vec::from_iter(tiles) }, objects],
    });
    let mut files = edited(island(), "maps/archipelago.world", "test.tmx", "test.tmj");
    files.insert("maps/test.tmj", map.to_string());
    assert_eq!(level_of(files).digest(), level_of(island()).digest());
}

#[test]
fn pictures_may_be_embedded_or_of_other_formats_and_showing_a_missing_one_is_a_mistake() {
    let plain = drawn("", &first_cell(1, ""));
    let embedded = format!(
        r#"<image format="png"><data encoding="base64">{}</data></image>"#,
        STANDARD.encode(plain.bytes("maps/two.png").unwrap())
    );
    assert_eq!(
        frames_at(
            &edited(
                plain.clone(),
                MAP,
                r#"<image source="two.png"/>"#,
                &embedded
            ),
            0,
            0
        ),
        [GREEN]
    );
    for extension in ["bmp", "gif", "webp"] {
        let mut files = edited(plain.clone(), MAP, "two.png", &format!("two.{extension}"));
        let mut bytes = Cursor::new(Vec::new());
        assert!(mistakes(files.clone()).contains(&format!("two.{extension}`, which is missing")));
        let format = image::ImageFormat::from_extension(extension).unwrap();
        plain
            .picture("maps/two.png")
            .unwrap()
            .write_to(&mut bytes, format)
            .unwrap();
        files.insert(&format!("maps/two.{extension}"), bytes.into_inner());
        assert_eq!(frames_at(&files, 0, 0), [GREEN], "{extension}");
    }
}

#[test]
fn a_tile_object_keeps_its_proportions_if_its_tileset_says_so() {
    let object =
        r#"<objectgroup><object id="1" gid="1" x="0" y="4" width="12" height="4"/></objectgroup>"#;
    let fitted = edited(
        drawn("", object),
        MAP,
        "margin=",
        r#"fillmode="preserve-aspect-fit" margin="#,
    );
    assert_eq!(
        [0, 4, 5, 8].map(|x| frames_at(&fitted, x, 0)[0]),
        [BLUE, GREEN, RED, BLUE]
    );
    assert_eq!(frames_at(&drawn("", object), 0, 0), [GREEN]);
}

#[test]
fn a_capsule_has_straight_sides_and_round_ends() {
    let level = level_of(with_object(
        r#"<object id="9" type="clearing" x="0" y="0" width="100" height="20"><capsule/></object>"#,
    ));
    let Class::Clearing(area) = &level.object(9).unwrap().class else {
        panic!("it is a clearing")
    };
    let points = [
        (12.0, 1.0),
        (88.0, 19.0),
        (1.0, 10.0),
        (1.0, 1.0),
        (99.0, 19.0),
    ];
    assert_eq!(
        points.map(|point| area.contains(point.into())),
        [true, true, true, false, false]
    );
}

#[test]
fn a_list_is_its_items_and_an_object_property_is_that_object() {
    let air = r#"<properties><property name="air" type="list"><item value="EMITTER"/><item value="nothing"/></property></properties><tileset"#;
    let known = SHIPPED.effects.emitters.iter().next().unwrap().0;
    let files = edited(
        Island::meadow().files(),
        MAP,
        "<tileset",
        &air.replace("EMITTER", known.as_str()),
    );
    assert_eq!(level_of(files).air, Some(vec![known]));

    let maze = r#"<object id="7" type="maze" x="216" y="24" width="360" height="264"><properties>
        <property name="entrance" type="object" value="8"/><property name="goal" type="object" value="9"/></properties></object>
        <object id="8" type="spot" x="216" y="156"/><object id="9" name="Far end" type="spot" x="576" y="156"/>"#;
    assert_eq!(level_of(with_object(maze)).mazes.len(), 1);
}

#[test]
fn terrains_of_old_versions_of_tiled_give_the_same_ground() {
    let water = r#"<properties><property name="ground" value="pond"/></properties>"#;
    let forms = [
        format!(
            r#"<wangsets><wangset name="a" type="corner" tile="-1"><wangcolor>{water}</wangcolor><wangtile tileid="0" wangid="0,1,0,0,0,0,0,0"/></wangset></wangsets>"#
        ),
        format!(
            r#"<wangsets><wangset><wangedgecolor/><wangcornercolor>{water}</wangcornercolor><wangtile tileid="0" wangid="0x00000010"/></wangset></wangsets>"#
        ),
        format!(
            r#"<terraintypes><terrain name="a" tile="-1">{water}</terrain></terraintypes><tile id="0" terrain=",0,,"/>"#
        ),
    ];
    for form in forms {
        let level = level_of(drawn(&form, &first_cell(1, "")));
        assert_eq!(
            level
                .terrain
                .corners(IVec2::ZERO)
                .unwrap()
                .map(|ground| ground.drinkable),
            [false, true, false, false],
            "{form}"
        );
    }
}

#[test]
fn a_worlds_patterns_take_in_the_maps_that_they_match() {
    let mut files = world([
        ("isle_0_0", Island::meadow()),
        ("isle_2_-1", Island::meadow()),
    ]);
    let pattern = json!({ "regexp": r"isle_(\d+)_(-?\d+)\.tmx", "multiplierX": 100, "multiplierY": 50, "offsetX": 7 });
    files.insert(
        "maps/archipelago.world",
        json!({ "patterns": [pattern] }).to_string(),
    );
    let content = Content::from_files(files).unwrap();
    let corners = Vec::from_iter(content.levels.values().map(|level| level.corner_in_world));
    assert_eq!(corners, [Vec2::new(7.0, 0.0), Vec2::new(207.0, -50.0)]);
}

#[test]
fn a_map_from_another_machine_finds_its_files_in_any_letter_case_and_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let files = drawn("", "");
    fs::create_dir(folder.path().join("Art")).unwrap();
    fs::write(
        folder.path().join("Art/Île.png"),
        files.bytes("maps/two.png").unwrap(),
    )
    .unwrap();
    for source in [
        r"art\île.PNG".into(),
        folder.path().join("Art/Île.png").display().to_string(),
    ] {
        let map = format!(
            r#"<?xml version="1.0" encoding="ISO-8859-1"?>{}"#,
            files.text(MAP).unwrap().replace("two.png", &source)
        );
        let path = folder.path().join("theirs.tmx");
        fs::write(&path, encoding_rs::WINDOWS_1252.encode(&map).0).unwrap();
        let content = Content::load(&ContentSource {
            maps: vec![path],
            ..source_in(CHECKOUT.as_ref())
        })
        .unwrap_or_else(|problems| panic!("{problems}"));
        assert!(
            content.levels["theirs".into()]
                .backdrop
                .shows_anything(Vec2::ONE)
        );
    }
}
