//! Interpolation of positions and time between the last two fixed ticks.

use archipelago_content::TICKS_PER_SECOND;
use archipelago_sim::{Clock, Creature, Player, Position};
use bevy::{ecs::system::SystemParam, prelude::*};

/// A move this long in one tick is a teleport, and is not interpolated.
const JUMP: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Player, Previous>()
        .register_required_components::<Creature, Previous>();
    app.init_resource::<PreviousClock>();
    app.add_systems(FixedPreUpdate, remember);
}

/// An entity's position before the latest tick, for interpolation.
#[derive(Component, Default)]
pub struct Previous(Option<Vec2>);

#[derive(Resource, Default)]
struct PreviousClock(Clock);

fn remember(
    mut movers: Query<(&Position, &mut Previous)>,
    clock: Res<Clock>,
    mut previous_clock: ResMut<PreviousClock>,
) {
    for (position, mut previous) in movers.iter_mut() {
        previous.0 = Some(position.0);
    }
    previous_clock.0 = *clock;
}

/// Gives positions and elapsed times interpolated between fixed ticks.
#[derive(SystemParam)]
pub struct Smooth<'w, 's> {
    time: Res<'w, Time<Fixed>>,
    clock: Res<'w, Clock>,
    previous_clock: Res<'w, PreviousClock>,
    player: Single<'w, 's, (&'static Position, &'static Previous), With<Player>>,
}

impl Smooth<'_, '_> {
    pub fn position(&self, position: &Position, previous: &Previous) -> Vec2 {
        let from = previous
            .0
            .filter(|from| from.distance(position.0) < JUMP)
            .unwrap_or(position.0);
        from.lerp(position.0, self.time.overstep_fraction())
    }

    pub fn player(&self) -> Vec2 {
        self.position(self.player.0, self.player.1)
    }

    /// The interpolated time since `moment` on the world's clock, which stops in menus.
    pub fn seconds_since(&self, moment: Clock) -> f32 {
        let overstep = if self.previous_clock.0 < *self.clock {
            self.time.overstep_fraction()
        } else {
            0.0
        };
        (self.clock.ticks_since(moment) as f32 + overstep) / TICKS_PER_SECOND as f32
    }
}
