//! Collects tiles and corner Wang sets, and writes them as a Tiled tileset.

use archipelago_tools::{
    brush::{Brush, drawn},
    palette::{CLEAR, Colour},
    picture::Picture,
};

use super::{
    patch::{FULL, Patch, TILE},
    theme::Theme,
};

const COLUMNS: usize = 24;
const FRAME_MS: u32 = 320;

/// One terrain of a Wang set. It meets only the rungs before and after it.
pub struct Rung {
    name: &'static str,
    /// What the next rung's edges are painted over, and the terrain's colour in Tiled.
    colour: Colour,
    paint: fn(&Patch) -> Picture,
    edge_variants: usize,
    /// The probability of each variant of the full tile.
    full_variants: &'static [f32],
    frames: usize,
    is_ground: bool,
}

impl Rung {
    pub fn new(
        name: &'static str,
        colour: Colour,
        paint: fn(&Patch) -> Picture,
        edge_variants: usize,
        full_variants: &'static [f32],
    ) -> Self {
        Self {
            name,
            colour,
            paint,
            edge_variants,
            full_variants,
            frames: 1,
            is_ground: true,
        }
    }

    pub fn animated(self, frames: usize) -> Self {
        Self { frames, ..self }
    }

    /// Makes it change only the look of the ground beneath, which shows through it.
    pub fn shading(self) -> Self {
        Self {
            is_ground: false,
            ..self
        }
    }

    fn variants(&self, corners: u8) -> usize {
        match corners {
            FULL => self.full_variants.len(),
            // Opposite corners seldom meet.
            0b0110 | 0b1001 => self.edge_variants.min(1),
            _ => self.edge_variants,
        }
    }
}

pub struct Tileset {
    theme: &'static Theme,
    pictures: Vec<Picture>,
    tiles_xml: String,
    wang_sets_xml: String,
}

impl Tileset {
    pub fn new(theme: &'static Theme) -> Self {
        Self {
            theme,
            pictures: Vec::new(),
            tiles_xml: String::new(),
            wang_sets_xml: String::new(),
        }
    }

    /// Adds a set whose first rung has nothing beneath it, and so no edges.
    pub fn add_base(&mut self, name: &str, rungs: &[Rung]) {
        self.add_ladder(name, rungs, rungs[0].colour);
    }

    /// Adds a set whose first rung lets the layer beneath show at its edges.
    pub fn add_overlay(&mut self, name: &str, rungs: &[Rung]) {
        self.add_ladder(name, rungs, CLEAR);
    }

    pub fn add_plain(&mut self, terrain: &str, pictures: Vec<Picture>) {
        let ground = self.theme.ground(terrain);
        for picture in pictures {
            let id = self.pictures.len();
            self.tiles_xml += &format!(
                " <tile id=\"{id}\">\n{} </tile>\n",
                ground_xml(ground, "  ")
            );
            self.pictures.push(picture);
        }
    }

    /// Leaves the rest of the picture's row empty.
    pub fn end_row(&mut self) {
        self.pictures.resize(
            self.pictures.len().next_multiple_of(COLUMNS),
            Picture::new(TILE, TILE),
        );
    }

    fn add_ladder(&mut self, name: &str, rungs: &[Rung], mut beneath: Colour) {
        let (mut colours, mut wang_tiles) = (String::new(), String::new());
        for (below, rung) in rungs.iter().enumerate() {
            let [red, green, blue, _] = rung.colour.0;
            colours += &format!(
                "   <wangcolor name=\"{}\" color=\"#{red:02x}{green:02x}{blue:02x}\" tile=\"{}\" probability=\"1\">\n{}   </wangcolor>\n",
                rung.name,
                self.pictures.len(),
                if rung.is_ground {
                    ground_xml(self.theme.ground(rung.name), "    ")
                } else {
                    String::new()
                },
            );
            for corners in (1..=FULL).rev() {
                let [top_left, top_right, bottom_left, bottom_right] =
                    [0, 1, 2, 3].map(|corner| below + usize::from((corners >> corner) & 1));
                for variant in 0..rung.variants(corners) {
                    let id = self.add_tile(rung, beneath, corners, variant);
                    wang_tiles += &format!(
                        "   <wangtile tileid=\"{id}\" wangid=\"0,{top_right},0,{bottom_right},0,{bottom_left},0,{top_left}\"/>\n"
                    );
                }
            }
            beneath = if rung.is_ground { rung.colour } else { CLEAR };
        }
        self.wang_sets_xml += &format!(
            "  <wangset name=\"{name}\" type=\"corner\" tile=\"-1\">\n{colours}{wang_tiles}  </wangset>\n"
        );
    }

    /// Paints a tile and the rest of its animation, and returns its id.
    fn add_tile(&mut self, rung: &Rung, beneath: Colour, corners: u8, variant: usize) -> usize {
        let id = self.pictures.len();
        for frame in 0..rung.frames {
            self.pictures.push(drawn((TILE, TILE), |tile| {
                tile.paint(|_, _| Some(beneath));
                tile.stamp(
                    &(rung.paint)(&Patch {
                        theme: self.theme,
                        corners,
                        variant,
                        frame,
                    }),
                    0,
                    0,
                );
            }));
        }

        let probability = if corners == FULL {
            rung.full_variants[variant]
        } else {
            1.
        };
        let opening = format!(" <tile id=\"{id}\" probability=\"{probability}\"");
        if rung.frames > 1 {
            let frame = |id| format!("   <frame tileid=\"{id}\" duration=\"{FRAME_MS}\"/>\n");
            let frames: String = (id..id + rung.frames).map(frame).collect();
            self.tiles_xml +=
                &format!("{opening}>\n  <animation>\n{frames}  </animation>\n </tile>\n");
        } else if probability != 1. {
            self.tiles_xml += &format!("{opening}/>\n");
        }
        id
    }

    pub fn save(&self) -> anyhow::Result<()> {
        let name = self.theme.name;
        let image = Picture::mosaic(&self.pictures, COLUMNS);
        let (count, (width, height)) =
            (self.pictures.len().next_multiple_of(COLUMNS), image.size());
        image.save(format!("maps/tilesets/{name}.png"))?;

        let Self {
            tiles_xml,
            wang_sets_xml,
            ..
        } = self;
        let xml = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="{name}" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{count}" columns="{COLUMNS}">
 <image source="{name}.png" width="{width}" height="{height}"/>
{tiles_xml} <wangsets>
{wang_sets_xml} </wangsets>
</tileset>
"#
        );
        archipelago_tools::write(format!("maps/tilesets/{name}.tsx"), xml)
    }
}

fn ground_xml(ground: &str, indent: &str) -> String {
    format!(
        "{indent}<properties>\n{indent} <property name=\"ground\" value=\"{ground}\"/>\n{indent}</properties>\n"
    )
}
