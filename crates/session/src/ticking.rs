//! Hands the player's intents to the simulation, sixty times a second.

use archipelago_content::TICKS_PER_SECOND;
use archipelago_sim as sim;
use bevy::prelude::*;

use crate::{NextIntent, Phase, Recorder, Saving};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .init_resource::<NextIntent>()
        .init_resource::<Recorder>();
    app.add_systems(FixedUpdate, tick.run_if(in_state(Phase::Playing)));
}

/// If present, runs each tick instead of the player's input, for the bot or a recording.
#[derive(Resource)]
pub struct Autopilot(pub Box<dyn FnMut(&mut World) + Send + Sync>);

fn tick(world: &mut World) {
    let intent = world.resource_mut::<NextIntent>().take();
    if world
        .try_resource_scope(|world, mut autopilot: Mut<Autopilot>| autopilot.0(world))
        .is_none()
    {
        world.resource::<Recorder>().push(&intent);
        world.resource_mut::<Saving>().record_intent(&intent);
        sim::tick(world, intent);
    }
}
