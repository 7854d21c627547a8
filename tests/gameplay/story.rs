use archipelago_content::Fact;
use archipelago_harness::*;
use archipelago_sim::{Clock, Facts, Modal, PlayerCommand, Report};
use bevy_math::prelude::*;

fn goal(play: &Play) -> &'static str {
    play.get::<Facts>().goal(&play.content).unwrap().0.as_str()
}

#[test]
fn talking_pauses_the_world_and_meets_the_goal() {
    let mut play = Island::meadow().prop("old_man", 16.0, 4.0).play();
    play.send(PlayerCommand::Interact);
    let began = *play.get::<Clock>();
    play.wait(2.0);
    assert_eq!((*play.get::<Clock>(), goal(&play)), (began, "beachcomb"));
    while *play.get::<Modal>() != Modal::Closed {
        play.send(PlayerCommand::Continue);
    }
    assert_eq!(goal(&play), "drink");
}

#[test]
fn a_gift_is_given_once_even_if_the_talk_is_cut_short() {
    let mut play = Island::meadow().prop("old_man", 16.0, 4.0).play();
    for _ in 0..3 {
        play.send(PlayerCommand::Interact);
        play.send(PlayerCommand::Leave);
    }
    assert_eq!(play.count("berries"), 4);
}

#[test]
fn a_landmark_is_announced_once() {
    let mut play = Island::meadow()
        .area(
            "landmark",
            "The Well",
            Rect::new(30.0, -20.0, 60.0, 20.0),
            &[],
        )
        .play();
    play.walk(Vec2::X, 1.5);
    play.walk(Vec2::NEG_X, 1.5);
    assert!(play.knows(Fact::Visited("the well".into())));
    assert_eq!(
        play.reports
            .iter()
            .filter(|report| matches!(report, Report::LandmarkFound(_)))
            .count(),
        1
    );
}

#[test]
fn a_secret_is_found_by_opening_its_chest_from_outside() {
    let island = Island::meadow().area("landmark", "Nook", Rect::new(10.0, -20.0, 60.0, 20.0), &[]);
    let mut play = island.prop("storage_chest", 16.0, 0.0).play();
    play.wait(0.1);
    assert!(!play.knows(Fact::Visited("Nook".into())));
    play.send(PlayerCommand::Interact);
    play.skip_scenes();
    play.wait(0.1);
    assert!(play.knows(Fact::Visited("Nook".into())));
}

#[test]
fn only_an_optional_goal_can_be_skipped() {
    let mut play = Island::meadow().play();
    for _ in 0..2 {
        play.send(PlayerCommand::SkipGoal);
    }
    assert_eq!(goal(&play), "meet");
}

#[test]
fn the_old_man_gets_through_his_news_and_on_to_supper_in_one_talk() {
    let known = [
        Fact::Heard("meeting".into()),
        Fact::Found("desert_key".into()),
        Fact::Found("jungle_key".into()),
    ];
    let mut play = Island::meadow()
        .prop("old_man", 16.0, 4.0)
        .play()
        .knowing(&known)
        .carrying(&[("fritters", 1)]);
    play.skip_scenes();
    play.send(PlayerCommand::Interact);
    play.skip_scenes();
    assert!(
        ["first_phrase", "second_phrase", "dish"]
            .into_iter()
            .all(|talk| play.knows(Fact::Heard(talk.into())))
    );
}

#[test]
fn an_emptied_treasure_chest_offers_nothing_more() {
    let mut play = Island::meadow()
        .prop_with("treasure_chest", 16.0, 4.0, ("says", "ring_chest"))
        .play();
    for command in [
        PlayerCommand::Interact,
        PlayerCommand::Leave,
        PlayerCommand::Interact,
    ] {
        play.send(command);
    }
    assert_eq!(
        (play.count("salve"), *play.get::<Modal>()),
        (2, Modal::Closed)
    );
}

#[test]
fn after_the_mirror_wren_walks_him_to_the_columns_by_evening_and_stays_for_the_credits() {
    let mut play = Play::of(SHIPPED.clone()).knowing(&[Fact::Saw("ending".into())]);
    play.wait(1.0);
    assert_near(play.hour(), 17.8, 0.1);
    play = play.knowing(&[Fact::Solved("Finale".into())]);
    let (wren, _) = play.props("daughter").remove(0);
    assert!(wren.distance(play.position()) < 64.0);
}

#[test]
fn a_note_that_breaks_into_a_fight_is_followed_by_a_moment_of_safety() {
    let mut play = Island::meadow().creature("skeleton", 90.0, 0.0).play();
    play.wait_until(5.0, |play| play.offset().length() < 30.0);
    play = play.knowing(&[Fact::Solved("Two chests".into())]);
    play.skip_scenes();
    play.wait(2.5);
    assert_eq!(play.half_hearts(), 10);
    play.wait_until(4.0, |play| play.half_hearts() < 10);
}
