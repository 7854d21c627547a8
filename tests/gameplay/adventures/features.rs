//! Doors, traders, walkers, defeats and side tasks: in the game, to `check`, and for the bot.

use archipelago_bot::Bot;
use archipelago_content::{Content, Fact, SideTask};
use archipelago_harness::*;
use archipelago_sim::{Clock, Modal, PlayerCommand, Refusal};
use bevy_math::prelude::*;

use super::{Adventure, assert_check_says, assert_is_won, village};

/// A wall across the meadow, with a door in it that a shell opens.
fn with_door(island: Island, name: &str, x: f32) -> Island {
    island
        .area(
            "solid",
            "",
            Rect::new(x - 16.0, -160.0, x + 16.0, -12.0),
            &[],
        )
        .area("solid", "", Rect::new(x - 16.0, 12.0, x + 16.0, 160.0), &[])
        .object(
            "prop",
            name,
            Vec2::new(x, 8.0),
            Vec2::ZERO,
            &[("kind", "temple_door"), ("key", "shell")],
        )
}

fn vault() -> Island {
    with_door(village(), "Vault", 200.0).area(
        "landmark",
        "Inside",
        Rect::new(360.0, -20.0, 400.0, 20.0),
        &[],
    )
}

fn to_the_vault() -> Adventure {
    Adventure::default().goal("inside", r#"until: Did(Visited("Inside"))"#)
}

#[test]
fn a_door_opens_only_with_its_key_which_stays_in_the_lock() {
    let mut play = Play::new(vault().files()).standing_at(172.0, 0.0);
    play.send(PlayerCommand::Interact);
    play.walk(Vec2::X, 1.0);
    assert!(play.was_refused(Refusal::Locked("shell".into())) && play.position().x < 190.0);

    play = play.carrying(&[("shell", 2)]);
    play.send(PlayerCommand::Interact);
    play = play.reloaded();
    play.walk(Vec2::X, 1.0);
    assert!(play.knows(Fact::Unlocked("vault".into())) && play.position().x > 220.0);
    assert_eq!(play.count("shell"), 1);
}

#[test]
fn check_and_the_bot_count_keys() {
    let gift = |count| {
        to_the_vault().conversation(
            "gift",
            "wren",
            &format!(r#"effects: [Give(("shell", {count}))]"#),
        )
    };
    assert_is_won(&gift(1).on(vault().files()));
    assert_check_says(
        &to_the_vault().on(vault().files()),
        "the door `vault` is locked, and no shell can be reached",
    );

    let two_doors = || with_door(vault(), "", 300.0).files();
    assert_is_won(&gift(2).on(two_doors()));
    assert_check_says(
        &gift(1).on(two_doors()),
        "only 0 can be had after unlocking `Vault`",
    );
}

fn shop(wares: &str) -> Adventure {
    Adventure::default().conversation("shop", "wren", &format!("wares: [{wares}]"))
}

#[test]
fn a_trader_sells_for_as_long_as_the_player_can_pay_and_a_one_off_once() {
    let wares = r#"(sells: ("rope", 1), price: [("twig", 2)]), (sells: ("shell", 1), price: [("twig", 1)], once: true)"#;
    let content = shop(wares)
        .goal("none", "until: Did(Died)")
        .on(village().files());
    let mut play = Play::of(content)
        .carrying(&[("twig", 6)])
        .standing_at(120.0, -28.0);
    play.send(PlayerCommand::Interact);
    for ware in [1, 1, 0, 0, 0] {
        play.send(PlayerCommand::Reply(ware));
        assert!(matches!(play.get(), Modal::Talk { .. }));
    }
    assert_eq!(
        ["twig", "rope", "shell"].map(|item| play.count(item)),
        [1, 2, 1]
    );
}

#[test]
fn check_and_the_bot_buy_what_a_goal_needs() {
    let beach = || {
        village()
            .area(
                "scatter",
                "",
                Rect::new(-60.0, 30.0, 60.0, 90.0),
                &[("item", "twig"), ("count", "8")],
            )
            .files()
    };
    let buying = |ware| {
        shop(ware)
            .goal("ropes", r#"until: Has("rope", 2)"#)
            .on(beach())
    };
    assert_is_won(&buying(r#"(sells: ("rope", 1), price: [("twig", 3)])"#));
    assert_check_says(
        &buying(r#"(sells: ("rope", 1), price: [("twig", 3)], once: true)"#),
        "it takes 2 rope, and only 1 can be had",
    );
    assert_check_says(
        &buying(r#"(sells: ("rope", 1), price: [("bone", 1)])"#),
        "no bone can be reached",
    );
}

fn with_walker(schedule: &str) -> Island {
    Island::meadow()
        .area("solid", "", Rect::new(100.0, -60.0, 116.0, 60.0), &[])
        .object("spot", "Well", Vec2::new(20.0, 0.0), Vec2::ZERO, &[])
        .object("spot", "Hut", Vec2::new(200.0, 0.0), Vec2::ZERO, &[])
        .prop_with("daughter", 0.0, -100.0, ("schedule", schedule))
}

#[test]
fn a_character_walks_round_a_wall_to_keep_hours_and_is_gone_at_night() {
    let story = Adventure::default()
        .conversation("hello", "wren", "repeats: true")
        .goal("none", "until: Did(Died)");
    let content = story.on(with_walker("9 Well, 15 Hut, 20 Hut (away)").files());
    let place = |play: &mut Play| play.props("daughter")[0].0;
    let answers = |mut play: Play| {
        let at = place(&mut play);
        let mut play = play.standing_at(at.x, at.y + 12.0);
        play.send(PlayerCommand::Interact);
        matches!(play.get(), Modal::Talk { .. })
    };
    let at_hour = |hour| Play::of(content.clone()).at_hour(hour);

    let mut play = at_hour(14.99);
    assert_near(place(&mut play).x, 20.0, 8.0);
    let mut furthest_aside = 0.0_f32;
    for _ in 0..150 {
        let before = place(&mut play);
        play.wait(0.1);
        assert!(place(&mut play).distance(before) < 6.0);
        furthest_aside = furthest_aside.max(place(&mut play).y.abs());
    }
    assert!(furthest_aside > 60.0);
    assert_near(place(&mut play).x, 200.0, 8.0);
    assert_eq!(place(&mut play.reloaded()), place(&mut at_hour(18.0)));
    assert_eq!(
        [12.0, 18.0, 23.0].map(|hour| answers(at_hour(hour))),
        [true, true, false]
    );
}

#[test]
fn the_bot_waits_for_a_character_who_is_away() {
    let story = Adventure::default()
        .conversation("hello", "wren", "")
        .goal("meet", r#"until: Did(Heard("hello"))"#);
    assert_is_won(&story.on(with_walker("14 Hut, 16 Well (away)").files()));
}

#[test]
fn a_schedule_that_cannot_be_kept_says_why() {
    for (schedule, cause) in [
        ("Well", "expected an hour and an object's name"),
        ("9 Wel", "no object of this map is named `wel`"),
        ("25 Well", "25"),
        ("9 Well (away)", "not all away"),
    ] {
        let found = mistakes(with_walker(schedule).files());
        assert!(
            found.contains("its `schedule` is ignored") && found.contains(cause),
            "{found}"
        );
    }
}

fn coop(count: &str) -> Island {
    Island::meadow().area(
        "spawner",
        "Coop",
        Rect::new(260.0, -40.0, 340.0, 40.0),
        &[
            ("creature", "chicken"),
            ("count", count),
            ("cap", "2"),
            ("delay", "1"),
        ],
    )
}

#[test]
fn a_spawner_is_cleared_only_when_its_last_creature_is_defeated() {
    let content = Adventure::default()
        .goal("hens", r#"until: Did(Cleared("Coop"))"#)
        .on(coop("3").files());
    assert_is_won(&content);

    let mut play = Play::of(content);
    play.autoplay(Fact::Defeated("chicken".into()));
    play.wait(1.0);
    assert!(!play.knows(Fact::Cleared("coop".into())));
    play.autoplay(Fact::Cleared("coop".into()));
    assert!(play.creatures().is_empty());
}

#[test]
fn the_bot_fetches_a_key_at_once_for_what_lives_behind_a_door() {
    for (until, fact) in [
        (r#"Cleared("Coop")"#, Fact::Cleared("coop".into())),
        (r#"Defeated("chicken")"#, Fact::Defeated("chicken".into())),
        (r#"Found("drumstick")"#, Fact::Found("drumstick".into())),
    ] {
        let island = with_door(coop("1"), "Vault", 200.0).area(
            "scatter",
            "",
            Rect::new(-60.0, -20.0, -20.0, 20.0),
            &[("item", "shell"), ("count", "1")],
        );
        let content = Adventure::default()
            .goal("hens", &format!("until: Did({until})"))
            .on(island.files());
        let mut play = Play::of(content);
        let start = *play.game.world.resource::<Clock>();
        play.autoplay(fact);
        let ticks = play.game.world.resource::<Clock>().ticks_since(start);
        assert!(ticks < 60 * 60, "{until} took {ticks} ticks");
    }
}

#[test]
fn check_knows_what_can_be_defeated() {
    let defeating = |species: &str| {
        Adventure::default()
            .goal("hunt", &format!(r#"until: Did(Defeated("{species}"))"#))
            .on(coop("0").files())
    };
    assert_is_won(&defeating("chicken"));
    assert_check_says(&defeating("wolf"), "the defeat of a wolf");
}

fn errand(until: &str) -> Content {
    Adventure::default()
        .conversation("asking", "wren", "")
        .conversation("end", "old_man", "")
        .goal("ask", r#"until: Did(Heard("asking"))"#)
        .goal("end", r#"until: Did(Heard("end"))"#)
        .task(
            "errand",
            &format!(
                r#"when: Did(Heard("asking")), until: {until}, effects: [Take(("twig", 2)), Heart]"#
            ),
        )
        .on(village()
            .area(
                "scatter",
                "",
                Rect::new(-60.0, 30.0, 60.0, 90.0),
                &[("item", "twig")],
            )
            .files())
}

#[test]
fn a_side_task_begins_is_paid_once_and_holds_up_no_goal() {
    let content = errand("Always");
    assert_is_won(&content);
    let mut play = Play::of(content).carrying(&[("twig", 5)]);
    assert!(!play.knows(Fact::Happened(SideTask::beginning("errand".into()))));
    play.autoplay(Fact::Met("end".into()));
    assert!(play.knows(Fact::Happened("errand".into())));
    assert_eq!(play.count("twig"), 3);
}

#[test]
fn the_bot_does_a_side_task_when_asked_and_check_warns_of_one_that_cannot_be_done() {
    let mut play = Play::of(errand("Always"));
    let mut bot = Bot::default().with_side_task(Some("errand".into()));
    while !play.knows(Fact::Met("end".into())) {
        let intent = bot.play(&mut play.game.world).unwrap();
        play.step(intent);
    }
    assert!(play.knows(Fact::Happened("errand".into())));

    assert_check_says(
        &errand(r#"Has("bone", 1)"#),
        "warning: assets/data/story.ron: the task `errand` can't be done: no bone can be reached",
    );
}

#[test]
fn a_map_with_a_light_is_indoors_in_either_of_tileds_spellings() {
    for code in ["#ff302840", "#302840"] {
        let content =
            Content::from_files(Island::meadow().property("light", code).files()).unwrap();
        let light = content.levels["test".into()].light.unwrap();
        assert_eq!(light.0.to_hex(), "#302840");
    }
}
