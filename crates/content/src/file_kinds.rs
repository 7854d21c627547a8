//! Guesses a file's kind from its bytes, for error messages about the wrong kind of file.

pub fn describe(bytes: &[u8]) -> &'static str {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(512)]);
    let text = start.trim_start();
    // Decoding a PNG as text spoils its first byte.
    if image::guess_format(bytes).is_ok() || text.starts_with("\u{fffd}PNG") {
        "a picture"
    } else if text.is_empty() {
        "an empty file"
    } else if text.contains('\0') {
        "a file that isn't text"
    } else if text.contains("<map") {
        "a Tiled map"
    } else if text.starts_with('<') {
        "XML"
    } else {
        "plain text"
    }
}
