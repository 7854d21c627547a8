//! `docs/adventure.md`

use super::*;

const PAGE: Guide = Guide(include_str!("../../../docs/adventure.md"));

#[test]
fn the_adventure_guide_leads_to_a_zip_that_the_bot_wins_with_no_error_on_the_way() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let mut commands = PAGE.blocks("sh");
    let mut data = PAGE.blocks("ron");
    let file = |name: &str| folder.join("lantern").join(name);
    let add = |name: &str, anchor: &str, text: &str| {
        insert_before(&file(name), anchor, text);
        assert_loads_cleanly(&file(""));
    };
    let place = |map: &str, attributes: &str, at: &str, properties: &[(&str, &str)]| {
        add(
            &format!("maps/{map}.tmx"),
            "</objectgroup>",
            &PAGE.object(attributes, at, properties),
        );
    };

    follow(commands.next().unwrap(), folder);
    let blank = follow(
        "archipelago --content lantern check\narchipelago --content lantern autoplay --headless",
        folder,
    );
    assert!(
        !blank.contains("warning") && blank.contains("milestones: ending"),
        "{blank}"
    );

    copy_picture("brass_key.png", &file("assets/sprites/items/brass_key.png"));
    add("assets/data/items.ron", "}", data.next().unwrap());
    let (speaker, conversation) = data.next().unwrap().split_once('\n').unwrap();
    add("assets/data/dialogue.ron", r#""note": ("#, speaker);
    add("assets/data/dialogue.ron", r#""welcome""#, conversation);
    add("assets/data/props.ron", "}", data.next().unwrap());
    place("island", r#"name="Stall" type="spot""#, "320, 250", &[]);
    place(
        "island",
        r#"name="Cave mouth" type="spot""#,
        "360, 190",
        &[],
    );
    place(
        "island",
        r#"name="Pedlar" type="prop""#,
        "320, 250",
        &[
            ("kind", "pedlar"),
            ("schedule", "7 Stall, 21 Cave mouth (away)"),
        ],
    );
    place(
        "island",
        r#"type="scatter" width="260" height="50""#,
        "190, 310",
        &[("item", "shell"), ("count", "8")],
    );
    place(
        "island",
        r#"type="scatter" width="200" height="60""#,
        "220, 230",
        &[("item", "twig"), ("count", "5")],
    );

    copy_picture("guide-cave.png", &folder.join("guide-cave.png"));
    follow(commands.next().unwrap(), folder);
    let properties = r##"<properties><property name="name" value="The cave"/><property name="light" type="color" value="#ff58528a"/></properties>"##;
    add("maps/cave.tmx", "<objectgroup", properties);
    place("cave", r#"template="templates/start.tx""#, "264, 290", &[]);
    add(
        "maps/archipelago.world",
        "]",
        &format!(",{}", PAGE.blocks("json").next().unwrap()),
    );
    place(
        "cave",
        r#"type="exit" width="32" height="16""#,
        "248, 328",
        &[("map", "island"), ("arrive", "Cave mouth")],
    );
    place(
        "cave",
        r#"name="Cave door" type="prop""#,
        "264, 176",
        &[("kind", "temple_door"), ("key", "brass_key")],
    );
    place(
        "cave",
        r#"name="Slimes" type="spawner" width="200" height="50""#,
        "170, 60",
        &[("creature", "slime"), ("count", "2"), ("cap", "2")],
    );
    place(
        "cave",
        r#"name="Lantern" type="prop""#,
        "264, 70",
        &[("kind", "campfire"), ("when", r#"Did(Cleared("Slimes"))"#)],
    );
    place(
        "island",
        r#"type="prop""#,
        "360, 174",
        &[("kind", "temple_doorway")],
    );
    place(
        "island",
        r#"type="exit" width="24" height="12""#,
        "348, 164",
        &[("map", "cave")],
    );

    add(
        "assets/data/story.ron",
        r#""ending": ("#,
        data.next().unwrap(),
    );
    insert_after(
        &file("assets/data/story.ron"),
        "tasks: {",
        data.next().unwrap(),
    );
    let printed = follow(commands.next().unwrap(), folder);
    assert!(
        !printed.contains("warning") && printed.trim_end().ends_with("milestones: ending"),
        "{printed}"
    );
    assert!(
        commands.next().is_none() && data.next().is_none(),
        "the page has steps that aren't followed here"
    );
    assert!(fs::metadata(folder.join("lantern.zip")).unwrap().len() < 50_000);

    let played = follow(
        "archipelago --mod lantern.zip autoplay --headless --seed 1 --json",
        folder,
    );
    let played: serde_json::Value = serde_json::from_str(&played).unwrap();
    assert!(played["ticks"].as_u64().unwrap() < 5 * 60 * 60, "{played}");

    // The door is the only way to the slimes.
    let shop = fs::read_to_string(file("assets/data/dialogue.ron")).unwrap();
    fs::write(
        file("assets/data/dialogue.ron"),
        shop.replace("brass_key", "rope"),
    )
    .unwrap();
    assert!(
        run(folder, "--content lantern check")
            .out
            .contains("the door `cave door` is locked")
    );
}
