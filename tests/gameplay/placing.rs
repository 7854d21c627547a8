use archipelago_harness::*;
use archipelago_sim::{Holder, PlayerCommand, Refusal, Slot};
use bevy_math::prelude::*;

#[test]
fn a_placed_chest_blocks_the_way_keeps_things_and_packs_up_with_them() {
    let mut play = Island::meadow()
        .play()
        .carrying(&[("storage_chest", 1), ("log", 9)]);
    play.send(PlayerCommand::Use(Vec2::new(0.0, -24.0)));
    play.walk(Vec2::NEG_Y, 1.0);
    assert_near(play.position().y, -15.0, 0.1);

    play.send(PlayerCommand::Interact);
    play.send(PlayerCommand::Transfer(Slot(Holder::Pack, 1)));
    assert_eq!(
        (
            play.count("log"),
            play.props("storage_chest")[0]
                .1
                .contents
                .count("log".into())
        ),
        (0, 9)
    );

    play.send(PlayerCommand::PackUp);
    play.walk(Vec2::NEG_Y, 1.0);
    assert_eq!((play.count("log"), play.count("storage_chest")), (9, 1));
    assert!(play.position().y < -60.0);
}

#[test]
fn the_maps_own_fire_cannot_be_carried_off() {
    let mut play = Island::meadow().prop("campfire", 14.0, 4.0).play();
    play.send(PlayerCommand::Interact);
    play.send(PlayerCommand::PackUp);
    assert_eq!(
        (play.count("campfire"), play.props("campfire").len()),
        (0, 1)
    );
}

#[test]
fn nothing_goes_on_tidal_ground_in_a_passage_or_in_a_clearing() {
    let passage = Island::meadow()
        .area("solid", "", Rect::new(0.0, -40.0, 80.0, -12.0), &[])
        .area("solid", "", Rect::new(0.0, 12.0, 80.0, 40.0), &[]);
    let cases = [
        (
            Island::beach().play().at_hour(13.0).standing_at(150.0, 0.0),
            Refusal::GroundIsTidal,
        ),
        (passage.play(), Refusal::NoRoom),
        (
            Island::meadow()
                .area("clearing", "", Rect::new(10.0, -50.0, 90.0, 50.0), &[])
                .play(),
            Refusal::KeepClear,
        ),
    ];
    for (play, refusal) in cases {
        let mut play = play.carrying(&[("campfire", 1)]);
        play.send(PlayerCommand::Use(Vec2::new(30.0, 0.0)));
        assert!(
            play.was_refused(refusal),
            "{refusal:?} is not among {:?}",
            play.reports
        );
        assert_eq!(
            (play.count("campfire"), play.props("campfire").len()),
            (1, 0)
        );
    }
}
