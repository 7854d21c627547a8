//! Counts every item in the world, and holds each change to the cause that was reported.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{Effect, Fact, Item, ItemId, LevelId, Purpose, Stack};
use archipelago_harness::*;
use archipelago_sim::{Report, Snapshot, creatures::CreatureState};
use bevy_utils::default;

#[derive(Default)]
pub struct Accountant {
    expected: BTreeMap<ItemId, i64>,
    grown: BTreeSet<(LevelId, u64)>,
    facts_seen: usize,
}

impl Accountant {
    pub fn opening(game: &Snapshot) -> Self {
        let mut accountant = Self {
            facts_seen: game.facts.history().len(),
            ..default()
        };
        accountant.expected = accountant.census(game);
        accountant
    }

    fn book(&mut self, sign: i64, stacks: impl IntoIterator<Item = Stack>) {
        for stack in stacks {
            *self.expected.entry(stack.item).or_default() += sign * i64::from(stack.count);
        }
    }

    fn book_effects(&mut self, effects: &[Effect]) {
        self.book(
            -1,
            effects.iter().filter_map(|effect| {
                if let Effect::Take(stack) = *effect {
                    Some(stack)
                } else {
                    None
                }
            }),
        );
    }

    /// A recipe's ingredients are reported as spent, so they are checked against the recipes here.
    fn assert_paid_for(made: Stack, reports: &[Report]) {
        let spent = |need: &Stack| {
            let stacks = reports.iter().filter_map(|report| {
                if let Report::ItemSpent(stack) = report {
                    Some(stack)
                } else {
                    None
                }
            });
            stacks
                .filter(|stack| SHIPPED.stand_ins(&need.item).contains(&stack.item))
                .map(|stack| stack.count)
                .sum::<u16>()
        };
        let mut recipes = SHIPPED
            .recipes
            .values()
            .filter(|recipe| recipe.makes == made);
        assert!(
            recipes.any(|recipe| recipe.needs.iter().all(|need| spent(need) >= need.count)),
            "{reports:?}"
        );
    }

    pub fn hear(&mut self, reports: &[Report]) {
        let content = &*SHIPPED;
        let item_that = |is_it: &dyn Fn(&Item) -> bool| {
            content
                .items
                .iter()
                .find(|(_, item)| is_it(item))
                .unwrap()
                .0
        };
        for (index, &report) in reports.iter().enumerate() {
            if let Report::ItemCrafted(made) | Report::WorkStarted(made) = report {
                Self::assert_paid_for(made, reports);
            }
            match report {
                Report::ItemReceived(stack)
                    if reports.get(index + 1) == Some(&Report::BottlesFilled) =>
                {
                    self.book(1, [stack]);
                    self.book(
                        -1,
                        [Stack {
                            item: item_that(&|item| item.fills_to == Some(stack.item)),
                            ..stack
                        }],
                    );
                }
                Report::ItemReceived(stack) | Report::PropGathered { stack, .. } => {
                    self.book(1, [stack])
                }
                Report::ItemCrafted(made)
                | Report::WorkStarted(made)
                | Report::FindsAppeared(made) => self.book(1, [made]),
                Report::ItemSpent(stack) => self.book(-1, [stack]),
                Report::FishCaught { fish, .. } => self.book(1, [Stack::one(fish)]),
                Report::FoodSpoiled { stack, into, .. } => {
                    self.book(-1, [stack]);
                    self.book(1, into.map(|item| Stack::new(item, stack.count)));
                }
                Report::ItemConsumed(item) => {
                    self.book(-1, [Stack::one(item)]);
                    self.book(
                        1,
                        content.items[item].meal().unwrap().leaves.map(Stack::one),
                    );
                }
                Report::PropPlaced { kind, .. } => {
                    self.book(
                        -1,
                        [Stack::one(item_that(
                            &|item| matches!(item.purpose, Some(Purpose::Place(prop)) if prop == kind),
                        ))],
                    );
                }
                Report::PropFelled { kind, .. } => self.book(
                    1,
                    content.props[kind].felling.as_ref().unwrap().drops.clone(),
                ),
                Report::CreatureDied { kind, .. } => {
                    self.book(1, content.creatures[kind].drops.clone())
                }
                Report::Replied(talk, reply) => {
                    self.book_effects(&content.story.conversations[talk].replies[reply].effects)
                }
                _ => {}
            }
        }
    }

    fn census(&mut self, game: &Snapshot) -> BTreeMap<ItemId, i64> {
        let mut stacks = Vec::from_iter(game.pack.stacks());
        for (&name, island) in &game.islands {
            for (&id, (_, ground_item)) in &island.ground_items {
                stacks.push(ground_item.stack);
                if ground_item.source.is_some() && self.grown.insert((name, id)) {
                    self.book(1, [ground_item.stack]);
                }
            }
            stacks.extend(
                island
                    .props
                    .values()
                    .chain(island.placed.values().map(|(.., state)| state))
                    .flat_map(|state| state.contents.stacks()),
            );
            let dying = island
                .creatures
                .values()
                .filter(|(_, creature)| creature.state == CreatureState::Dying);
            stacks.extend(dying.flat_map(|(_, creature)| &SHIPPED.creatures[creature.kind].drops));
        }
        let mut counts: BTreeMap<_, _> = SHIPPED.items.iter().map(|(id, _)| (id, 0)).collect();
        for stack in stacks {
            *counts.entry(stack.item).or_default() += i64::from(stack.count);
        }
        counts
    }

    pub fn audit(&mut self, game: &Snapshot, reports: &[Report]) {
        self.hear(reports);
        for fact in &game.facts.history()[self.facts_seen..] {
            match *fact {
                Fact::Heard(id) => self.book_effects(&SHIPPED.story.conversations[id].effects),
                Fact::Happened(id) => self.book_effects(&SHIPPED.story.events[id].effects),
                _ => {}
            }
        }
        self.facts_seen = game.facts.history().len();
        for (item, count) in self.census(game) {
            assert_eq!(count, self.expected[&item], "`{item}`, after {reports:?}");
        }
    }
}
