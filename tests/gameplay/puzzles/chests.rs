use super::*;

// Chests

pub fn chests() -> Island {
    let mimic = [
        ("creature", "mimic"),
        ("delay", "5"),
        ("label", "We are both honest."),
    ];
    let island = Island::meadow().object("spawner", "", Vec2::new(100.0, 0.0), Vec2::ZERO, &mimic);
    in_a_row(
        island.prop_with(
            "puzzle_chest",
            140.0,
            0.0,
            ("label", "One of us is a mimic."),
        ),
        "chests",
        &[],
    )
}

#[test]
fn the_wrong_chest_bites_and_the_right_one_solves_the_puzzle() {
    let mut play = work(chests().play(), 100.0);
    play.wait_until(5.0, |play| play.half_hearts() < 10);
    assert_eq!((marks(&play), is_solved(&play)), (vec![false], false));
    assert!(is_solved(&work(chests().play(), 140.0)));
}

#[test]
fn every_shipped_mimic_bites_however_near_the_glades_fire() {
    for (name, solved) in [
        ("Two chests", vec![]),
        ("Four chests", vec![Fact::Solved("Two chests".into())]),
    ] {
        let pieces = &SHIPPED.puzzle(name.into()).unwrap().1.pieces;
        for mimic in pieces.iter().filter(|piece| piece.role != Role::Chest) {
            let before_it = mimic.at + Vec2::Y * 14.0;
            let mut play = Play::of(SHIPPED.clone())
                .knowing(&solved)
                .given(|game| game.place.at = before_it);
            play.wait(0.1);
            play.skip_scenes();
            play.wait(1.0);
            play.send(PlayerCommand::Interact);
            play.wait_until(3.0, |play| play.half_hearts() < 10);
        }
    }
}

/// With one real chest, which tells the truth, and mimics, which lie.
#[test]
fn the_shipped_statements_fit_only_the_real_chest() {
    for name in ["Two chests", "Four chests"] {
        let pieces = &SHIPPED.puzzle(name.into()).unwrap().1.pieces;
        let is_true = |speaker: usize, real: usize| match pieces[speaker].label.as_deref().unwrap()
        {
            "We are both honest." => false,
            "One of us is a mimic." => true,
            "The lens is in me." => real == speaker,
            "Chest 3 is honest." => real == 2,
            "Both my neighbours are mimics." => real.abs_diff(speaker) != 1,
            other => panic!("teach this test what `{other}` means"),
        };
        let fits = |&real: &usize| {
            (0..pieces.len()).all(|speaker| is_true(speaker, real) == (speaker == real))
        };
        let real = pieces.iter().position(|piece| piece.role == Role::Chest);
        assert_eq!(
            Vec::from_iter((0..pieces.len()).filter(fits)),
            Vec::from_iter(real),
            "{name}"
        );
    }
}
