//! What the island, the weather and the sea do to the player, less what meals, clothes and roofs keep out.

use archipelago_content::{Weather, level::Hazard};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

use crate::{
    base::{vitals::per_tick, *},
    world::{Fires, Surroundings},
};

/// Whether a hazard is at work at a place now, from the island or from the weather.
pub fn is_at_work(hazard: Hazard, point: Vec2, around: &Surroundings) -> bool {
    let is_present = around.level().hazard == Some(hazard)
        || around
            .weather()
            .is_some_and(|weather| weather.hazard == Some(hazard));
    let is_roofed = || around.camp.is_roofed(around.tile_at(point));
    is_present
        && around.mazes.at(point).is_none()
        && match hazard {
            Hazard::Heat => !around.is_night() && !is_roofed(),
            Hazard::Rain => !is_roofed(),
            Hazard::Cold => true,
        }
}

#[derive(SystemParam)]
pub(super) struct Exposure<'w, 's> {
    position: Single<'w, 's, &'static Position, With<Player>>,
    player: Single<'w, 's, &'static Player>,
    pack: Res<'w, Pack>,
    fires: Fires<'w, 's>,
    pub around: Surroundings<'w>,
}

impl Exposure<'_, '_> {
    /// How much of a hazard gets through to the player, from 0 to 1.
    pub fn felt(&self, hazard: Hazard, vitals: &Vitals) -> f32 {
        if is_at_work(hazard, self.position.0, &self.around) {
            self.let_through(hazard, vitals)
        } else {
            0.0
        }
    }

    /// The change in wetness in a tick.
    pub fn wetting(&self, vitals: &Vitals) -> f32 {
        let around = &self.around;
        let tuning = &around.content.tuning;
        let is_raining = around.weather().is_some_and(Weather::is_rainy);
        let rain = if is_raining {
            self.felt(Hazard::Rain, vitals)
        } else {
            0.0
        };
        if around.rules().chill.0 == 0.0 {
            -1.0
        } else if self.is_in_the_sea() {
            per_tick(tuning.exposure.sea_soaks_in)
        } else if !vitals.wetness.is_empty() && self.fires.warming().is_some() {
            -per_tick(tuning.vitals.warming_takes)
        } else if vitals.wetness.get() < rain {
            // So a garment that keeps out most of the rain keeps the player mostly dry for good.
            per_tick(tuning.exposure.rain_soaks_in).min(rain - vitals.wetness.get())
        } else {
            -per_tick(tuning.exposure.dries_in).min(vitals.wetness.get() - rain)
        }
    }

    /// The change in warmth in a tick.
    pub fn warming(&self, vitals: &Vitals) -> f32 {
        let rates = &self.around.content.tuning.vitals;
        let chill = self.chill(vitals);
        if chill > 0.0 && self.fires.warming().is_none() {
            -chill * per_tick(rates.warmth_lasts)
        } else {
            per_tick(rates.warming_takes)
        }
    }

    /// How fast warmth goes away from a fire, where 1 is a cold island by day with no coat.
    fn chill(&self, vitals: &Vitals) -> f32 {
        let around = &self.around;
        let rates = &around.content.tuning.exposure;
        let at = self.position.0;
        let severity = around.rules().chill.0;
        let is_cold = is_at_work(Hazard::Cold, at, around);
        let wind = around.weather().map_or(0.0, |weather| weather.wind.0);
        // Slight damp is not felt.
        let wet = (2.0 * vitals.wetness.get() - 1.0).max(0.0) * severity * (1.0 + wind);
        let night = if around.is_night() {
            1.0 + severity * rates.night_chill.0
        } else {
            1.0
        };
        let room = if around.camp.room(around.tile_at(at)).is_some() {
            1.0 - rates.room_keeps_out.get()
        } else {
            1.0
        };
        let sea = if is_cold && self.is_in_the_sea() {
            severity * rates.icy_sea_chill.0
        } else {
            0.0
        };
        (f32::from(is_cold) * around.rules().cold.0 + wet)
            * night
            * room
            * self.let_through(Hazard::Cold, vitals)
            + sea
    }

    fn is_in_the_sea(&self) -> bool {
        self.around.depth_at(self.position.0) > 0.0
            && !matches!(self.player.activity, Activity::Sailing(_))
    }

    fn let_through(&self, hazard: Hazard, vitals: &Vitals) -> f32 {
        let content = &self.around.content;
        if vitals.is_protected(hazard, *self.around.clock) {
            return 0.0;
        }
        let worn = self
            .pack
            .garment(content)
            .and_then(|(_, garment)| garment.keeps_out.get(&hazard).copied());
        let carried = self
            .pack
            .items(content)
            .map(|item| item.insulation)
            .filter(|_| hazard == Hazard::Cold);
        1.0 - carried
            .chain(worn)
            .map(|share| share.get())
            .fold(0.0, f32::max)
    }
}
