//! A first look at Tiled's XML, refusing what would make the `tiled` crate panic or exhaust memory.

use std::io::Read;

use base64::Engine;
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

pub const MAX_SIDE: u64 = 1024;
const MAX_OBJECTS: u64 = 50_000;
const MAX_CELLS_IN_ALL_LAYERS: u64 = 32 * MAX_SIDE * MAX_SIDE;
const MAX_NESTING: usize = 40;
const MAX_TILES_IN_TILESET: u64 = 65_536;
const MAX_TILE_PIXELS: u64 = 4096;

/// Another file that this one names.
pub struct Link {
    pub path: String,
    pub is_picture: bool,
}

pub fn inspect(text: &str) -> Result<Vec<Link>, String> {
    if text.trim_start().starts_with('{') {
        return Err("JSON is not supported; in Tiled, save it as XML (.tmx, .tsx or .tx)".into());
    }
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut inspector = Inspector::default();
    loop {
        let outcome = match reader.read_event() {
            Ok(Event::Start(element)) => inspector.open(&element),
            Ok(Event::Text(content)) => inspector.text(&content),
            Ok(Event::End(_)) => inspector.close(),
            Ok(Event::Eof) if !inspector.is_complete => Err("the file ends too soon".into()),
            Ok(Event::Eof) => return Ok(inspector.links),
            Ok(_) => Ok(()),
            Err(error) => Err(error.to_string()),
        };
        outcome.map_err(|cause| {
            let read = &text.as_bytes()[..(reader.buffer_position() as usize).min(text.len())];
            format!("line {}: {cause}", read.split(|&byte| byte == b'\n').count())
        })?;
    }
}

pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let attribute = element.try_get_attribute(name).ok()??;
    attribute.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
}

#[derive(Default)]
struct Inspector {
    open: Vec<String>,
    is_complete: bool,
    is_infinite: bool,
    links: Vec<Link>,
    objects: u64,
    cells: u64,
    encoding: Option<String>,
    compression: Option<String>,
    /// How many tiles the open layer or chunk has yet to list.
    tiles_due: u64,
}

impl Inspector {
    fn open(&mut self, element: &BytesStart) -> Result<(), String> {
        let name = String::from_utf8_lossy(element.name().as_ref()).into_owned();
        let number = |key: &str, low: i64, high: u64| match attribute(element, key) {
            None => Ok(0),
            Some(value) => (value.parse::<i64>().ok().filter(|number| (low..=high as i64).contains(number)))
                .map(i64::unsigned_abs)
                .ok_or_else(|| format!("the {name}'s {key} is {value}, and must be from {low} to {high}")),
        };
        let area = || Ok::<_, String>(number("width", 1, MAX_SIDE)? * number("height", 1, MAX_SIDE)?);
        match name.as_str() {
            "map" => {
                if attribute(element, "orientation").is_some_and(|kind| kind != "orthogonal") {
                    return Err(
                        "only orthogonal maps are supported; change Orientation in Map Properties".into()
                    );
                }
                self.is_infinite = attribute(element, "infinite").is_some_and(|flag| flag == "1");
                number("tilewidth", 4, 256).and(number("tileheight", 4, 256))?;
            }
            "tileset" => {
                number("tilecount", 0, MAX_TILES_IN_TILESET).and(number("firstgid", 1, 1 << 28))?;
                for key in ["tilewidth", "tileheight", "margin", "spacing", "columns"] {
                    number(key, 0, MAX_TILE_PIXELS)?;
                }
            }
            "layer" if !self.is_infinite => self.tiles_due = area()?,
            "chunk" => {
                number("x", -1 << 16, 1 << 16).and(number("y", -1 << 16, 1 << 16))?;
                self.tiles_due = area()?;
            }
            "data" => {
                (self.encoding, self.compression) =
                    (attribute(element, "encoding"), attribute(element, "compression"));
                if self.encoding.is_none() {
                    return Err("tiles as plain XML are not supported; set Tile Layer Format to CSV in Map Properties".into());
                }
            }
            "object" => self.objects += 1,
            _ => {}
        }
        if matches!(name.as_str(), "layer" | "chunk") {
            self.cells += self.tiles_due;
        }
        let link = attribute(element, if name == "object" { "template" } else { "source" });
        self.links.extend(link.map(|path| Link { path, is_picture: name == "image" }));
        self.open.push(name);
        self.check_limits()
    }

    fn check_limits(&self) -> Result<(), String> {
        if self.objects > MAX_OBJECTS {
            Err(format!("there are more than {MAX_OBJECTS} objects"))
        } else if self.cells > MAX_CELLS_IN_ALL_LAYERS {
            Err(format!("the layers have more than {MAX_CELLS_IN_ALL_LAYERS} cells between them"))
        } else if self.open.len() > MAX_NESTING {
            Err(format!("elements are nested more than {MAX_NESTING} deep"))
        } else {
            Ok(())
        }
    }

    fn text(&mut self, content: &[u8]) -> Result<(), String> {
        let content = content.trim_ascii();
        if content.is_empty() || !matches!(self.open.last().map(String::as_str), Some("data" | "chunk")) {
            return Ok(());
        }
        let due = std::mem::take(&mut self.tiles_due);
        let listed = match self.encoding.as_deref() {
            Some("base64") => {
                self.decoded_length(content, (due + 1) * 4).map_err(|e| format!("broken tile data: {e}"))? / 4
            }
            _ => content.split(|&byte| byte == b',').count() as u64,
        };
        if listed == due {
            Ok(())
        } else {
            Err(format!("the layer should have {due} tiles, and has {}", more_or_fewer(listed, due)))
        }
    }

    fn decoded_length(&self, content: &[u8], limit: u64) -> std::io::Result<u64> {
        let packed =
            base64::engine::general_purpose::STANDARD.decode(content).map_err(std::io::Error::other)?;
        let unpacked: Box<dyn Read> = match self.compression.as_deref() {
            Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            Some("zstd") => Box::new(zstd::Decoder::new(&packed[..])?),
            _ => Box::new(&packed[..]),
        };
        std::io::copy(&mut unpacked.take(limit), &mut std::io::sink())
    }

    fn close(&mut self) -> Result<(), String> {
        let name = self.open.pop();
        self.is_complete = self.open.is_empty();
        match name.as_deref() {
            Some("layer" | "chunk") if self.tiles_due > 0 => Err("the layer has no tile data".into()),
            _ => Ok(()),
        }
    }
}

fn more_or_fewer(listed: u64, due: u64) -> String {
    if listed > due { "more".into() } else { listed.to_string() }
}
