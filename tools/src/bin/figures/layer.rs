//! One layer of a frame, written `grid[:mirror][:flip][:turn][@x,y]`.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use archipelago_tools::picture::Picture;

/// Painted grids by name, each with a margin of one pixel.
pub type Grids = BTreeMap<String, Picture>;

/// Draws a layer with its first cell at `x,y`, or centred if it names no place.
pub fn draw(frame: &mut Picture, layer: &str, grids: &Grids) -> anyhow::Result<()> {
    let (look, place) = layer
        .split_once('@')
        .map_or((layer, None), |(look, place)| (look, Some(place)));
    let mut words = look.split(':');
    let name = words.next().unwrap_or_default();
    let grid = grids
        .get(name)
        .with_context(|| format!("no grid is named {name}"))?;
    let picture = words.try_fold(grid.clone(), transform)?;

    let (left, top) = match place {
        Some(place) => {
            let (x, y) = place.split_once(',').context("a place is written x,y")?;
            (x.parse::<i32>()? - 1, y.parse::<i32>()? - 1)
        }
        None => {
            let centred = |outer: i32, inner: i32| (outer - inner).div_euclid(2);
            (
                centred(frame.width(), picture.width()),
                centred(frame.height(), picture.height()),
            )
        }
    };
    frame.stamp(&picture, left, top);
    let fits = |(x, y)| !picture.is_painted(x, y) || frame.is_painted(left + x, top + y);
    ensure!(picture.points().all(fits), "{layer} runs off the frame");
    Ok(())
}

fn transform(picture: Picture, word: &str) -> anyhow::Result<Picture> {
    Ok(match word {
        "mirror" => picture.mirrored(),
        "flip" => picture.flipped(),
        "turn" => picture.turned(),
        _ => bail!("expected mirror, flip or turn, not {word}"),
    })
}
