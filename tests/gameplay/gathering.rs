use archipelago_harness::*;
use archipelago_sim::{
    Clock, HOTBAR_SLOTS, Holder, Interactables, Pack, PlayerCommand, Refusal, Report, Slot, Vitals,
};
use bevy_ecs::system::RunSystemOnce;
use bevy_math::prelude::*;

fn twigs(area: Rect, count: &str) -> Island {
    Island::meadow().area(
        "scatter",
        "",
        area,
        &[("item", "twig"), ("count", count), ("regrows", "30")],
    )
}

#[test]
fn loose_things_lie_at_random_places_and_angles_inside_their_area() {
    let area = Rect::new(40.0, -50.0, 140.0, 50.0);
    let lying = twigs(area, "12").play().lying("twig");
    assert_eq!(lying.len(), 12);
    for (index, (at, twig)) in lying.iter().enumerate() {
        assert!(area.contains(*at));
        assert!(
            lying[..index]
                .iter()
                .all(|(other_at, other)| other_at != at && other.angle != twig.angle)
        );
    }
}

#[test]
fn a_picked_up_twig_is_replaced_in_time() {
    let mut play = twigs(Rect::new(2.0, 2.0, 10.0, 10.0), "1").play();
    play.send(PlayerCommand::Interact);
    play.wait(29.0);
    assert_eq!((play.count("twig"), play.count_lying("twig")), (1, 0));
    play.wait(2.0);
    assert_eq!(play.count_lying("twig"), 1);
}

#[test]
fn interact_takes_the_nearest_thing_and_nothing_out_of_reach() {
    let mut play = Island::meadow()
        .prop("flax", 14.0, 0.0)
        .prop("herb", -8.0, 0.0)
        .prop("clay_bank", 0.0, 40.0)
        .play();
    play.send(PlayerCommand::Interact);
    assert_eq!((play.count("herb"), play.count("fibre")), (1, 0));
    for _ in 0..3 {
        play.send(PlayerCommand::Interact);
    }
    assert_eq!(
        (play.count("herb"), play.count("fibre"), play.count("clay")),
        (1, 3, 0)
    );
}

#[test]
fn berries_grow_back() {
    let mut play = Island::meadow().prop("berry_bush", 16.0, 4.0).play();
    play.send(PlayerCommand::Interact);
    play.wait(350.0);
    play.send(PlayerCommand::Interact);
    assert_eq!(play.count("berries"), 3);
    play.wait(11.0);
    play.send(PlayerCommand::Interact);
    assert_eq!(play.count("berries"), 6);
}

#[test]
fn with_a_full_pack_things_stay_where_they_are() {
    let mut play = twigs(Rect::new(2.0, 2.0, 10.0, 10.0), "1")
        .play()
        .carrying(&[("wooden_axe", 1); 24]);
    play.send(PlayerCommand::Interact);
    assert_eq!((play.count("twig"), play.count_lying("twig")), (0, 1));
    assert!(play.was_refused(Refusal::PackFull));
}

#[test]
fn an_axe_fells_a_tree_which_leaves_logs_and_a_stump_that_regrows() {
    let mut play = Island::meadow()
        .prop("oak", 18.0, 2.0)
        .play()
        .carrying(&[("wooden_axe", 1)]);
    let is_felled = |play: &mut Play| play.props("oak")[0].1.is_felled(*play.get::<Clock>());
    for _ in 0..3 {
        play.swing(Vec2::X);
    }
    assert!(!is_felled(&mut play));
    play.swing(Vec2::X);
    assert!(is_felled(&mut play));

    for _ in 0..4 {
        play.swing(Vec2::X);
    }
    assert_eq!((play.count("log"), play.count("wooden_axe")), (3, 1));
    let mut play = play.at_hour(6.0);
    assert!(!is_felled(&mut play));
}

#[test]
fn a_tree_stands_against_bare_hands_the_wrong_tool_and_a_swing_the_other_way() {
    for (held, aim) in [
        ("twig", Vec2::X),
        ("pickaxe", Vec2::X),
        ("stone_axe", Vec2::NEG_X),
    ] {
        let mut play = Island::meadow()
            .prop("oak", 18.0, 2.0)
            .play()
            .carrying(&[(held, 1)]);
        for _ in 0..5 {
            play.swing(aim);
        }
        assert_eq!(play.count_lying("log"), 0);
        assert_eq!(
            play.was_refused(Refusal::WrongTool("oak".into())),
            aim == Vec2::X
        );
    }
}

#[test]
fn a_press_during_a_swing_is_kept_for_the_next() {
    let mut play = Island::meadow()
        .prop("oak", 18.0, 2.0)
        .play()
        .carrying(&[("stone_axe", 1)]);
    play.send(PlayerCommand::Use(Vec2::X));
    play.swing(Vec2::X);
    assert_eq!(play.count_lying("log"), 3);
}

#[test]
fn a_pond_quenches_thirst_and_fills_bottles() {
    let mut play = Island::painted(|cell| if cell.x > 12 { "7fe0d8" } else { "5aa84a" })
        .play()
        .carrying(&[("bottle", 2)]);
    play.walk(Vec2::X, 2.0);
    play.send(PlayerCommand::Interact);
    assert!(play.get::<Vitals>().water.get() > 0.99);
    assert_eq!((play.count("bottle"), play.count("bottled_water")), (0, 2));
}

#[test]
fn water_cannot_be_drunk_through_a_wall() {
    let pond = Island::painted(|cell| if cell.x > 12 { "7fe0d8" } else { "5aa84a" });
    let mut play = pond
        .area("solid", "", Rect::new(36.0, -160.0, 40.0, 160.0), &[])
        .play();
    play.walk(Vec2::X, 2.0);
    let in_reach = |nearby: Interactables| {
        let at = nearby.position.0;
        let reach = nearby.around.content.tuning.actions.reach.0;
        nearby
            .water(at, reach)
            .any(|water| nearby.distance(&water, at) <= reach)
    };
    assert!(play.game.world.run_system_once(in_reach).unwrap());
    play.send(PlayerCommand::Interact);
    assert!(play.get::<Vitals>().water.get() < 0.7);
}

#[test]
fn loose_things_lie_where_no_tree_hides_them() {
    let behind = |at: Vec2| (at.x - 90.0).abs() < 12.0 && (-20.0..10.0).contains(&at.y);
    let lying = twigs(Rect::new(60.0, -20.0, 120.0, 10.0), "30")
        .prop("oak", 90.0, 20.0)
        .play()
        .lying("twig");
    assert_eq!(
        (
            lying.len(),
            lying.iter().filter(|(at, _)| behind(*at)).count()
        ),
        (30, 0)
    );
}

#[test]
fn one_press_picks_up_all_of_a_kind_that_were_dropped_together() {
    let mut play = Island::meadow().play().carrying(&[("log", 3)]);
    for _ in 0..3 {
        play.send(PlayerCommand::Drop {
            from: Slot(Holder::Pack, 0),
            count: 1,
        });
    }
    play.send(PlayerCommand::Interact);
    assert_eq!((play.count("log"), play.count_lying("log")), (3, 0));
}

#[test]
fn interact_uses_the_best_tool_from_anywhere_in_the_pack_and_changes_nothing_in_hand() {
    let mut pack = vec![("berries", 1); HOTBAR_SLOTS];
    pack.extend([("wooden_axe", 1), ("stone_axe", 1), ("pickaxe", 1)]);
    for (prop, damage) in [("copper_rock", 1), ("oak", 2)] {
        let mut play = Island::meadow()
            .prop(prop, 20.0, 4.0)
            .play()
            .carrying(&pack);
        let before = play.slots().clone();
        play.send(PlayerCommand::Interact);
        play.wait(1.0);
        assert_eq!(play.props(prop)[0].1.damage, damage, "{prop}");
        assert_eq!((play.slots(), play.get::<Pack>().selected), (&before, 0));
    }
}

#[test]
fn a_press_of_interact_during_a_swing_keeps_its_tool() {
    let mut play = Island::meadow()
        .prop("oak", 20.0, 4.0)
        .play()
        .carrying(&[("berries", 1), ("wooden_axe", 1)]);
    play.send(PlayerCommand::Interact);
    play.send(PlayerCommand::Interact);
    play = play.reloaded();
    play.wait(2.0);
    assert_eq!(play.props("oak")[0].1.damage, 2);
}

#[test]
fn interact_without_the_tool_says_which_is_needed() {
    let mut play = Island::meadow()
        .prop("copper_rock", 20.0, 4.0)
        .play()
        .carrying(&[("wooden_axe", 1)]);
    play.send(PlayerCommand::Interact);
    assert!(
        play.was_refused(Refusal::WrongTool("copper_rock".into())) && !play.heard(Report::Swung)
    );
}
