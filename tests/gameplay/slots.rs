//! Progress is never lost, whatever happens to the files or the process.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
    thread,
    time::Duration,
};

use archipelago_content::Fact;
use archipelago_harness::*;
use archipelago_save::{self as save, Contents, Retention, Save, SaveSlot};
use archipelago_sim::{Game, Snapshot};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn fixture() -> Save {
    save::read(&Path::new(CHECKOUT).join("tests/fixtures/save-1.ron")).unwrap()
}

fn played(slot: &SaveSlot) -> Option<u64> {
    slot.contents().save().map(|save| save.seconds_played)
}

fn names_in(slot: &SaveSlot) -> Vec<String> {
    let entries = fs::read_dir(slot.folder()).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_save_of_format_1_opens_whole_and_can_be_played_on() {
    let save = fixture();
    let mut game = Game::new(SHIPPED.clone(), Snapshot::new_game(&SHIPPED, 0));
    assert!(save.seconds_played == 600 && save.game.islands.len() == 3);
    assert!(
        save.game.clone().restore(&mut game.world).is_empty(),
        "something was left out"
    );
    let mut play = Play {
        game,
        content: SHIPPED.clone(),
        reports: Vec::new(),
    };
    assert_eq!((play.count("desert_key"), play.count("moon_blade")), (1, 1));
    play.autoplay(Fact::Found("jungle_key".into()));
}

#[test]
fn a_slot_keeps_its_last_five_saves() {
    let data = tempfile::tempdir().unwrap();
    let (slot, _) = slot_with(8, &Island::meadow().play().snapshot(), data.path());
    assert_eq!(
        names_in(&slot),
        [
            "000004.ron",
            "000005.ron",
            "000006.ron",
            "000007.ron",
            "000008.ron",
            "lock"
        ]
    );
    assert_eq!(save::read(slot.folder()).unwrap().seconds_played, 8);
}

#[test]
fn frequent_saves_push_no_lasting_one_out_and_a_damaged_one_falls_back_on_those() {
    let data = tempfile::tempdir().unwrap();
    let game = Island::meadow().play().snapshot();
    let (slot, _) = slot_with(5, &game, data.path());
    let claim = slot.clone().claim().unwrap();
    for played in 6..=30 {
        claim
            .write(&Save::new(game.clone(), played), Retention::Recent)
            .unwrap();
    }
    assert_eq!(
        names_in(&slot)[..6],
        [
            "000001.ron",
            "000002.ron",
            "000003.ron",
            "000004.ron",
            "000005.ron",
            "000030.recent.ron"
        ]
    );
    assert_eq!(played(&slot), Some(30));
    fs::write(slot.folder().join("000030.recent.ron"), "(version: 2, sec").unwrap();
    assert_eq!(played(&slot), Some(5));
}

#[test]
fn any_cut_or_flipped_bit_is_noticed_or_harmless_and_the_save_before_is_offered() {
    let data = tempfile::tempdir().unwrap();
    let game = Island::meadow().play().snapshot();
    let (slot, last) = slot_with(2, &game, data.path());
    let whole = fs::read(&last).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut noticed = 0;
    let version = String::from_utf8_lossy(&whole).find("version: 2").unwrap() + "version: ".len();
    for at in (0..whole.len()).filter(|&at| at != version && at != version + 1) {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << rng.random_range(0..8);
        for bytes in [&whole[..at], &flipped] {
            fs::write(&last, bytes).unwrap();
            let contents = slot.contents();
            let save = contents
                .save()
                .unwrap_or_else(|| panic!("nothing is offered, at byte {at}"));
            assert_eq!(
                (save.seconds_played, save.game.hash()),
                (2 - contents.damaged().len() as u64, game.hash()),
                "at byte {at}"
            );
            noticed += contents.damaged().len();
        }
    }
    assert!(noticed > 2 * whole.len() - 40, "{noticed}");
}

#[test]
fn damaged_and_newer_saves_outlive_later_saves_and_deleting() {
    let data = tempfile::tempdir().unwrap();
    let game = Island::meadow().play().snapshot();
    let (slot, last) = slot_with(2, &game, data.path());
    let newer = fs::read_to_string(&last)
        .unwrap()
        .replace("version: 2,", "version: 3, weather: Rain,");
    fs::write(slot.folder().join("000001.ron"), "(version: 1, sec").unwrap();
    fs::write(&last, &newer).unwrap();
    assert!(
        matches!(slot.contents(), Contents::Newer(problem) if problem.message.contains("format 3"))
    );

    slot_with(9, &game, data.path());
    slot.clone().claim().unwrap().delete().unwrap();
    assert_eq!(
        names_in(&slot),
        ["000001.damaged-1.ron", "000002.ron", "lock"]
    );
    assert_eq!(fs::read_to_string(&last).unwrap(), newer);
}

#[test]
fn a_slot_has_one_claim_at_a_time() {
    let data = tempfile::tempdir().unwrap();
    let slot = built_in_slot(data.path(), 0);
    let claim = slot.clone().claim();
    assert!(claim.is_some() && slot.is_in_use() && slot.clone().claim().is_none());
    drop(claim);
    assert!(!slot.is_in_use() && slot.claim().is_some());
}

#[test]
#[ignore = "the next test runs it, and kills it"]
fn saving_for_ever() {
    let Some(data_dir) = childs_folder() else {
        return;
    };
    let claim = built_in_slot(&data_dir, 0).claim().unwrap();
    let mut save = fixture();
    save.seconds_played = played(&claim.slot).unwrap_or(0);
    loop {
        save.seconds_played += 1;
        let retention = if save.seconds_played.is_multiple_of(3) {
            Retention::Lasting
        } else {
            Retention::Recent
        };
        claim.write(&save, retention).unwrap();
        println!("\nsaved {}", save.seconds_played);
    }
}

#[test]
fn killing_the_process_at_200_moments_while_it_saves_loses_no_finished_save() {
    let data = tempfile::tempdir().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let hash = fixture().game.hash();
    let slot = built_in_slot(data.path(), 0);
    for _ in 0..200 {
        let mut child = child_process("slots::saving_for_ever", data.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut finished =
            lines.filter_map(|line| line.ok()?.strip_prefix("saved ")?.parse::<u64>().ok());
        let first = finished.next().expect("it saves");
        thread::sleep(Duration::from_micros(rng.random_range(0..30_000)));
        child.kill().and_then(|()| child.wait()).unwrap();

        let last = finished.last().unwrap_or(first);
        let contents = slot.contents();
        let save = contents.save().unwrap();
        assert!(
            contents.damaged().is_empty()
                && save.seconds_played >= last
                && save.game.hash() == hash
        );
    }
    assert!(
        names_in(&slot).len() <= 9,
        "scraps pile up: {:?}",
        names_in(&slot)
    );
}
