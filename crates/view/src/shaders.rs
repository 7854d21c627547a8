//! Validates the shaders without a GPU, so that a broken one is rejected like any other content.

use archipelago_content::{Files, Problem};
use naga_oil::compose::{
    ComposableModuleDescriptor, Composer, NagaModuleDescriptor, ShaderDefValue,
};

/// A stub of the only Bevy shader module that the game's shaders import.
const VERTEX_OUTPUT: &str = "#define_import_path bevy_sprite::mesh2d_vertex_output
struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) world_position: vec4<f32>,
    @location(1) world_normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
}";
/// Shader modules that are only imported, and so have no `fragment` entry point.
const LIBRARIES: [&str; 2] = ["assets/shaders/pixels.wgsl", "assets/shaders/waves.wgsl"];

pub fn check(files: &Files) -> Result<(), Problem> {
    let mut composer = Composer::default();
    let bevys = ComposableModuleDescriptor {
        source: VERTEX_OUTPUT,
        ..Default::default()
    };
    composer.add_composable_module(bevys).expect("it is sound");
    for file_path in LIBRARIES {
        let source = files.text(file_path)?;
        let as_name = Some(format!("\"{file_path}\""));
        let added = composer
            .add_composable_module(ComposableModuleDescriptor {
                source,
                file_path,
                as_name,
                ..Default::default()
            })
            .map(drop);
        added.map_err(|error| problem(file_path, &error.emit_to_string(&composer)))?;
    }
    for (file_path, _) in files
        .iter()
        .filter(|(name, _)| name.ends_with(".wgsl") && !LIBRARIES.contains(name))
    {
        let source = files.text(file_path)?;
        let shader_defs = [("MATERIAL_BIND_GROUP".into(), ShaderDefValue::UInt(2))].into();
        let module = composer.make_naga_module(NagaModuleDescriptor {
            source,
            file_path,
            shader_defs,
            ..Default::default()
        });
        let module =
            module.map_err(|error| problem(file_path, &error.emit_to_string(&composer)))?;
        if !module
            .entry_points
            .iter()
            .any(|entry| entry.name == "fragment")
        {
            return Err(Problem::error(
                file_path,
                "it has no `@fragment fn fragment`",
            ));
        }
    }
    Ok(())
}

/// Converts a shader compiler's error, whose first two lines give the cause and the location. It
/// may contain ANSI colour codes.
fn problem(file: &str, report: &str) -> Problem {
    let plain = console::strip_ansi_codes(report);
    let mut lines = plain.lines();
    let cause = lines
        .next()
        .unwrap_or_default()
        .trim_start_matches("error: ");
    let line = lines
        .next()
        .and_then(|place| place.rsplit(':').nth(1)?.parse::<u32>().ok());
    Problem::error(
        file,
        line.map_or(cause.into(), |line| format!("line {line}: {cause}")),
    )
}
