//! Zips as people make them, and ones that must be refused.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

const PATCH: &[u8] = b"(movement: (speed: 99))";

fn zipped<'a>(shop: &Workshop, files: impl IntoIterator<Item = (String, &'a [u8])>) -> PathBuf {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    write(&shop.path("m.zip"), zip.finish().unwrap().into_inner());
    shop.path("m.zip")
}

#[test]
fn a_zip_opens_however_it_was_made() {
    let shop = Workshop::new();
    for name in [
        "assets/data/tuning.ron",
        "./assets/data/tuning.ron",
        "quick/assets/data/tuning.ron",
        r"quick\assets\data\tuning.ron",
        "Assets/Data/Tuning.RON",
    ] {
        let litter = [
            "__MACOSX/quick/assets/data/._tuning.ron",
            "quick/.DS_Store",
            "README.txt",
        ]
        .map(|name| (name.to_owned(), &b"\0"[..]));
        let zip = zipped(&shop, litter.into_iter().chain([(name.into(), PATCH)]));
        assert_eq!(with_mods(&[&zip]).tuning.movement.speed.0, 99.0, "{name}");
    }
}

#[test]
fn no_path_leaves_a_zip() {
    let shop = Workshop::new();
    for name in [
        "../assets/a.ron",
        "assets/../../a.ron",
        "/assets/a.ron",
        r"assets\..\..\a.ron",
        "C:/assets/a.ron",
    ] {
        assert!(
            refusal_of(&zipped(&shop, [(name.into(), PATCH)])).contains("leads out of the zip"),
            "{name}"
        );
    }
}

#[test]
fn a_zip_past_the_limits_is_refused_before_it_is_unpacked() {
    let shop = Workshop::new();
    let many = (0..=10_000).map(|number| (format!("assets/{number}.png"), &[][..]));
    assert!(refusal_of(&zipped(&shop, many)).contains("at most 10000 files"));

    // The unpacked size is 24 bytes into a file's entry in the directory.
    let zip = zipped(&shop, [("assets/data/tuning.ron".into(), PATCH)]);
    let mut bytes = fs::read(&zip).unwrap();
    let entry = bytes
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&600_000_000_u32.to_le_bytes());
    write(&zip, bytes);
    assert!(refusal_of(&zip).contains("at most 512 MB"));
}

#[test]
fn what_is_no_mod_says_what_it_is() {
    let shop = Workshop::new();
    let zip = zipped(&shop, [("tuning.ron".into(), PATCH)]);
    assert!(refusal_of(&zip).contains("nothing in an `assets` or a `maps` folder"));

    let whole = fs::read(zipped(&shop, [("assets/data/tuning.ron".into(), PATCH)])).unwrap();
    for length in 0..whole.len() {
        write(&zip, &whole[..length]);
        let refusal = Files::read(&ContentSource {
            mods: vec![zip.clone()],
            ..built_in_source()
        })
        .err()
        .unwrap();
        assert!(
            refusal.file.ends_with("m.zip") && refusal.message.contains("zip"),
            "{refusal}"
        );
    }
}
