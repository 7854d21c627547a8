//! Triangle meshes for collision, in `.obj` files: one unit a pixel, y up, the origin where the
//! prop stands.

use std::fmt::Write;

use archipelago_geometry::outline::{Area, Triangle};
use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use crate::{Files, MeshId, Problem, Problems, Table};

const LIST: &str = "assets/data/meshes.ron";
const MAX_TRIANGLES: usize = 4096;
const MAX_COORDINATE: f32 = 16_384.0;

#[derive(Debug, PartialEq)]
pub struct CollisionMesh {
    pub triangles: Vec<Triangle>,
}

pub(crate) fn load(files: &Files, problems: &mut Problems) -> Option<Table<MeshId, CollisionMesh>> {
    let list: Table<MeshId, String> = problems.note(files.ron(LIST))?;
    let mut meshes = Table::default();
    for (name, file) in list.iter() {
        let file = format!("assets/meshes/{file}");
        let read =
            |text| CollisionMesh::from_obj(text).map_err(|cause| Problem::error(&file, cause));
        let mesh = problems.note(files.text(&file).and_then(read))?;
        meshes.insert(name.cast(), mesh).ok()?;
    }
    Some(meshes)
}

impl CollisionMesh {
    pub fn from_obj(text: &str) -> Result<Self, String> {
        let options = tobj::LoadOptions {
            ignore_lines: true,
            ignore_points: true,
            ..Default::default()
        };
        let (models, _) =
            tobj::load_obj_buf(&mut text.as_bytes(), &options, |_| Ok(Default::default()))
                .map_err(|error| format!("not a mesh in OBJ format: {error}"))?;
        let mut triangles = Vec::new();
        for tobj::Model { mesh, .. } in &models {
            if !mesh
                .positions
                .iter()
                .all(|coordinate| coordinate.abs() <= MAX_COORDINATE)
            {
                return Err(format!(
                    "a vertex is more than {MAX_COORDINATE} pixels from the origin"
                ));
            }
            let vertex = |&index: &u32| Vec3::from_slice(&mesh.positions[index as usize * 3..]);
            // Blender's exporter turns what was drawn from above so that it lies flat, with y up.
            let lies_flat = mesh
                .indices
                .iter()
                .all(|index| (vertex(index).y - mesh.positions[1]).abs() < 1e-3);
            let mut corners = mesh.indices.iter().map(vertex).map(|at| {
                if lies_flat {
                    at.xz()
                } else {
                    at.xy() * Vec2::new(1.0, -1.0)
                }
            });
            // When `face_arities` is empty, all faces are triangles.
            for arity in mesh
                .face_arities
                .iter()
                .copied()
                .chain(std::iter::repeat(3))
            {
                let face: Vec<Vec2> = corners.by_ref().take(arity as usize).collect();
                if face.is_empty() || triangles.len() > MAX_TRIANGLES {
                    break;
                }
                if face.len() > MAX_TRIANGLES {
                    return Err(format!("a face has over {MAX_TRIANGLES} corners"));
                }
                triangles.extend(Area::new(&face).triangles());
            }
        }
        Self::new(triangles)
    }

    pub fn new(triangles: Vec<Triangle>) -> Result<Self, String> {
        match triangles.len() {
            0 => Err("the mesh has no faces with any area".into()),
            1..=MAX_TRIANGLES => Ok(Self { triangles }),
            _ => Err(format!("the mesh has over {MAX_TRIANGLES} triangles")),
        }
    }

    pub fn to_obj(&self) -> String {
        let mut text = String::new();
        let mut faces = String::new();
        let mut vertices = std::collections::BTreeMap::new();
        for triangle in &self.triangles {
            let [a, b, c] = triangle.map(|corner| {
                let next = vertices.len() + 1;
                *vertices
                    .entry(corner.to_array().map(f32::to_bits))
                    .or_insert_with(|| {
                        let _ = writeln!(text, "v {} {} 0", corner.x, 0.0 - corner.y);
                        next
                    })
            });
            let _ = writeln!(faces, "f {a} {b} {c}");
        }
        text + &faces
    }
}
