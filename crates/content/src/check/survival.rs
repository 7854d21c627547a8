//! Validates `survival.ron`, and the fields of other entries that are about surviving and building.

use super::Checker;
use crate::*;

impl Checker<'_> {
    pub(super) fn survival(&mut self) {
        let content = self.content;
        let survival = &content.survival;
        self.each("items", &content.items, Self::supply);
        self.each("recipes", &content.recipes, Self::workplace);
        self.each("props", &content.props, Self::piece);
        self.each("survival", &survival.weather, |check, _, weather| {
            check.clip("hud", &weather.icon);
            check.emitters(&weather.air);
            check.emitters(&weather.omens);
            check.sounds(weather.sound);
        });
        self.each("survival", &survival.fish, |check, id, fish| {
            check.items([id]);
            for &occasion in &fish.when {
                check.occasion(occasion);
            }
        });
        self.each("survival", &survival.finds, |check, id, find| {
            check.items([id]);
            check.occasion(find.when);
        });
        self.enter("survival", "compost");
        self.items(survival.compost);
        self.enter("survival", "bait");
        self.items(survival.bait);
        self.enter("survival", "difficulties");
        for rules in survival.difficulties.values() {
            self.ensure(
                rules.wild_food.is_none_or(|times| times.0 >= 0.1),
                "`wild_food` must be at least 0.1",
            );
            self.ensure(
                [rules.appetite, rules.freezing]
                    .iter()
                    .all(|times| (0.1..=10.0).contains(&times.0)),
                "`appetite` and `freezing` must be from 0.1 to 10",
            );
        }
    }

    fn occasion(&mut self, occasion: Occasion) {
        if let Occasion::During(id) | Occasion::After(id) = occasion {
            self.ids(&self.content.survival.weather, "weather", [id]);
        }
    }

    fn supply(&mut self, _: ItemId, item: &Item) {
        self.items(item.counts_as.iter().copied().chain(item.spoils_to));
        self.ensure(
            item.keeps.is_none_or(|keeps| keeps.0 >= 0.01),
            "`keeps` must be at least 0.01",
        );
        if let Some(garment) = &item.worn {
            self.ids(&self.content.sheets, "sprite sheet", [garment.sheet]);
            self.ensure(
                item.keeping == Keeping::Keepsake,
                "what is worn must be a `Keepsake`",
            );
            self.ensure(
                garment.pace.is_none_or(|pace| pace.get() >= 0.25),
                "`pace` must be at least 0.25",
            );
        }
    }

    fn workplace(&mut self, _: RecipeId, recipe: &Recipe) {
        let content = self.content;
        if let Some(prop) = recipe
            .at
            .and_then(|at| self.expect(content.props.require(at, "prop")))
        {
            self.ensure(
                matches!(prop.usage, Some(Usage::Station)),
                "the usage of the prop that `at` names must be `Station`",
            );
            self.ensure(
                prop.packs_to.is_some(),
                "a station needs `packs_to`, since it takes that item's name",
            );
            self.ensure(
                !recipe.at_fire,
                "a recipe has `at` or `at_fire`, and not both",
            );
        }
        self.ensure(
            recipe.takes.is_none() || recipe.at.is_some(),
            "only a recipe with `at` can have `takes`",
        );
        let is_a_kind = |item| {
            content
                .items
                .values()
                .any(|other| other.counts_as.contains(&item))
        };
        let kinds = Vec::from_iter(
            recipe
                .needs
                .iter()
                .map(|need| need.item)
                .filter(|&item| is_a_kind(item)),
        );
        self.ensure(kinds.len() <= 1, "a recipe can ask for only one kind");
        let is_a_member = |need: &Stack| {
            content
                .items
                .get(need.item)
                .is_some_and(|item| item.counts_as.iter().any(|kind| kinds.contains(kind)))
        };
        self.ensure(
            !recipe.needs.iter().any(is_a_member),
            "a recipe can't ask for both a kind and one of its members",
        );
        self.ensure(!is_a_kind(recipe.makes.item), "a recipe can't make a kind");
    }

    fn piece(&mut self, id: PropId, prop: &Prop) {
        if let Some(build) = prop.build {
            self.ensure(
                !prop.is_gate(),
                "a piece that can be felled needs `regrows`",
            );
            self.ensure(
                prop.packs_to.is_some(),
                "a piece needs `packs_to`, for when it is taken down",
            );
            self.ensure(
                build.surface.is_none() || build.layer == BuildLayer::Floor,
                "only a piece of the layer `Floor` has a `surface`",
            );
            self.ensure(
                build.encloses.is_none() || build.layer == BuildLayer::Standing,
                "only a piece of the layer `Standing` encloses",
            );
        }
        if let Some(crop) = &prop.crop {
            self.items(crop.seed);
            self.ids(
                &self.content.grounds,
                "ground",
                crop.grounds.iter().copied(),
            );
        }
        let is_gathered = matches!(prop.usage, Some(Usage::Gather { .. }));
        match prop.refills {
            Some(Refill::Rain(_)) => {
                self.ensure(
                    matches!(prop.usage, Some(Usage::Drink)),
                    "what rain refills must have the usage `Drink`",
                );
                self.clip(prop.sheet(id).as_str(), "picked");
            }
            Some(Refill::Flood) => self.ensure(
                is_gathered,
                "what the flood refills must have the usage `Gather`",
            ),
            Some(Refill::Animals(species)) => {
                self.ids(&self.content.creatures, "creature", [species]);
                self.ensure(
                    is_gathered,
                    "what animals refill must have the usage `Gather`",
                );
            }
            None => {}
        }
    }
}
