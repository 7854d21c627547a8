//! No weapon, meal or garment is pointless, and no material has only one use.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::level::Hazard;
use archipelago_sim::actions::{Act, ActionTable, Site};

use super::*;

/// What it takes to get one of an item.
#[derive(Clone, Debug, Default)]
struct Effort {
    /// The position of the first island by which it can be had.
    island: usize,
    /// The raw things that go into it.
    ingredients: f32,
    stations: BTreeSet<&'static str>,
}

impl Effort {
    fn is_no_more_than(&self, other: &Self) -> bool {
        self.island <= other.island
            && self.ingredients <= other.ingredients + 1e-3
            && self.stations.is_subset(&other.stations)
    }

    fn rank(&self) -> (usize, usize, u32) {
        (
            self.island,
            self.stations.len(),
            (self.ingredients * 1000.0) as u32,
        )
    }
}

/// The least effort for each item that can be had again and again.
fn efforts() -> BTreeMap<ItemId, Effort> {
    let mut efforts = BTreeMap::<ItemId, Effort>::new();
    let offer = |efforts: &mut BTreeMap<ItemId, Effort>, item, effort: Effort| {
        if efforts
            .get(&item)
            .is_none_or(|best| effort.rank() < best.rank())
        {
            efforts.insert(item, effort);
        }
    };
    let raw = |island, station: Option<PropId>| Effort {
        island,
        ingredients: 1.0,
        stations: station.into_iter().map(Id::as_str).collect(),
    };
    for action in ActionTable::new(&SHIPPED).actions {
        for site in action.sites.iter() {
            let island = match *site {
                Site::Object(object) => object.island,
                Site::Shore(island) | Site::FreshWater(island) => island,
                _ => SHIPPED.first_level(),
            };
            if let Act::Collect(item, _) | Act::Fish(item) | Act::Find(item) = action.act {
                offer(
                    &mut efforts,
                    item,
                    raw(SHIPPED.levels.position(island).unwrap(), None),
                );
            }
        }
    }
    for (id, prop) in SHIPPED
        .props
        .iter()
        .filter(|(_, prop)| prop.build.is_some() && prop.crop.is_none())
    {
        if let Some(Usage::Gather { gives, .. }) = prop.usage {
            offer(&mut efforts, gives.item, raw(0, Some(id)));
        }
    }
    // The mimics' fang is the one material that doesn't come again.
    offer(&mut efforts, "fang".into(), raw(0, None));
    for _ in 0..6 {
        for recipe in SHIPPED.recipes.values() {
            let mut total = Some(Effort {
                stations: recipe
                    .at
                    .map(Id::as_str)
                    .or(recipe.at_fire.then_some("fire"))
                    .into_iter()
                    .collect(),
                ..Effort::default()
            });
            for need in &recipe.needs {
                let easiest = SHIPPED
                    .stand_ins(&need.item)
                    .iter()
                    .filter_map(|item| efforts.get(item))
                    .min_by_key(|effort| effort.rank());
                total = total.zip(easiest).map(|(total, part)| Effort {
                    island: total.island.max(part.island),
                    ingredients: total.ingredients
                        + part.ingredients * f32::from(need.count) / f32::from(recipe.makes.count),
                    stations: &total.stations | &part.stations,
                });
            }
            if let Some(total) = total {
                offer(&mut efforts, recipe.makes.item, total);
            }
        }
    }
    efforts
}

/// The pairs in which the first is as easy to get as the second, and beats it. More is better in every merit.
fn beaten(merits: impl Fn(&Item) -> Option<Vec<f32>>) -> Vec<(ItemId, ItemId)> {
    let efforts = efforts();
    let rivals = Vec::from_iter(
        SHIPPED
            .items
            .iter()
            .filter_map(|(id, item)| Some((id, merits(item)?, efforts.get(&id)?))),
    );
    assert!(rivals.len() >= 4);
    let mut pairs = Vec::new();
    for (winner, more, ease) in &rivals {
        for (loser, less, effort) in &rivals {
            if more != less
                && more.iter().zip(less).all(|(more, less)| more >= less)
                && ease.is_no_more_than(effort)
            {
                pairs.push((*winner, *loser));
            }
        }
    }
    pairs
}

const HAZARDS: [Hazard; 3] = [Hazard::Heat, Hazard::Rain, Hazard::Cold];

#[test]
fn no_meal_is_beaten_in_every_way_by_one_as_easy_to_get() {
    let merits = |item: &Item| {
        let meal = item.meal()?;
        let keeps = item
            .keeps
            .filter(|_| !item.is_for_story())
            .map_or(f32::MAX, |keeps| keeps.0);
        let mut merits = vec![
            meal.food.get(),
            meal.water.get(),
            meal.warmth.get(),
            meal.half_hearts.into(),
            keeps,
        ];
        merits.extend(HAZARDS.map(|hazard| f32::from(meal.wards == Some(hazard))));
        merits
            .extend([Boon::Quick, Boon::NightSight].map(|boon| f32::from(meal.boon == Some(boon))));
        Some(merits)
    };
    assert_eq!(beaten(merits), []);
}

#[test]
fn no_weapon_is_beaten_in_every_way_by_one_as_easy_to_get() {
    let merits = |item: &Item| {
        let weapon = item.weapon?;
        let mut merits = vec![
            weapon.damage.into(),
            weapon.reach.0,
            -weapon.swing.get(),
            -weapon.wind_up.get(),
            weapon.knockback.0,
            weapon.spin.is_some().into(),
            weapon.shot.is_none().into(),
        ];
        merits.extend(["axe", "pickaxe", "blade"].map(|kind| {
            item.tool()
                .filter(|tool| tool.kind == kind.into())
                .map_or(0.0, |tool| tool.power.into())
        }));
        Some(merits)
    };
    assert_eq!(beaten(merits), []);
}

#[test]
fn no_garment_is_beaten_in_every_way_by_one_as_easy_to_get() {
    let merits = |item: &Item| {
        let garment = item.worn.as_ref()?;
        let kept_out = HAZARDS.map(|hazard| {
            garment
                .keeps_out
                .get(&hazard)
                .map_or(0.0, |share| share.get())
        });
        Some(
            [
                &kept_out[..],
                &[garment.armour.into(), garment.pace.map_or(1.0, Share::get)],
            ]
            .concat(),
        )
    };
    assert_eq!(beaten(merits), []);
}

#[test]
fn every_plain_material_feeds_at_least_two_recipes() {
    let is_plain = |id, item: &Item| {
        item.purpose.is_none()
            && item.weapon.is_none()
            && item.light.is_none()
            && item.fills_to.is_none()
            && item.members.is_empty()
            && item.keeping == Keeping::Ordinary
            && Some(id) != SHIPPED.survival.bait
    };
    let uses = |id| {
        SHIPPED
            .recipes
            .values()
            .filter(|recipe| {
                recipe
                    .needs
                    .iter()
                    .any(|need| SHIPPED.stand_ins(&need.item).contains(&id))
            })
            .count()
    };
    let idle = Vec::from_iter(
        SHIPPED
            .items
            .iter()
            .filter(|&(id, item)| is_plain(id, item) && uses(id) < 2)
            .map(|(id, _)| id),
    );
    assert_eq!(idle, []);
}

#[test]
fn every_recipe_can_be_made_from_what_the_islands_give() {
    let efforts = efforts();
    let is_to_be_had = |item: &ItemId| {
        efforts.contains_key(item) || SHIPPED.items[*item].keeping == Keeping::Keepsake
    };
    for (id, recipe) in SHIPPED.recipes.iter() {
        for need in &recipe.needs {
            assert!(
                SHIPPED.stand_ins(&need.item).iter().any(is_to_be_had),
                "{id}: {}",
                need.item
            );
        }
    }
}
