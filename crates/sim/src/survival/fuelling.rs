//! Lighting and feeding fires, and their going out.

use archipelago_content::{FireRule, Moment, Weather};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::*,
    items::ItemHandler,
    world::{Fire, Fuel, InteractTarget, Surroundings, Target, Verb, is_interacting},
};

const TICKS_BETWEEN_ROUNDS: u64 = 30;

pub(super) fn plugin(app: &mut App) {
    let is_asked = |intent: Res<Intent>| intent.has(PlayerCommand::AddFuel);
    let is_due = |clock: Res<Clock>| clock.0 % TICKS_BETWEEN_ROUNDS == 1;
    app.add_tick_systems(TickPhase::Menus, feed_open_fire.run_if(is_asked));
    app.add_tick_systems(TickPhase::Actions, light.run_if(is_interacting));
    app.add_tick_systems(TickPhase::Upkeep, go_out.run_if(is_due));
}

fn feed_open_fire(
    modal: Res<Modal>,
    fires: Query<(&ThingId, &Position, &Fire)>,
    mut fuel: ResMut<Fuel>,
    mut handler: ItemHandler,
) {
    for (&thing, at, &fire) in &fires {
        if *modal == Modal::Fire(thing) && fuel.burns_until(thing, fire, &handler.around).is_some()
        {
            feed(thing, at, &mut fuel, &mut handler);
        }
    }
}

fn light(
    chosen: Res<InteractTarget>,
    mut modal: ResMut<Modal>,
    mut fuel: ResMut<Fuel>,
    mut handler: ItemHandler,
) {
    if let Some(Target {
        thing: Some((thing, _)),
        at,
        verb: Verb::LightFire,
    }) = **chosen
    {
        feed(thing, &Position(at), &mut fuel, &mut handler);
        // The player's own fire can be packed up even if it can't be lit.
        let is_lit = fuel
            .get(&thing)
            .is_some_and(|&until| *handler.around.clock < until);
        if !is_lit && matches!(thing, ThingId::Spawned(_)) {
            *modal = Modal::Fire(thing);
        }
    }
}

fn feed(thing: ThingId, at: &Position, fuel: &mut Fuel, handler: &mut ItemHandler) {
    let now = *handler.around.clock;
    let until = fuel.get(&thing).map_or(now, |&until| until.max(now));
    let Some((item, burns)) = handler.pack.fuel(&handler.around.content) else {
        return handler.refuse(Refusal::NeedsFuel);
    };
    if until >= now.after(handler.around.content.tuning.camp.fire_holds) {
        return handler.refuse(Refusal::FireIsFull);
    }
    if is_rained_on(at, &handler.around) {
        return handler.refuse(Refusal::TooWetToBurn);
    }
    handler.spend(item);
    fuel.insert(thing, until.after(burns));
    handler.report(Report::CueAt(Moment("LightFire"), at.0));
}

/// Whether rain is falling on a fire, at a difficulty where that puts it out.
pub(crate) fn is_rained_on(at: &Position, around: &Surroundings) -> bool {
    around.rules().fires == FireRule::NeedCover
        && around.weather().is_some_and(Weather::is_rainy)
        && !around
            .camp
            .is_roofed(around.level().terrain.tile_under(at.0))
}

fn go_out(
    fires: Query<(&ThingId, &Position), With<Fire>>,
    player: Single<&Position, With<Player>>,
    around: Surroundings,
    mut fuel: ResMut<Fuel>,
    mut reports: MessageWriter<Report>,
) {
    if around.rules().fires == FireRule::Everlasting {
        return;
    }
    fuel.retain(|thing, until| {
        let Some((_, at)) = fires.iter().find(|&(id, _)| id == thing) else {
            return false;
        };
        let is_out = *until <= *around.clock || is_rained_on(at, &around);
        if is_out && at.distance(player.0) <= around.content.tuning.actions.sight.0 {
            reports.write(Report::FireWentOut { at: at.0 });
        }
        !is_out
    });
}
