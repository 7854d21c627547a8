//! A boat, worked by keys: her HUD, her hold and the tide table.

use archipelago_sim::Activity;

use super::*;

#[test]
fn a_boat_is_boarded_and_her_hud_hold_and_tide_table_fit_at_any_size() {
    let sea = Island::painted(|cell| if cell.x < 11 { "5aa84a" } else { "2478a8" });
    let mut files = sea.prop("skiff", 24.0, 0.0).files();
    files.insert("assets/data/tuning.ron", with_a_moons_tide());
    let content = Content::from_files(files).unwrap();
    let start = Play::of(content.clone()).snapshot();
    let data = tempfile::tempdir().unwrap();
    let mut game = Game::open(content, data.path());
    game.play(start);
    game.press_until(KeyCode::KeyE, |game| {
        game.get::<Layout>().shows(&SHIPPED.text.wind)
    });
    assert!(matches!(
        Snapshot::capture(game.0.world_mut()).player.activity,
        Activity::Sailing(_)
    ));

    let mut faults = BTreeMap::new();
    game.stop_drawing();
    game.inspect("aboard", &mut faults);
    game.press(KeyCode::KeyM);
    game.press(KeyCode::ArrowRight);
    assert!(game.get::<Layout>().shows_part("The shore in 1 h"));
    game.inspect("the tide table", &mut faults);
    game.press(KeyCode::Escape);
    game.press(KeyCode::KeyQ);
    game.run(2);
    assert_eq!(*game.get::<State<Screen>>().get(), Screen::Chest);
    assert!(game.get::<Layout>().shows(&SHIPPED.text.open_hold));
    assert!(faults.is_empty(), "{faults:#?}");
}
