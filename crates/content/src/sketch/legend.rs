//! What the colours of a sketch mean.

use bevy_color::ColorToPacked;
use bevy_math::IVec2;
use serde::Deserialize;
use tiled::Tileset;

use crate::{
    Colour, Files, Problem,
    files::name_of,
    level::tmx::{open_tileset, property},
    unknown,
};

const FILE: &str = "maps/legend.ron";
/// The furthest that a pixel's colour may be from a legend colour, since paint programs shift
/// colours a little.
const TOLERANCE: u32 = 24;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    terrain: String,
    props: String,
    colours: Vec<LegendEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LegendEntry {
    colour: Colour,
    terrain: Vec<String>,
    prop: Option<String>,
    #[serde(default)]
    start: bool,
}

pub struct Legend {
    pub(super) terrain: Tileset,
    /// The terrain tileset's path, relative to the `maps` folder.
    pub(super) terrain_file: String,
    pub(super) props_file: String,
    meanings: Vec<Meaning>,
}

pub(super) struct Meaning {
    colour: [u8; 4],
    /// For each Wang set, the number of one of its terrains, or 0 for none.
    pub terrains: Vec<u8>,
    /// The tile id and size of each variant of the prop that this colour places.
    pub prop_tiles: Vec<(u32, IVec2)>,
    pub is_start: bool,
}

impl Legend {
    pub fn load(files: &Files) -> Result<Self, Problem> {
        let written: Written = files.ron(FILE)?;
        let open = |file: &str| open_tileset(files, &name_of(format!("maps/{file}").as_ref()));
        let terrain = open(&written.terrain)?;
        let props = open(&written.props)?;
        let meanings = written
            .colours
            .iter()
            .map(|entry| entry.resolve(&terrain, &props));
        let meanings = meanings
            .collect::<Result<Vec<_>, _>>()
            .map_err(|cause| Problem::error(FILE, cause))?;
        if meanings.is_empty() {
            return Err(Problem::error(FILE, "it lists no colours"));
        }
        Ok(Self {
            terrain,
            terrain_file: written.terrain,
            props_file: written.props,
            meanings,
        })
    }

    /// The meaning of the nearest legend colour. A transparent pixel gets the first colour's.
    pub(super) fn meaning_of(&self, pixel: [u8; 4]) -> Result<&Meaning, String> {
        let apart = |meaning: &&Meaning| {
            (0..3)
                .map(|i| u32::from(meaning.colour[i].abs_diff(pixel[i])).pow(2))
                .sum::<u32>()
        };
        let hex = |[red, green, blue, _]: [u8; 4]| format!("#{red:02x}{green:02x}{blue:02x}");
        match self
            .meanings
            .iter()
            .min_by_key(apart)
            .filter(|_| pixel[3] >= 128)
        {
            None => Ok(&self.meanings[0]),
            Some(nearest) if apart(&nearest) <= TOLERANCE.pow(2) => Ok(nearest),
            Some(nearest) => Err(format!(
                "{} is no colour of {FILE}; the nearest is {}",
                hex(pixel),
                hex(nearest.colour)
            )),
        }
    }
}

impl LegendEntry {
    fn resolve(&self, terrain: &Tileset, props: &Tileset) -> Result<Meaning, String> {
        let known = || {
            let sets = terrain.wang_sets.iter().enumerate();
            sets.flat_map(|(set, wang)| {
                wang.wang_colors
                    .iter()
                    .zip(1..=u8::MAX)
                    .map(move |(c, n)| (c.name.as_str(), set, n))
            })
        };
        let mut terrains = vec![0; terrain.wang_sets.len()];
        for name in &self.terrain {
            let found = known().find(|(known, ..)| known.eq_ignore_ascii_case(name));
            let (_, set, number) =
                found.ok_or_else(|| unknown("terrain", name, known().map(|(name, ..)| name)))?;
            terrains[set] = number;
        }
        let prop_tiles = self
            .prop
            .as_ref()
            .map(|kind| looks_of(kind, props))
            .transpose()?
            .unwrap_or_default();
        Ok(Meaning {
            colour: self.colour.0.to_u8_array(),
            terrains,
            prop_tiles,
            is_start: self.start,
        })
    }
}

fn looks_of(kind: &str, props: &Tileset) -> Result<Vec<(u32, IVec2)>, String> {
    let of_kind = props.tiles().filter(|(_, tile)| {
        property(&tile.properties, "kind").is_some_and(|k| k.eq_ignore_ascii_case(kind))
    });
    let mut looks: Vec<_> = of_kind
        .filter_map(|(id, tile)| {
            tile.image
                .as_ref()
                .map(|i| (id, IVec2::new(i.width, i.height)))
        })
        .collect();
    looks.sort_by_key(|&(id, _)| id);
    if looks.is_empty() {
        Err(format!("no tile of `{}` has the kind `{kind}`", props.name))
    } else {
        Ok(looks)
    }
}
