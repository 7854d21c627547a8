//! Decodes a layer's tile data from any of Tiled's encodings and compressions.

use std::io::Read;

use base64::{
    Engine,
    alphabet::STANDARD,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};

use super::element::Element;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
/// The GID flag for hexagonal rotation, below the three flip bits. The `tiled` crate doesn't know
/// it.
const TURNS_A_HEXAGON: u32 = 1 << 28;

/// A tile's GID without its flip flags.
pub(super) fn unflipped(gid: u32) -> u32 {
    gid & (TURNS_A_HEXAGON - 1)
}

/// Parses a GID. It may be negative, since scripts write flipped tiles as signed numbers.
pub(super) fn gid_of(text: &str) -> Option<u32> {
    let number = text
        .parse::<i64>()
        .ok()
        .filter(|number| (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(number))?;
    Some(number as u32 & !TURNS_A_HEXAGON)
}

pub(super) fn decode_base64(text: &str) -> Result<Vec<u8>, String> {
    BASE64
        .decode(String::from_iter(text.split_ascii_whitespace()))
        .map_err(|error| format!("broken Base64: {error}"))
}

pub(super) struct Format {
    encoding: String,
    compression: String,
}

impl Format {
    /// Takes the format from a `data` element, and marks it as the plain Base64 that `rewrite`
    /// writes.
    pub fn take_from(data: &mut Element) -> Self {
        let [encoding, compression] = ["encoding", "compression"]
            .map(|key| data.remove(key).unwrap_or_default().trim().to_lowercase());
        data.set("encoding", "base64");
        Self {
            encoding,
            compression,
        }
    }

    /// Re-encodes a `data` or `chunk` of `due` tiles as plain Base64, and returns their GIDs.
    pub fn rewrite(&self, element: &mut Element, due: usize) -> Result<Vec<u32>, String> {
        let listed = element.take("tile");
        let text = element.text.trim();
        let mut gids = match self.encoding.as_str() {
            _ if text.is_empty() => {
                let mut gids = Vec::from_iter(
                    listed
                        .iter()
                        .map(|tile| tile.get("gid").and_then(gid_of).unwrap_or(0)),
                );
                gids.resize(gids.len().max(due), 0);
                gids
            }
            "csv" | "" => from_csv(text, due)?,
            "base64" => self.unpack(&decode_base64(text)?, due)?,
            other => {
                return Err(format!(
                    "expected tiles as `csv` or `base64`, found the encoding `{other}`"
                ));
            }
        };
        if gids.len() != due {
            let found = if gids.len() > due {
                "more".into()
            } else {
                gids.len().to_string()
            };
            return Err(format!(
                "the layer should have {due} tiles, and has {found}"
            ));
        }
        for gid in gids.iter_mut() {
            *gid &= !TURNS_A_HEXAGON;
        }
        element.text = BASE64.encode(Vec::from_iter(
            gids.iter().flat_map(|gid| gid.to_le_bytes()),
        ));
        Ok(gids)
    }

    /// Decompresses GIDs. It reads at most `due + 1`, enough to detect excess without unpacking it.
    fn unpack(&self, packed: &[u8], due: usize) -> Result<Vec<u32>, String> {
        let broken = |error: std::io::Error| format!("broken tile data: {error}");
        let unpacked: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(packed),
            // Tiled tells these two apart by their first bytes, whichever the file names.
            "zlib" | "gzip" if packed.starts_with(&[0x1f, 0x8b]) => {
                Box::new(flate2::read::GzDecoder::new(packed))
            }
            "zlib" | "gzip" => Box::new(flate2::read::ZlibDecoder::new(packed)),
            "zstd" => Box::new(zstd::Decoder::new(packed).map_err(broken)?),
            other => {
                return Err(format!(
                    "expected `zlib`, `gzip` or `zstd`, found the compression `{other}`"
                ));
            }
        };
        let mut bytes = Vec::new();
        unpacked
            .take(4 * (due as u64 + 1))
            .read_to_end(&mut bytes)
            .map_err(broken)?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_le_bytes)
            .collect())
    }
}

/// Parses at most `due + 1` GIDs from CSV. Trailing commas are optional on every row.
fn from_csv(text: &str, due: usize) -> Result<Vec<u32>, String> {
    let fields = text.strip_suffix(',').unwrap_or(text).split(',');
    let numbers = fields.flat_map(|field| {
        if field.trim().is_empty() { "0" } else { field }.split_ascii_whitespace()
    });
    let unreadable = |number: &str| {
        format!(
            "expected a tile's number, found `{}`",
            String::from_iter(number.chars().take(24))
        )
    };
    numbers
        .take(due + 1)
        .map(|number| gid_of(number).ok_or_else(|| unreadable(number)))
        .collect()
}
