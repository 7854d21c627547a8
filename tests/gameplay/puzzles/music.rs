use super::*;

// Music

pub fn columns(prompted: &str) -> Island {
    let island = (0..5).fold(Island::meadow(), |island, note| {
        let x = 40.0 * note as f32;
        let variant = note.to_string();
        island
            .prop_with("column", x, -30.0, ("variant", &variant))
            .prop_with("music_stone", x, 0.0, ("variant", &variant))
    });
    in_a_row(
        island,
        "music",
        &[("tune", "1, 2, 5 4"), ("prompted", prompted)],
    )
}

fn play_notes(play: Play, notes: &[u8]) -> Play {
    notes
        .iter()
        .fold(play, |play, note| work(play, 40.0 * f32::from(note - 1)))
}

fn hear(play: &mut Play, source: NoteSource, seconds: f32) -> Vec<u8> {
    play.reports.clear();
    play.wait(seconds);
    let note = |report: &Report| match *report {
        Report::NoteSounded { note, by, .. } if by == source => Some(note + 1),
        _ => None,
    };
    play.reports.iter().filter_map(note).collect()
}

#[test]
fn the_tune_grows_by_a_note_each_round_until_it_is_whole() {
    let mut play = columns("false").play();
    for round in [&[1, 2][..], &[1, 2, 5], &[1, 2, 5, 4]] {
        assert_eq!(
            (hear(&mut play, NoteSource::Pipe, 5.0), is_solved(&play)),
            (round.into(), false)
        );
        play = play_notes(play, round);
    }
    assert!(is_solved(&play));
}

#[test]
fn a_wrong_note_or_a_long_silence_brings_the_same_round_again_and_a_reset_the_first() {
    let mut play = play_notes(columns("false").play(), &[1, 2, 1, 3]);
    assert_eq!(marks(&play), [true, false]);
    assert_eq!(hear(&mut play, NoteSource::Pipe, 15.0), [1, 2, 5, 1, 2, 5]);
    play.send(PlayerCommand::Reset);
    assert_eq!(hear(&mut play, NoteSource::Pipe, 5.0), [1, 2]);
}

#[test]
fn a_prompted_tune_is_hummed_wherever_the_player_falters_and_never_starts_over() {
    let mut play = play_notes(columns("true").play(), &[1, 2]);
    assert_eq!(hear(&mut play, NoteSource::Prompt, 3.0), [5]);
    let mut play = play_notes(play, &[3]);
    assert_eq!(hear(&mut play, NoteSource::Prompt, 1.0), [5]);
    assert!(is_solved(&play_notes(play, &[5, 4])));
}
