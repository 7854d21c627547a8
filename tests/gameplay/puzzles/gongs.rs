use super::*;

fn gongs() -> Island {
    Island::meadow().room("gongs", &[".......", ".G...G.", ".......", "...G..."])
}

#[test]
fn gongs_all_round_are_rung_by_a_spin_and_not_one_by_one() {
    let mut play = gongs()
        .play()
        .carrying(&[("moon_blade", 1)])
        .given(|game| game.vitals.spin = Default::default());
    for (stand, aim) in [(2, Vec2::NEG_X), (4, Vec2::X)] {
        play = play.on_tile(stand, 1);
        play.swing(aim);
    }
    assert!(!is_solved(&play));

    // Those blows have paid for the spin.
    let mut play = play.on_tile(3, 1);
    play.hold(
        Intent {
            using: Some(Vec2::NEG_Y),
            ..Intent::default()
        },
        1.5,
    );
    play.wait(0.5);
    assert!(is_solved(&play));
}

#[test]
fn the_bot_rings_gongs() {
    let files = with_goal(gongs().files(), SOLVED);
    Play::new(files)
        .carrying(&[("moon_blade", 1)])
        .autoplay(Fact::Solved("Room".into()));
}
