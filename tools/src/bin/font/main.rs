//! Builds the game's pixel font from the text grids in `tools/font/`.

mod glyph;
mod shape;
mod source;
mod truetype;

use anyhow::Context;
use archipelago_tools::{in_repository, write};

const SOURCE: &str = "tools/font/castaway.txt";

fn main() -> anyhow::Result<()> {
    let text = std::fs::read_to_string(in_repository(SOURCE)).context(SOURCE)?;
    let typeface = source::read(&text).context(SOURCE)?;
    write("assets/fonts/castaway.ttf", truetype::build(&typeface)?)
}
