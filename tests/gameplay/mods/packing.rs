//! `pack`: the built-in game with the mod must be the edited copy.

use archipelago_content::{
    files::encode_png,
    layers::{Mod, pack},
};
use image::Rgba;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::*;

/// Sounds come from the built-in game, and would only slow the tests.
fn packed(shop: &Workshop, name: &str, mut copy: Files) -> PathBuf {
    copy.retain(|file| !file.starts_with("assets/audio/"));
    write_out(&copy, &shop.path(name));
    let zip = shop.path(&format!("{name}.zip"));
    write(
        &zip,
        pack(&shop.path(name), &built_in_source()).unwrap_or_else(|problems| panic!("{problems}")),
    );
    zip
}

fn names_in(zip: &Path) -> Vec<String> {
    Mod::read(zip)
        .unwrap()
        .files
        .iter()
        .map(|(name, _)| name.into())
        .collect()
}

#[test]
fn any_shuffling_adding_and_removing_of_entries_comes_back_the_same() {
    let file = "assets/data/recipes.ron";
    for seed in 0..6 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let text = FILES
            .text(file)
            .unwrap()
            .replace(",\n        ", ", ")
            .replace("(\n        ", "(")
            .replace("\n    )", ")");
        let mut lines = Vec::from_iter(
            text.lines()
                .filter(|line| line.contains("makes: ("))
                .map(String::from),
        );
        // Recipes that a conversation teaches have to stay.
        let dialogue = FILES.text("assets/data/dialogue.ron").unwrap();
        let is_taught = |line: &str| dialogue.contains(line.split(':').next().unwrap().trim());
        lines.retain(|line| line.contains("reward") || is_taught(line) || rng.random_bool(0.9));
        for number in 0..4 {
            let index = rng.random_range(0..lines.len());
            lines[index] = lines[index]
                .replace(", at_fire: true", "")
                .replace(", 1)]", ", 2)]");
            lines.insert(
                rng.random_range(0..=lines.len()),
                format!(r#""new_{number}": (makes: ("twig", 1), needs: [("log", 1)]),"#),
            );
        }
        let shuffled = 4 * seed as usize;
        lines[..shuffled].shuffle(&mut rng);
        let mut copy = FILES.clone();
        copy.insert(file, format!("{{\n{}\n}}", lines.join("\n")));

        let shop = Workshop::new();
        let zip = packed(&shop, "m", copy.clone());
        assert_eq!(names_in(&zip), [file]);
        assert_eq!(
            with_mods(&[&zip]).digest(),
            SHIPPED.edited(copy).unwrap().digest(),
            "seed {seed}"
        );
    }
}

#[test]
fn a_repainted_icon_is_packed_by_itself() {
    let mut picture = FILES.picture("assets/sprites/items.png").unwrap();
    let corner = SHIPPED.sheets["items".into()]
        .frame_rect("twig", 0, 0.0)
        .min
        .as_uvec2();
    picture.put_pixel(corner.x, corner.y, Rgba([9, 9, 9, 255]));
    let mut copy = FILES.clone();
    copy.insert("assets/sprites/items.png", encode_png(&picture));

    let shop = Workshop::new();
    let zip = packed(&shop, "m", copy.clone());
    assert_eq!(names_in(&zip), ["assets/sprites/items/twig.png"]);
    assert_eq!(
        first_frame(&with_mods(&[&zip]), "items", "twig"),
        first_frame(&SHIPPED.edited(copy).unwrap(), "items", "twig")
    );
}

#[test]
fn two_mods_add_objects_to_one_map_and_keep_their_ids_in_any_company() {
    let shop = Workshop::new();
    let start = SHIPPED.levels["home".into()].start;
    let adding = |name: &str| {
        let object = format!(
            r#"<object id="90000" name="{name}" type="spot" x="{}" y="{}"/></objectgroup>"#,
            start.x, start.y
        );
        packed(
            &shop,
            name,
            edited(FILES.clone(), "maps/home.tmx", "</objectgroup>", &object),
        )
    };
    let mods = [adding("one"), adding("other")];
    assert_eq!(names_in(&mods[0]), ["maps/home.additions.tmx"]);

    let both = with_mods(&[&mods[0], &mods[1]]);
    let id_of = |name: &str, content: &Content| content.find(name.into()).unwrap().1.id;
    assert_ne!(id_of("one", &both), id_of("other", &both));
    assert_eq!(
        id_of("other", &both),
        id_of("other", &with_mods(&[&mods[1]]))
    );
    assert_eq!(both.files.conflicts, []);
}

#[test]
fn a_map_with_more_than_new_objects_is_packed_whole_and_a_dropped_island_is_removed() {
    let shop = Workshop::new();
    let mut copy = edited(
        FILES.clone(),
        "maps/home.tmx",
        r#"name="Old man""#,
        r#"name="Older man""#,
    );
    let mut world: serde_json::Value =
        serde_json::from_str(FILES.text("maps/archipelago.world").unwrap()).unwrap();
    world["maps"].as_array_mut().unwrap().pop();
    copy.insert("maps/archipelago.world", world.to_string());

    let zip = packed(&shop, "m", copy.clone());
    assert_eq!(names_in(&zip), ["maps/home.tmx"]);
    assert_eq!(
        with_mods(&[&zip]).digest(),
        SHIPPED.edited(copy).unwrap().digest()
    );
}

#[test]
fn an_unchanged_copy_is_not_worth_packing() {
    let shop = Workshop::new();
    let commented = edited(
        FILES.clone(),
        "assets/data/items.ron",
        "\n}",
        "\n// Nothing new\n}",
    );
    write_out(&commented, &shop.path("m"));
    assert!(
        pack(&shop.path("m"), &built_in_source())
            .unwrap_err()
            .to_string()
            .contains("it changes nothing")
    );
}
