//! The syntax of the sprites' and the font's sources: commands with indented rows, and `//`
//! comments.

use anyhow::{Context, Result};

/// Hands `obey` the words of each command, and those of the rows below it.
pub fn for_each(
    text: &str,
    mut obey: impl FnMut(&[&str], &[Vec<&str>]) -> Result<()>,
) -> Result<()> {
    let mut lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.starts_with("//"))
        .peekable();
    while let Some((line, number)) = lines.next() {
        let rows = std::iter::from_fn(|| lines.next_if(|(row, _)| row.starts_with(' ')));
        let rows: Vec<_> = rows.map(|(row, _)| words(row)).collect();
        obey(&words(line), &rows).with_context(|| format!("line {number}"))?;
    }
    Ok(())
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}
