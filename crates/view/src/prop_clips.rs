//! Chooses the clip that shows a prop's state.

use std::borrow::Cow;

use archipelago_content::{Build, Prop, Refill, Seconds, Sheet, Usage};
use archipelago_sim::{
    Clock, Position, PropInstance, PropState, Surroundings, ThingId,
    creatures::Herds,
    world::{Built, Fires},
};
use bevy::{ecs::system::SystemParam, prelude::*};

/// The final fraction of its regrowth during which a felled prop is drawn as a sapling.
const SAPLING_SHARE: f32 = 0.4;
const STAGES: [&str; 3] = ["stage_0", "stage_1", "stage_2"];
const NORTH_AND_SOUTH: u8 = 0b0101;

#[derive(SystemParam)]
pub(crate) struct PropClips<'w, 's> {
    props: Query<
        'w,
        's,
        (
            &'static ThingId,
            &'static PropInstance,
            &'static PropState,
            &'static Position,
            Option<&'static Built>,
        ),
    >,
    fires: Fires<'w, 's>,
    herds: Herds<'w, 's>,
    around: Surroundings<'w>,
}

impl PropClips<'_, '_> {
    pub fn of(&self, entity: Entity) -> Cow<'static, str> {
        let Ok((id, instance, state, at, built)) = self.props.get(entity) else {
            return "idle".into();
        };
        let content = &self.around.content;
        let now = *self.around.clock;
        let prop = &content.props[instance.kind];
        let is_planted = matches!(id, ThingId::Spawned(_));
        let wanted = match (&prop.usage, prop.refills) {
            _ if state.is_damaged(prop) => "damaged",
            _ if state.is_felled(now) => {
                let left = prop
                    .felling
                    .as_ref()
                    .and_then(|felling| felling.regrows)
                    .map_or(1.0, |whole| share_left(state.felled_until, whole, now));
                let has_sapling = self.sheet(prop, instance).clip("sapling").is_some();
                if has_sapling && (is_planted || left < SAPLING_SHARE) {
                    "sapling"
                } else {
                    "stump"
                }
            }
            (Some(Usage::Gather { regrows, .. }), _)
                if state.is_picked(now) && prop.crop.is_some() && prop.felling.is_none() =>
            {
                let grown = 1.0 - share_left(state.picked_until, *regrows, now);
                STAGES[((grown * STAGES.len() as f32) as usize).min(STAGES.len() - 1)]
            }
            _ if state.is_picked(now) => "picked",
            (_, Some(Refill::Animals(species))) if self.herds.penned_with(at.0, species) == 0 => {
                "picked"
            }
            (Some(Usage::Fire), _) if self.fires.is_cold(entity) => "cold",
            (Some(Usage::Station), _) if !state.contents.holds_nothing() => {
                if now < state.ready_at {
                    "working"
                } else {
                    "ready"
                }
            }
            _ if let (Some(build), Some(built)) = (prop.build, built) => {
                return joined(
                    self.sheet(prop, instance),
                    build,
                    built.joins,
                    state.is_open,
                );
            }
            _ => return "idle".into(),
        };
        let clip = self.sheet(prop, instance).clip(wanted).map(|_| wanted);
        clip.unwrap_or(if state.is_picked(now) {
            "picked"
        } else {
            "idle"
        })
        .into()
    }

    fn sheet(&self, prop: &Prop, instance: &PropInstance) -> &Sheet {
        &self.around.content.sheets[prop.sheet(instance.kind)]
    }
}

/// The clip of a piece with these neighbours.
pub(crate) fn joined(sheet: &Sheet, build: Build, joins: u8, is_open: bool) -> Cow<'static, str> {
    let is_side_on = joins != 0 && joins & !NORTH_AND_SOUTH == 0;
    let wanted: Cow<str> = match (build.opens, is_open, is_side_on) {
        (false, ..) if build.joins.is_some() => format!("join_{joins}").into(),
        (false, ..) | (true, false, false) => "idle".into(),
        (true, false, true) => "idle_side".into(),
        (true, true, false) => "open".into(),
        (true, true, true) => "open_side".into(),
    };
    if sheet.clip(&wanted).is_some() {
        wanted
    } else {
        "idle".into()
    }
}

fn share_left(until: Clock, whole: Seconds, now: Clock) -> f32 {
    until.ticks_since(now) as f32 / whole.ticks() as f32
}
