//! Small islands to order.

use archipelago_content::{
    Files,
    sketch::{Legend, Sketch},
};
use bevy_math::prelude::*;
use image::{Rgba, RgbaImage};

use crate::*;

/// A map of 40 by 20 tiles. Objects are placed by their offset from `START`.
#[derive(Clone)]
pub struct Island {
    map: String,
    next_id: u32,
}

impl Island {
    pub fn meadow() -> Self {
        Self::painted(|_| "5aa84a")
    }

    /// Grass to the west of column 14, then sand, foreshore, flats from column 19, and sea from 28.
    pub fn beach() -> Self {
        Self::painted(|cell| match cell.x {
            ..14 => "5aa84a",
            14..17 => "f0d595",
            17..19 => "dcb276",
            19..28 => "b08850",
            _ => "35a7c0",
        })
    }

    /// With the colour of the legend that `colour_at` gives for each tile.
    pub fn painted(colour_at: impl Fn(UVec2) -> &'static str) -> Self {
        Self::sized(UVec2::new(40, 20), colour_at)
    }

    /// The same, of any size in tiles.
    pub fn sized(size: UVec2, colour_at: impl Fn(UVec2) -> &'static str) -> Self {
        let pixel = |x, y| {
            Rgba(
                (u32::from_str_radix(colour_at(UVec2::new(x, y)), 16).unwrap() << 8 | 0xff)
                    .to_be_bytes(),
            )
        };
        let legend = Legend::load(&FILES).unwrap();
        let map = Sketch::read(&RgbaImage::from_fn(size.x, size.y, pixel), &legend)
            .unwrap()
            .new_map(Path::new(""))
            .unwrap();
        let next_id = 1 + map.matches("<object ").count() as u32;
        Self { map, next_id }.object("start", "", Vec2::ZERO, Vec2::ZERO, &[])
    }

    pub fn prop(self, kind: &str, x: f32, y: f32) -> Self {
        self.object("prop", "", Vec2::new(x, y), Vec2::ZERO, &[("kind", kind)])
    }

    /// A spawner of just the one. It must be well away from the player.
    pub fn creature(self, kind: &str, x: f32, y: f32) -> Self {
        self.object(
            "spawner",
            "",
            Vec2::new(x, y),
            Vec2::ZERO,
            &[("creature", kind), ("count", "1")],
        )
    }

    pub fn area(self, class: &str, name: &str, area: Rect, properties: &[(&str, &str)]) -> Self {
        self.object(class, name, area.min, area.size(), properties)
    }

    pub fn object(
        self,
        class: &str,
        name: &str,
        offset: Vec2,
        size: Vec2,
        properties: &[(&str, &str)],
    ) -> Self {
        let properties: String = properties
            .iter()
            .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
            .collect();
        let id = self.next_id;
        let Vec2 { x, y } = START + offset;
        let Vec2 {
            x: width,
            y: height,
        } = size;
        let object = format!(
            r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties></object>"#
        );
        Self {
            map: self
                .map
                .replace("</objectgroup>", &format!("{object}\n</objectgroup>")),
            next_id: id + 1,
        }
    }

    /// A polyline, by its points' offsets from `START`.
    pub fn line(self, class: &str, points: &[(f32, f32)]) -> Self {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
        let object = format!(
            r#"<object id="{}" type="{class}" x="{}" y="{}"><polyline points="{points}"/></object>"#,
            self.next_id, START.x, START.y
        );
        Self {
            map: self
                .map
                .replace("</objectgroup>", &format!("{object}\n</objectgroup>")),
            next_id: self.next_id + 1,
        }
    }

    /// With one more property than its kind.
    pub fn prop_with(self, kind: &str, x: f32, y: f32, property: (&str, &str)) -> Self {
        self.object(
            "prop",
            "",
            Vec2::new(x, y),
            Vec2::ZERO,
            &[("kind", kind), property],
        )
    }

    /// A puzzle named "Room", drawn a letter to a tile, with its top left corner at `ROOM`.
    pub fn room(mut self, kind: &str, rows: &[&str]) -> Self {
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                let (prop, variant) = match letter {
                    '#' => ("ice_block", "0"),
                    'B' => ("push_block", "0"),
                    'o' => ("plate", "0"),
                    '!' => ("ice_bell", "0"),
                    '>' => ("lamp", "0"),
                    '/' => ("mirror", "0"),
                    'N' => ("mirror", "1"),
                    'F' => ("temple_float", "0"),
                    'G' => ("temple_gong", "0"),
                    'T' => ("ice_vault", "0"),
                    _ => continue,
                };
                let feet = tile(x, y) + Vec2::Y * 8.0;
                self = self.prop_with(prop, feet.x, feet.y, ("variant", variant));
            }
        }
        let size = Vec2::new(rows[0].len() as f32, rows.len() as f32) * 16.0;
        self.area(
            "puzzle",
            "Room",
            Rect::from_corners(ROOM, ROOM + size),
            &[("kind", kind)],
        )
    }

    pub fn property(self, name: &str, value: &str) -> Self {
        let properties = format!(
            r#"<properties><property name="{name}" value="{value}"/></properties><tileset"#
        );
        Self {
            map: self.map.replacen("<tileset", &properties, 1),
            ..self
        }
    }

    /// The shipped data, in a world of this island alone. Its map is `maps/test.tmx`.
    pub fn files(self) -> Files {
        world([("test", self)])
    }

    pub fn play(self) -> Play {
        Play::new(self.files())
    }
}

pub fn world<const N: usize>(islands: [(&str, Island); N]) -> Files {
    let mut files = edited(
        FILES.clone(),
        "assets/data/story.ron",
        r#"opening: "opening","#,
        "",
    );
    // Reading their courses would slow every test down.
    files.insert("assets/data/set_pieces.ron", "{}");
    let maps = islands.map(|(name, island)| {
        files.insert(&format!("maps/{name}.tmx"), island.map);
        serde_json::json!({ "fileName": format!("{name}.tmx"), "x": 0, "y": 0 })
    });
    files.insert(
        "maps/archipelago.world",
        serde_json::json!({ "maps": maps[..] }).to_string(),
    );
    files
}
