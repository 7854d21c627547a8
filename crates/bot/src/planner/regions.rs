//! Regions: the places that the player can go to and return from with nothing else changing.

use std::collections::BTreeSet;

use archipelago_content::LevelId;
use archipelago_sim::{Place, actions::ObjectRef};
use pathfinding::prelude::bfs_reach;

use super::{
    Planner, WORK_OF_A_SEARCH,
    sites::{ZonedAction, ZonedSite},
    state::State,
    zones::ZoneId,
};

/// The part of an island that can be walked to from a landing.
pub struct Region {
    pub place: Place,
    /// The zone that contains the landing comes first.
    pub zones: Vec<ZoneId>,
    sorted: BTreeSet<ZoneId>,
}

impl Region {
    pub fn touches(&self, zones: &BTreeSet<ZoneId>) -> bool {
        !self.sorted.is_disjoint(zones)
    }

    pub fn includes(&self, site: &ZonedSite) -> bool {
        let is_here =
            |(island, zones): &(_, _)| *island == self.place.island && self.touches(zones);
        site.ground.as_ref().is_none_or(is_here)
    }

    pub fn has_a_site(&self, action: &ZonedAction, state: &State) -> bool {
        let mut sites = action.sites.iter();
        sites.any(|site| self.includes(site) && state.facts.allow(&site.when))
    }

    /// Identifies the region, whichever landing it was found from.
    pub fn id(&self) -> (LevelId, Option<ZoneId>) {
        (self.place.island, self.sorted.first().copied())
    }
}

impl<'a> Planner<'a> {
    pub(super) fn region(&self, place: Place, state: &State) -> Region {
        self.region_with(place, |gate| state.is_shut(gate))
    }

    pub(super) fn region_with(&self, place: Place, is_shut: impl Fn(ObjectRef) -> bool) -> Region {
        let island = place.island;
        let is_shut = |id| is_shut(ObjectRef { island, id });
        let zones = self.zones.get(&island);
        let zones = zones.map_or(Vec::new(), |zones| zones.reached_from(place.at, is_shut));
        self.budget.spend(zones.len());
        Region {
            place,
            sorted: zones.iter().copied().collect(),
            zones,
        }
    }

    /// The regions that the player can visit and return from without spending an item or adding a
    /// fact. Their own region comes first.
    pub(super) fn regions(&self, state: &State<'a>) -> Vec<Region> {
        self.regions_by(&self.table.journeys, state)
    }

    /// Like `regions`, with only the actions of these indices to travel by.
    pub(super) fn regions_by(&self, journeys: &[usize], state: &State<'a>) -> Vec<Region> {
        let mut regions = vec![self.region(state.place, state)];
        let mut landings = vec![(state.place, 0)];
        let mut ways = Vec::new();
        let mut from = 0;
        while from < regions.len() {
            for &action in journeys {
                for way in self.moves(&self.actions[action], state, &regions[from]) {
                    let is_free =
                        way.after.new_facts_since(state).is_empty() && way.step.spent.is_empty();
                    if !is_free || way.after.place == regions[from].place {
                        continue;
                    }
                    let place = way.after.place;
                    let known = landings.iter().find(|(landing, _)| *landing == place);
                    let to = known.map(|&(_, to)| to).unwrap_or_else(|| {
                        let region = self.region(place, state);
                        let found = regions.iter().position(|known| known.id() == region.id());
                        let to = found.unwrap_or(regions.len());
                        regions.extend(found.is_none().then_some(region));
                        landings.push((place, to));
                        to
                    });
                    ways.push((from, to));
                }
            }
            from += 1;
        }
        let leading_to = |&to: &usize| ways.iter().filter(move |way| way.1 == to).map(|way| way.0);
        let has_way_back = BTreeSet::from_iter(bfs_reach(0, leading_to));
        let numbered = regions.into_iter().enumerate();
        numbered
            .filter(|(index, _)| has_way_back.contains(index))
            .map(|(_, region)| region)
            .collect()
    }

    /// The island where the player is stuck, if they can't get back to the first for free and can't pay to
    /// leave either. An island is named before a room on it.
    pub fn stranded_on(&self, state: &State<'a>) -> Option<LevelId> {
        self.budget.refill(WORK_OF_A_SEARCH);
        let regions = self.regions(state);
        let is_open = |island| regions.iter().any(|region| region.place.island == island);
        let can_leave = |region| {
            let mut ways = self
                .table
                .journeys
                .iter()
                .flat_map(|&index| self.moves(&self.actions[index], state, region));
            ways.any(|way| !is_open(way.after.place.island))
        };
        if is_open(self.content.first_level()) || regions.iter().any(can_leave) {
            return None;
        }
        let islands = regions.iter().map(|region| region.place.island);
        islands.min_by_key(|&island| self.content.levels[island].is_indoors())
    }

    pub(super) fn is_within(&self, regions: &[Region], place: Place, state: &State) -> bool {
        regions.iter().any(|region| region.place == place) || {
            let id = self.region(place, state).id();
            regions.iter().any(|region| region.id() == id)
        }
    }
}
