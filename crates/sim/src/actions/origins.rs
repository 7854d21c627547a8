//! Where an item comes from, as far as the player can know.

use archipelago_content::{Fact, ItemId, LevelId, PropId, SpeciesId, ToolKindId, level::Class};

use super::{Act, ActionTable, Outcome};
use crate::base::Situation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Gathered(LevelId),
    Felled(ToolKindId, LevelId),
    Hunted(SpeciesId, LevelId),
    Crafted,
    Caught,
    Harvested(PropId),
    /// It lies about only on some occasion.
    Found,
    /// It is a gift, or is on an island that the player hasn't reached.
    Undiscovered,
}

impl Origin {
    /// Prefers this island to others, and gathering to felling and hunting.
    pub fn of(item: ItemId, table: &ActionTable, situation: Situation) -> Self {
        let mut origins = Vec::new();
        let stand_ins = situation.content.stand_ins(&item).iter();
        for (item, action) in stand_ins.flat_map(|&item| {
            table
                .causes(Outcome::Gained(item))
                .map(move |action| (item, action))
        }) {
            match action.act {
                Act::Craft(id) if situation.facts.contains(&Fact::Discovered(id)) => {
                    return Self::Crafted;
                }
                Act::Fish(_) => origins.push(((false, 3), Self::Caught)),
                Act::Find(_) => origins.push(((false, 3), Self::Found)),
                Act::Harvest(prop) => {
                    origins.push(((true, 3), Self::Harvested(prop)));
                    continue;
                }
                Act::Collect(..) | Act::UseUp(_) => {}
                _ => continue,
            }
            for site in action.objects() {
                let island = site.island;
                let is_here = island == situation.island;
                if !is_here && !situation.facts.contains(&Fact::Reached(island)) {
                    continue;
                }
                let object = site.get(situation.content);
                let tool = object
                    .prop()
                    .and_then(|kind| situation.content.props[kind].tool_for(item));
                let (effort, origin) = match (&object.class, tool) {
                    (Class::Spawner(spawner), _) => (2, Self::Hunted(spawner.creature, island)),
                    (_, Some(tool)) if !matches!(action.act, Act::Collect(_, None)) => {
                        (1, Self::Felled(tool, island))
                    }
                    _ => (0, Self::Gathered(island)),
                };
                origins.push(((!is_here, effort), origin));
            }
        }
        let best = origins.into_iter().min_by_key(|&(rank, _)| rank);
        best.map_or(Self::Undiscovered, |(_, origin)| origin)
    }
}
