//! The objects that come and go with the story, and where the player can get to meanwhile.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    Facts, Here, Player, Position, PropState, Report, Step, Surroundings, ThingId, Tick,
    collision::{Collider, Solids, index_colliders},
    creatures::{match_colliders, spawning::restock},
    islands::{IslandState, Ledger},
    mazes::Mazes,
    things::{NewProp, capacity},
};
use crate::{
    content::{
        Content, Level,
        level::{Class, Object, Pose},
    },
    geometry::{grid::Grid, paths, shape::Convex, slide::is_clear},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reach>().init_resource::<Known>();
    // Spawners answer at once too, or the one real chest would turn up before the mimics beside it.
    let steps = (come_and_go, index_colliders, free_the_player, restock, match_colliders, index_colliders);
    app.add_systems(
        Tick,
        (count_facts.in_set(Step::Beginning), steps.chain().run_if(has_news).in_set(Step::Gates)),
    );
}

/// Where the player can walk to at low tide, with the gates as they are now.
#[derive(Resource, Deref)]
pub struct Reach(Grid<bool>);

impl Default for Reach {
    fn default() -> Self {
        Self(Grid::covering(Rect::default(), Vec2::ONE, false))
    }
}

impl Reach {
    /// Every cell that neither these gates nor a maze's walls stand in.
    pub fn past<'a>(
        shut: impl Iterator<Item = &'a Object>,
        level: &Level,
        mazes: &Mazes,
        content: &Content,
    ) -> Self {
        let (mut pieces, radius) =
            (Vec::from_iter(shut.flat_map(Object::collider)), content.tuning.movement.radius.0);
        mazes.collect(level.terrain.area(), &mut pieces);
        let mut open = level.reachable.clone();
        for piece in pieces {
            for cell in open.cells_in(piece.bounds().inflate(radius).intersect(open.area())) {
                if !is_clear(&Convex::circle(open.centre_of(cell), radius), &[piece]) {
                    open.set(cell, false);
                }
            }
        }
        Self(open)
    }

    /// The part of it that can be walked to from `entrances`. `visit` hears of each cell in turn.
    pub fn joined_to(&self, entrances: impl Iterator<Item = IVec2>, mut visit: impl FnMut(Vec2)) -> Self {
        let mut joined = Grid::covering(self.area(), self.cell_size(), false);
        for entrance in entrances {
            paths::flood(&mut joined, entrance, |centre| {
                self.includes(centre).then(|| visit(centre)).is_some()
            });
        }
        Self(joined)
    }

    pub fn includes(&self, point: Vec2) -> bool {
        self.get(self.cell_at(point)) == Some(&true)
    }

    /// A body can stand between the cells that it fits in.
    pub(super) fn is_near(&self, point: Vec2) -> bool {
        self.cells_in(Rect::from_center_size(point, self.cell_size()))
            .any(|cell| self.get(cell) == Some(&true))
    }
}

/// How many facts there were when this tick began.
#[derive(Resource, Default)]
struct Known(usize);

fn count_facts(facts: Res<Facts>, mut known: ResMut<Known>) {
    known.0 = facts.history().len();
}

fn has_news(facts: Res<Facts>, known: Res<Known>) -> bool {
    facts.history().len() > known.0
}

/// Spawns an object of the map, if it is of a class that has an entity.
pub(super) fn spawn(
    object: &Object,
    level: &Level,
    mazes: &Mazes,
    island: &mut IslandState,
    content: &Content,
    commands: &mut Commands,
) {
    let mut state = island.props.remove(&object.id).unwrap_or_default();
    if let Some(prop) = NewProp::mapped(object, &state, level, mazes) {
        let size = capacity(&content.props[prop.standing.kind], &state.contents);
        island.fit(&mut state.contents, size, prop.position, content);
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

fn come_and_go(
    things: Query<(Entity, &ThingId, Option<&PropState>)>,
    facts: Res<Facts>,
    around: Surroundings,
    mut ledger: ResMut<Ledger>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let (level, now) = (around.level(), *around.clock);
    let present: BTreeMap<_, _> = things.iter().map(|(entity, &id, state)| (id, (entity, state))).collect();
    for object in level.objects.iter().filter(|object| object.is_conditional()) {
        let (thing, at) = (ThingId::Mapped(object.id), around.mazes.position_of(object));
        let is_prop = matches!(object.class, Class::Prop { .. });
        match (present.get(&thing), facts.allow(&object.when)) {
            (None, true) => {
                spawn(object, level, &around.mazes, &mut ledger, &around.content, &mut commands);
                reports.write_batch(is_prop.then_some(Report::PropAppeared { thing, at }));
            }
            (Some(&(entity, state)), false) => {
                let touched = state.filter(|state| !state.is_untouched(now));
                ledger.props.extend(touched.map(|state| (object.id, state.settled(now))));
                commands.entity(entity).despawn();
                reports.write_batch(is_prop.then_some(Report::PropVanished { object: object.id, at }));
            }
            _ => {}
        }
    }
}

pub(super) fn survey(
    content: Res<Content>,
    here: Res<Here>,
    solids: Res<Solids>,
    mazes: Res<Mazes>,
    mut reach: ResMut<Reach>,
) {
    let level = &content.levels[here.0];
    let is_shut =
        |object: &&Object| object.is_gate(&content) && solids.bounds(ThingId::Mapped(object.id)).is_some();
    let open = Reach::past(level.objects.iter().filter(is_shut), level, &mazes, &content);
    *reach = open.joined_to(level.entrances.iter().copied(), |_| {});
}

/// A gate that closes never leaves the player on its far side.
fn free_the_player(world: &mut World) -> Result {
    let (player, &Position(at)) =
        world.query_filtered::<(Entity, &Position), With<Player>>().single(world)?;
    let was_free = world.resource::<Reach>().is_near(at);
    world.run_system_cached(survey)?;
    if was_free && !world.resource::<Reach>().is_near(at) {
        let safe = world.run_system_cached_with(|In(at), around: Surroundings| around.safe_ground(at), at)?;
        world.entity_mut(player).insert(Position(safe));
    }
    Ok(())
}
