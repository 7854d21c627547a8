//! Fishing: a cast, a wait, and one well-timed press.

use archipelago_content::{ItemId, Moment, Purpose, Stack, Water};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{base::*, items::ItemHandler, world::Surroundings};

/// The spacing of the points along a cast that are tested for water.
const STEP: f32 = 4.0;
/// How many steps past the water's edge the float lands, if there is room.
const STEPS_OUT: usize = 4;
/// The float needs the sea to be this deep, as a share of the tide's range.
const DRAUGHT: f32 = 0.08;

pub(crate) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Actions, fish.run_if(is_on_an_island));
}

/// Where a cast would land, and in what water.
pub fn landing(from: Vec2, aim: Vec2, around: &Surroundings) -> Option<(Vec2, Water)> {
    let direction = aim.try_normalize()?;
    let steps = (around.content.tuning.fishing.cast.0 / STEP) as u16;
    let points = (3..=steps).map(|step| (from + direction * f32::from(step) * STEP).round());
    let wet = points
        .map(|point| Some((point, water_at(point, around)?)))
        .skip_while(Option::is_none);
    let (float, water) = wet.take(STEPS_OUT + 1).map_while(|point| point).last()?;
    around.is_in_sight(from, float).then_some((float, water))
}

fn water_at(point: Vec2, around: &Surroundings) -> Option<Water> {
    around
        .level()
        .terrain
        .water_at(point, around.tide() - DRAUGHT)
        .filter(|_| !around.is_on_a_deck(point))
}

fn fish(
    mut player: Single<&mut Player>,
    intent: Res<Intent>,
    assists: Res<Assists>,
    mut handler: ItemHandler,
) {
    let now = *handler.around.clock;
    let content = handler.around.content.clone();
    let has_rod = handler
        .pack
        .held()
        .is_some_and(|item| matches!(content.items[item].purpose, Some(Purpose::Fish)));
    let Activity::Fishing(cast) = player.activity else {
        if let Some(aim) = intent
            .use_pressed()
            .filter(|_| has_rod && player.activity == Activity::Free)
        {
            match cast(aim, &mut handler) {
                Ok(cast) => {
                    player.face(aim);
                    player.begin(Activity::Fishing(cast), now);
                }
                Err(refusal) => handler.refuse(refusal),
            }
        }
        return;
    };
    let is_biting = now >= cast.bites_at;
    let is_too_late =
        now >= cast.bites_at.after(content.tuning.fishing.bite_lasts) && !assists.no_time_limits;
    let is_struck = intent.use_pressed().is_some() || intent.has(PlayerCommand::Interact);
    // The keys that walked the player to the water may still be down at the cast.
    let is_leaving =
        intent.walk != Vec2::ZERO && now >= player.since.after(content.tuning.actions.fade);
    if now == cast.bites_at {
        handler.report(Report::CueAt(Moment("Bite"), cast.float));
    }
    if !(is_struck || is_too_late || is_leaving || !has_rod) {
        return;
    }
    player.begin(Activity::Free, now);
    let caught = (is_struck && is_biting && !is_too_late)
        .then(|| draw_fish(cast.float, &mut handler))
        .flatten();
    if let Some(fish) = caught {
        if let Some(bait) = content.survival.bait.filter(|_| cast.is_baited) {
            handler.spend(bait);
        }
        handler.give(Stack::one(fish));
        handler.report(Report::FishCaught {
            fish,
            at: cast.float,
        });
    } else if is_struck || is_biting {
        handler.report(Report::FishEscaped { at: cast.float });
    }
}

fn cast(aim: Vec2, handler: &mut ItemHandler) -> Result<Cast, Refusal> {
    let around = &handler.around;
    let (float, _) = landing(handler.position.0, aim, around).ok_or(Refusal::NeedsWater)?;
    let rates = &around.content.tuning.fishing;
    let is_baited = around
        .content
        .survival
        .bait
        .is_some_and(|bait| handler.pack.count(bait) > 0);
    let (one, other) = (rates.waits.0.ticks(), rates.waits.1.ticks());
    let wait = handler
        .things
        .rng
        .random_range(one.min(other)..=one.max(other));
    let saved = if is_baited {
        (wait as f32 * rates.bait_saves.get()) as u64
    } else {
        0
    };
    let bites_at = around.clock.after_ticks((wait - saved).max(1));
    handler.report(Report::CueAt(Moment("Cast"), float));
    Ok(Cast {
        float,
        bites_at,
        is_baited,
    })
}

fn draw_fish(float: Vec2, handler: &mut ItemHandler) -> Option<ItemId> {
    let around = &handler.around;
    // The tide may have left the float since the cast.
    let water = water_at(float, around).unwrap_or(Water::Sea);
    let biting = Vec::from_iter(around.content.survival.fish.iter().filter(|(_, fish)| {
        fish.water == water
            && fish.lives_in(around.level().climate())
            && fish
                .when
                .iter()
                .all(|&occasion| around.forecast().is(occasion, *around.clock))
    }));
    let chosen = biting.choose_weighted(&mut **handler.things.rng, |(_, fish)| {
        u32::from(fish.chance.get())
    });
    chosen.ok().map(|&(id, _)| id)
}
