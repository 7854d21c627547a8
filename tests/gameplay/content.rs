use archipelago_content::{Content, FONT, project};
use archipelago_harness::*;

#[test]
fn the_shipped_content_has_no_warnings() {
    assert_eq!(SHIPPED.warnings.0, []);
    assert!(SHIPPED.levels["home".into()].landmarks.len() >= 5);
}

#[test]
fn a_mistake_in_the_data_is_named_with_its_file_and_cause() {
    let mistakes = [
        (
            "recipes",
            r#"("twig", 3)"#,
            r#"("twigg", 3)"#,
            "did you mean `twig`?",
        ),
        ("recipes", r#"("twig", 3)"#, r#"("twig", 0)"#, "line 4"),
        ("items", "stack: 1,", "stak: 1,", "stak"),
        ("items", r#""stone_axe""#, r#""Wooden_Axe""#, "used twice"),
        ("tuning", "speed: 80", "speed: NaN", "not between"),
        ("tuning", "length: 720", "length: 0", "not between"),
        ("props", r#"["trunk"]"#, r#"["bough"]"#, "no mesh `bough`"),
        (
            "story",
            r#"Made("torch")"#,
            r#"Made("lamp")"#,
            "no item `lamp`",
        ),
        ("effects", "effects/pick_up", "effects/nothing", "missing"),
        (
            "creatures",
            "when_struck: Flee",
            "when_struck: Attack",
            "needs an `attack`",
        ),
        (
            "creatures",
            r#""chicken": ("#,
            r#""dodo": ("#,
            "no sprite sheet `dodo`",
        ),
        ("grounds", "#1b4f86", "blue", "not a colour"),
    ];
    for (file, old, new, cause) in mistakes {
        let file = format!("assets/data/{file}.ron");
        let message = refusal(edited(Island::meadow().files(), &file, old, new));
        assert!(
            message.starts_with(&file) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_file_cut_short_is_refused_by_name() {
    let names = [
        "assets/data/story.ron",
        "assets/sprites/oak.png",
        "assets/meshes/trunk.obj",
        "maps/test.tmx",
        "maps/tilesets/home.tsx",
        "maps/archipelago.world",
        FONT,
    ];
    for name in names {
        let mut files = Island::meadow().files();
        files.insert(name, files.bytes(name).unwrap()[..10].to_vec());
        let message = refusal(files);
        assert!(message.starts_with(name), "{message}");
    }
}

#[test]
fn a_bom_line_endings_and_utf16_change_nothing() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.replace('\n', "").into_bytes(),
    ];
    for encode in encodings {
        let mut files = FILES.clone();
        for (name, _) in FILES.iter().filter(|(name, _)| {
            [".ron", ".tmx", ".tsx", ".obj", ".world"]
                .iter()
                .any(|end| name.ends_with(end))
        }) {
            files.insert(name, encode(windows(FILES.text(name).unwrap())));
        }
        assert_eq!(
            Content::from_files(files).unwrap().digest(),
            SHIPPED.digest()
        );
    }
}

#[test]
fn the_tiled_project_is_current() {
    assert!(FILES.text(project::FILE).is_ok());
    assert_eq!(
        project::updated(&SHIPPED),
        Ok(None),
        "`cargo run -- project` updates it"
    );
}

#[test]
fn reading_only_what_has_changed_gives_the_same_content_as_reading_it_all() {
    for (file, old, new) in [
        (
            "maps/desert.tmx",
            r#"name="hazard" value="heat""#,
            r#"name="hazard" value="cold""#,
        ),
        ("assets/data/props.ron", r#"Meshes(["trunk"])"#, "Circle(9)"),
        (
            "maps/tilesets/home.tsx",
            r#"name="ground" value="pond""#,
            r#"name="ground" value="grass""#,
        ),
    ] {
        let files = edited(FILES.clone(), file, old, new);
        let digest = SHIPPED.edited(files.clone()).unwrap().digest();
        assert!(
            digest == Content::from_files(files).unwrap().digest() && digest != SHIPPED.digest(),
            "{file}"
        );
    }
}
