//! Boats: boarding, steering, draught, and never being parted from one.

use archipelago_content::{Fact, Stack};
use archipelago_harness::*;
use archipelago_sim::{
    Activity, Cheat, Holder, Intent, Modal,
    PlayerCommand::*,
    Slot, Surroundings,
    sailing::{BoatState, Fleet, Flotation, wind},
};
use bevy_math::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::monkey::monkey;

const AHEAD: Vec2 = Vec2::NEG_Y;
const ASTERN: Vec2 = Vec2::Y;
const HIGH_WATER: f32 = 19.0;
/// The offsets from the start to the west side of the bar, and of the far island.
const BAR: f32 = 320.0;
pub const FAR_SHORE: f32 = 640.0;

/// Grass to column 12, and from 50. A bar of flats lies across the sea between, from column 30 to 36.
pub fn strait() -> Island {
    Island::sized(UVec2::new(64, 24), |cell| match cell.x {
        ..12 | 50.. => "5aa84a",
        30..36 => "b08850",
        _ => "2478a8",
    })
}

pub fn with_skiff(island: Island) -> Island {
    island.prop("skiff", 44.0, 0.0)
}

fn aboard(hour: f32) -> Play {
    let mut play = with_skiff(strait()).play().at_hour(hour);
    play.walk(Vec2::X, 0.5);
    play.send(Interact);
    assert!(is_aboard(&mut play));
    play
}

fn at_sea_at_low_water() -> Play {
    let mut play = aboard(HIGH_WATER);
    play.walk(AHEAD, 2.0);
    play.later(180)
}

fn is_aboard(play: &mut Play) -> bool {
    matches!(play.snapshot().player.activity, Activity::Sailing(_))
}

/// The boat, her draught and her flotation.
fn skiff(play: &mut Play) -> (BoatState, f32, Flotation) {
    let look = |fleet: Fleet, around: Surroundings| {
        let boat = fleet.all(&around).next().unwrap();
        (boat.boat, boat.draught(), boat.flotation(&around))
    };
    play.game.world.run_system_cached(look).unwrap()
}

fn loaded(play: Play, stacks: usize) -> Play {
    let stone = "stone".into();
    let stack = Stack::new(stone, SHIPPED.items[stone].stack.get());
    let mut play = play.given(|game| game.pack.slots = vec![stack; stacks].into_iter().collect());
    move_all(&mut play, Holder::Pack);
    play
}

fn move_all(play: &mut Play, from: Holder) {
    play.send(OpenHold);
    assert!(matches!(play.get(), Modal::Chest(_)));
    for index in 0..12 {
        play.send(Transfer(Slot(from, index)));
    }
    play.send(Leave);
}

#[test]
fn she_crosses_on_the_flood_and_the_player_lands_dry_and_can_board_again() {
    let mut play = aboard(HIGH_WATER - 0.3);
    play.walk(AHEAD, 14.0);
    assert!(play.position().x > FAR_SHORE - 40.0 && play.vitals().wetness.is_empty());
    play.send(Interact);
    play.walk(Vec2::X, 0.6);
    assert!(!is_aboard(&mut play) && play.position().x > FAR_SHORE);

    let mut play = play.reloaded();
    assert!(play.position().x > FAR_SHORE);
    play.walk(Vec2::NEG_X, 1.2);
    play.send(Interact);
    assert!(is_aboard(&mut play));
}

#[test]
fn left_far_out_at_low_water_she_rides_in_on_the_flood_and_out_again() {
    // The sea begins at column 28, beyond nine tiles of flats.
    let mut play = Island::beach()
        .prop("skiff", 304.0, 0.0)
        .play()
        .at_hour(13.0);
    play.wait(180.0);
    play.walk(Vec2::X, 3.0);
    play.send(Interact);
    assert!(is_aboard(&mut play) && play.position().x < 170.0);

    let mut play = Island::beach()
        .prop("skiff", 304.0, 0.0)
        .play()
        .at_hour(13.0);
    play.wait(360.0);
    let (boat, _, flotation) = skiff(&mut play);
    assert!(
        flotation == Flotation::Afloat && boat.at.x > START.x + 270.0,
        "{boat:?} {flotation:?}"
    );
}

#[test]
fn nobody_lands_in_open_water() {
    let mut play = aboard(HIGH_WATER);
    play.walk(AHEAD, 2.5);
    play.send(Interact);
    assert!(is_aboard(&mut play));
}

#[test]
fn the_sail_stays_as_it_is_set_and_the_wind_helps_or_hinders_without_stopping_her() {
    let speed_on = |side: f32| {
        let sea = Island::sized(UVec2::splat(120), |cell| {
            if cell.max_element() < 12 {
                "5aa84a"
            } else {
                "2478a8"
            }
        });
        let mut play = with_skiff(sea).play();
        play.walk(Vec2::X, 0.5);
        play.send(Interact);
        let toward = |play: &mut Play, course: Vec2, seconds: u32| {
            for _ in 0..seconds * 60 {
                let error = skiff(play).0.heading.angle_to(course);
                play.step(Intent::walking(Vec2::X * (3.0 * error).clamp(-1.0, 1.0)));
            }
        };
        play.walk(AHEAD, 1.0);
        toward(&mut play, Vec2::ONE, 12);
        let wind = play.ask(wind);
        toward(&mut play, wind * side, 6);
        skiff(&mut play).0.speed
    };
    let (running, beating) = (speed_on(1.0), speed_on(-1.0));
    assert!(
        running > 115.0 && (55.0..70.0).contains(&beating),
        "{running}, {beating}"
    );
}

#[test]
fn on_the_ebb_she_runs_aground_on_the_bar_and_can_only_be_pushed_back() {
    let mut play = at_sea_at_low_water();
    play.walk(AHEAD, 15.0);
    assert_eq!(skiff(&mut play).2, Flotation::Touching);
    assert!((BAR - 32.0..BAR + 24.0).contains(&play.position().x));
    play.walk(ASTERN, 3.0);
    assert_eq!(skiff(&mut play).2, Flotation::Afloat);
    assert!(play.position().x < BAR);
}

#[test]
fn a_load_deepens_her_so_that_a_bar_which_she_would_cross_empty_stops_her() {
    let crosses = |stacks| {
        let mut play = loaded(aboard(16.2), stacks);
        let draught = skiff(&mut play).1;
        play.walk(AHEAD, 12.0);
        (play.position().x > BAR + 100.0, (draught * 100.0).round())
    };
    assert_eq!([crosses(0), crosses(12)], [(true, 15.0), (false, 65.0)]);
}

#[test]
fn left_by_the_tide_with_cargo_she_stays_until_she_is_unloaded_or_the_flood_comes() {
    let stranded = || {
        let mut play = loaded(aboard(HIGH_WATER), 2);
        while play.position().x < BAR + 40.0 {
            let is_slow = skiff(&mut play).0.speed < 25.0;
            play.step(Intent::walking(if is_slow { AHEAD } else { ASTERN }));
        }
        let mut play = play.later(180);
        play.walk(ASTERN, 3.0);
        assert_eq!(skiff(&mut play).2, Flotation::Fast);
        play
    };
    assert_eq!(skiff(&mut stranded().later(180)).2, Flotation::Afloat);

    let mut play = stranded();
    move_all(&mut play, Holder::Chest);
    play.walk(ASTERN, 6.0);
    assert_eq!(skiff(&mut play).2, Flotation::Afloat);
}

#[test]
fn whoever_dies_at_sea_wakes_ashore_with_the_boat_at_her_mooring() {
    let mut play = aboard(HIGH_WATER);
    play.walk(AHEAD, 3.0);
    play.send(Cheat(Cheat::Die));
    play.wait(10.0);
    assert!(!is_aboard(&mut play) && play.position().x < 40.0);
    assert!(skiff(&mut play).0.at.x < START.x + 50.0);
}

#[test]
fn whoever_is_caught_by_the_flood_on_a_bank_is_put_back_aboard() {
    let mut play = at_sea_at_low_water();
    play.walk(AHEAD, 10.0);
    play.send(Interact);
    play.walk(Vec2::X, 0.5);
    assert!(!is_aboard(&mut play));
    play.wait(150.0);
    assert!(is_aboard(&mut play) && play.position().x > BAR - 32.0);
}

#[test]
fn a_boat_that_an_edit_moves_is_where_the_map_has_her() {
    let mut play = with_skiff(strait()).play();
    play.wait(1.0);
    let mut play = play.loaded_with(strait().prop("skiff", 44.0, 120.0).files());
    assert_eq!(skiff(&mut play).0.at, START + Vec2::new(44.0, 120.0));
}

#[test]
fn a_boat_that_could_not_be_sailed_is_refused() {
    for (good, bad, cause) in [
        (
            "radius: 11, draught",
            "radius: 0, draught",
            "`radius` is from 4 to 32",
        ),
        (
            "(24, 62, 125)",
            "(0, 62, 125)",
            "`speeds` are from 4 to 400",
        ),
        (
            "(24, 62, 125)",
            "(24, 62, 9000)",
            "`speeds` are from 4 to 400",
        ),
        (
            "usage: Store(slots: 12), on_map: \"map_boat\"",
            "on_map: \"map_boat\"",
            "a boat is a `Store`",
        ),
    ] {
        let message = refusal(edited(strait().files(), "assets/data/props.ron", good, bad));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_map_that_loses_its_boat_sets_the_player_ashore() {
    let mut play = aboard(HIGH_WATER);
    play.walk(AHEAD, 2.5);
    let mut play = play.loaded_with(strait().files());
    play.wait(0.5);
    assert!(!is_aboard(&mut play) && play.position().x < 40.0);
}

#[test]
fn whatever_a_monkey_does_aboard_reloading_changes_nothing_and_the_far_shore_can_be_reached() {
    let far = Rect::new(FAR_SHORE + 60.0, -20.0, FAR_SHORE + 100.0, 20.0);
    let island = with_skiff(strait())
        .area("landmark", "Far", far, &[])
        .prop("campfire", -40.0, 0.0);
    let files = with_goal(island.files(), r#"Did(Visited("Far"))"#);
    for seed in 0..6 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut play = Play::new(files.clone()).at_hour(13.0 + seed as f32);
        play.walk(Vec2::X, 0.5);
        play.send(Interact);
        play.walk(AHEAD, 1.0 + seed as f32);
        let mut walk = AHEAD;
        for _ in 0..8 {
            let content = play.get::<archipelago_content::Content>().clone();
            let mut twin = Play::loaded(content, through_a_save(play.snapshot()));
            for _ in 0..150 {
                let intent = monkey(rng, &mut walk);
                twin.step(intent.clone());
                play.step(intent);
            }
            assert_eq!(
                twin.snapshot().hash(),
                play.snapshot().hash(),
                "seed {seed}"
            );
        }
        play.autoplay(Fact::Visited("Far".into()));
    }
}
