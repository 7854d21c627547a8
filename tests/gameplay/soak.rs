use std::collections::BTreeMap;

use archipelago_bot::Bot;
use archipelago_content::Fact;
use archipelago_geometry::shape::Convex;
use archipelago_harness::*;
use archipelago_sim::{
    Cheat, Creature, Intent, Modal, PlayerCommand, Position, Report, Surroundings, ThingId,
    creatures::CreatureState,
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const CREATURES: usize = 200;
/// Trying to walk and getting no further than this is being stuck.
const STUCK_WITHIN: f32 = 4.0;

/// For each creature: where it last got somewhere, how many ticks it has since tried to walk, and
/// in all.
#[derive(Resource, Default)]
struct Watch {
    creatures: BTreeMap<ThingId, (Vec2, u32, u32)>,
    longest_stuck: u32,
    longest_still: u32,
}

fn watch(
    creatures: Query<(&ThingId, &Creature, &Position)>,
    around: Surroundings,
    mut watch: ResMut<Watch>,
) -> usize {
    let Watch {
        creatures: known,
        longest_stuck,
        longest_still,
    } = &mut *watch;
    for (id, creature, at) in creatures
        .iter()
        .filter(|(_, creature, _)| creature.state != CreatureState::Disguised)
    {
        let body = Convex::circle(at.0, around.content.creatures[creature.kind].radius.0 - 0.1);
        assert!(
            around.is_clear(&body, f32::MIN),
            "in a solid at {at:?}: {creature:?}"
        );
        assert!(
            around.depth_at(at.0) < 0.0,
            "in the sea at {at:?}: {creature:?}"
        );

        let (from, stuck, still) = known.entry(*id).or_insert((at.0, 0, 0));
        let is_walking = matches!(
            creature.state,
            CreatureState::Wandering | CreatureState::Fleeing | CreatureState::Chasing
        );
        (*from, *stuck, *still) = if at.distance(*from) > STUCK_WITHIN {
            (at.0, 0, 0)
        } else {
            (*from, if is_walking { *stuck + 1 } else { 0 }, *still + 1)
        };
        assert!(*stuck <= 3 * 60, "stuck at {at:?}: {creature:?}");
        // Giving up over and over, and resting in between, would be stuck too.
        assert!(
            *still <= 60 * 60,
            "it hasn't moved for a minute at {at:?}: {creature:?}"
        );
        *longest_stuck = *stuck.max(longest_stuck);
        *longest_still = *still.max(longest_still);
    }
    creatures.iter().count()
}

/// The home island with over 200 creatures, none asleep. The bot plays the island's story among
/// them, and then the player runs about swinging.
fn soak(minutes: u32) {
    let spawner = |(index, kind)| {
        let properties = format!(
            r#"<property name="creature" value="{kind}"/><property name="cap" value="34"/><property name="delay" value="1"/>"#
        );
        format!(
            r#"<object id="{}" type="spawner" x="200" y="150" width="1600" height="1150"><properties>{properties}</properties></object>"#,
            90_000 + index
        )
    };
    let spawners: String = ["chicken", "cow", "rabbit", "goose", "slime", "skeleton"]
        .into_iter()
        .enumerate()
        .map(spawner)
        .collect();
    let files = edited(
        FILES.clone(),
        "maps/home.tmx",
        "</objectgroup>",
        &format!("{spawners}</objectgroup>"),
    );
    let mut play = Play::new(edited(
        files,
        "assets/data/tuning.ron",
        "awake_within: 640",
        "awake_within: 9999",
    ));
    play.game.world.init_resource::<Watch>();
    play.wait(5.0);

    let mut bot = Bot::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut walk = Vec2::X;
    let mut fewest = usize::MAX;
    let mut entities = Vec::new();
    let mut deaths = 0;
    for tick in 0..minutes * 3600 {
        let is_over = play.knows(Fact::Solved("Four chests".into()));
        let mut intent = if is_over {
            Intent::walking(walk)
        } else {
            bot.play(&mut play.game.world).unwrap()
        };
        if is_over && tick % 30 == 0 {
            walk = if rng.random_bool(0.15) {
                Vec2::from_angle(rng.random_range(0.0..6.3))
            } else {
                walk
            };
            intent.commands.push(PlayerCommand::Use(walk));
        }
        // A conversation that it runs into stops the world, and every creature with it.
        if is_over && *play.get::<Modal>() != Modal::Closed {
            intent.commands.push(PlayerCommand::Leave);
        }
        intent.commands.push(PlayerCommand::Cheat(Cheat::Restore));
        deaths += play
            .game
            .step(intent)
            .iter()
            .filter(|report| matches!(report, Report::CreatureDied { .. }))
            .count();
        fewest = fewest.min(play.game.world.run_system_cached(watch).unwrap());
        entities.push(
            play.game
                .world
                .query::<Entity>()
                .iter(&play.game.world)
                .count(),
        );
    }
    let first = entities[0];
    let most = entities.iter().max().unwrap();
    let watch = play.get::<Watch>();
    println!(
        "{fewest} creatures at the fewest, {deaths} killed; {first} entities and at most {most}"
    );
    println!(
        "stuck for at most {} ticks, and still for at most {}",
        watch.longest_stuck, watch.longest_still
    );
    assert!(fewest >= CREATURES);
    // Only the night's creatures and the drops of the dead may add to them.
    assert!(*most <= first + 40 + 2 * deaths);
}

#[test]
fn two_hundred_creatures_live_on_the_home_island_for_a_minute() {
    soak(1);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_creatures_live_on_the_home_island_for_half_an_hour() {
    soak(30);
}
