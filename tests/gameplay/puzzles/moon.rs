use super::*;

// The moon

pub fn moons(missing: &str) -> Island {
    let island = [0.0, 40.0, 80.0]
        .into_iter()
        .fold(Island::meadow(), |island, x| {
            island.prop("moon_stone", x, -4.0)
        });
    let island = island
        .prop("moon_lever", 120.0, -4.0)
        .prop("moon_reflection", 40.0, -40.0)
        .prop("campfire", -60.0, 60.0);
    in_a_row(island, "moon", &[("answer", "1 2 3"), ("missing", missing)])
}

#[test]
fn the_water_shows_the_answer_mirrored_and_the_journal_sketches_it_by_night() {
    let mut play = moons("2").play();
    assert_eq!(
        play.content.puzzle("Room".into()).unwrap().1.reflection(),
        [Some(5), None, Some(7)]
    );
    assert!(!play.knows(Fact::Sketched("Room".into())));
    play = play.at_hour(22.0);
    play.wait(0.1);
    assert!(play.knows(Fact::Sketched("Room".into())));
}

#[test]
fn a_wrong_guess_before_the_moons_are_seen_says_to_wait_for_night() {
    let refused = Report::Refused(Refusal::NeedsNight);
    assert!(work(moons("2").play(), 120.0).heard(refused));
    let mut by_night = moons("2").play().at_hour(22.0);
    by_night.wait(0.1);
    let by_night = work(by_night, 120.0);
    assert!(by_night.heard(Report::PuzzleFailed) && !by_night.heard(refused));
}

#[test]
fn the_lever_judges_the_stones_and_only_a_lesson_marks_each() {
    for (missing, first_marks) in [("0", vec![true, false, false]), ("2", vec![false])] {
        let play = [0.0, 120.0].into_iter().fold(moons(missing).play(), work);
        assert_eq!((marks(&play), is_solved(&play)), (first_marks, false));
        assert!(is_solved(
            &[40.0, 40.0, 80.0, 80.0, 80.0, 120.0]
                .into_iter()
                .fold(play, work)
        ));
    }
}

#[test]
fn a_stone_turns_backward_while_dive_is_held() {
    let mut play = moons("2").play().standing_at(0.0, 10.0);
    for (diving, turns) in [(true, 7), (true, 6), (false, 7)] {
        play.step(Intent {
            diving,
            ..PlayerCommand::Interact.into()
        });
        let stones = play.props("moon_stone");
        assert_eq!(
            stones.iter().map(|(_, state)| state.turns).max(),
            Some(turns)
        );
    }
}
