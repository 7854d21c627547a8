//! The content that `build.rs` has packed into the program.

use std::{ops::Range, sync::LazyLock};

use archipelago_content::ContentSource;

static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/content.bin"));
static INDEX: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/content_index.rs"));
static FILES: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
    INDEX
        .iter()
        .map(|(name, range)| (*name, &BYTES[range.clone()]))
        .collect()
});

pub fn source() -> ContentSource {
    ContentSource {
        built_in: &FILES,
        ..ContentSource::default()
    }
}
