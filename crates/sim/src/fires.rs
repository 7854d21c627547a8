//! Fires: places to cook, to warm up, to be safe, to rest and to wake after dying.

use archipelago_content::{Content, Day};
use archipelago_geometry::shape::Convex;
use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Activity, Assists, Attention, Clock, Command, Here, Intent, Player, Position, Report, Step, Surroundings,
    ThingId, Tick, Vitals,
    clock::pass_time,
    islands::{Checkpoint, Place},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (lie_down.in_set(Step::Fireside), (rest, keep_checkpoint).chain().in_set(Step::Rest)),
    );
}

#[derive(Component)]
pub struct Fire;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RestUntil {
    Dawn,
    Dusk,
    LowTide,
}

impl RestUntil {
    fn next(self, now: Clock, day: &Day) -> Clock {
        match self {
            Self::Dawn => now.next(day.dawn, day),
            Self::Dusk => now.next(day.dusk, day),
            Self::LowTide => now.next_low_tide(day),
        }
    }
}

#[derive(SystemParam)]
pub struct Fireside<'w, 's> {
    player: Single<'w, 's, &'static Position, With<Player>>,
    fires: Query<'w, 's, (&'static ThingId, &'static Position), With<Fire>>,
    around: Surroundings<'w>,
}

impl Fireside<'_, '_> {
    /// The nearest fire on the island, and how far it is.
    pub fn nearest(&self) -> Option<(Vec2, f32)> {
        self.nearest_to(self.player.0)
    }

    fn nearest_to(&self, point: Vec2) -> Option<(Vec2, f32)> {
        let fires = self.fires.iter().map(|(id, at)| (id, at.0, at.distance(point)));
        fires.min_by_key(|&(id, _, apart)| (apart.to_bits(), id)).map(|(_, at, apart)| (at, apart))
    }

    /// The rings that creatures which fear fire keep out of, in order of id.
    pub fn wards(&self) -> impl Iterator<Item = Convex> {
        let fires = self.fires.iter().sort::<&ThingId>();
        fires.map(|(_, at)| Convex::circle(at.0, self.around.content.tuning.creatures.fire_ward.0))
    }

    /// The fire whose ring a point is in.
    pub fn warding(&self, point: Vec2) -> Option<Vec2> {
        self.nearest_to(point)
            .filter(|&(_, apart)| apart <= self.around.content.tuning.creatures.fire_ward.0)
            .map(|(at, _)| at)
    }

    /// Whether the player is in a fire's ring, with no wall between.
    pub fn is_player_warded(&self) -> bool {
        self.at_hand(self.around.content.tuning.creatures.fire_ward.0).is_some()
    }

    /// The fire that the player is beside.
    pub fn fire(&self) -> Option<Vec2> {
        self.at_hand(self.around.content.tuning.actions.fireside.0)
    }

    fn at_hand(&self, range: f32) -> Option<Vec2> {
        let player = self.player.0;
        let fires = self.fires.iter().filter(|&(&id, at)| {
            at.distance(player) <= range && self.around.is_at_hand(player, range, Some(id), at.0)
        });
        fires.min_by_key(|&(id, at)| (at.distance(player).to_bits(), id)).map(|(_, at)| at.0)
    }
}

fn lie_down(
    intent: Res<Intent>,
    clock: Res<Clock>,
    mut attention: ResMut<Attention>,
    mut player: Single<&mut Player>,
    mut reports: MessageWriter<Report>,
) {
    for &command in &intent.commands {
        if let (Command::Rest(until), Attention::Fire(_)) = (command, *attention)
            && player.is_in_control()
        {
            *attention = Attention::World;
            player.begin(Activity::Resting(until), *clock);
            reports.write(Report::RestBegan);
        }
    }
}

fn rest(
    mut player: Single<&mut Player>,
    mut clock: ResMut<Clock>,
    mut vitals: ResMut<Vitals>,
    (content, assists): (Res<Content>, Res<Assists>),
    mut reports: MessageWriter<Report>,
) {
    let tuning = &content.tuning;
    let Activity::Resting(until) = player.activity else { return };
    if *clock >= player.since.after(tuning.actions.fade) {
        // Counted from lying down, so that a dawn during the fade doesn't cost a whole day.
        let waking = until.next(player.since, &tuning.day).max(*clock);
        vitals.rest(waking.ticks_since(*clock), &tuning.vitals, *assists);
        pass_time(&mut clock, waking, &tuning.day, &mut reports);
        player.begin(Activity::Waking, *clock);
    }
}

fn keep_checkpoint(fireside: Fireside, here: Res<Here>, mut checkpoint: ResMut<Checkpoint>) {
    if let Some(fire) = fireside.fire() {
        let in_front = Vec2::Y * fireside.around.content.tuning.actions.reach.0;
        checkpoint.0 = Place { island: here.0, at: fire + in_front };
    }
}
