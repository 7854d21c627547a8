//! Random intents, from saves along the story.

use std::{
    collections::{BTreeMap, BTreeSet},
    f32::consts::TAU,
};

use archipelago::{
    bot::Bot,
    content::{Effect, Fact, Id, Item, Level, Purpose, Stack},
    geometry::shape::Convex,
    sim::{Command, creatures::Mood, fires::RestUntil, inventory::*, pack::HOTBAR_SLOTS, *},
};
use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Chance, seq::IndexedRandom};

use crate::harness::*;

/// Anything that a player could ask for, sensible or not.
pub fn monkey(chance: &mut Chance, walk: &mut Vec2) -> Intent {
    if chance.random_bool(0.03) {
        *walk = Vec2::from_angle(chance.random_range(0.0..TAU));
    }
    let (index, aim) = (chance.random_range(0..9), Vec2::from_angle(chance.random_range(0.0..TAU)) * 30.0);
    let recipes: Vec<_> = SHIPPED.recipes.iter().map(|(id, _)| id).collect();
    let command = match chance.random_range(0..200) {
        0..10 => Some(Command::Interact),
        10..20 => Some(Command::Use(aim)),
        20..24 => Some(Command::Select(index)),
        24..28 => Some(Command::Leave),
        28 => Some(Command::Dodge),
        29 => Some(Command::Consume(index)),
        30 => Some(Command::Transfer(Slot(Holder::Pack, index))),
        31 => Some(Command::Drop { from: Slot(Holder::Pack, index), count: 1 }),
        36..42 => Some(Command::Transfer(Slot(Holder::Pack, HOTBAR_SLOTS + index))),
        32 => Some(Command::Craft(*recipes.choose(chance).unwrap())),
        33 => Some(Command::Rest(RestUntil::Dawn)),
        34 => Some(Command::PackUp),
        35 => Some(Command::Continue),
        42 => Some(Command::Reset),
        43 => Some(Command::Reply(index)),
        44 => Some(if chance.random_bool(0.9) { Command::Hint } else { Command::SkipGoal }),
        45..50 => {
            let mut slot = || {
                Slot(
                    *[Holder::Pack, Holder::Pack, Holder::Chest].choose(chance).unwrap(),
                    chance.random_range(0..34),
                )
            };
            Some(Command::Move { from: slot(), to: slot(), count: index as u16 })
        }
        50 => Some(Command::Sort(Holder::Pack)),
        _ => None,
    };
    Intent {
        walk: *walk,
        using: (walk.x > 0.8).then_some(aim),
        diving: walk.y > 0.0,
        paused: chance.random_bool(0.02),
        commands: Vec::from_iter(command),
    }
}

/// Counts every item in the world, and holds each change to the cause that was reported.
#[derive(Default)]
struct Accountant {
    expected: BTreeMap<Id<Item>, i64>,
    grown: BTreeSet<(Id<Level>, u64)>,
    facts_seen: usize,
}

impl Accountant {
    fn opening(game: &Snapshot) -> Self {
        let mut accountant = Self { facts_seen: game.facts.history().len(), ..default() };
        accountant.expected = accountant.census(game);
        accountant
    }

    fn book(&mut self, sign: i64, stacks: impl IntoIterator<Item = Stack>) {
        stacks
            .into_iter()
            .for_each(|stack| *self.expected.entry(stack.item).or_default() += sign * i64::from(stack.count));
    }

    fn book_effects(&mut self, effects: &[Effect]) {
        self.book(
            -1,
            effects
                .iter()
                .filter_map(|effect| if let Effect::Take(stack) = *effect { Some(stack) } else { None }),
        );
    }

    fn hear(&mut self, reports: &[Report]) {
        let content = &*SHIPPED;
        let item_that =
            |is_it: &dyn Fn(&Item) -> bool| content.items.iter().find(|(_, item)| is_it(item)).unwrap().0;
        for (index, &report) in reports.iter().enumerate() {
            match report {
                Report::ItemReceived(stack) if reports.get(index + 1) == Some(&Report::BottlesFilled) => {
                    self.book(1, [stack]);
                    self.book(
                        -1,
                        [Stack { item: item_that(&|item| item.fills_to == Some(stack.item)), ..stack }],
                    );
                }
                Report::ItemReceived(stack) | Report::PropGathered { stack, .. } => self.book(1, [stack]),
                Report::ItemCrafted(made) => {
                    self.book(1, [made]);
                    self.book(
                        -1,
                        content.recipes.values().find(|recipe| recipe.makes == made).unwrap().needs.clone(),
                    );
                }
                Report::ItemConsumed(item) => {
                    self.book(-1, [Stack::one(item)]);
                    self.book(1, content.items[item].meal().unwrap().leaves.map(Stack::one));
                }
                Report::PropPlaced { kind, .. } => {
                    self.book(
                        -1,
                        [Stack::one(item_that(
                            &|item| matches!(item.purpose, Some(Purpose::Place(prop)) if prop == kind),
                        ))],
                    );
                }
                Report::PropFelled { kind, .. } => {
                    self.book(1, content.props[kind].felling.as_ref().unwrap().drops.clone())
                }
                Report::CreatureDied { kind, .. } => self.book(1, content.creatures[kind].drops.clone()),
                Report::Replied(talk, reply) => {
                    self.book_effects(&content.story.conversations[talk].replies[reply].effects)
                }
                _ => {}
            }
        }
    }

    fn census(&mut self, game: &Snapshot) -> BTreeMap<Id<Item>, i64> {
        let mut stacks = Vec::from_iter(game.pack.stacks());
        for (&name, island) in &game.islands {
            for (&id, (_, loose)) in &island.loose {
                stacks.push(loose.stack);
                if loose.source.is_some() && self.grown.insert((name, id)) {
                    self.book(1, [loose.stack]);
                }
            }
            stacks.extend(
                island
                    .props
                    .values()
                    .chain(island.placed.values().map(|(.., state)| state))
                    .flat_map(|state| state.contents.stacks()),
            );
            let dying = island.creatures.values().filter(|(_, creature)| creature.mood == Mood::Dying);
            stacks.extend(dying.flat_map(|(_, creature)| &SHIPPED.creatures[creature.kind].drops));
        }
        let mut counts: BTreeMap<_, _> = SHIPPED.items.iter().map(|(id, _)| (id, 0)).collect();
        stacks.into_iter().for_each(|stack| *counts.entry(stack.item).or_default() += i64::from(stack.count));
        counts
    }

    fn audit(&mut self, game: &Snapshot, reports: &[Report]) {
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

fn is_in_a_wall(player: Single<(&Player, &Position)>, around: Surroundings) -> bool {
    let body = Convex::circle(player.1.0, around.content.tuning.movement.radius.0 - 0.5);
    player.0.activity != Activity::Riding && !around.is_clear(&body, f32::MIN)
}

/// The game at every so many ticks of the bot's playthrough.
fn saves_along_the_story(every: usize) -> Vec<Snapshot> {
    let (mut play, mut bot, mut saves) = (Play::of(SHIPPED.clone()), Bot::default(), Vec::new());
    while !play.knows(Fact::Met("ending".into())) {
        saves.push(through_a_save(play.snapshot()));
        for _ in 0..every {
            let intent = bot.play(&mut play.game.world).unwrap();
            play.game.step(intent);
        }
    }
    saves
}

fn let_loose(start: Snapshot, intents: usize, seed: u64) -> Play {
    let mut play =
        Play { game: Game::new(SHIPPED.clone(), start), content: SHIPPED.clone(), reports: Vec::new() };
    let (mut chance, mut walk, mut ticks_in_a_wall) = (Chance::seed_from_u64(seed), Vec2::X, 0);
    let mut accountant = None;
    for _ in 0..intents {
        let reports = play.game.step(monkey(&mut chance, &mut walk));
        // What appears on top of the player is met by the rules in the next tick that they run.
        let is_running = *play.get::<Attention>() == Attention::World;
        ticks_in_a_wall = if play.game.world.run_system_cached(is_in_a_wall).unwrap() {
            ticks_in_a_wall + u32::from(is_running)
        } else {
            0
        };
        let game = play.snapshot();
        assert!(ticks_in_a_wall < 4, "seed {seed}: in a wall at {:?}, {:?}", game.place, game.player);
        // A set piece gives the pack back as it was.
        if game.run.is_none() {
            match &mut accountant {
                None => accountant = Some(Accountant::opening(&game)),
                Some(accountant) => accountant.audit(&game, &reports),
            }
        }
    }
    play
}

#[test]
fn a_monkey_breaks_nothing_and_loses_nothing() {
    for (start, seed) in saves_along_the_story(7000).into_iter().zip(1..) {
        let_loose(start, 2500, seed);
    }
}

#[test]
#[ignore = "takes minutes"]
fn after_a_million_random_intents_nothing_is_amiss_and_the_bot_can_still_win() {
    let saves = saves_along_the_story(1400);
    let each = 1_000_000usize.div_ceil(saves.len());
    for (start, seed) in saves.into_iter().zip(1..) {
        println!("from save {seed}");
        let_loose(start, each, seed).autoplay(Fact::Met("ending".into()));
    }
}
