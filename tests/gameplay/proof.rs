//! `check` names each edit that breaks the story, and the bot wins after each that it passes.

use archipelago_bot::{Bot, proof::prove};
use archipelago_content::{Content, Fact, Files, level::Role};
use archipelago_harness::*;
use archipelago_sim::Report;

use crate::{
    adventures::{listed, plays_to_the_end},
    bot::{assert_wins, moved},
};

fn edit(file: &str, old: &str, new: &str) -> Files {
    edited(FILES.clone(), file, old, new)
}

fn with_wall(map: &str, [x, y, width, height]: [u32; 4]) -> Files {
    let wall = format!(
        r#"<object id="9000" type="solid" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
    );
    edit(map, "</objectgroup>", &(wall + "</objectgroup>"))
}

#[track_caller]
fn assert_named(files: Files, causes: &[&str]) {
    let content = SHIPPED
        .edited(files)
        .unwrap_or_else(|problems| panic!("{problems}"));
    let problems = listed(&prove(&content).problems);
    assert!(
        causes.iter().all(|cause| problems.contains(cause)),
        "{problems}"
    );
}

#[track_caller]
fn assert_harmless(files: Files) {
    let content = Content::from_files(files).unwrap_or_else(|problems| panic!("{problems}"));
    assert_eq!(prove(&content).problems.0, []);
    assert_wins(&content, 1);
}

#[test]
fn the_shipped_story_can_be_finished_and_every_secret_found() {
    assert_eq!(prove(&SHIPPED).problems.0, []);
}

#[test]
fn an_ingredient_from_a_later_island_is_named() {
    let files = edit(
        "assets/data/recipes.ron",
        r#"("hammer", 1), needs: [("log", 1)"#,
        r#"("hammer", 1), needs: [("bamboo", 1)"#,
    );
    assert_named(
        files,
        &[
            "error: assets/data/story.ron: the goal `hammer` can't be met: the hammer needs bamboo, and no bamboo can be reached on home",
        ],
    );
}

#[test]
fn a_tool_that_needs_what_only_it_can_get_is_named() {
    let files = edit(
        "assets/data/recipes.ron",
        r#"("pickaxe", 1), needs: [("log", 2)"#,
        r#"("pickaxe", 1), needs: [("stone", 2)"#,
    );
    let gifts = [1, 3, 5].map(|count| format!(r#"Give(("copper_ore", {count}))"#));
    let files = gifts.into_iter().fold(files, |files, gift| {
        edited(files, "assets/data/dialogue.ron", &gift, "Heart")
    });
    assert_named(
        files,
        &[
            "error: assets/data/story.ron: the goal `sled`",
            "getting copper_ore takes the pickaxe",
            "the pickaxe needs stone",
            "circle",
        ],
    );
}

#[test]
fn needing_more_than_is_ever_given_is_named() {
    assert_named(
        edit(
            "assets/data/recipes.ron",
            r#"("lens", 1)"#,
            r#"("lens", 2)"#,
        ),
        &["it takes 2 lens, and only 1 can be had"],
    );
}

#[test]
fn a_reward_that_nothing_gives_is_named() {
    assert_named(
        edit("assets/data/dialogue.ron", r#"Reveal("sail")"#, "Heart"),
        &[
            "`sail`",
            "nothing in the story leads to the recipe for the sail",
        ],
    );
}

#[test]
fn a_door_that_waits_on_a_misspelt_flag_is_named() {
    let files = edit(
        "assets/data/story.ron",
        r#"Set("maze_open")"#,
        r#"Set("maze_opne")"#,
    );
    assert_named(
        files,
        &[
            "is behind `Maze door` (maps/desert.tmx, layer `",
            "object 1102)",
            "the flag `maze_open`",
        ],
    );
}

#[test]
fn a_walled_off_exit_is_named() {
    assert_named(
        with_wall("maps/home.tmx", [1940, 560, 16, 180]),
        &[
            "the way to desert is shut",
            "`To the desert` (maps/home.tmx",
            "can't be reached",
        ],
    );
}

#[test]
fn a_sandbar_that_is_never_dry_is_named() {
    assert_named(
        edit(
            "assets/data/grounds.ron",
            r#""flats": (floods_at: 0.27"#,
            r#""flats": (floods_at: -0.7"#,
        ),
        &[
            "error: assets/data/story.ron: the goal `jungle`",
            "`To the jungle` (maps/desert.tmx",
            "can't be reached",
        ],
    );
}

#[test]
fn a_speaker_who_is_moved_out_to_sea_is_named() {
    assert_named(
        moved(FILES.clone(), "maps/home.tmx", "Old man", 20, 40),
        &["the goal `meet`", "`Old man`", "can't be reached"],
    );
}

#[test]
fn a_room_of_blocks_with_no_solution_is_named() {
    let (_, porch) = SHIPPED.puzzle("Temple porch block".into()).unwrap();
    let plate = porch.pieces_of(Role::Plate).next().unwrap().at;
    let files = with_wall(
        "maps/jungle.tmx",
        [plate.x as u32 - 4, plate.y as u32 - 12, 8, 8],
    );
    assert_named(
        files,
        &[
            "the goal `temple_block`",
            "the puzzle `Temple porch block` has no solution",
        ],
    );
}

#[test]
fn a_beam_that_cannot_reach_its_target_is_named() {
    let (_, yard) = SHIPPED.puzzle("First light".into()).unwrap();
    let lamp = yard.pieces_of(Role::Lamp).next().unwrap().at;
    let files = with_wall(
        "maps/snow.tmx",
        [lamp.x as u32 - 20, lamp.y as u32 - 28, 40, 40],
    );
    assert_named(files, &["the goal `first_light`", "has no solution"]);
}

#[test]
fn a_bell_that_no_slide_ends_on_is_named() {
    let (_, porch) = SHIPPED.puzzle("Ice porch".into()).unwrap();
    let bell = porch.pieces_of(Role::Bell).next().unwrap().at;
    assert_named(
        with_wall(
            "maps/snow.tmx",
            [bell.x as u32 - 8, bell.y as u32 - 16, 16, 16],
        ),
        &["the puzzle `Ice porch` has no solution"],
    );
}

#[test]
fn an_island_with_no_way_off_is_named() {
    assert_named(
        moved(FILES.clone(), "maps/snow.tmx", "Snow jetty", 20, 40),
        &["maps/snow.tmx: whoever comes here has no way back to home"],
    );
}

#[test]
fn two_things_that_need_the_only_lens_are_both_named() {
    let recipes = "assets/data/recipes.ron";
    let files = edit(
        recipes,
        r#"("sail", 1), needs: ["#,
        r#"("sail", 1), needs: [("lens", 1), "#,
    );
    // The flashlight is optional.
    let trap = "warning: assets/data/recipes.ron: crafting the flashlight makes the game unwinnable: \
        the goal `sail` can't be met: the sail needs lens";
    assert_named(files.clone(), &[trap]);
    let both = edited(
        files,
        recipes,
        r#"("sled", 1), needs: ["#,
        r#"("sled", 1), needs: [("lens", 1), "#,
    );
    let error = "error: assets/data/story.ron: the goal `sail` can't be met: the sail needs lens, \
        and it takes 1 lens, and only 0 can be had after crafting the sled";
    assert_named(both, &[error]);
}

#[test]
fn the_bot_wins_by_the_plan_where_following_the_goals_would_lose() {
    let files = edit(
        "assets/data/recipes.ron",
        r#"("sail", 1), needs: ["#,
        r#"("sail", 1), needs: [("lens", 1), "#,
    );
    let content = SHIPPED.edited(files).unwrap();
    assert_eq!(plays_to_the_end(Bot::cautious(), &content), Ok(()));
}

#[test]
fn a_conversation_that_hides_the_others_is_named() {
    let first =
        r#"conversations: { "chat": (speaker: "old_man", repeats: true, lines: ["Hello."]),"#;
    assert_named(
        edit("assets/data/dialogue.ron", "conversations: {", first),
        &[
            "error: assets/data/story.ron: the goal `meet` can't be met: the conversation `chat` comes first, and hides `meeting`",
        ],
    );
}

#[test]
fn an_optional_goal_that_cannot_be_met_is_a_warning_and_the_bot_skips_it() {
    let files = edited(
        FILES.clone(),
        "assets/data/recipes.ron",
        r#"("bed", 1), needs: ["#,
        r#"("bed", 1), needs: [("star_fragments", 2), "#,
    );
    let content = SHIPPED.edited(files).unwrap();
    let problems = prove(&content).problems;
    assert!(!problems.has_errors(), "{problems}");
    assert!(
        listed(&problems).contains("the optional goal `bed` can't be met"),
        "{problems:?}"
    );
    let mut play = Play::of(content);
    play.autoplay(Fact::Flag("bridge".into()));
    assert!(!play.heard(Report::GoalMet("bed".into())));
}

#[test]
fn moving_the_old_man_and_his_chest_is_harmless() {
    assert_harmless(moved(
        moved(FILES.clone(), "maps/home.tmx", "Old man", 1300, 1000),
        "maps/home.tmx",
        "Chest",
        1400,
        1000,
    ));
}

#[test]
fn moving_the_mazes_goal_is_harmless() {
    assert_harmless(moved(
        FILES.clone(),
        "maps/desert.tmx",
        "Maze goal",
        1200,
        120,
    ));
}

#[test]
fn changing_the_answers_is_harmless() {
    assert_harmless(edited(
        edit("maps/home.tmx", r#""1 2 5 4 3 4""#, r#""5 5 1 3 2 2 4""#),
        "maps/desert.tmx",
        "7 0 1 2 3",
        "3 4 5 6 7",
    ));
}

#[test]
fn a_dearer_recipe_is_harmless() {
    assert_harmless(edit(
        "assets/data/recipes.ron",
        r#"("hammer", 1), needs: [("log", 1)"#,
        r#"("hammer", 1), needs: [("stone", 3)"#,
    ));
}

#[test]
fn a_wall_that_can_be_walked_round_is_harmless() {
    assert_harmless(with_wall("maps/home.tmx", [900, 560, 300, 12]));
}

#[test]
fn a_cancelled_check_stops_searching() {
    let is_cancelled = std::sync::atomic::AtomicBool::new(true);
    let proof = archipelago_bot::proof::prove_unless_cancelled(&SHIPPED, &is_cancelled);
    assert_eq!(proof.verdict, archipelago_bot::Verdict::GaveUp);
}
