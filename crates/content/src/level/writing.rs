//! Writes fragments of a `.tmx` file, for `import` and for the backdrop.

use bevy_math::IVec2;
use quick_xml::escape::escape;

pub fn map_header(size: IVec2, tile: IVec2, more_attributes: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" \
         renderorder=\"right-down\" width=\"{}\" height=\"{}\" tilewidth=\"{}\" tileheight=\"{}\" \
         infinite=\"0\"{more_attributes}>\n",
        size.x, size.y, tile.x, tile.y
    )
}

pub fn layer(id: u32, name: &str, size: IVec2, gids: &[u32]) -> String {
    let name = escape(name);
    let data = data(size, gids);
    let IVec2 {
        x: width,
        y: height,
    } = size;
    format!(
        " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\">\n  {data}\n </layer>\n"
    )
}

pub fn data(size: IVec2, gids: &[u32]) -> String {
    let rows = gids
        .chunks(size.x as usize)
        .map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    format!(
        "<data encoding=\"csv\">\n{}\n</data>",
        rows.collect::<Vec<_>>().join(",\n")
    )
}
