//! What a mod can say, and what a whole game takes from the built-in one.

use archipelago_content::{ContentSource, Moment, files::encode_png};
use archipelago_harness::*;
use archipelago_save::{ContentId, Save};
use archipelago_sim::Snapshot;
use image::{Rgba, RgbaImage};

use super::*;

#[test]
fn a_one_line_mod_changes_one_value_and_nothing_else() {
    let shop = Workshop::new();
    let content = with_mods(&[&shop.data("quick", "tuning", "(movement: (speed: 123))")]);
    let expected = edited(
        FILES.clone(),
        "assets/data/tuning.ron",
        &format!("speed: {},", SHIPPED.tuning.movement.speed.0),
        "speed: 123,",
    );
    assert_eq!(content.digest(), SHIPPED.edited(expected).unwrap().digest());
    assert_eq!(content.files.mods, ["quick"]);
}

#[test]
fn entries_are_added_changed_moved_and_removed_by_name_in_any_case() {
    let shop = Workshop::new();
    let patch = "\u{feff}// A comment\r\n{\r\n\"ROPE\": (needs: [(\"twig\", 9)]), \"torch\": Before(\"rope\", ()), \"bandage\": Remove,\r\n\"twigs\": After(\"rope\", (makes: (\"twig\", 4), needs: [(\"log\", 1)])),}";
    let content = with_mods(&[&shop.data("m", "recipes", patch)]);
    let rope = content.recipes.position("rope".into()).unwrap();
    assert_eq!(
        ["torch", "twigs", "bandage"].map(|name| content.recipes.position(name.into())),
        [Some(rope - 1), Some(rope + 1), None]
    );
    assert_eq!(content.recipes["rope".into()].needs, [stack("twig", 9)]);
    assert_eq!(content.recipes["rope".into()].makes, stack("rope", 1));
}

#[test]
fn two_mods_add_to_one_list_with_no_conflict() {
    let shop = Workshop::new();
    let adding = |name: &str, how: &str| {
        shop.data(
            name,
            "dialogue",
            &format!(
                r#"(conversations: {{"boat": (replies: {how}[(text: "{name}", effects: [])]))}})"#
            ),
        )
    };
    let content = with_mods(&[&adding("last", "Append("), &adding("first", "Insert(0, ")]);
    let replies = &content.story.conversations["boat".into()].replies;
    assert_eq!(
        replies.len(),
        SHIPPED.story.conversations["boat".into()].replies.len() + 2
    );
    assert_eq!(
        [&*replies[0].text, &*replies[replies.len() - 1].text],
        ["first", "last"]
    );
    assert_eq!(content.files.conflicts, []);
}

#[test]
fn the_later_mod_wins_and_only_a_real_conflict_is_named() {
    let shop = Workshop::new();
    let one = shop.data(
        "one",
        "items",
        r#"{"twig": (stack: 7, name: "Stick"), "log": (stack: 3)}"#,
    );
    let other = shop.data(
        "other",
        "items",
        r#"{"twig": (stack: 8, name: "Stick", about: "Brown.")}"#,
    );
    for (mods, stack, winner) in [([&*one, &other], 8, "other"), ([&other, &one], 7, "one")] {
        let content = with_mods(&mods);
        assert_eq!(content.items["twig".into()].stack.get(), stack);
        let conflicts = content.files.conflicts.iter();
        let named = Vec::from_iter(
            conflicts.map(|conflict| (&*conflict.winner, conflict.entry.as_deref())),
        );
        assert_eq!(named, [(winner, Some("twig.stack"))]);
    }
}

#[test]
fn an_error_names_the_mods_own_file_and_line() {
    let shop = Workshop::new();
    for (text, message) in [
        (
            "{\n\n    \"twig\": (stak: 7),\n}",
            "line 3, column 18: there is no key `stak`; did you mean `stack`?",
        ),
        (
            "{\n\"twig\": (\n    stack: \"7\"),\n}",
            "line 3, column 12: expected a whole number",
        ),
        (
            "{\n\"twgi\": (\n    stack: 7,\n),\n}",
            "line 4: the entry that ends here lacks `name`, `about`",
        ),
        ("{\n\"twig\": (stack: 7)\n\"log\": ()}", "line 3"),
        (
            r#"{"twig": After("lgo", ())}"#,
            "in `twig`: there is no `lgo` to put it beside",
        ),
        (
            r#"{"twig": (name: Append(["s"]))}"#,
            "in `twig.name`: it isn't a list",
        ),
        (
            r#"{"twig": (), "Twig": ()}"#,
            "in `Twig`: the name is used twice",
        ),
    ] {
        let refusal = refusal_of(&shop.data("m", "items", text));
        assert!(
            refusal.starts_with(&format!("m/assets/data/items.ron: {message}")),
            "{refusal}"
        );
    }
}

#[test]
fn an_item_brings_an_icon_of_its_own_and_leaves_the_others_alone() {
    let shop = Workshop::new();
    let layer = shop.data(
        "pearl",
        "items",
        r#"{"pearl": (name: "Pearl", stack: 5, about: "")}"#,
    );
    assert!(refusal_of(&layer).contains("no clip `pearl`"));
    let icon = layer.join("assets/sprites/items/Pearl.png");
    write(&icon, encode_png(&RgbaImage::new(17, 16)));
    assert!(refusal_of(&layer).contains("frames of 16 by 16 pixels, found a picture of 17 by 16"));

    let pearl = RgbaImage::from_pixel(16, 16, Rgba([1, 2, 3, 255]));
    write(&icon, encode_png(&pearl));
    let content = with_mods(&[&layer]);
    assert_eq!(first_frame(&content, "items", "pearl"), pearl);
    assert_eq!(
        first_frame(&content, "items", "twig"),
        first_frame(&SHIPPED, "items", "twig")
    );
}

#[test]
fn a_whole_game_takes_only_words_tuning_and_assets_that_it_lacks() {
    let shop = Workshop::new();
    let mut old = edited(
        FILES.clone(),
        "assets/data/text.ron",
        r#"resume: "Resume","#,
        "",
    );
    for (file, line) in [
        ("data/tuning", "    bundle: "),
        ("data/recipes", "    \"bandage\""),
        ("sprites/hud", "        \"tick\""),
        ("data/effects", "        Hover:"),
    ] {
        let file = format!("assets/{file}.ron");
        let kept = old
            .text(&file)
            .unwrap()
            .lines()
            .filter(|own| !own.starts_with(line));
        old.insert(&file, Vec::from_iter(kept).join("\n"));
    }
    old.retain(|name| !name.starts_with("assets/audio/"));
    old.insert("assets/shaders/water.wgsl", "broken");
    write_out(&old, &shop.path("old"));

    let content = load(&source_in(&shop.path("old"))).unwrap();
    assert_eq!(content.warnings.0, []);
    assert_eq!(
        (&*content.text.resume, content.tuning.bundle),
        ("Resume", SHIPPED.tuning.bundle)
    );
    assert!(content.effects.moments.contains_key(&Moment("Hover")));
    assert_eq!(
        first_frame(&content, "hud", "tick"),
        first_frame(&SHIPPED, "hud", "tick")
    );
    assert_eq!(
        content.files.bytes("assets/shaders/water.wgsl"),
        FILES.bytes("assets/shaders/water.wgsl")
    );
    assert!(!content.recipes.contains("bandage".into()));
}

#[test]
fn a_mod_goes_over_a_whole_game_too_and_changes_no_shader() {
    let shop = Workshop::new();
    write_out(&Island::meadow().files(), &shop.path("game"));
    let layer = shop.folder(
        "m",
        &[
            ("assets/data/text.ron", r#"(title: "Mine")"#),
            ("assets/shaders/water.wgsl", "broken"),
        ],
    );
    let content = Content::load(&ContentSource {
        mods: vec![layer],
        ..source_in(&shop.path("game"))
    })
    .unwrap();
    assert_eq!(
        (
            &*content.text.title,
            content.first_level().as_str(),
            content.has_logo
        ),
        ("Mine", "test", false)
    );
    assert_ne!(
        content.files.text("assets/shaders/water.wgsl"),
        Ok("broken")
    );
}

#[test]
fn a_save_needs_the_mods_that_changed_its_play_and_welcomes_more() {
    let shop = Workshop::new();
    let rules = shop.folder(
        "r",
        &[
            ("assets/data/tuning.ron", "(movement: (speed: 90))"),
            ("mod.ron", r#"(name: "Quick")"#),
        ],
    );
    let words = shop.data("w", "text", r#"(resume: "Go on")"#);
    let saved_with = |content: &Content| {
        let save = Save::from(Snapshot::new_game(content, 1)).with_mods_of(content);
        Save::from_text("save", &save.played_with(&ContentId::BuiltIn).to_text()).unwrap()
    };
    let both = with_mods(&[&rules, &words]);
    assert_eq!(saved_with(&both).missing_mods(&SHIPPED), ["Quick"]);
    assert!(!saved_with(&both).is_of(&ContentId::BuiltIn, &SHIPPED));
    assert!(saved_with(&both).is_of(&ContentId::BuiltIn, &with_mods(&[&rules])));
    assert!(saved_with(&SHIPPED).is_of(&ContentId::BuiltIn, &both));
}
