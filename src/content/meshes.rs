//! Triangle meshes for collision, in `.obj` files: one unit a pixel, y up, the origin where the prop stands.

use std::fmt::Write;

use bevy::math::Vec2;

use super::{Files, Problem, Problems, Table};
use crate::geometry::outline::{Triangle, has_area};

const LIST: &str = "assets/data/meshes.ron";
const MAX_TRIANGLES: usize = 4096;
const MAX_COORDINATE: f32 = 16_384.0;

#[derive(Debug, PartialEq)]
pub struct Mesh {
    pub triangles: Vec<Triangle>,
}

pub(super) fn load(files: &Files, problems: &mut Problems) -> Option<Table<Mesh>> {
    let list: Table<String> = problems.note(files.ron(LIST))?;
    let mut meshes = Table::default();
    for (name, file) in list.iter() {
        let file = format!("assets/meshes/{file}");
        let read = |text| Mesh::from_obj(text).map_err(|cause| Problem::error(&file, cause));
        let mesh = problems.note(files.text(&file).and_then(read))?;
        meshes.insert(name.cast(), mesh).ok()?;
    }
    Some(meshes)
}

impl Mesh {
    pub fn from_obj(text: &str) -> Result<Self, String> {
        let options = tobj::LoadOptions {
            triangulate: true,
            ignore_lines: true,
            ignore_points: true,
            ..Default::default()
        };
        let (models, _) = tobj::load_obj_buf(&mut text.as_bytes(), &options, |_| Ok(Default::default()))
            .map_err(|error| format!("not a mesh in OBJ format: {error}"))?;
        let mut triangles = Vec::new();
        for tobj::Model { mesh, .. } in &models {
            if !mesh.positions.iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
                return Err(format!("a vertex is more than {MAX_COORDINATE} pixels from the origin"));
            }
            let corner =
                |index: u32| Vec2::from_slice(&mesh.positions[index as usize * 3..]) * Vec2::new(1.0, -1.0);
            triangles
                .extend(mesh.indices.as_chunks::<3>().0.iter().map(|face| face.map(corner)).filter(has_area));
        }
        Self::new(triangles)
    }

    pub fn new(triangles: Vec<Triangle>) -> Result<Self, String> {
        match triangles.len() {
            0 => Err("the mesh has no faces in the x-y plane".into()),
            1..=MAX_TRIANGLES => Ok(Self { triangles }),
            count => Err(format!("the mesh has {count} triangles; the limit is {MAX_TRIANGLES}")),
        }
    }

    pub fn to_obj(&self) -> String {
        let (mut text, mut faces) = (String::new(), String::new());
        let mut vertices = std::collections::BTreeMap::new();
        for triangle in &self.triangles {
            let [a, b, c] = triangle.map(|corner| {
                let next = vertices.len() + 1;
                *vertices.entry(corner.to_array().map(f32::to_bits)).or_insert_with(|| {
                    let _ = writeln!(text, "v {} {} 0", corner.x, 0.0 - corner.y);
                    next
                })
            });
            let _ = writeln!(faces, "f {a} {b} {c}");
        }
        text + &faces
    }
}
