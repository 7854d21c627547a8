use archipelago::{
    content::Fact,
    sim::{Attention, Clock, Command, Facts, Report},
};
use bevy::prelude::*;

use crate::harness::*;

fn goal(play: &Play) -> &'static str {
    play.get::<Facts>().goal(&play.content).unwrap().0.as_str()
}

#[test]
fn talking_pauses_the_world_and_meets_the_goal() {
    let mut play = Island::meadow().prop("old_man", 16.0, 4.0).play();
    play.send(Command::Interact);
    let began = *play.get::<Clock>();
    play.wait(2.0);
    assert_eq!((*play.get::<Clock>(), goal(&play)), (began, "beachcomb"));
    while *play.get::<Attention>() != Attention::World {
        play.send(Command::Continue);
    }
    assert_eq!(goal(&play), "drink");
}

#[test]
fn a_gift_is_given_once_even_if_the_talk_is_cut_short() {
    let mut play = Island::meadow().prop("old_man", 16.0, 4.0).play();
    for _ in 0..3 {
        play.send(Command::Interact);
        play.send(Command::Leave);
    }
    assert_eq!(play.count("berries"), 4);
}

#[test]
fn a_landmark_is_announced_once() {
    let mut play =
        Island::meadow().area("landmark", "The Well", Rect::new(30.0, -20.0, 60.0, 20.0), &[]).play();
    play.walk(Vec2::X, 1.5);
    play.walk(Vec2::NEG_X, 1.5);
    assert!(play.knows(Fact::Visited("the well".into())));
    assert_eq!(play.reports.iter().filter(|report| matches!(report, Report::LandmarkFound(_))).count(), 1);
}

#[test]
fn only_an_optional_goal_can_be_skipped() {
    let mut play = Island::meadow().play();
    (0..2).for_each(|_| play.send(Command::SkipGoal));
    assert_eq!(goal(&play), "meet");
}
