use std::{fs, path::Path, process::Command};

use archipelago_harness::*;
use serde_json::{Value, json};

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The real program as installed, with its built-in content and no display.
pub fn run(folder: &Path, arguments: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_archipelago"));
    for variable in [
        "CARGO_MANIFEST_DIR",
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
    ] {
        command.env_remove(variable);
    }
    let output = command
        .current_dir(folder)
        .args(["--data-dir", "data"])
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Ran {
        code: output.status.code().unwrap(),
        out,
        err,
    }
}

pub fn json_of(folder: &Path, arguments: &str, code: i32) -> Value {
    let ran = run(folder, &format!("{arguments} --json"));
    assert_eq!(ran.code, code, "{}{}", ran.out, ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn the_bots_recording_replays_to_the_same_hash_with_and_without_reloads() {
    let folder = tempfile::tempdir().unwrap();
    let played = json_of(
        folder.path(),
        "autoplay --headless --seed 3 --until axe --record run.ron --save axe.ron",
        0,
    );
    assert_eq!(
        (&played["seed"], &played["milestones"], &played["deaths"]),
        (&json!(3), &json!(["axe"]), &json!(0))
    );
    for replay in [
        "replay run.ron --headless",
        "replay run.ron --headless --reload-every 60",
    ] {
        let replayed = json_of(folder.path(), replay, 0);
        assert!(
            ["hash", "ticks", "milestones"]
                .iter()
                .all(|&key| replayed[key] == played[key]),
            "{replayed} against {played}"
        );
        assert!(replayed["tick_ms"]["p99"].is_f64());
    }
    let resumed = json_of(
        folder.path(),
        "autoplay --headless --load axe.ron --until axe",
        0,
    );
    assert_eq!(
        (&resumed["ticks"], &resumed["hash"]),
        (&json!(0), &played["hash"])
    );
}

#[test]
fn a_recording_that_ends_on_another_hash_fails() {
    let folder = tempfile::tempdir().unwrap();
    let played = json_of(
        folder.path(),
        "autoplay --headless --until axe --record run.ron",
        0,
    );
    let path = folder.path().join("run.ron");
    let hash = played["hash"].as_str().unwrap();
    fs::write(
        &path,
        fs::read_to_string(&path)
            .unwrap()
            .replace(hash, "0123456789abcdef"),
    )
    .unwrap();
    let error = json_of(folder.path(), "replay run.ron --headless", 1)["error"].to_string();
    assert!(
        error.contains(hash) && error.contains("0123456789abcdef"),
        "{error}"
    );
}

#[test]
fn a_game_of_other_content_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    write_out(&FILES, &folder.path().join("isles"));
    json_of(
        folder.path(),
        "autoplay --headless --during opening --save own.ron",
        0,
    );
    let again = "autoplay --headless --during opening --load own.ron --save own.ron";
    assert_eq!(run(folder.path(), again).code, 0);
    assert_eq!(
        run(folder.path(), &format!("{again} --content isles")).code,
        2
    );
}

#[test]
fn a_mistake_in_a_map_fails_the_whole_games_check_and_the_map_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    write_out(
        &edited(
            FILES.clone(),
            "maps/home.tmx",
            r#"value="twig""#,
            r#"value="twiig""#,
        ),
        folder.path(),
    );
    for (arguments, code, severity) in
        [("check", 1, "error"), ("check maps/home.tmx", 0, "warning")]
    {
        let problem =
            &json_of(folder.path(), &format!("--content . {arguments}"), code)["problems"][0];
        assert!(
            problem["severity"] == severity && problem["message"].to_string().contains("`twiig`"),
            "{problem}"
        );
    }
}

#[test]
fn the_whole_playthrough_replays_in_another_process_with_reloads_to_the_same_hash() {
    let folder = tempfile::tempdir().unwrap();
    let played = json_of(
        folder.path(),
        "autoplay --headless --seed 2 --record run.ron",
        0,
    );
    let replayed = json_of(
        folder.path(),
        "replay run.ron --headless --reload-every 600",
        0,
    );
    assert_eq!(
        (&replayed["hash"], &replayed["milestones"][11]),
        (&played["hash"], &json!("ending"))
    );
}

#[test]
fn autoplay_stops_in_the_middle_of_a_scene() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        json_of(
            folder.path(),
            "autoplay --headless --during Opening --then 2 --save s.ron",
            0
        )["ticks"],
        2
    );
    let game = archipelago_save::read(&folder.path().join("s.ron"))
        .unwrap()
        .game;
    assert_eq!(
        game.modal,
        archipelago_sim::Modal::Cutscene {
            cutscene: "opening".into(),
            line: 2
        }
    );
}

#[test]
fn check_passes_the_game_and_fails_a_story_that_cannot_be_finished() {
    let folder = tempfile::tempdir().unwrap();
    let shipped = json_of(folder.path(), "check", 0);
    assert_eq!(
        (
            &shipped["ok"],
            &shipped["maps"][0]["path"],
            &shipped["problems"]
        ),
        (&json!(true), &json!("maps/home.tmx"), &json!([]))
    );

    write_out(&Island::meadow().files(), folder.path());
    assert!(
        json_of(folder.path(), "check --content .", 1)["problems"]
            .to_string()
            .contains("the goal `meet` can't be met: nothing on any map says `meeting`")
    );
    assert!(
        json_of(folder.path(), "autoplay --headless --content .", 1)["error"]
            .to_string()
            .contains("stuck")
    );
}

#[test]
fn new_writes_content_that_checks_and_never_writes_over_any() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(folder.path(), "new isles").code, 0);
    assert_eq!(
        json_of(folder.path(), "check --content isles", 0)["problems"],
        json!([])
    );
    let items = folder.path().join("isles/assets/data/props.ron");
    let project = folder.path().join("isles/maps/archipelago.tiled-project");
    let edit =
        fs::read_to_string(&items)
            .unwrap()
            .replacen("{\n", r#"{ "elm": (sheet: "oak"),"#, 1);
    fs::write(&items, &edit).unwrap();
    assert_eq!(
        (
            run(folder.path(), "new isles").code,
            fs::read_to_string(&items).unwrap()
        ),
        (1, edit)
    );

    assert!(
        json_of(folder.path(), "check --content isles", 0)["problems"]
            .to_string()
            .contains("archipelago project")
    );
    assert_eq!(run(folder.path(), "project --content isles").code, 0);
    let project = fs::read_to_string(project).unwrap();
    assert!(project.contains(r#""elm""#) && project.contains("--at %objectid"));
}

#[test]
fn wrong_usage_exits_2_and_bad_input_exits_1() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("junk"), [0xff, 0, 7]).unwrap();
    let usage = [
        "--nonsense",
        "--hour 3",
        "--dev --hour 25",
        "autoplay --until never",
        "replay junk --reload-every 0",
        "--seed 1 check",
        "trace junk junk",
        "autoplay --headless --save new.ron --record ./new.ron",
        "autoplay --headless --load junk --record junk",
        "--load junk --screenshot junk",
    ];
    for arguments in usage {
        assert_eq!(run(folder.path(), arguments).code, 2, "{arguments}");
    }
    for arguments in [
        "--load junk",
        "--map junk",
        "--content junk",
        "replay junk",
        "import junk a.tmx",
        "trace junk a.obj",
        "--dev --at junk",
    ] {
        let ran = run(folder.path(), arguments);
        assert!(
            ran.code == 1 && ran.err.contains("junk"),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so() {
    let ran = run(tempfile::tempdir().unwrap().path(), "");
    assert!(
        ran.code == 1 && ran.err.contains("there is no display"),
        "{}",
        ran.err
    );
}

#[test]
fn a_file_of_the_wrong_kind_is_named_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    write_out(&Island::meadow().files(), &folder.path().join("isles"));
    fs::copy(
        folder.path().join("isles/assets/sprites/oak.png"),
        folder.path().join("oak.tmx"),
    )
    .unwrap();
    run(
        folder.path(),
        "autoplay --headless --during opening --save save.ron --record run.ron",
    );
    for (arguments, message) in [
        (
            "--content isles/maps check",
            "expected a folder that holds `assets` and `maps`, found one with no `assets`; did you mean",
        ),
        (
            "check isles/assets/sprites/oak.png",
            "expected a Tiled map, found a picture",
        ),
        ("check oak.tmx", "expected a Tiled map, found a picture"),
        (
            "check isles/maps/tilesets/home.tsx",
            "expected a Tiled map, found a `tileset`",
        ),
        (
            "check isles/maps/archipelago.world",
            "expected a Tiled map, found other JSON",
        ),
        (
            "replay save.ron --headless",
            "expected a recording, found a saved game",
        ),
        ("--load run.ron", "expected a saved game, found a recording"),
        (
            "--load isles/maps/test.tmx",
            "expected a saved game, found a Tiled map",
        ),
        (
            "trace isles/maps/test.tmx a.obj",
            "expected a picture, such as a PNG, found a Tiled map",
        ),
    ] {
        let ran = run(folder.path(), arguments);
        let said = ran.out + &ran.err;
        assert!(
            ran.code == 1 && said.contains(message) && said.len() < 300,
            "{arguments}: {said}"
        );
    }
}

#[test]
fn offscreen_draws_the_world_and_the_hud_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(
        folder.path(),
        "--offscreen --window 640x360 --dev --hour 12 --screenshot shot.png",
    );
    assert_eq!(ran.code, 0, "{}", ran.err);
    let shot = image::open(folder.path().join("shot.png"))
        .unwrap()
        .into_rgb8();
    let colours = std::collections::BTreeSet::from_iter(shot.pixels().map(|pixel| pixel.0));
    assert!(shot.dimensions() == (640, 360) && colours.len() > 100);
    // The food bar.
    assert!(colours.contains(&[0xf9, 0xa9, 0x3a]));
    assert_eq!(run(folder.path(), "--offscreen").code, 2);
}

#[test]
fn check_names_a_sound_that_cannot_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = FILES.clone();
    let sound = "assets/audio/effects/paper.ogg";
    let whole = files.bytes(sound).unwrap().to_vec();
    files.insert("assets/audio/effects/copy.ogg", whole.clone());
    files.insert(sound, &whole[..100]);
    write_out(&files, &folder.path().join("mod"));
    let problems = &json_of(folder.path(), "check --content mod", 1)["problems"];
    let errors = problems
        .as_array()
        .unwrap()
        .iter()
        .filter(|problem| problem["severity"] == "error");
    assert_eq!(Vec::from_iter(errors.map(|error| &error["file"])), [sound]);
}
