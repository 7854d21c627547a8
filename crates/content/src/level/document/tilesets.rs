//! Normalises tilesets, and resolves the images that they and image layers use.

use std::{path::Path, sync::Arc};

use bevy_math::UVec2;

use super::{Rewriter, element::Element, tile_data::decode_base64};
use crate::{
    Problem, digest,
    files::{name_of, picture_size},
};

const MAX_TILES: u64 = 65_536;
const MAX_TILE_PIXELS: u64 = 8192;
const ASSUMED_TILES_A_SIDE: u32 = 64;

pub(super) fn rewrite(tileset: &mut Element, rewriter: &mut Rewriter) -> Result<(), Problem> {
    for key in ["tilewidth", "tileheight", "margin", "spacing"] {
        tileset
            .limited(key, 0, MAX_TILE_PIXELS)
            .map_err(|cause| rewriter.error(tileset, cause))?;
        tileset.set_default(key, 0);
    }
    let number = |key| tileset.number(key).unwrap_or(0u32);
    let margin = number("margin");
    let spacing = number("spacing");
    let stated_count = number("tilecount");
    let pitch = (UVec2::new(number("tilewidth"), number("tileheight")) + spacing).max(UVec2::ONE);
    if let Some(image) = tileset.named("image").last() {
        // A picture that is missing still needs tiles, so that the map keeps its ground.
        let assumed = (pitch * ASSUMED_TILES_A_SIDE + margin).min(UVec2::splat(u16::MAX.into()));
        image.set_default("width", assumed.x);
        image.set_default("height", assumed.y);
    }
    let sheet = rewrite_image(tileset, rewriter)?;
    // Like Tiled, count the tiles from the image's real size, whatever the file says.
    let room = sheet
        .unwrap_or_default()
        .saturating_add(UVec2::splat(spacing));
    let tiles = room.saturating_sub(UVec2::splat(margin)) / pitch;
    tileset.set(
        "tilecount",
        tiles
            .as_u64vec2()
            .element_product()
            .max(stated_count.into()),
    );
    tileset.set("columns", tiles.x);
    tileset
        .limited("tilecount", 0, MAX_TILES)
        .map_err(|cause| rewriter.error(tileset, cause))?;

    for tile in tileset.named("tile") {
        tile.set_default("id", 0);
        rewrite_image(tile, rewriter)?;
    }
    add_old_terrains(tileset);
    tileset.visit(&mut |element| {
        let defaults: &[(&str, &str)] = match element.name.as_str() {
            "tileoffset" => &[("x", "0"), ("y", "0")],
            "frame" => &[("tileid", "0"), ("duration", "0")],
            "wangset" => &[("name", ""), ("type", "mixed"), ("tile", "-1")],
            "wangcolor" => &[
                ("name", ""),
                ("color", "#000000"),
                ("tile", "-1"),
                ("probability", "1"),
            ],
            _ => &[],
        };
        for (key, value) in defaults {
            element.set_default(key, value);
        }
        match element.name.as_str() {
            "wangset" => {
                for colour in element.named("wangcornercolor") {
                    colour.name = "wangcolor".into();
                }
            }
            "wangtile" => {
                element.set("wangid", wang_id(element.get("wangid").unwrap_or_default()));
                element.set_default("tileid", 0);
            }
            // A collision shape is plain geometry.
            "object" => {
                for key in ["template", "gid"] {
                    element.remove(key);
                }
            }
            _ => {}
        }
    });
    Ok(())
}

/// Points the `image` of a tileset, a tile or a layer at its picture, and returns the picture's
/// size.
pub(super) fn rewrite_image(
    owner: &mut Element,
    rewriter: &mut Rewriter,
) -> Result<Option<UVec2>, Problem> {
    let Some(mut image) = owner.take("image").pop() else {
        return Ok(None);
    };
    let path = image.get("source").unwrap_or_default().to_owned();
    let (name, bytes) = match image.take("data").pop() {
        Some(data) if path.is_empty() => {
            let bytes = decode_base64(&data.text).map_err(|cause| rewriter.error(&data, cause))?;
            (
                format!("{}/embedded picture {}", rewriter.name, digest(&bytes)),
                Some(Arc::new(bytes)),
            )
        }
        None if path.is_empty() => return Ok(None),
        _ => match rewriter.files.resolve(rewriter.name, &path) {
            Some(name) => (name.into(), rewriter.files.shared_bytes(name)),
            None => (
                name_of(&Path::new(rewriter.name).with_file_name(&path)),
                None,
            ),
        },
    };
    let size = bytes.as_deref().and_then(|bytes| picture_size(bytes));
    if size.is_none() {
        // Only a warning here. The backdrop reports a mistake if the map shows part of the image.
        rewriter.warn(
            &image,
            format!("the picture `{path}` is missing, or isn't a PNG, JPEG, GIF, BMP or WebP"),
        );
    }
    let stated =
        UVec2::from(["width", "height"].map(|key| image.number::<u16>(key).map_or(0, u32::from)));
    let size = size.unwrap_or(stated).min(UVec2::splat(i32::MAX as u32));
    rewriter
        .documents
        .pictures
        .extend(bytes.map(|bytes| (name.clone(), bytes)));
    owner.children.push(
        image
            .with("source", format!("/{name}"))
            .with("width", size.x)
            .with("height", size.y),
    );
    Ok(Some(size))
}

/// Normalises a Wang id to eight comma-separated colours. Before Tiled 1.5 they were the digits of
/// one hexadecimal number.
fn wang_id(text: &str) -> String {
    let old = text
        .strip_prefix("0x")
        .and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let colour = |place: usize| match old {
        Some(id) => id >> (4 * place) & 0xf,
        None => text
            .split(',')
            .nth(place)
            .and_then(|colour| colour.trim_matches(['[', ']', ' ']).parse().ok())
            .unwrap_or(0),
    };
    Vec::from_iter((0..8).map(|place| colour(place).to_string())).join(",")
}

/// Converts terrains from before Tiled 1.5, where each tile named those at its corners, to a Wang
/// set.
fn add_old_terrains(tileset: &mut Element) {
    let Some(mut terrains) = tileset.take("terraintypes").pop() else {
        return;
    };
    let mut set = Element::new("wangset");
    set.children
        .extend(terrains.take("terrain").into_iter().map(|terrain| Element {
            name: "wangcolor".into(),
            ..terrain
        }));
    for tile in tileset.named("tile") {
        let Some(corners) = tile.get("terrain") else {
            continue;
        };
        let corner = |place| {
            corners
                .split(',')
                .nth(place)
                .and_then(|terrain| terrain.trim().parse::<u16>().ok())
        };
        let [top_left, top_right, bottom_left, bottom_right] =
            [0, 1, 2, 3].map(|place| corner(place).map_or(0, |terrain| u32::from(terrain) + 1));
        let id = format!("0,{top_right},0,{bottom_right},0,{bottom_left},0,{top_left}");
        set.children.push(
            Element::new("wangtile")
                .with("tileid", tile.get("id").unwrap_or("0"))
                .with("wangid", id),
        );
    }
    tileset.children.push(Element {
        children: vec![set],
        ..Element::new("wangsets")
    });
}
