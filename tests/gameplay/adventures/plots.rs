//! The ground that crops and tidal pieces need: to `check`, and for the bot.

use archipelago_harness::*;
use bevy_math::prelude::*;

use super::{Adventure, assert_check_says, assert_is_won};

/// A story that gives some items, and is won by placing a prop.
fn placing(prop: &str, gifts: &[&str]) -> Adventure {
    let gifts = Vec::from_iter(gifts.iter().map(|item| format!(r#"Give(("{item}", 1))"#)));
    Adventure::default()
        .event("gifts", "Always", &gifts.join(", "))
        .goal("place", &format!(r#"until: Did(Placed("{prop}"))"#))
}

#[test]
fn a_crop_needs_its_ground_or_a_planter() {
    let seed = placing("melon_plant", &["melon_seed"]);
    assert_is_won(&seed.on(Island::beach().files()));
    assert_check_says(
        &seed.on(Island::meadow().files()),
        "no ground that suits a melon_plant",
    );
    assert_is_won(&placing("melon_plant", &["melon_seed", "planter"]).on(Island::meadow().files()));
}

#[test]
fn a_jetty_or_a_weir_needs_tidal_ground_in_reach() {
    for piece in ["jetty", "weir"] {
        let story = placing(piece, &[piece]);
        assert_is_won(&story.on(Island::beach().files()));
        let walled_off =
            Island::beach().area("solid", "", Rect::new(32.0, -200.0, 48.0, 200.0), &[]);
        for island in [Island::meadow(), walled_off] {
            assert_check_says(
                &story.on(island.files()),
                &format!("no ground that suits a {piece}"),
            );
        }
    }
}
