//! Makes a designer's mistakes in a small adventure. Wherever `check` passes, the bot must win.

use std::{collections::BTreeMap, ops::Range};

use archipelago_bot::{Verdict, proof::prove};
use bevy_math::prelude::*;
use rand::{prelude::*, rngs::Xoshiro256PlusPlus};
use regex::Regex;

use super::*;

const ITEMS: &str = "twig|pebble|fibre|log|shell|lens|rope|torch|sail|apple|wooden_axe|snow_key";

/// Two islands, with gathering, crafting, a fire, a trade, a one-off item, a puzzle and a door.
fn adventure() -> Files {
    let scatter = |item| [("item", item), ("count", "5")];
    let wall = |x| Rect::new(x, -400.0, x + 16.0, 400.0);
    let west = village()
        .prop("flax", -40.0, 40.0)
        .prop("flax", -70.0, 70.0)
        .prop("oak", -90.0, -60.0)
        .prop("spring", -20.0, -90.0)
        .prop("berry_bush", 20.0, 100.0)
        .prop("campfire", 80.0, 60.0)
        .prop_with("treasure_chest", 160.0, 90.0, ("says", "cache"))
        .area(
            "scatter",
            "",
            Rect::new(-120.0, 0.0, -20.0, 120.0),
            &scatter("twig"),
        )
        .area(
            "scatter",
            "",
            Rect::new(100.0, 0.0, 200.0, 60.0),
            &scatter("pebble"),
        )
        .area(
            "solid",
            "Gate",
            wall(260.0),
            &[("when", "Not(Did(Flag(&quot;open&quot;)))")],
        )
        .area(
            "exit",
            "Ford",
            Rect::new(340.0, -20.0, 370.0, 20.0),
            &[("map", "east")],
        );
    let east = Island::meadow()
        .room(
            "blocks",
            &["......", "..B.o.", "......", ".B..o.", "......"],
        )
        .prop("spring", -20.0, -90.0)
        .prop_with("treasure_chest", 330.0, 0.0, ("says", "prize"))
        .area(
            "solid",
            "Door",
            wall(260.0),
            &[("when", "Not(Did(Solved(&quot;Room&quot;)))")],
        )
        .area(
            "exit",
            "Way back",
            Rect::new(-130.0, -20.0, -100.0, 20.0),
            &[("map", "west")],
        );
    let shop = r#"repeats: true, replies: [(text: "Apple", effects: [Take(("shell", 1)), Give(("apple", 1))]), (text: "Lens", effects: [Take(("shell", 2)), Give(("lens", 1))])]"#;
    let toll = r#"repeats: true, when: Not(Did(Flag("open"))), replies: [(text: "Pay", when: Has("torch", 1), effects: [Take(("log", 2)), Set("open")])]"#;
    let end = r#"repeats: true, replies: [(text: "Go", effects: [Take(("sail", 1)), Take(("snow_key", 1)), Set("sailed")])]"#;
    Adventure::default()
        .goal("meet", r#"until: Did(Heard("hello"))"#)
        .goal("axe", r#"until: Did(Made("wooden_axe"))"#)
        .goal("snack", r#"until: Did(Ate), optional: true"#)
        .goal("gate", r#"until: Did(Flag("open"))"#)
        .goal("key", r#"until: Did(Found("snow_key"))"#)
        .goal("rope", r#"until: Did(Made("rope")), optional: true"#)
        .goal("leave", r#"until: Did(Flag("sailed"))"#)
        .event("plans", r#"Did(Solved("Room"))"#, r#"Reveal("sail")"#)
        .conversation("hello", "old_man", r#"effects: [Give(("shell", 1))]"#)
        .conversation("toll", "old_man", toll)
        .conversation("end", "old_man", end)
        .conversation("shop", "wren", shop)
        .conversation("cache", "treasure", r#"effects: [Give(("shell", 2))]"#)
        .conversation("prize", "treasure", r#"effects: [Give(("snow_key", 1))]"#)
        .recipe("wooden_axe", r#"needs: [("twig", 3), ("pebble", 2)]"#)
        .recipe(
            "torch",
            r#"needs: [("twig", 1), ("fibre", 1)], at_fire: true"#,
        )
        .recipe("rope", r#"needs: [("fibre", 3)]"#)
        .recipe("sail", r#"needs: [("rope", 1), ("lens", 1)], reward: true"#)
        .files(world([("west", west), ("east", east)]))
}

/// Returns what it did.
fn make_a_mistake(files: &mut Files, rng: &mut Xoshiro256PlusPlus) -> String {
    let data = |name| format!("assets/data/{name}.ron");
    let story = data(
        *["story", "dialogue", "dialogue", "recipes"]
            .choose(rng)
            .unwrap(),
    );
    let map = format!("maps/{}.tmx", ["west", "east"].choose(rng).unwrap());
    let item = format!(r#""{}""#, ITEMS.split('|').choose(rng).unwrap());
    let spot = format!(
        r#" x="{}" y="{}""#,
        rng.random_range(0..640),
        rng.random_range(0..320)
    );
    let wall = format!(
        r#"<object id="900" type="solid"{spot} width="{}" height="{}"/>$0"#,
        rng.random_range(8..200),
        rng.random_range(8..200)
    );
    let entry = r#"(?m)^"\w+": \((?:speaker|makes|when|text).*\n"#;
    let factor = [0.0, 0.1, 0.5, 2.0, 10.0].choose(rng).unwrap();
    let tuning = "speed|ease_in|ease_out|radius|reach|placing_reach|fireside|sight|waking|fade|food_lasts|water_lasts|at_start|leaning|length";
    let (file, pattern, replacement): (_, String, String) = match rng.random_range(0..12) {
        0 | 1 => (story, format!(r#""(?:{ITEMS})", "#), item + ", "),
        2 => (
            story,
            r", \d\)".into(),
            format!(", {})", rng.random_range(1..7)),
        ),
        3 => (story, entry.into(), String::new()),
        4 => (
            data("dialogue"),
            format!("({entry})({entry})"),
            "$2$1".into(),
        ),
        5 => (
            data("dialogue"),
            "repeats: true, |when: Not.*?\\)\\), ".into(),
            String::new(),
        ),
        6 => (
            data("dialogue"),
            r#"Set\("|Give\(|Take\("#.into(),
            String::new(),
        ),
        7 | 8 => (map, r#" x="[\d.-]+" y="[\d.-]+""#.into(), spot),
        9 => (map, "<object .*</object>".into(), String::new()),
        10 => (map, "</objectgroup>".into(), wall),
        _ => (
            data("tuning"),
            format!(r"(?m)^ {{8}}({tuning}): ([\d.]+)"),
            String::new(),
        ),
    };
    let text = files.text(&file).unwrap();
    let Some(found) = Regex::new(&pattern)
        .unwrap()
        .captures_iter(text)
        .choose(rng)
    else {
        return make_a_mistake(files, rng);
    };
    let old = found.get(0).unwrap();
    let mut new = String::new();
    match old.as_str() {
        "Set(\"" => new += "Set(\"misspelt_",
        "Give(" => new += "Take(",
        "Take(" => new += "Give(",
        _ if file == data("tuning") => {
            new = format!(
                "{}: {}",
                &found[1],
                found[2].parse::<f32>().unwrap() * factor
            )
        }
        _ => found.expand(&replacement, &mut new),
    }
    let line = text[..old.end()].trim_end().lines().last().unwrap();
    let description = format!(
        "in {file}, `{}` became `{new}`, after: {line}",
        old.as_str()
    );
    let edited = [&text[..old.start()], &new, &text[old.end()..]].concat();
    files.insert(&file, edited);
    description
}

fn try_mistakes(seeds: Range<u64>) {
    let sound = SHIPPED
        .edited(adventure())
        .unwrap_or_else(|problems| panic!("{problems}"));
    assert_eq!(prove(&sound).problems.0, []);
    let total = seeds.end - seeds.start;
    let mut tally = BTreeMap::<_, u64>::new();
    let mut wrong = Vec::new();
    for seed in seeds {
        let mut files = sound.files.clone();
        let mistake = make_a_mistake(&mut files, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let content = sound.edited(files).ok();
        let content =
            content.filter(|content| !content.warnings.0.iter().any(|problem| problem.is_mistake));
        let result = match content.map(|content| (prove(&content), content)) {
            None => "refused",
            Some((proof, _)) if proof.verdict == Verdict::GaveUp => "gave up",
            Some((proof, _)) if proof.problems.has_errors() => "unwinnable",
            Some((proof, content)) => {
                let bot = if proof.has_traps {
                    Bot::cautious()
                } else {
                    Bot::default()
                };
                if let Err(cause) = plays_to_the_end(bot, &content) {
                    wrong.push(format!("seed {seed}: {mistake}\n  the bot is {cause}"));
                }
                if proof.has_traps {
                    "won, with a trap"
                } else {
                    "won"
                }
            }
        };
        *tally.entry(result).or_default() += 1;
    }
    println!("{tally:?}");
    assert!(
        wrong.is_empty(),
        "{} are wrong:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
    assert!(
        tally["won"] > total / 5
            && tally["unwinnable"] > total / 10
            && !tally.contains_key("gave up")
    );
}

#[test]
fn the_bot_wins_wherever_check_passes_after_each_of_two_hundred_mistakes() {
    try_mistakes(0..200);
}

#[test]
fn the_bot_does_not_trade_a_shell_for_a_shell() {
    let mut files = adventure();
    let dialogue = "assets/data/dialogue.ron";
    let edited = files
        .text(dialogue)
        .unwrap()
        .replace(r#"Give(("apple""#, r#"Give(("shell""#);
    files.insert(dialogue, edited);
    assert_eq!(
        plays_to_the_end(Bot::cautious(), &SHIPPED.edited(files).unwrap()),
        Ok(())
    );
}

#[test]
#[ignore = "takes two minutes"]
fn the_bot_wins_wherever_check_passes_after_many_more_mistakes() {
    try_mistakes(200..1200);
}
