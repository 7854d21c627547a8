use std::sync::atomic::AtomicBool;

use archipelago_bot::{
    Verdict,
    proof::{prove, prove_unless_cancelled},
};
use archipelago_sim::PlayerCommand;
use bevy_math::prelude::*;

use super::*;

const GIFT: &str = r#"effects: [Give(("shell", 3))]"#;

fn trade(price: u16, ware: &str) -> String {
    format!(r#"(text: "{ware}", effects: [Take(("shell", {price})), Give(("{ware}", 1))]),"#)
}

fn market(wares: &str) -> Adventure {
    Adventure::default()
        .goal("buy", r#"until: Has("lens", 1)"#)
        .conversation("gift", "old_man", GIFT)
        .conversation(
            "shop",
            "wren",
            &format!("repeats: true, replies: [{wares}]"),
        )
}

#[track_caller]
fn assert_says(content: &Content, verdict: Verdict, words: &[&str]) {
    let proof = prove(content);
    let problems = listed(&proof.problems);
    assert_eq!(proof.verdict, verdict, "{problems}");
    assert_eq!(proof.problems.0.len(), words.len(), "{problems}");
    assert!(
        words.iter().all(|words| problems.contains(words)),
        "{problems}"
    );
}

#[track_caller]
fn assert_winnable(content: &Content, warnings: &[&str]) {
    assert_says(content, Verdict::Possible, warnings);
    assert_eq!(plays_to_the_end(Bot::cautious(), content), Ok(()));
}

#[test]
fn a_ware_that_leaves_too_little_for_the_needed_one_is_a_warning_in_either_order() {
    let wares = [trade(1, "apple"), trade(3, "lens")];
    for order in [wares.concat(), format!("{}{}", wares[1], wares[0])] {
        let warning = r#"warning: assets/data/dialogue.ron: the reply "apple" to `shop` makes the game unwinnable"#;
        assert_winnable(&market(&order).on(village().files()), &[warning]);
    }
}

#[test]
fn spending_what_comes_back_is_no_trap() {
    let beach = village().area(
        "scatter",
        "",
        Rect::new(0.0, 20.0, 90.0, 90.0),
        &[("item", "shell"), ("count", "4")],
    );
    assert_winnable(
        &market(&(trade(1, "apple") + &trade(3, "lens"))).on(beach.files()),
        &[],
    );
}

#[test]
fn a_reply_that_takes_what_the_player_lacks_is_not_offered() {
    let content = market(&trade(4, "lens")).on(village().files());
    assert_says(
        &content,
        Verdict::Impossible,
        &["it takes 4 shell, and only 3 can be had"],
    );
    let mut play = Play::of(content)
        .carrying(&[("shell", 3)])
        .standing_at(120.0, -28.0);
    play.reply("lens");
    assert_eq!((play.count("shell"), play.count("lens")), (3, 0));
}

#[test]
fn events_goals_and_props_wait_until_what_they_take_can_be_paid() {
    let toll = |flag| format!(r#"Take(("shell", 1)), Set("{flag}")"#);
    let adventure = Adventure::default()
        .goal(
            "pay",
            &format!("until: Always, effects: [{}]", toll("goal")),
        )
        .event("toll", "Always", &toll("event"))
        .conversation("box", "note", &format!("effects: [{}]", toll("prop")));
    let island = Island::meadow().prop_with("signpost", 12.0, 0.0, ("says", "box"));
    let mut play = Play::of(adventure.on(island.files()));
    for (shells, is_paid) in [(&[][..], false), (&[("shell", 3)], true)] {
        play = play.carrying(shells);
        play.send(PlayerCommand::Interact);
        play.skip_scenes();
        let flags = ["goal", "event", "prop"].map(|flag| play.knows(Fact::Flag(flag.into())));
        assert_eq!((flags, play.count("shell")), ([is_paid; 3], 0));
    }
}

#[test]
fn a_conversation_that_is_heard_only_once_is_a_trap_if_its_reply_is_needed() {
    let adventure = Adventure::default()
        .goal("buy", r#"until: Has("lens", 1)"#)
        .conversation("gift", "old_man", GIFT)
        .conversation("offer", "wren", &format!("replies: [{}]", trade(3, "lens")));
    let warning = "leaving `offer` without a reply makes the game unwinnable: the goal `buy` can't be met: \
        the lens waits on the conversation `offer`, and `offer` is over";
    assert_winnable(&adventure.on(village().files()), &[warning]);
}

#[test]
fn eating_the_only_dish_is_a_trap() {
    let wish =
        r#"repeats: true, replies: [(text: "Here", effects: [Take(("apple", 1)), Set("fed")])]"#;
    let adventure = Adventure::default()
        .goal("feed", r#"until: Did(Flag("fed"))"#)
        .conversation("gift", "old_man", r#"effects: [Give(("apple", 1))]"#)
        .conversation("wish", "wren", wish);
    assert_winnable(
        &adventure.on(village().files()),
        &["using up the apple makes the game unwinnable"],
    );
}

#[test]
fn what_must_be_done_before_a_way_closes_is_done_first() {
    let wall = Rect::new(180.0, -400.0, 196.0, 400.0);
    let island = village()
        .area(
            "solid",
            "Rockfall",
            wall,
            &[("when", "Did(Heard(&quot;gift&quot;))")],
        )
        .area(
            "landmark",
            "Cave",
            Rect::new(240.0, -20.0, 280.0, 20.0),
            &[],
        );
    let adventure = Adventure::default()
        .goal("meet", r#"until: Did(Heard("gift"))"#)
        .goal("explore", r#"until: Did(Visited("Cave"))"#)
        .conversation("gift", "old_man", GIFT);
    assert_winnable(
        &adventure.on(island.files()),
        &["hearing `gift` makes the game unwinnable"],
    );
}

#[test]
fn nobody_is_talked_to_through_a_thin_fence() {
    let adventure = Adventure::default()
        .goal("meet", r#"until: Did(Heard("gift"))"#)
        .conversation("gift", "old_man", GIFT);
    let behind = |fence| {
        Island::meadow()
            .prop("old_man", 107.0, 0.0)
            .area("solid", "", fence, &[])
            .files()
    };
    assert_says(
        &adventure.on(behind(Rect::new(96.0, -400.0, 99.0, 400.0))),
        Verdict::Impossible,
        &["can't be reached"],
    );
    assert_winnable(
        &adventure.on(behind(Rect::new(96.0, -40.0, 99.0, 40.0))),
        &[],
    );
}

#[test]
fn a_menu_of_many_topics_is_searched_to_the_end() {
    let topic = |number| format!(r#"(text: "", effects: [Set("{number}"), Tell("topics")]),"#);
    let topics = format!(
        "aside: true, replies: [{}]",
        String::from_iter((0..20).map(topic))
    );
    let explainer = |flag| {
        Adventure::default()
            .goal(
                "ask",
                &format!(r#"until: All([Did(Flag("3")), Did(Flag("{flag}"))])"#),
            )
            .conversation(
                "hello",
                "old_man",
                r#"repeats: true, replies: [(text: "", effects: [Tell("topics")])]"#,
            )
            .conversation("topics", "old_man", &topics)
            .on(village().files())
    };
    assert_winnable(&explainer(17), &[]);
    assert_says(&explainer(20), Verdict::Impossible, &["the flag `20`"]);
}

#[test]
fn an_event_that_cannot_be_avoided_happens() {
    let after = |until: &str, when| {
        Adventure::default()
            .goal("first", &format!("until: {until}"))
            .goal("meet", r#"until: Did(Heard("gift"))"#)
            .event("leaving", when, r#"Set("gone")"#)
            .conversation(
                "gift",
                "old_man",
                &format!(r#"when: All([{until}, Not(Did(Flag("gone")))])"#),
            )
            .recipe("rope", r#"needs: [("fibre", 6)]"#)
            .on(village().prop("flax", 20.0, 30.0).files())
    };
    for content in [
        after("Did(SawDawn)", "Night"),
        after(r#"Did(Made("rope"))"#, r#"Has("fibre", 3)"#),
    ] {
        assert_eq!(prove(&content).verdict, Verdict::Impossible);
    }
}

#[test]
fn an_event_is_avoided_by_carrying_what_it_misses() {
    let unarmed = r#"All([Did(Visited("Cave")), Not(Has("shell", 1)), Not(Did(Met("explore")))])"#;
    let adventure = Adventure::default()
        .goal(
            "explore",
            r#"until: All([Did(Visited("Cave")), Not(Did(Flag("lost")))])"#,
        )
        .event("dark", unarmed, r#"Set("lost")"#)
        .conversation("gift", "old_man", GIFT);
    let island = village().area(
        "landmark",
        "Cave",
        Rect::new(240.0, -20.0, 280.0, 20.0),
        &[],
    );
    assert_winnable(
        &adventure.on(island.files()),
        &["visiting `cave` makes the game unwinnable"],
    );
}

#[test]
fn a_recipe_that_needs_more_than_the_pack_holds_is_named() {
    let forest = || village().prop("flax", 20.0, 30.0).files();
    let stack = SHIPPED.items["fibre".into()].stack.get();
    let needing = |count: u16| {
        Adventure::default()
            .goal("make", r#"until: Did(Made("rope"))"#)
            .recipe("rope", &format!(r#"needs: [("fibre", {count})]"#))
    };
    assert_says(&needing(24 * stack).on(forest()), Verdict::Possible, &[]);
    assert_says(
        &needing(24 * stack + 1).on(forest()),
        Verdict::Impossible,
        &["the pack has no room"],
    );
}

#[test]
fn ten_thousand_events_chained_in_reverse_are_followed() {
    let mut adventure = Adventure::default().goal("last", r#"until: Did(Happened("0"))"#);
    for number in 0..10_000 {
        adventure = adventure.event(
            &number.to_string(),
            &format!(r#"Did(Happened("{}"))"#, number + 1),
            "",
        );
    }
    let content = adventure
        .event("10000", "Did(SawDawn)", "")
        .on(village().files());
    assert_says(&content, Verdict::Possible, &[]);
}

#[test]
fn a_search_that_is_cut_short_says_that_it_gave_up() {
    let content = market(&trade(4, "lens")).on(village().files());
    let proof = prove_unless_cancelled(&content, &AtomicBool::new(true));
    assert_eq!(proof.verdict, Verdict::GaveUp);
    assert!(
        listed(&proof.problems).starts_with("warning: assets/data/story.ron: the search gave up")
    );
}

/// An empty room of blocks, with these tiles taken.
fn block_room(side: usize, pieces: &[(usize, usize, char)]) -> Content {
    let mut rows = vec![vec!['.'; side]; side];
    for &(x, y, piece) in pieces {
        rows[y][x] = piece;
    }
    let rows = Vec::from_iter(rows.into_iter().map(String::from_iter));
    let rows = Vec::from_iter(rows.iter().map(String::as_str));
    let island = Island::sized(UVec2::splat(side as u32 + 20), |_| "5aa84a").room("blocks", &rows);
    Adventure::default()
        .goal("solve", r#"until: Did(Solved("Room"))"#)
        .on(island.files())
}

#[test]
fn open_rooms_of_blocks_are_solved() {
    let four = [1, 3, 5, 7].map(|y| [(2, y, 'B'), (6, y, 'o')]).concat();
    assert_winnable(&block_room(9, &four), &[]);
    assert_winnable(
        &block_room(
            60,
            &[(3, 3, 'B'), (5, 50, 'B'), (55, 56, 'o'), (57, 2, 'o')],
        ),
        &[],
    );
}

#[test]
fn a_room_that_is_too_large_to_search_is_not_called_unsolvable() {
    let mut pieces = vec![
        (3, 3, 'B'),
        (5, 50, 'B'),
        (9, 9, 'B'),
        (30, 30, 'o'),
        (50, 50, 'o'),
    ];
    let walled_in = [
        (20, 20, 'o'),
        (19, 20, '#'),
        (21, 20, '#'),
        (20, 19, '#'),
        (20, 21, '#'),
    ];
    pieces.extend(walled_in);
    assert_says(
        &block_room(60, &pieces),
        Verdict::Impossible,
        &["has no solution", "has no solution"],
    );

    // Each of two blocks in a row is in the other's way, which only a search finds out.
    let jammed = [
        (20, 20, 'B'),
        (21, 20, 'B'),
        (20, 19, '#'),
        (21, 19, '#'),
        (40, 20, 'o'),
        (42, 20, 'o'),
    ];
    let pieces = [&pieces[..5], &jammed, &[(11, 11, 'o')]].concat();
    assert_says(
        &block_room(60, &pieces),
        Verdict::Possible,
        &["is too hard for the search, which gave up"],
    );
}

#[test]
fn tuning_with_which_nobody_could_play_is_refused() {
    let cases = [
        ("speed: 80", "speed: 0"),
        ("reach: 18", "reach: 4"),
        ("wading_pace: 0.7", "wading_pace: 0"),
        ("water_lasts: 600", "water_lasts: 0.5"),
        ("waking: 1.7", "waking: 1700"),
        ("sliding_speed: 130", "sliding_speed: 0"),
    ];
    for (old, new) in cases {
        let message = refusal(edited(
            village().files(),
            "assets/data/tuning.ron",
            old,
            new,
        ));
        assert!(
            message.contains(&format!("`{}", new.replace(": ", "` is "))),
            "{message}"
        );
    }
}
