//! Finds the zones from which each action can be done.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use archipelago_content::{Condition, Content, Fact, LevelId};
use archipelago_sim::actions::{ActionTable, PlanAction, Site};
use bevy_derive::Deref;

use super::zones::{ZoneId, Zones};

#[derive(Deref)]
pub struct ZonedAction {
    #[deref]
    action: PlanAction,
    /// The action can be done at any one of these.
    pub sites: Rc<[ZonedSite]>,
}

/// A place where an action can be done, and the condition under which it is available.
pub struct ZonedSite {
    /// The island, and the zones on it. `None` means anywhere.
    pub ground: Option<(LevelId, BTreeSet<ZoneId>)>,
    pub when: Condition,
}

/// The table's actions, in the same order.
pub fn locate(
    table: &ActionTable,
    zones: &BTreeMap<LevelId, Zones>,
    content: &Content,
) -> Vec<ZonedAction> {
    let locate_one = |site: &Site| match *site {
        Site::Anywhere => ZonedSite {
            ground: None,
            when: Condition::Always,
        },
        Site::Object(at) => ZonedSite {
            ground: Some((at.island, zones[&at.island].at(at.get(content)))),
            when: at.get(content).when.clone(),
        },
        Site::FreshWater(island) => ZonedSite {
            ground: Some((island, zones[&island].beside_fresh_water())),
            when: Condition::Always,
        },
        Site::Shore(island) => ZonedSite {
            ground: Some((island, zones[&island].beside_the_sea())),
            when: Condition::Always,
        },
        Site::Plot(island, kind) => ZonedSite {
            ground: Some((island, zones[&island].suiting(kind))),
            when: Condition::Always,
        },
        Site::Placed(kind) => ZonedSite {
            ground: None,
            when: Condition::Did(Fact::Placed(kind)),
        },
    };

    // Many actions share their sites, as all cooking shares the fires.
    let mut located = BTreeMap::<Arc<[Site]>, Rc<[ZonedSite]>>::new();
    let mut actions = Vec::new();
    for action in &table.actions {
        let sites = located.entry(action.sites.clone()).or_insert_with(|| {
            let mut merged = Vec::new();
            for site in action.sites.iter() {
                merge(&mut merged, locate_one(site));
            }
            merged.into()
        });
        actions.push(ZonedAction {
            action: action.clone(),
            sites: sites.clone(),
        });
    }
    actions
}

/// Adds a site, merging it into the previous one if both are unconditional and on the same island.
/// An island has hundreds of trees.
fn merge(sites: &mut Vec<ZonedSite>, site: ZonedSite) {
    if let Some(last) = sites.last_mut()
        && let (Condition::Always, Condition::Always) = (&last.when, &site.when)
        && let (Some((island, zones)), Some((other, more))) = (&mut last.ground, &site.ground)
        && island == other
    {
        zones.extend(more);
    } else {
        sites.push(site);
    }
}
