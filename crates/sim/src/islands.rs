//! Travel. Only the island that the player is on is spawned; the others wait as they were left.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{Content, Id, Level, Prop};
use archipelago_geometry::maze::Layout;
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;
use serde::{Deserialize, Serialize};

use crate::{
    Activity, Clock, Creature, Facts, Loose, Player, Position, PropState, Report, Snapshot, Step,
    Surroundings, Tick, creatures::spawning::SpawnerState, missiles::Missile, puzzles::Attempt, slots::Slots,
    unstranding,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Tick, (step_into_exit, arrive).chain().in_set(Step::Travel));
}

/// The island that the player is on.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Here(pub Id<Level>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub island: Id<Level>,
    pub at: Vec2,
}

/// Where the player wakes after dying.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Checkpoint(pub Place);

/// All that differs between an island and its map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct IslandState {
    /// The map's props, by their ids in Tiled.
    pub props: BTreeMap<u32, PropState>,
    pub placed: BTreeMap<u64, (Id<Prop>, Vec2, PropState)>,
    pub loose: BTreeMap<u64, (Vec2, Loose)>,
    pub creatures: BTreeMap<u64, (Vec2, Creature)>,
    /// By their ids in Tiled.
    pub spawners: BTreeMap<u32, SpawnerState>,
    /// When each thing taken from a `scatter` area grows back.
    pub regrowing: BTreeMap<u32, Vec<Clock>>,
    /// The patches of the map screen that are uncovered.
    pub seen: BTreeSet<(i32, i32)>,
    /// The cells of mazes that keep footprints.
    pub trodden: BTreeSet<(i32, i32)>,
    pub missiles: Vec<Missile>,
    pub attempt: Option<Attempt>,
    /// Where the player last came onto the island, which says on which side of each gate they belong.
    pub arrived_at: Option<Vec2>,
    /// As they were grown, so that no change to the generator moves their walls.
    pub mazes: Vec<Layout>,
    next_id: u64,
}

impl IslandState {
    pub fn take_id(&mut self) -> u64 {
        self.next_id = self.next_id.wrapping_add(1);
        self.next_id
    }

    /// Leaves on the ground whatever has no slot, or is no longer an item.
    pub(crate) fn fit(&mut self, slots: &mut Slots, size: usize, at: Vec2, content: &Content) {
        for stack in [slots.resize(size), slots.extract(|item| !content.items.contains(item))].concat() {
            let id = self.take_id();
            self.loose.insert(id, (at, Loose { stack, angle: 0.0, source: None }));
        }
    }
}

/// The part of this island's state that no entity holds. That includes things which the content no
/// longer has: they wait here, in case it gets them back.
#[derive(Resource, Deref, DerefMut)]
pub struct Ledger(pub IslandState);

#[derive(Resource)]
pub struct OtherIslands(pub BTreeMap<Id<Level>, IslandState>);

fn step_into_exit(player: Single<(&mut Player, &Position)>, around: Surroundings, facts: Res<Facts>) {
    let (mut player, position) = player.into_inner();
    if !player.is_in_control() {
        return;
    }
    let is_open = |id| around.level().object(id).is_some_and(|object| facts.allow(&object.when));
    let exit = around.level().exits.iter().find(|(id, exit)| exit.area.contains(position.0) && is_open(*id));
    let destination = exit.map(|(_, exit)| Place {
        island: exit.map,
        at: around.content.levels[exit.map].arrival(exit, around.here.0),
    });
    if let Some(place) = destination.filter(|_| !player.is_in_exit) {
        player.begin(Activity::Leaving(place), *around.clock);
    }
    player.is_in_exit = destination.is_some();
}

fn arrive(
    player: Single<&Player>,
    around: Surroundings,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    if let Activity::Leaving(place) = player.activity
        && *around.clock >= player.since.after(around.content.tuning.actions.fade)
    {
        commands.insert_resource(Checkpoint(place));
        commands.queue(move |world: &mut World| travel_to(world, place));
        reports.write_batch((place.island != around.here.0).then_some(Report::IslandReached(place.island)));
    }
}

fn travel_to(world: &mut World, place: Place) {
    let mut snapshot = Snapshot::capture(world);
    snapshot.arrive_at(place);
    snapshot.resume(Activity::Free, world);
}

/// Unlike travel, this never takes the player to the far side of a gate.
pub(crate) fn wake_at_checkpoint(world: &mut World) {
    let mut snapshot = Snapshot::capture(world);
    snapshot.place = snapshot.checkpoint.0;
    snapshot.resume(Activity::Waking, world);
}

impl Snapshot {
    /// Puts the player at a place, as if they had travelled there.
    pub fn arrive_at(&mut self, place: Place) {
        self.place = place;
        self.islands.entry(place.island).or_default().arrived_at = Some(place.at);
    }

    fn resume(mut self, activity: Activity, world: &mut World) {
        self.player = Player::new(activity, self.clock);
        self.hit_stop = default();
        self.restore(world);
        unstranding::settle(world);
    }
}
