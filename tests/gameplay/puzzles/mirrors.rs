use super::*;

#[test]
fn a_floating_mirror_meets_the_beam_only_on_the_flood_and_the_bot_rests_for_it() {
    let room = |colour: &'static str| {
        let island = Island::painted(move |cell| {
            if (14..17).contains(&cell.x) {
                colour
            } else {
                "f0d595"
            }
        })
        .room("mirrors", &["...T...", ".......", ">..F...", "......."])
        .prop("campfire", -40.0, 0.0);
        with_goal(island.files(), SOLVED)
    };
    let mut play = Play::new(room("dcb276"))
        .at_hour(SHIPPED.tuning.day.low_tide.0 + 12.0)
        .on_tile(0, 3);
    play.wait(5.0);
    assert!(!is_solved(&play));
    play.autoplay(Fact::Solved("Room".into()));
    assert!(play.now().tide(&SHIPPED.tuning.day) > 0.78);

    let on_dry_land = archipelago_content::Content::from_files(room("f0d595")).unwrap();
    assert!(
        !archipelago_bot::proof::prove(&on_dry_land)
            .problems
            .0
            .is_empty()
    );
}

// Mirrors

pub fn yard() -> Island {
    Island::meadow().room(
        "mirrors",
        &["........", ">../....", "........", "...N..T.", "........"],
    )
}

#[test]
fn the_beam_follows_the_mirrors_to_the_target_unless_something_is_in_the_way() {
    for (island, is_lit) in [
        (yard(), true),
        (
            yard().prop("ice_block", tile(5, 3).x, tile(5, 3).y + 8.0),
            false,
        ),
    ] {
        let mut play = island.play().on_tile(3, 0);
        assert!(!is_solved(&play));
        play.send(PlayerCommand::Interact);
        play.wait(0.1);
        assert_eq!(is_solved(&play), is_lit);
    }
}
