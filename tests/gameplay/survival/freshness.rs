//! Food goes stale and spoils.

use super::*;

#[test]
fn food_keeps_on_gentle_and_lasts_two_days_on_usual_and_one_on_harsh() {
    for (difficulty, seconds, apples) in [
        (Gentle, 9000, 3),
        (Usual, 1400, 3),
        (Usual, 1450, 0),
        (Harsh, 700, 3),
        (Harsh, 730, 0),
    ] {
        let play = Island::meadow()
            .play()
            .on(difficulty)
            .later(10)
            .carrying(&[("apple", 3)])
            .later(seconds);
        assert_eq!(
            [play.count("apple"), play.count("compost")],
            [apples, 3 - apples],
            "{difficulty:?} after {seconds}"
        );
    }
}

#[test]
fn different_foods_spoil_into_one_stack() {
    let play = Island::meadow()
        .play()
        .on(Harsh)
        .carrying(&[("apple", 2), ("potato", 1), ("carrot", 3)])
        .later(9000);
    let stacks = Vec::from_iter(play.get::<archipelago_sim::Pack>().slots.stacks());
    assert_eq!(stacks, [stack("compost", 6)]);
}

#[test]
fn fish_spoils_to_bait_and_neither_smoked_fish_nor_what_the_story_wants_spoils() {
    let play = Island::meadow()
        .play()
        .on(Harsh)
        .carrying(&[("cod", 2), ("smoked_fish", 1), ("chowder", 1)])
        .later(9000);
    assert_eq!(
        ["bait", "smoked_fish", "chowder"].map(|item| play.count(item)),
        [2, 1, 1]
    );
}

#[test]
fn merged_stacks_have_their_average_freshness_through_a_save() {
    let mut slots = Slots::new(1);
    for (count, staleness) in [(1, 40_000), (3, 0)] {
        assert_eq!(
            slots.add(
                Stack {
                    staleness,
                    ..stack("apple", count)
                },
                &SHIPPED.items
            ),
            None
        );
    }
    let play = Island::meadow()
        .play()
        .given(|game| game.pack.slots = slots)
        .reloaded();
    assert_eq!(
        play.slots().stack(0),
        Some(Stack {
            staleness: 10_000,
            ..stack("apple", 4)
        })
    );
}

#[test]
fn food_spoils_in_a_chest_and_on_the_ground() {
    let mut play = Island::meadow()
        .prop("storage_chest", 0.0, -10.0)
        .play()
        .on(Usual)
        .carrying(&[("apple", 3), ("berries", 2)]);
    for command in [
        Interact,
        Transfer(Slot(Holder::Pack, 0)),
        Leave,
        Drop {
            from: Slot(Holder::Pack, 1),
            count: 2,
        },
    ] {
        play.send(command);
    }
    let mut play = play.later(3000);
    assert_eq!(
        play.props("storage_chest")[0]
            .1
            .contents
            .count("compost".into()),
        3
    );
    assert_eq!(
        [play.count_lying("berries"), play.count_lying("compost")],
        [0, 2]
    );
}

#[test]
fn a_stray_click_does_not_eat_the_last_of_what_the_story_wants() {
    let mut play = Island::meadow().play().carrying(&[("chowder", 1)]);
    play.send(Use(Vec2::X));
    assert!(play.was_refused(Refusal::KeptForStory) && play.count("chowder") == 1);
    play.send(Consume(0));
    assert_eq!(play.count("chowder"), 0);
}

#[test]
fn leaving_gentle_spoils_nothing_for_the_time_already_past() {
    let mut play = Island::meadow().play().on(Gentle).carrying(&[("apple", 3)]);
    play = play.given(|game| {
        game.clock = Clock(game.clock.0 + 9000 * 60);
        game.difficulty = Harsh;
    });
    play.wait(10.0);
    assert_eq!(play.count("apple"), 3);
}
