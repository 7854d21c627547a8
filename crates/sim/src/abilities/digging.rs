//! Digging: each hole tells how near it is to what is buried.

use archipelago_content::{Ability, Fact, level::DigSite};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{AddTickSystems, Facts, Nearness, Report, TickPhase},
    world::{InteractTarget, Surroundings, Target, Verb, is_interacting},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Actions, dig.run_if(is_interacting));
}

/// The site in which a player at a point can dig. Of several, it is the one whose object is nearest.
pub fn site_at<'a>(point: Vec2, facts: &Facts, around: &'a Surroundings) -> Option<&'a DigSite> {
    let sites = around.level().dig_sites.iter();
    sites
        .filter(|site| site.area.contains(point) && !facts.contains(&Fact::Dug(site.id)))
        .min_by_key(|site| site.distance(point).to_bits())
        .filter(|_| facts.allow(&around.content.has_ability(Ability::Dig)))
}

fn dig(
    chosen: Res<InteractTarget>,
    facts: Res<Facts>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let Some(Target {
        at,
        verb: Verb::Dig(_),
        ..
    }) = **chosen
    else {
        return;
    };
    let Some(site) = site_at(at, &facts, &around) else {
        return;
    };
    let tuning = &around.content.tuning;
    let nearness = match site.distance(at) {
        apart if apart <= tuning.actions.reach.0 => Nearness::Found,
        apart if apart <= tuning.abilities.hot_within.0 => Nearness::Hot,
        apart if apart <= tuning.abilities.warm_within.0 => Nearness::Warm,
        _ => Nearness::Cold,
    };
    reports.write(Report::HoleDug { nearness, at });
    if nearness == Nearness::Found {
        reports.write(Report::DugUp(site.id));
    }
}
