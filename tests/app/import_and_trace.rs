//! The commands that turn pictures into maps and collision meshes.

use std::fs;

use image::{Rgba, RgbaImage};
use serde_json::json;

use crate::command_line::{json_of, run};

#[test]
fn trace_sees_through_noise_and_refuses_a_dithered_picture() {
    let folder = tempfile::tempdir().unwrap();
    let traced = |picture: RgbaImage| {
        picture.save(folder.path().join("in.png")).unwrap();
        let ran = run(folder.path(), "trace in.png out.obj");
        if ran.code == 0 {
            fs::read_to_string(folder.path().join("out.obj")).unwrap()
        } else {
            ran.err
        }
    };
    let disc = |noise: u32| {
        RgbaImage::from_fn(40, 40, |x, y| {
            match x.abs_diff(20).pow(2) + y.abs_diff(20).pow(2) {
                ..200 => Rgba([160, 40, 40, 255]),
                _ => Rgba([255 - ((x * 7 + y * 13) % 11 * noise) as u8, 255, 250, 255]),
            }
        })
    };
    assert_eq!(traced(disc(1)), traced(disc(0)));
    let dithered = RgbaImage::from_fn(1024, 1024, |x, y| {
        Rgba([0, 0, 0, 255 * ((x + y) % 2) as u8])
    });
    assert!(traced(dithered).contains("too speckled"));
}

#[test]
fn import_and_trace_take_pictures_however_they_were_saved() {
    let folder = tempfile::tempdir().unwrap();
    let made = |picture: image::DynamicImage, command: &str, output: &str| {
        picture.save(folder.path().join("in.png")).unwrap();
        fs::remove_file(folder.path().join(output)).ok();
        assert_eq!(
            run(folder.path(), &format!("{command} in.png {output}")).code,
            0
        );
        fs::read_to_string(folder.path().join(output)).unwrap()
    };
    let is_ring = |x: u32, y: u32| {
        (2..14).contains(&x)
            && (2..14).contains(&y)
            && !((6..10).contains(&x) && (6..10).contains(&y))
    };
    let ring = |inside, outside| {
        image::DynamicImage::from(RgbaImage::from_fn(16, 16, |x, y| {
            Rgba(if is_ring(x, y) { inside } else { outside })
        }))
    };
    let clear = ring([9, 9, 9, 255], [0; 4]);
    let plain = ring([9, 9, 9, 255], [255; 4]);
    let mesh = made(clear.clone(), "trace", "ring.obj");
    for picture in [
        clear.to_luma_alpha16().into(),
        plain.to_rgb8().into(),
        plain.to_luma8().into(),
    ] {
        assert_eq!(made(picture, "trace", "ring.obj"), mesh);
    }
    let isle = ring([90, 168, 74, 255], [27, 79, 134, 255]);
    assert_eq!(
        made(isle.to_rgb16().into(), "import", "isle.tmx"),
        made(isle, "import", "isle.tmx")
    );
}

#[test]
fn an_imported_map_checks_and_a_broken_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    RgbaImage::from_pixel(12, 9, Rgba([90, 168, 74, 255]))
        .save(folder.path().join("sketch.png"))
        .unwrap();
    fs::write(folder.path().join("broken.tmx"), "<map>").unwrap();
    assert_eq!(
        run(folder.path(), "import sketch.png isles/new.tmx").code,
        0
    );
    let checked = json_of(folder.path(), "check isles/new.tmx broken.tmx", 1);
    assert_eq!(
        (&checked["maps"][0]["width"], &checked["maps"][0]["height"]),
        (&json!(12), &json!(9))
    );
    let error = checked["problems"]
        .as_array()
        .unwrap()
        .iter()
        .find(|problem| problem["severity"] == "error")
        .unwrap();
    assert!(error["file"].as_str().unwrap().ends_with("broken.tmx"));
}

#[test]
fn trace_writes_a_mesh_about_the_sprites_feet() {
    let folder = tempfile::tempdir().unwrap();
    RgbaImage::from_pixel(10, 6, Rgba([255; 4]))
        .save(folder.path().join("box.png"))
        .unwrap();
    assert_eq!(run(folder.path(), "trace box.png box.obj").code, 0);
    let mesh = fs::read_to_string(folder.path().join("box.obj")).unwrap();
    let mut vertices: Vec<_> = mesh.lines().filter(|line| line.starts_with('v')).collect();
    vertices.sort_unstable();
    assert_eq!(vertices, ["v -5 0 0", "v -5 6 0", "v 5 0 0", "v 5 6 0"]);
}
