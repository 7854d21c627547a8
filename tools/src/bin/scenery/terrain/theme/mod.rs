//! What sets one island's ground apart from another's.

mod desert;
mod home;
mod jungle;
mod snow;

use archipelago_tools::palette::Colour;

use super::patch::Patch;

pub use {desert::DESERT, home::HOME, jungle::JUNGLE, snow::SNOWFIELD};

/// Something that varies over a tile.
type Field<T> = fn(&Patch, f32, f32) -> T;

/// Its ramps run from dark to light.
pub struct Theme {
    pub name: &'static str,
    /// Terrains and their entries in `grounds.ron`, where the names differ.
    pub grounds: &'static [(&'static str, &'static str)],
    /// The flats are its third colour and dry sand its fourth.
    pub beach: [Colour; 5],
    pub sand: Cover,
    /// Grass is its fourth colour. The others shade the lips of banks and cliffs.
    pub turf: [Colour; 5],
    pub grass: Cover,
    pub shade: Cover,
    pub path: Cover,
    /// The lines outside a path's north and south edges.
    pub verges: [Colour; 2],
    pub paving: Paving,
    pub pond: Pond,
    pub cliff: Cliff,
}

impl Theme {
    pub fn ground<'a>(&self, terrain: &'a str) -> &'a str {
        self.grounds
            .iter()
            .find(|(name, _)| *name == terrain)
            .map_or(terrain, |(_, ground)| ground)
    }
}

/// A soft ground, spread over the one beneath.
pub struct Cover {
    pub colour: Colour,
    /// The shadow under grass, the fringe of shade, or the rut of a path.
    pub rim: Colour,
    /// How many pixels inside the edge a point lies.
    pub edge: Field<f32>,
    /// A pattern that runs on from tile to tile.
    pub texture: Field<Option<Colour>>,
    pub marks: Marks<'static>,
}

impl Cover {
    pub fn colour_at(&self, patch: &Patch, x: f32, y: f32) -> Colour {
        (self.texture)(patch, x, y).unwrap_or(self.colour)
    }
}

/// Small things strewn on a tile: text grids for each variant, the busiest last, and their colours.
pub struct Marks<'a> {
    pub grids: &'a [&'a [&'a str]],
    pub ramp: &'a [Colour],
    pub accent: &'a [Colour],
}

pub struct Paving {
    pub stone: [Colour; 5],
    /// The upright face of a stair.
    pub riser: [Colour; 2],
    /// What gathers in the joints.
    pub growth: Colour,
    /// Ways to fill a tile with stones: left, top, width and height.
    pub bonds: &'static [&'static [[u8; 4]]],
    pub marks: Marks<'static>,
}

pub struct Pond {
    pub water: [Colour; 3],
    pub bank: [Colour; 3],
    /// What overhangs the bank.
    pub verge: [Colour; 3],
}

pub struct Cliff {
    pub rock: [Colour; 5],
    /// The level in `rock` of the bare face.
    pub light: Field<f32>,
    /// The lit and shaded sides of the strands that hang from the lip, if any do.
    pub hanging: &'static [Colour],
    /// What lodges on a ledge, as a text grid in the turf's colours.
    pub sprig: &'static str,
}

fn smooth(_: &Patch, _: f32, _: f32) -> Option<Colour> {
    None
}

/// A colour that lets some of any ground show through.
const fn veil(mut colour: Colour, opacity: u8) -> Colour {
    colour.0[3] = opacity;
    colour
}
