//! A wrong file or value is answered briefly, with what was expected and what was found.

use archipelago_content::{Content, project};
use archipelago_harness::*;
use serde_json::Value;

#[test]
fn a_wrong_value_is_named_with_its_limits() {
    for (file, old, new, cause) in [
        (
            "creatures",
            "health: 2,",
            "health: 300,",
            "expected a whole number from 1 to 255, found `300`",
        ),
        (
            "creatures",
            "health: 2,",
            "health: 0,",
            "expected a whole number from 1 to 255, found `0`",
        ),
        (
            "creatures",
            "health: 2,",
            "health: -2,",
            "expected a whole number from 1 to 255, found `-2`",
        ),
        (
            "items",
            "stack: 1,",
            "stack: 70000,",
            "expected a whole number from 1 to 65535, found `70000`",
        ),
        (
            "creatures",
            "health: 2,",
            "health: many,",
            "expected a whole number, found `many,`",
        ),
        (
            "creatures",
            r#"name: "Chicken""#,
            "name: Chicken",
            "expected text in double quotes, found `Chicken,`",
        ),
        (
            "creatures",
            "when_struck: Flee",
            "when_struck: Hide",
            "no choice `Hide`; expected one of `Calm`, `Flee`, `Attack`",
        ),
        (
            "text",
            "resume:",
            "resumee:",
            "there is no key `resumee`; did you mean `resume`?",
        ),
        (
            "text",
            "resume:",
            "carry_on_playing:",
            "there is no key `carry_on_playing`",
        ),
    ] {
        let message = refusal(edited(
            Island::meadow().files(),
            &format!("assets/data/{file}.ron"),
            old,
            new,
        ));
        assert!(message.contains(cause) && message.len() < 160, "{message}");
    }
}

#[test]
fn all_missing_keys_are_named_at_once() {
    let file = "assets/data/creatures.ron";
    let files = edited(
        Island::meadow().files(),
        file,
        "{\n",
        "{\n\"a\": (name: \"A\", radius: 5),\n\n\"b\": (health: 1,\n),\n",
    );
    let message = refusal(files);
    for keys in [
        "line 4: the entry that ends here lacks `health`, `weight`, `walks_at`, `runs_at`, `temperament`, `drops`;",
        "line 7: the entry that ends here lacks `name`, `radius`, `weight`, `walks_at`, `runs_at`, `temperament`, `drops`",
    ] {
        assert!(message.contains(keys), "{message}");
    }
}

#[test]
fn a_long_list_of_entries_that_lack_keys_is_cut_short() {
    let mut files = Island::meadow().files();
    let entries =
        String::from_iter((0..25).map(|n| format!("\"item_{n}\": (stack: 1, about: \"\"),\n")));
    files.insert("assets/data/items.ron", format!("{{\n{entries}}}"));
    let message = refusal(files);
    assert!(
        message.contains("lacks `name`; and so do 15 more"),
        "{message}"
    );
}

#[test]
#[cfg(unix)]
fn an_editors_lock_and_backups_are_ignored_and_a_dangling_data_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    write_out(&Island::meadow().files(), folder.path());
    let read = || archipelago_content::Files::read(&source_in(folder.path()));
    for name in [
        "assets/data/.#items.ron",
        "maps/test.tmx.lock",
        "maps/.archipelago.tiled-session",
    ] {
        std::os::unix::fs::symlink("nobody@nowhere.1234", folder.path().join(name)).unwrap();
    }
    assert!(read().unwrap() == Island::meadow().files());
    std::os::unix::fs::symlink("nowhere", folder.path().join("assets/data/more.ron")).unwrap();
    assert!(read().is_err_and(|problem| problem.message.contains("more.ron")));
}

#[test]
fn updating_the_tiled_project_keeps_every_value_and_type_in_its_place() {
    let types = |text: &str| {
        serde_json::from_str::<Value>(text).unwrap()["propertyTypes"]
            .as_array()
            .unwrap()
            .clone()
    };
    let files = edited(
        FILES.clone(),
        "assets/data/props.ron",
        "{\n",
        r#"{ "aaa": (sheet: "oak"),"#,
    );
    let mut files = edited(files, project::FILE, r#""oak","#, r#""oak", "gone","#);
    let updated = project::updated(&Content::from_files(files.clone()).unwrap())
        .unwrap()
        .unwrap();
    for (mut before, after) in types(files.text(project::FILE).unwrap())
        .into_iter()
        .zip(types(&updated))
    {
        if before["name"] == "Prop" {
            before["values"].as_array_mut().unwrap().push("aaa".into());
        }
        assert_eq!(before, after);
    }
    files.insert(project::FILE, updated);
    assert_eq!(
        project::updated(&Content::from_files(files).unwrap()).unwrap(),
        None
    );
}
