//! Translations: extracting the words, reading PO files, and checking them.

use archipelago_content::{
    Content, FONT, fill,
    language::{self, Language, po_file},
};
use archipelago_harness::*;
use archipelago_sim::Snapshot;

const RUSSIAN: &str = r#"msgid ""
msgstr ""
"X-Language-Name: Русский\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "item"
msgid "Twig"
msgstr "Ветка"

msgctxt "page"
msgid "Page {1} of {2}"
msgstr "Из {2}: {1}"

#, fuzzy
msgctxt "resume"
msgid "Resume"
msgstr "Резюме"

msgctxt "map_help"
msgid "{1} of {2} place"
msgid_plural "{1} of {2} places"
msgstr[0] "{1}/{2} место"
msgstr[1] "{1}/{2} места"
msgstr[2] "{1}/{2} мест"
"#;

fn faults(content: &Content) -> String {
    Vec::from_iter(language::check(content).iter().map(ToString::to_string)).join("\n")
}

#[test]
fn a_translation_has_context_plurals_and_its_own_order_and_english_fills_its_gaps() {
    for po in [
        RUSSIAN.into(),
        format!("\u{feff}{}", RUSSIAN.replace('\n', "\r\n")),
    ] {
        let content = translated(&SHIPPED, "ru", &po);
        let text = &content.text;
        assert_eq!(&*content.items["twig".into()].name, "Ветка");
        assert_eq!(fill(&text.page, &[&1, &"{1}"]), "Из {1}: 1");
        assert_eq!(
            [1, 3, 11, 21, 1002].map(|count| text.map_help.of(count).split_once(' ').unwrap().1),
            ["место", "места", "мест", "место", "места"]
        );
        assert_eq!([&*text.resume, &*text.quit], ["Resume", "Quit"]);
        assert_eq!(
            (
                &*content.language.as_ref().unwrap().name,
                &*faults(&content)
            ),
            ("Русский", "")
        );
    }
}

#[test]
fn switching_back_to_english_leaves_nothing_translated() {
    let longer = in_a_longer_language(&SHIPPED);
    let name = |content: &Content| content.levels["home".into()].name.to_string();
    assert!(name(&longer).starts_with('¡'));
    assert_eq!(name(&longer.edited(FILES.clone()).unwrap()), name(&SHIPPED));
}

#[test]
fn the_language_changes_neither_the_digest_nor_a_game() {
    let longer = in_a_longer_language(&SHIPPED);
    assert_eq!(
        (longer.digest(), faults(&longer)),
        (SHIPPED.digest(), String::new())
    );
    let hash_after_playing = |content: &Content| {
        let (mut game, mut bot) = new_game(content, 1);
        for _ in 0..3000 {
            let intent = bot.play(&mut game.world).unwrap();
            game.step(intent);
        }
        Snapshot::capture(&mut game.world).hash()
    };
    assert_eq!(hash_after_playing(&longer), hash_after_playing(&SHIPPED));
}

#[test]
fn every_sentence_of_the_data_is_extracted() {
    let sentence = regex::Regex::new(r#"(\w*)[:(\[ ]*"([A-Z][^"\\]* [^"\\]*)""#).unwrap();
    // These name objects of a map.
    let names = [
        "toward",
        "Visited",
        "Solved",
        "Sketched",
        "Cleared",
        "Dug",
        "Unlocked",
        "Travel",
        "leads_to",
        "at_peace_in",
    ];
    let extracted = |text| {
        SHIPPED
            .phrases
            .iter()
            .any(|phrase| phrase.english == text || phrase.plural == Some(text))
    };
    for (file, _) in FILES
        .iter()
        .filter(|(file, _)| file.starts_with("assets/data/"))
    {
        for line in FILES
            .text(file)
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
        {
            for found in sentence.captures_iter(line) {
                let text = found.get(2).unwrap().as_str();
                assert!(
                    names.contains(&&found[1]) || extracted(text),
                    "{file}: {text}"
                );
            }
        }
    }
    assert!(extracted(&SHIPPED.levels["snow".into()].landmarks[0].name));
}

#[test]
fn check_finds_each_fault_and_the_game_shows_english_for_that_line() {
    for (old, new, fault) in [
        (
            "Из {2}: {1}",
            "Из {2}",
            "\"Page {1} of {2}\": it lacks `{1}`",
        ),
        (
            "Из {2}: {1}",
            "{3} {2} {1}",
            "it has `{3}`, which the English doesn't",
        ),
        ("Из {2}: {1}", "{1} {2} {Interact}", "it has `{Interact}`"),
        ("msgstr[2] \"{1}/{2} мест\"", "", "it needs 3 forms"),
        ("? 1 : 2", "? 1 : 3", "its `Plural-Forms` can't be read"),
        ("? 1 : 2", "? 1 : 2 / 0", "its `Plural-Forms` can't be read"),
        ("Ветка", "小枝", "the font lacks `小枝`"),
        ("Ветка", "\u{fffd}", "it isn't in UTF-8"),
    ] {
        let content = translated(&SHIPPED, "ru", &RUSSIAN.replace(old, new));
        assert!(
            faults(&content).starts_with("assets/languages/ru.po: ")
                && faults(&content).contains(fault),
            "{new}: {}",
            faults(&content)
        );
        if old.starts_with("Из") {
            assert_eq!(&*content.text.page, "Page {1} of {2}");
        }
    }
}

#[test]
fn the_font_has_latin_extended_a_and_cyrillic_and_a_translation_may_bring_another() {
    let letters = String::from_iter(('\u{c0}'..='\u{17f}').chain('\u{400}'..='\u{45f}'));
    assert_eq!(
        faults(&translated(
            &SHIPPED,
            "ru",
            &RUSSIAN.replace("Ветка", &letters)
        )),
        ""
    );

    let with_font = |font: &[u8]| {
        let mut files = FILES.clone();
        files.insert("assets/languages/ru.ttf", font);
        translated(&SHIPPED.edited(files).unwrap(), "ru", RUSSIAN)
    };
    let font = with_font(FILES.bytes(FONT).unwrap())
        .language
        .clone()
        .unwrap()
        .font;
    assert_eq!(font.as_deref(), Some("assets/languages/ru.ttf"));
    assert!(faults(&with_font(b"text")).contains("ru.ttf: it is not a font"));
}

#[test]
fn updating_a_file_keeps_every_translation_even_of_a_line_that_is_gone() {
    let renamed = SHIPPED
        .edited(edited(
            FILES.clone(),
            "assets/data/items.ron",
            r#""Twig""#,
            r#""Stick""#,
        ))
        .unwrap();
    let updated = po_file(&renamed, "ru.po", "ru", RUSSIAN).unwrap();
    assert!(
        updated.contains("#~ msgstr \"Ветка\"")
            && updated.contains("msgid \"Stick\"")
            && updated.contains("#, fuzzy")
    );
    assert_eq!(po_file(&renamed, "ru.po", "ru", &updated).unwrap(), updated);

    let restored = translated(
        &SHIPPED,
        "ru",
        &po_file(&SHIPPED, "ru.po", "ru", &updated).unwrap(),
    );
    assert_eq!(
        (
            &*restored.items["twig".into()].name,
            restored.text.map_help.of(5)
        ),
        ("Ветка", "{1}/{2} мест")
    );
    assert!(po_file(&SHIPPED, "notes.po", "", "Some notes of mine").is_err());
}

#[test]
fn a_locale_finds_its_nearest_translation() {
    let mut files = FILES.clone();
    for code in ["de", "pt_BR", "zh-Hans", "zh-Hant"] {
        files.insert(&format!("assets/languages/{code}.po"), "");
    }
    let languages = &SHIPPED.edited(files).unwrap().languages;
    let best = |locale| Language::best(locale, languages).map_or("", |language| &language.code);
    assert_eq!(
        ["de_AT.UTF-8", "PT-br", "pt", "zh-Hant-TW", "en-US", "C"].map(best),
        ["de", "pt-BR", "pt-BR", "zh-Hant", "", ""]
    );
}
