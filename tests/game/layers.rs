use std::{fs, path::Path};

use crate::harness::CHECKOUT;

/// What each folder of `src/` may import. Each names only those before it, so there are no cycles.
const LAYERS: [(&str, &[&str]); 13] = [
    ("geometry", &[]),
    ("content", &["geometry"]),
    ("sim", &["geometry", "content"]),
    ("save", &["content", "sim"]),
    ("bot", &["geometry", "content", "sim"]),
    ("session", &["content", "sim", "save"]),
    ("settings", &["content", "sim", "save", "session"]),
    ("input", &["content", "sim", "session", "settings"]),
    ("view", &["geometry", "content", "sim", "session", "settings", "input"]),
    ("audio", &["content", "sim", "session", "settings", "view"]),
    ("ui", &["geometry", "content", "sim", "save", "session", "settings", "input", "view"]),
    ("dev", &["geometry", "content", "sim", "bot", "session", "view", "ui"]),
    (
        "cli",
        &[
            "geometry", "content", "sim", "save", "bot", "session", "settings", "input", "view", "audio",
            "ui", "dev",
        ],
    ),
];

/// The first word of every path that starts at the crate's root, in braces or not.
fn imports(source: &str) -> Vec<String> {
    let first_word =
        |path: &str| path.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let mut found = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let mut depth = 0;
        found.push(first_word(rest));
        for (index, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => found.push(first_word(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    found.retain(|word: &String| !word.is_empty());
    found
}

#[test]
fn imports_are_found_in_every_form() {
    assert_eq!(imports("use crate::{a::{x, y}, b}; fn f() { crate::c::g(1, 2) }"), ["a", "b", "c"]);
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let src = Path::new(CHECKOUT).join("src");
    for folder in fs::read_dir(&src).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let index = LAYERS
            .iter()
            .position(|(layer, _)| folder.ends_with(layer))
            .unwrap_or_else(|| panic!("{folder:?} is no layer"));
        let (layer, allowed) = LAYERS[index];
        assert!(allowed.iter().all(|name| LAYERS[..index].iter().any(|(lower, _)| lower == name)));
        for file in walkdir::WalkDir::new(&folder)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file())
        {
            let source = fs::read_to_string(file.path()).unwrap();
            assert!(
                !source.contains("super::super"),
                "{:?} must name other layers from the crate's root",
                file.path()
            );
            for import in imports(&source) {
                assert!(
                    import == layer || allowed.contains(&import.as_str()),
                    "{:?} imports `{import}`",
                    file.path()
                );
            }
        }
    }
}
