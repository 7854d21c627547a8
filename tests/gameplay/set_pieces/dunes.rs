use super::*;

#[test]
fn diving_well_clearly_beats_always_and_never_diving() {
    let stars = |diving: Option<bool>| {
        finish(&mut started("dunes"), |intent| Intent {
            diving: diving.unwrap_or(intent.diving),
            ..intent
        })
        .result
    };
    let [well, always, never] = [None, Some(true), Some(false)].map(stars);
    assert!(
        2 * well > 3 * always && 2 * well > 3 * never,
        "{well}, {always}, {never}"
    );
}

#[test]
fn crests_launch_a_fast_sled_and_stars_in_quick_succession_climb_the_scale() {
    let mut play = started("dunes");
    finish(&mut play, |intent| intent);
    let streaks: Vec<u8> = play
        .reports
        .iter()
        .filter_map(|report| {
            if let Report::StarTaken { streak, .. } = *report {
                Some(streak)
            } else {
                None
            }
        })
        .collect();
    assert!(play.heard(Report::SledLaunched) && play.heard(Report::SledLanded));
    assert!(
        streaks.iter().any(|&streak| streak >= 7) && streaks[1..].contains(&0),
        "{streaks:?}"
    );
    assert!(
        streaks
            .array_windows()
            .all(|[last, next]| *next == 0 || *next == last + 1)
    );
}
