//! Spawns and despawns map objects as their `when` conditions change with the story.

use std::collections::BTreeMap;

use archipelago_content::{
    Content, Level,
    level::{Class, Object, Pose},
};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{AddTickSystems, Facts, Player, Position, Report, ThingId, TickPhase},
    creatures::{disguise::match_colliders, spawning},
    world::{
        AbsentProps, Collider, Mazes, NewProp, PropState, Reach, Surroundings, reach::survey,
        solids::index_colliders, things::capacity, walkers::follow_routines,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FactsAtTickStart>();
    // Run spawners at once too, or the real chest would appear before the mimics beside it.
    let steps = (
        spawn_and_despawn,
        follow_routines,
        index_colliders,
        keep_player_inside_reach,
        spawning::restock,
        match_colliders,
        index_colliders,
    );
    app.add_tick_systems(TickPhase::Menus, count_facts);
    app.add_tick_systems(TickPhase::Story, steps.run_if(has_new_facts));
}

/// How many facts there were when this tick began.
#[derive(Resource, Default)]
struct FactsAtTickStart(usize);

fn count_facts(facts: Res<Facts>, mut known: ResMut<FactsAtTickStart>) {
    known.0 = facts.history().len();
}

fn has_new_facts(facts: Res<Facts>, known: Res<FactsAtTickStart>) -> bool {
    facts.history().len() > known.0
}

/// Spawns an object of the map, if it is of a class that has an entity.
pub(crate) fn spawn(
    object: &Object,
    level: &Level,
    mazes: &Mazes,
    absent: &mut AbsentProps,
    content: &Content,
    commands: &mut Commands,
) {
    let mut state = absent.remove(&object.id).unwrap_or_default();
    if let Some(prop) = NewProp::mapped(object, &state, level, mazes) {
        // Restoring has already emptied any slots that this takes away.
        state.contents.resize(capacity(
            &content.props[prop.instance.kind],
            &state.contents,
        ));
        prop.spawn(state, content, commands);
    } else if matches!(object.class, Class::Solid(_)) && object.is_conditional() {
        commands.spawn((
            ThingId::Mapped(object.id),
            Position(Vec2::ZERO),
            Pose::default(),
            Collider(object.collider()),
        ));
    }
}

fn spawn_and_despawn(
    things: Query<(Entity, &ThingId, Option<&PropState>)>,
    facts: Res<Facts>,
    around: Surroundings,
    mut absent: ResMut<AbsentProps>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let level = around.level();
    let now = *around.clock;
    let present: BTreeMap<_, _> = things
        .iter()
        .map(|(entity, &id, state)| (id, (entity, state)))
        .collect();
    for object in level
        .objects
        .iter()
        .filter(|object| object.is_conditional())
    {
        let thing = ThingId::Mapped(object.id);
        let at = around.mazes.position_of(object);
        let is_prop = matches!(object.class, Class::Prop { .. });
        match (present.get(&thing), facts.allow(&object.when)) {
            (None, true) => {
                spawn(
                    object,
                    level,
                    &around.mazes,
                    &mut absent,
                    &around.content,
                    &mut commands,
                );
                reports.write_batch(is_prop.then_some(Report::PropAppeared { thing, at }));
            }
            (Some(&(entity, state)), false) => {
                let touched = state.filter(|state| !state.is_untouched(now));
                absent.extend(touched.map(|state| (object.id, state.settled(now))));
                commands.entity(entity).despawn();
                reports.write_batch(is_prop.then_some(Report::PropVanished {
                    object: object.id,
                    at,
                }));
            }
            _ => {}
        }
    }
}

/// Recomputes `Reach`, and moves the player to safe ground if a closing gate has cut them off.
fn keep_player_inside_reach(world: &mut World) -> Result {
    let (player, &Position(at)) = world
        .query_filtered::<(Entity, &Position), With<Player>>()
        .single(world)?;
    let was_free = world.resource::<Reach>().is_near(at);
    world.run_system_cached(survey)?;
    if was_free && !world.resource::<Reach>().is_near(at) {
        let safe = world
            .run_system_cached_with(|In(at), around: Surroundings| around.safe_ground(at), at)?;
        world.entity_mut(player).insert(Position(safe));
    }
    Ok(())
}
