//! Garments, the sling, and the boons of dishes.

use super::*;

fn worn(play: &Play) -> Option<&'static str> {
    Some(play.get::<Pack>().garment(&SHIPPED)?.0.as_str())
}

fn distance_walked(mut play: Play) -> f32 {
    play.walk(Vec2::X, 2.0);
    play.position().x
}

#[test]
fn one_thing_is_worn_the_newest_until_the_player_chooses() {
    let mut play = Island::meadow()
        .play()
        .carrying(&[("oilskin", 1), ("sun_hat", 1)]);
    assert_eq!(worn(&play), Some("sun_hat"));
    for (choice, expected) in [
        (Some("oilskin"), Some("oilskin")),
        (Some("warm_coat"), Some("oilskin")),
        (None, None),
    ] {
        play.send(Wear(choice.map(Into::into)));
        play = play.reloaded();
        assert_eq!(worn(&play), expected);
    }
}

#[test]
fn shell_armour_softens_blows_and_slows_the_walk() {
    let start = |gear| {
        Island::meadow()
            .creature("skeleton", 300.0, 90.0)
            .play()
            .carrying(gear)
    };
    let loss = |play: Play| {
        let mut play = play.with_creature(Vec2::X * 20.0, |_| {});
        play.wait_until(5.0, |play| play.heard(Report::PlayerStruck));
        10 - play.half_hearts()
    };
    assert_eq!(
        [loss(start(&[])), loss(start(&[("shell_armour", 1)]))],
        [2, 1]
    );
    assert!(distance_walked(start(&[("shell_armour", 1)])) < distance_walked(start(&[])) - 5.0);
}

#[test]
fn a_sling_spends_a_pebble_and_hits_from_afar_but_not_through_a_wall() {
    for (walls, is_hit) in [(&[][..], true), (&[(0, 1), (0, 2)], false)] {
        let mut play = Island::meadow()
            .creature("cow", 300.0, 0.0)
            .play()
            .built("wood_wall", walls)
            .carrying(&[("sling", 1), ("pebble", 1)])
            .with_creature(Vec2::X * 90.0, |_| {});
        play.swing(Vec2::X);
        assert_eq!(
            (
                play.creature().1.health < 8,
                play.count("pebble"),
                play.half_hearts()
            ),
            (is_hit, 0, 10)
        );
        play.swing(Vec2::X);
        assert!(play.was_refused(Refusal::NoAmmo("pebble".into())));
    }
}

#[test]
fn tea_quickens_for_half_a_day() {
    let drunk = || {
        let mut play = Island::meadow().play().carrying(&[("barley_tea", 1)]);
        play.send(Consume(0));
        play
    };
    assert_near(
        distance_walked(drunk()) / distance_walked(drunk().later(361)),
        1.25,
        0.02,
    );
}

#[test]
fn a_new_garment_is_put_on_whatever_was_chosen_before() {
    let mut play = Island::meadow().play().carrying(&[("sun_hat", 1)]);
    play.send(Wear(None));
    let play =
        play.given(|game| assert_eq!(game.pack.add(stack("warm_coat", 1), &SHIPPED.items), None));
    assert_eq!(worn(&play), Some("warm_coat"));
}
