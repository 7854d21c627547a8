//! Makes a collision mesh from a picture.

use std::path::PathBuf;

use archipelago_content::{
    CollisionMesh, Problem,
    files::{decode_picture, extension, read_file},
};
use archipelago_geometry::outline::trace;
use archipelago_save::write_atomically;
use bevy::math::{IVec2, Vec2};
use clap::Args;
use image::Rgba;

use crate::{Failure, say};

const MAX_SIDE: u32 = 1024;
/// How far, out of 255, a scan or a JPEG strays from a plain background's colour.
const NOISE: u8 = 24;

#[derive(Args)]
pub struct TraceArgs {
    /// A PNG, on a clear or a plain background. The middle of its bottom edge becomes the mesh's
    /// origin
    sprite: PathBuf,
    /// The .obj to write
    mesh: PathBuf,
}

pub fn run(TraceArgs { sprite, mesh }: TraceArgs) -> Result<(), Failure> {
    if extension(&mesh) != "obj" {
        return Err(Failure::Usage("the mesh's name must end in .obj".into()));
    }
    let refuse = |cause: String| Failure::from(Problem::error(sprite.display(), cause));
    let picture = decode_picture(sprite.display(), &read_file(&sprite)?)?;
    if picture.width().max(picture.height()) > MAX_SIDE {
        return Err(refuse(format!("it is over {MAX_SIDE} pixels a side")));
    }
    let size = IVec2::new(picture.width() as i32, picture.height() as i32);
    let feet = size.as_vec2() * Vec2::new(0.5, 1.0);
    let is_opaque = |pixel: &Rgba<u8>| pixel[3] >= 128;
    // A picture with no clear pixel is on the colour of its first corner, unless that is all there
    // is.
    let corner = picture.get_pixel(0, 0);
    let is_like_corner =
        |pixel: &Rgba<u8>| (0..3).all(|part| pixel[part].abs_diff(corner[part]) <= NOISE);
    let has_background = picture.pixels().all(is_opaque) && !picture.pixels().all(is_like_corner);
    let triangles = trace(size, |at| {
        let pixel = picture.get_pixel(at.x as u32, at.y as u32);
        is_opaque(pixel) && !(has_background && is_like_corner(pixel))
    });
    let triangles = triangles.map_err(|cause| refuse(cause.to_string()))?;
    if triangles.is_empty() {
        return Err(refuse("it has no patch of opaque pixels to outline".into()));
    }
    let traced = CollisionMesh::new(
        triangles
            .into_iter()
            .map(|corners| corners.map(|corner| corner - feet))
            .collect(),
    )
    .map_err(refuse)?;
    write_atomically(&mesh, traced.to_obj())?;
    say(format!(
        "wrote {}: {} triangles",
        mesh.display(),
        traced.triangles.len()
    ));
    Ok(())
}
