//! The actions of fishing, looking for finds, and harvesting what the player has set down.

use std::{collections::BTreeMap, sync::Arc};

use archipelago_content::{
    Barrier, BuildGround, Condition, Content, Fact, FloorSurface, ItemId, Prop, PropId, Purpose,
    Refill, SpeciesId, Stack, Usage, Water,
};

use super::acts::{Act, PlanAction, Site};

/// The fences round three tiles by three, which is room for a coop, an animal and the player.
const FENCES_OF_A_PEN: u16 = 16;

/// What gathering a prop gives.
pub(super) fn yield_of(prop: &Prop) -> impl Iterator<Item = ItemId> {
    let gives = match prop.usage {
        Some(Usage::Gather { gives, .. }) => Some(gives.item),
        _ => None,
    };
    gives
        .into_iter()
        .chain(prop.crop.as_ref().and_then(|crop| crop.seed))
}

/// The pieces that any crop grows on.
pub fn planters(content: &Content) -> impl Iterator<Item = PropId> {
    let is_soil = |prop: &Prop| {
        prop.build
            .is_some_and(|build| build.surface == Some(FloorSurface::Soil))
    };
    content
        .props
        .iter()
        .filter(move |(_, prop)| is_soil(prop))
        .map(|(id, _)| id)
}

/// Where a prop can be set down. Any island has dry ground, so only tidal pieces and crops are particular.
pub(super) fn plots_for(id: PropId, content: &Content) -> Arc<[Site]> {
    let prop = &content.props[id];
    let plots = content.islands().map(|(island, _)| Site::Plot(island, id));
    match (&prop.crop, prop.build.unwrap_or_default().ground) {
        (_, BuildGround::Tidal) => plots.collect(),
        (Some(_), _) => plots.chain(planters(content).map(Site::Placed)).collect(),
        (None, BuildGround::Dry) => Arc::new([Site::Anywhere]),
    }
}

/// The pieces that a pen can be made of, each with the item that places it.
pub fn fences(content: &Content) -> impl Iterator<Item = (PropId, ItemId)> {
    let is_a_fence = |prop: &Prop| {
        prop.build
            .is_some_and(|build| build.encloses == Some(Barrier::Fence) && !build.opens)
    };
    let fences = content
        .props
        .iter()
        .filter(move |(_, prop)| is_a_fence(prop));
    fences.filter_map(|(id, _)| Some((id, content.placer_of(id)?)))
}

/// What it takes to pen an animal with a prop: that prop, its feed, and fences.
fn can_pen(species: SpeciesId, prop: PropId, content: &Content) -> Condition {
    let feed = content.creatures[species]
        .follows
        .map(|feed| Condition::Has(feed, 1));
    let fences = fences(content).map(|(_, fence)| Condition::Has(fence, FENCES_OF_A_PEN));
    Condition::All(vec![
        Condition::Did(Fact::Placed(prop)),
        Condition::Any(Vec::from_iter(feed)),
        Condition::Any(fences.collect()),
    ])
}

pub(super) fn provisioning_actions(
    content: &Content,
    spawners: &BTreeMap<SpeciesId, Vec<Site>>,
) -> Vec<PlanAction> {
    let survival = &content.survival;
    let mut actions = Vec::new();
    let rods = content
        .items
        .iter()
        .filter(|(_, item)| matches!(item.purpose, Some(Purpose::Fish)));
    let has_rod = Condition::Any(rods.map(|(rod, _)| Condition::Has(rod, 1)).collect());
    let outdoors = || content.islands().filter(|(_, level)| !level.is_indoors());
    for (id, fish) in survival.fish.iter() {
        let islands = outdoors().filter(|(_, level)| {
            fish.lives_in(level.climate())
                && fish
                    .when
                    .iter()
                    .all(|&occasion| survival.can_occur(occasion, level.climate()))
        });
        let sites = islands.map(|(island, _)| match fish.water {
            Water::Sea => Site::Shore(island),
            Water::Fresh => Site::FreshWater(island),
        });
        let catch = PlanAction::at(sites.collect(), Act::Fish(id)).trading(&[], [Stack::one(id)]);
        actions.push(catch.requiring(has_rod.clone()).learning([Fact::Caught]));
    }
    for (id, find) in survival.finds.iter().filter(|(_, find)| find.count > 0) {
        if outdoors().any(|(_, level)| survival.can_occur(find.when, level.climate())) {
            actions.push(PlanAction::anywhere(Act::Find(id)).trading(&[], [Stack::one(id)]));
        }
    }
    for (id, prop) in content
        .props
        .iter()
        .filter(|&(id, prop)| yield_of(prop).next().is_some() && content.placer_of(id).is_some())
    {
        let harvest = match prop.refills {
            Some(Refill::Animals(species)) => {
                let sites = spawners.get(&species).map_or(&[][..], Vec::as_slice);
                PlanAction::at(sites.into(), Act::Harvest(id))
                    .requiring(can_pen(species, id, content))
            }
            _ => PlanAction::at(Arc::new([Site::Placed(id)]), Act::Harvest(id)),
        };
        actions.push(harvest.trading(&[], yield_of(prop).map(Stack::one)));
    }
    actions
}
