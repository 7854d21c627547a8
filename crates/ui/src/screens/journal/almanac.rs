//! The almanac: the fish, crops, finds, dishes and creatures that the player has met, and where and when.

use archipelago_content::{Climate, Content, Fact, Item, ItemId, Occasion, Usage, fill};
use archipelago_sim::{Clock, Facts, creatures::Sightings};

use super::entries::{EntryIcon, JournalEntry, Tab};

pub(super) fn entries(
    facts: &Facts,
    sightings: &Sightings,
    content: &Content,
) -> Vec<JournalEntry> {
    let entry = |icon, title: &str, lines| JournalEntry {
        tab: Tab::Almanac,
        icon,
        title: title.into(),
        lines,
        moons: Vec::new(),
    };
    let almanac = Almanac { facts, content };
    let text = &content.text;
    let mut entries = Vec::new();
    for describe in [Almanac::fish, Almanac::crop, Almanac::find, Almanac::dish] {
        for (id, item) in content
            .items
            .iter()
            .filter(|&(id, _)| facts.contains(&Fact::Found(id)))
        {
            if let Some(lines) = describe(&almanac, id, item) {
                entries.push(entry(
                    EntryIcon::Item(id),
                    &item.name,
                    [vec![item.about.to_string()], lines].concat(),
                ));
            }
        }
    }
    for (id, species) in content.creatures.iter() {
        let Some(seen) = sightings.get(&id) else {
            continue;
        };
        let islands = seen
            .islands
            .iter()
            .filter_map(|&island| Some(&*content.levels.get(island)?.name));
        let hours = [
            (seen.by_day, &*text.by_day),
            (seen.by_night, &text.by_night),
        ];
        let mut lines = vec![
            fill(&text.seen_on, &[&text.list(islands)]),
            text.list(
                hours
                    .into_iter()
                    .filter(|&(is_so, _)| is_so)
                    .map(|(_, words)| words),
            ),
        ];
        let mut drops = Vec::from_iter(
            species
                .drops
                .iter()
                .map(|stack| &*content.items[stack.item].name),
        );
        drops.dedup();
        if facts.contains(&Fact::Defeated(id)) && !drops.is_empty() {
            lines.push(fill(&text.leaves, &[&text.list(drops)]));
        }
        entries.push(entry(EntryIcon::Hud("heart_full"), &species.name, lines));
    }
    entries
}

/// Each method gives an item's lines, or `None` if it isn't of that sort.
struct Almanac<'a> {
    facts: &'a Facts,
    content: &'a Content,
}

impl Almanac<'_> {
    fn fish(&self, id: ItemId, _: &Item) -> Option<Vec<String>> {
        let text = &self.content.text;
        let fish = self.content.survival.fish.get(id)?;
        let mut lines = vec![text.waters[fish.water as usize].to_string()];
        lines.extend(fish.when.iter().map(|&occasion| self.occasion(occasion)));
        lines.extend(
            self.islands_of(&fish.climates)
                .map(|islands| fill(&text.only_on, &[&islands])),
        );
        Some(lines)
    }

    fn crop(&self, id: ItemId, _: &Item) -> Option<Vec<String>> {
        let content = self.content;
        let (crop, regrows) = content.props.values().find_map(|prop| match prop.usage {
            Some(Usage::Gather { gives, regrows }) if gives.item == id => {
                Some((prop.crop.as_ref()?, regrows))
            }
            _ => None,
        })?;
        let hours = Clock(0).hours_until(Clock(regrows.ticks()), &content.tuning.day);
        let mut lines = vec![fill(&content.text.grows_in, &[&hours])];
        lines.extend(
            self.islands_of(&crop.climates)
                .map(|islands| fill(&content.text.grows_best_on, &[&islands])),
        );
        Some(lines)
    }

    fn find(&self, id: ItemId, _: &Item) -> Option<Vec<String>> {
        Some(vec![
            self.occasion(self.content.survival.finds.get(id)?.when),
        ])
    }

    fn dish(&self, id: ItemId, item: &Item) -> Option<Vec<String>> {
        let content = self.content;
        let (_, recipe) = self
            .facts
            .recipes(content)
            .find(|(_, recipe)| recipe.makes.item == id && item.meal().is_some())?;
        let ingredients = content.text.list(
            recipe
                .needs
                .iter()
                .map(|need| &*content.items[need.item].name),
        );
        let mut lines = vec![fill(&content.text.made_from, &[&ingredients])];
        lines.extend(recipe.at_fire.then(|| content.text.needs_fire.to_string()));
        lines.extend(recipe.at.map(|station| {
            fill(
                &content.text.needs_station,
                &[&content.name_of_prop(station)],
            )
        }));
        Some(lines)
    }

    fn occasion(&self, occasion: Occasion) -> String {
        let text = &self.content.text;
        let weather = &self.content.survival.weather;
        match occasion {
            Occasion::Day => text.by_day.to_string(),
            Occasion::Night => text.by_night.to_string(),
            Occasion::HighTide => text.at_high_tide.to_string(),
            Occasion::LowTide => text.at_low_tide.to_string(),
            Occasion::During(id) => fill(&text.during_weather, &[&weather[id].name]),
            Occasion::After(id) => fill(&text.after_weather, &[&weather[id].name]),
        }
    }

    /// The islands of these climates that the player has been to, if there are any.
    fn islands_of(&self, climates: &[Climate]) -> Option<String> {
        let content = self.content;
        let is_known = |id| id == content.first_level() || self.facts.contains(&Fact::Reached(id));
        let islands = content.islands().filter(|&(id, level)| {
            is_known(id) && !level.is_indoors() && climates.contains(&level.climate())
        });
        Some(content.text.list(islands.map(|(_, level)| &*level.name)))
            .filter(|names| !names.is_empty())
    }
}
