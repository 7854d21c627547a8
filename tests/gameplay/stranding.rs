//! The ways in which adventure games strand their players.

use archipelago_content::{Effect, Fact, Keeping};
use archipelago_harness::*;
use archipelago_sim::{
    Facts, Holder, Modal, PACK_SLOTS, PlayerCommand, Refusal, Report, Slot, Vitals,
};
use bevy_math::prelude::*;

use crate::{
    gates::{OPENED, walled, with_switch},
    voyage::effects,
};

fn prize() -> Play {
    Island::meadow()
        .prop_with("pedestal", 10.0, 0.0, ("says", "maze_prize"))
        .play()
}

#[test]
fn a_reward_that_comes_to_a_full_pack_is_kept_and_nothing_else_is_lost() {
    let mut play = prize().carrying(&[("log", 20); PACK_SLOTS]);
    play.send(PlayerCommand::Interact);
    play.skip_scenes();
    assert_eq!((play.count("desert_key"), play.count("moon_blade")), (1, 1));
    assert_eq!(
        play.count("log") + play.count_lying("log"),
        20 * PACK_SLOTS as u32
    );
}

#[test]
fn the_blade_cannot_be_dropped_or_left_in_a_chest_by_any_means() {
    let mut play = Island::meadow()
        .prop("storage_chest", 14.0, 4.0)
        .play()
        .carrying(&[("moon_blade", 1), ("log", 1)]);
    let blade = Slot(Holder::Pack, 0);
    let chest = Slot(Holder::Chest, 0);
    play.send(PlayerCommand::Interact);
    play.send(PlayerCommand::Transfer(Slot(Holder::Pack, 1)));
    for command in [
        PlayerCommand::Drop {
            from: blade,
            count: 1,
        },
        PlayerCommand::Transfer(blade),
        PlayerCommand::Move {
            from: blade,
            to: Slot(Holder::Chest, 1),
            count: 1,
        },
        PlayerCommand::Move {
            from: chest,
            to: blade,
            count: 1,
        },
    ] {
        play.reports.clear();
        play.send(command);
        assert!(
            play.count("moon_blade") == 1 && play.was_refused(Refusal::TooPrecious),
            "{command:?}"
        );
    }
}

#[test]
fn dying_loses_no_keepsake_and_no_heart() {
    let kept: Vec<_> = SHIPPED
        .items
        .iter()
        .filter(|(_, item)| item.keeping != Keeping::Ordinary)
        .map(|(id, _)| (id.as_str(), 1))
        .collect();
    let mut play = Island::meadow()
        .prop("old_man", 14.0, 4.0)
        .play()
        .carrying(&[&kept[..], &[("date_cake", 1)]].concat());
    for _ in 0..8 {
        play.reply("Share");
        play.skip_scenes();
    }
    let mut play = play.given(|game| game.vitals.half_hearts = 0);
    play.wait(5.0);
    assert!(play.knows(Fact::Died) && kept.iter().all(|(item, _)| play.count(item) == 1));
    assert_eq!(
        play.get::<Vitals>().max_half_hearts(&SHIPPED.tuning.vitals),
        12
    );
}

#[test]
fn no_keepsake_can_be_eaten_and_each_is_spent_on_one_thing_only() {
    for (id, item) in SHIPPED
        .items
        .iter()
        .filter(|(_, item)| item.keeping != Keeping::Ordinary)
    {
        let recipes = SHIPPED
            .recipes
            .values()
            .filter(|recipe| recipe.needs.iter().any(|stack| stack.item == id));
        let takers =
            effects().filter(|effect| matches!(effect, Effect::Take(stack) if stack.item == id));
        assert!(
            item.meal().is_none() && recipes.count() + takers.count() <= 1,
            "{id}"
        );
    }
}

#[test]
fn a_keepsake_is_made_only_once() {
    let mut play = Island::meadow()
        .play()
        .carrying(&[("fur", 6), ("fibre", 4)])
        .knowing(&[Fact::Discovered("warm_coat".into())]);
    for _ in 0..2 {
        play.send(PlayerCommand::Craft("warm_coat".into()));
    }
    assert!(play.was_refused(Refusal::AlreadyMade));
    assert_eq!((play.count("warm_coat"), play.count("fur")), (1, 3));
}

#[test]
fn nothing_is_dropped_beyond_a_shut_door() {
    let door = walled(Island::meadow()).prop("vines", 60.0, 6.0).area(
        "solid",
        "",
        Rect::new(-200.0, -200.0, 44.0, -8.0),
        &[],
    );
    let mut play = door.play().carrying(&[("twig", 30)]).standing_at(38.0, 0.0);
    for _ in 0..30 {
        play.send(PlayerCommand::Drop {
            from: Slot(Holder::Pack, 0),
            count: 1,
        });
    }
    assert!(play.count_lying("twig") == 30 && play.lying("twig").iter().all(|(at, _)| at.x < 44.0));
}

#[test]
fn a_door_that_closes_on_the_player_or_behind_them_leaves_them_on_the_near_side() {
    for x in [60.0, 200.0] {
        let door = walled(Island::meadow()).prop_with("temple_door", 60.0, 8.0, ("when", OPENED));
        let mut play = with_switch(door).play();
        play.send(PlayerCommand::Interact);
        let mut play = play.standing_at(x, 0.0);
        play.skip_scenes();
        play.wait(0.1);
        assert!(
            play.props("temple_door").len() == 1 && play.position().x < 44.0,
            "from {x} to {}",
            play.position()
        );
    }
}

#[test]
fn scenes_survive_a_reload_and_a_death_and_skipping_them_loses_nothing() {
    let mut play = prize();
    play.send(PlayerCommand::Interact);
    play.send(PlayerCommand::Leave);
    play.send(PlayerCommand::Continue);
    let watching = *play.get::<Modal>();
    assert_eq!(
        watching,
        Modal::Cutscene {
            cutscene: "desert_memory".into(),
            line: 1
        }
    );
    let mut play = play.given(|game| game.vitals.half_hearts = 0).reloaded();
    assert_eq!(*play.get::<Modal>(), watching);
    play.send(PlayerCommand::Leave);
    play.wait(5.0);
    play.skip_scenes();
    assert!(play.heard(Report::PlayerDied) && play.knows(Fact::Saw("desert_memory".into())));
    assert!(play.knows(Fact::Discovered("sled".into())));
}

#[test]
fn the_goal_line_passes_over_what_the_player_has_outgrown_but_not_what_they_still_need() {
    let done = [
        Fact::Heard("meeting".into()),
        Fact::Made("wooden_axe".into()),
        Fact::Solved("Columns".into()),
        Fact::Flag("bridge".into()),
    ];
    let play = Island::meadow().play().knowing(&done);
    assert_eq!(
        play.get::<Facts>().goal(&play.content).unwrap().0.as_str(),
        "two_chests"
    );
}

/// The goals are only a suggested order. This one reaches the jungle with no lens, no key and no
/// blade.
#[test]
#[ignore = "plays a whole game"]
fn the_game_can_be_finished_after_doing_things_out_of_order() {
    let detours = [
        r#"Did(Flag("bridge"))"#,
        r#"Did(Reached("jungle"))"#,
        r#"Did(Found("star_fragments"))"#,
        r#"Did(Found("desert_key"))"#,
    ];
    let mut play = Play::new(with_goal(
        FILES.clone(),
        &format!("All([{}])", detours.join(", ")),
    ));
    play.autoplay(Fact::Met("test".into()));
    assert!(!play.knows(Fact::Found("lens".into())));
    play.autoplay(Fact::Met("ending".into()));
}
