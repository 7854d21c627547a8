//! Nothing is used through a wall.

use archipelago_content::{Fact, Share};
use archipelago_geometry::shape::bounds_of_all;
use archipelago_harness::*;
use archipelago_sim::{
    Holder, Interactables, Modal, Place, PlayerCommand, Refusal, Report, Slot, ThingId, Vitals,
};
use bevy_math::prelude::*;

/// A thin wall just east of the start. It has a gap far to the north, so that its other side can be
/// reached.
fn fenced(island: Island) -> Island {
    island.area("solid", "", Rect::new(6.0, -120.0, 9.0, 160.0), &[])
}

#[test]
fn nothing_is_opened_gathered_drunk_heard_or_felled_through_a_wall() {
    for kind in [
        "storage_chest",
        "berry_bush",
        "spring",
        "old_man",
        "campfire",
        "oak",
    ] {
        let acts = |island: Island| {
            let collider = SHIPPED.props[kind.into()].collider(&SHIPPED.meshes);
            let width = bounds_of_all(&collider).half_size().x.max(0.0);
            let mut play = island
                .prop(kind, 11.0 + width, 3.0)
                .play()
                .carrying(&[("stone_axe", 1)]);
            play.reports.clear();
            play.send(PlayerCommand::Interact);
            let is_attending = *play.get::<Modal>() != Modal::Closed;
            play.swing(Vec2::X);
            let is_of_it = |report: &Report| {
                matches!(
                    report,
                    Report::PropGathered { .. }
                        | Report::WaterDrunk { .. }
                        | Report::PropStruck { .. }
                )
            };
            is_attending || play.reports.iter().any(is_of_it)
        };
        assert!(
            acts(Island::meadow()) && !acts(fenced(Island::meadow())),
            "{kind}"
        );
    }
}

#[test]
fn a_fire_beyond_a_wall_neither_cooks_nor_warms_nor_keeps_the_checkpoint() {
    let (recipe, needs) = SHIPPED
        .recipes
        .iter()
        .find(|(_, recipe)| recipe.at_fire)
        .unwrap();
    let carried = Vec::from_iter(
        needs
            .needs
            .iter()
            .map(|stack| (stack.item.as_str(), stack.count)),
    );
    for (island, is_by_fire) in [(Island::meadow(), true), (fenced(Island::meadow()), false)] {
        let play = island
            .property("hazard", "cold")
            .prop("campfire", 30.0, 0.0)
            .play()
            .carrying(&carried);
        let mut play = play.knowing(&[Fact::Discovered(recipe)]);
        play.send(PlayerCommand::Craft(recipe));
        play.wait(2.0);
        assert_eq!(!play.was_refused(Refusal::NeedsFire), is_by_fire);
        assert_eq!(play.get::<Vitals>().warmth == Share::FULL, is_by_fire);
        assert_eq!(play.snapshot().checkpoint.0.at != START, is_by_fire);
    }
}

#[test]
fn a_fire_beyond_a_wall_keeps_no_hunter_off() {
    for (island, is_safe) in [(Island::meadow(), true), (fenced(Island::meadow()), false)] {
        let island = island
            .prop("campfire", 80.0, 0.0)
            .creature("slime", -140.0, 0.0);
        let mut play = island.play().with_creature(Vec2::new(-40.0, 0.0), |_| {});
        play.wait(8.0);
        assert_eq!(!play.heard(Report::PlayerStruck), is_safe);
    }
}

#[test]
fn a_rock_between_the_player_and_a_fire_is_no_wall() {
    let mut play = Island::meadow()
        .prop("boulder", 20.0, 6.0)
        .prop("campfire", 42.0, 4.0)
        .play();
    play.wait(0.1);
    assert_ne!(play.snapshot().checkpoint.0.at, START);
}

#[test]
fn nothing_is_dropped_or_set_down_across_a_wall() {
    let mut play = fenced(Island::meadow())
        .play()
        .carrying(&[("storage_chest", 1), ("twig", 30)]);
    play.send(PlayerCommand::Use(Vec2::X * 36.0));
    assert!(play.was_refused(Refusal::NoRoom));
    for _ in 0..30 {
        play.send(PlayerCommand::Drop {
            from: Slot(Holder::Pack, 1),
            count: 1,
        });
    }
    assert!(play.count_lying("twig") == 30 && play.lying("twig").iter().all(|(at, _)| at.x < 6.0));
}

#[test]
fn a_note_that_is_set_into_a_wall_can_be_read() {
    let wall = Island::meadow().area("solid", "", Rect::new(6.0, -60.0, 30.0, 60.0), &[]);
    let mut play = wall
        .prop_with("note", 14.0, 0.0, ("says", "ring_chest"))
        .play();
    play.send(PlayerCommand::Interact);
    assert_ne!(*play.get::<Modal>(), Modal::Closed);
}

/// Those that are near the player's ground, and that no place on it has a way to.
fn out_of_hand(nearby: Interactables) -> Vec<(ThingId, Vec2)> {
    let around = &nearby.around;
    let reach = nearby.around.content.tuning.actions.reach.0;
    let has_place = |at, suits: &dyn Fn(Vec2) -> bool| {
        around
            .reach
            .nearest(at, 96.0, |point, &is_open| is_open && suits(point))
            .is_some()
    };
    let stuck = nearby.things().filter(|target| {
        has_place(target.at, &|point| nearby.distance(target, point) <= reach)
            && !has_place(target.at, &|point| nearby.is_within(reach, target, point))
    });
    stuck
        .filter_map(|target| Some((target.thing?.0, target.at)))
        .collect()
}

#[test]
fn all_that_the_shipped_islands_have_to_use_can_be_got_at_by_the_end() {
    let mut play = Play::of(SHIPPED.clone());
    play.autoplay(Fact::Met("ending".into()));
    for (island, level) in SHIPPED.islands() {
        play = play.given(|game| {
            game.arrive_at(Place {
                island,
                at: level.start,
            });
        });
        assert_eq!(
            play.game.world.run_system_cached(out_of_hand).unwrap(),
            [],
            "{island}"
        );
    }
}
