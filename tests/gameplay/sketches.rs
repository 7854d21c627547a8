use archipelago_content::{
    CollisionMesh, Content,
    level::Class,
    sketch::{Legend, Sketch},
};
use archipelago_harness::*;
use bevy_math::prelude::*;
use image::{Rgba, RgbaImage};

#[test]
fn land_drawn_on_deep_water_gets_every_band_of_the_shore() {
    let content = Island::painted(|cell| if cell.x < 20 { "5aa84a" } else { "1b4f86" })
        .play()
        .content;
    let height = |column: i32| {
        content.levels["test".into()]
            .terrain
            .height_at(Vec2::new(column as f32 * 16.0, 80.0))
    };
    let bands = [
        "grass",
        "foreshore",
        "flats",
        "shallows",
        "sea",
        "deep",
        "deep",
    ];
    assert_eq!(
        Vec::from_iter((19..26).map(height)),
        bands.map(|ground| content.grounds[ground.into()].floods_at)
    );
}

#[test]
fn a_colour_of_the_legend_places_its_prop_even_if_a_little_off() {
    let mut files = Island::meadow().files();
    let picture = RgbaImage::from_fn(8, 8, |x, y| {
        Rgba(if (x, y) == (2, 3) {
            [250, 4, 251, 255]
        } else {
            [90, 168, 74, 255]
        })
    });
    let legend = Legend::load(&files).unwrap();
    files.insert(
        "maps/test.tmx",
        Sketch::read(&picture, &legend)
            .unwrap()
            .new_map("".as_ref())
            .unwrap(),
    );
    let content = Content::from_files(files).unwrap();
    let [bush] = &content.levels["test".into()].objects[..] else {
        panic!("there should be one object")
    };
    assert!(matches!(bush.class, Class::Prop { kind, .. } if kind == "berry_bush".into()));
    assert_eq!(bush.position, Vec2::new(32.0, 48.0));
}

#[test]
fn repainting_changes_the_terrain_and_nothing_else() {
    let with_oak = |island: Island| {
        island
            .prop("oak", 30.0, 0.0)
            .property("name", "Kept")
            .files()
            .text("maps/test.tmx")
            .unwrap()
            .to_owned()
    };
    let legend = Legend::load(&FILES).unwrap();
    let grass = |width| RgbaImage::from_pixel(width, 20, Rgba([90, 168, 74, 255]));
    let repaint = |width| {
        Sketch::read(&grass(width), &legend)
            .unwrap()
            .repaint(&with_oak(Island::beach()))
    };
    assert_eq!(repaint(40), Ok(with_oak(Island::meadow())));
    assert!(repaint(41).unwrap_err().contains("resize the map"));
}

#[test]
fn an_unknown_colour_is_named_with_its_pixel() {
    let picture = RgbaImage::from_fn(8, 8, |x, y| {
        Rgba(if (x, y) == (5, 2) {
            [0, 0, 0, 255]
        } else {
            [90, 168, 74, 255]
        })
    });
    let cause = Sketch::read(&picture, &Legend::load(&FILES).unwrap())
        .err()
        .unwrap();
    assert!(
        cause.starts_with("the pixel at 5, 2: #000000 is no colour of maps/legend.ron"),
        "{cause}"
    );
}

#[test]
fn a_solid_block_of_trees_is_thinned_to_a_wood_that_can_be_walked_through() {
    let content = Island::painted(|cell| {
        if (14..30).contains(&cell.x) {
            "1f5040"
        } else {
            "5aa84a"
        }
    })
    .play()
    .content;
    let level = &content.levels["test".into()];
    assert!(
        (40..=80).contains(&level.objects.len()) && level.is_reachable(Vec2::new(600.0, 160.0)),
        "{}",
        level.objects.len()
    );
}

#[test]
fn a_concave_face_exported_from_blender_keeps_its_shape() {
    let exported = "# Blender 4.2\nmtllib ell.mtl\no Plane\nv 8 0 -4\nv 4 0 -4\nv 4 0 -8\nv 0 0 -8\nv 0 0 0\nv 8 0 0\n\
                    vn -0 1 -0\nvt 0 0\ns 0\nusemtl Stone\nf 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1 6/1/1\n";
    let triangles = CollisionMesh::from_obj(exported).unwrap().triangles;
    let area: f32 = triangles
        .iter()
        .map(|[a, b, c]| (*b - *a).perp_dot(*c - *a).abs() / 2.0)
        .sum();
    assert!(area == 48.0 && triangles.as_flattened().contains(&Vec2::new(4.0, -8.0)));
}
