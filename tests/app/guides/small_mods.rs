//! `docs/mods.md` and `docs/translating.md`

use archipelago_content::{ContentSource, Files};

use super::*;

const MODS: Guide = Guide(include_str!("../../../docs/mods.md"));
const TRANSLATING: Guide = Guide(include_str!("../../../docs/translating.md"));

#[test]
fn a_one_line_mod_and_a_translation_are_packed_and_load_together() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir_all(folder.join("brisk/assets/data")).unwrap();
    fs::write(
        folder.join("brisk/assets/data/tuning.ron"),
        MODS.blocks("ron").next().unwrap(),
    )
    .unwrap();
    follow(MODS.blocks("sh").next().unwrap(), folder);

    let mut commands = TRANSLATING.blocks("sh");
    follow(commands.next().unwrap(), folder);
    let po = folder.join("deutsch/assets/languages/de.po");
    let line = TRANSLATING.blocks("po").next().unwrap();
    fs::write(
        &po,
        fs::read_to_string(&po)
            .unwrap()
            .replace(&line.replace("Neues Spiel", ""), line),
    )
    .unwrap();
    follow(commands.next().unwrap(), folder);

    let source = ContentSource {
        mods: vec![folder.join("brisk.zip"), folder.join("deutsch.zip")],
        language: Some("de-AT".into()),
        ..built_in_source()
    };
    let content = SHIPPED.edited(Files::read(&source).unwrap()).unwrap();
    assert_eq!(
        (&*content.text.new_game, content.tuning.movement.speed.0),
        ("Neues Spiel", 110.0)
    );
}

#[test]
fn a_broken_mod_fails_check_and_never_stops_the_game_from_starting() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir_all(folder.join("data/mods")).unwrap();
    fs::write(folder.join("data/mods/bad.zip"), "not a zip").unwrap();
    fs::write(
        folder.join("data/settings.ron"),
        r#"(mods: ["bad.zip", "gone.zip"])"#,
    )
    .unwrap();

    let checked = run(folder, "--mod data/mods/bad.zip check");
    assert!(
        checked.code == 1 && checked.out.contains("bad.zip: expected a zip"),
        "{}",
        checked.out
    );
    follow(
        "archipelago --window 960x540\narchipelago --mod data/mods/bad.zip --window 960x540",
        folder,
    );
}
