//! Works out from the maps and the data alone whether the story can be finished. It does all that
//! can be done, over and over, until nothing new can. Fights and set pieces count as won, and any
//! hour as come.

mod foothold;
mod island;
mod reasons;

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{
    Condition, Content, ConversationId, Effect, Fact, ItemId, LevelId, Problem, Problems, Purpose,
    PuzzleId, Recipe, RecipeId, Severity, Stack, files::shown,
};
use archipelago_sim::{Facts, Game};
use bevy_math::prelude::*;
use bevy_utils::default;
use pathfinding::prelude::bfs;

use self::foothold::Foothold;

/// How many there are of what grows back.
const ENDLESS: u32 = u32::MAX;

/// Errors for a story that can't be finished, a puzzle with no solution and an island with no way
/// off, and a warning for a goal after the ending that can't be met.
pub fn prove(content: &Content) -> Problems {
    let mut proof = Proof::new(content);
    while proof.go_on() {}
    let unsolvable = proof
        .unsolvable
        .keys()
        .filter_map(|&id| content.puzzle(id))
        .map(|(island, puzzle)| {
            let level = &content.levels[island];
            Problem::error(
                shown(&level.file),
                format!(
                    "{}: the puzzle `{}` has no solution",
                    level.locate(puzzle.object),
                    puzzle.name
                ),
            )
        });
    let stuck = proof.facts.goal(content).map(|(id, goal)| {
        let has_ended = content
            .story
            .ending()
            .is_some_and(|ending| proof.facts.contains(&Fact::Met(ending)));
        let problem = Problem::error(
            "assets/data/story.ron",
            format!(
                "the goal `{id}` can't be met: {}",
                proof.why_not(&goal.until)
            ),
        );
        Problem {
            severity: if has_ended {
                Severity::Warning
            } else {
                Severity::Error
            },
            ..problem
        }
    });
    let first = content.first_level();
    let onward = |&from: &LevelId| {
        proof
            .nav_grid
            .iter()
            .filter(move |way| way.0 == from)
            .map(|way| way.1)
    };
    let dead_ends = proof
        .footholds
        .keys()
        .filter(|island| bfs(*island, onward, |&reached| reached == first).is_none());
    let dead_ends = dead_ends.map(|&island| {
        Problem::error(
            shown(&content.levels[island].file),
            format!("whoever comes here has no way back to {first}"),
        )
    });
    Problems(
        stuck
            .into_iter()
            .chain(unsolvable)
            .chain(dead_ends)
            .collect(),
    )
}

struct Proof<'a> {
    content: &'a Content,
    facts: Facts,
    /// How many of each item could be in the pack.
    stock: BTreeMap<ItemId, u32>,
    footholds: BTreeMap<LevelId, Foothold>,
    /// From each island to each that it leads to.
    nav_grid: BTreeSet<(LevelId, LevelId)>,
    has_fire: bool,
    has_water: bool,
    replied: BTreeSet<(ConversationId, usize)>,
    /// Each with the gates that were shut when it was tried.
    unsolvable: BTreeMap<PuzzleId, Vec<u32>>,
    /// For trying puzzles in.
    game: Option<Game>,
    has_news: bool,
}

impl<'a> Proof<'a> {
    fn new(content: &'a Content) -> Self {
        let lessons = content
            .story
            .lessons
            .iter()
            .map(|(id, _)| Fact::Learned(id));
        let sure = lessons
            .chain([Fact::SawDawn])
            .chain(content.story.opening.map(Fact::Saw));
        let mut proof = Self {
            content,
            facts: Vec::from_iter(sure).into(),
            stock: default(),
            footholds: default(),
            nav_grid: default(),
            has_fire: false,
            has_water: false,
            replied: default(),
            unsolvable: default(),
            game: None,
            has_news: false,
        };
        proof.land(
            content.first_level(),
            content.levels[content.first_level()].start,
        );
        proof
    }

    /// Whether there was anything new to do.
    fn go_on(&mut self) -> bool {
        let story = &self.content.story;
        while let Some((id, goal)) = self
            .facts
            .goal(self.content)
            .filter(|(_, goal)| self.can_be(&goal.until, true))
        {
            self.learn(Fact::Met(id));
            self.apply(&goal.effects);
        }
        for (id, event) in story.events.iter() {
            if self.can_be(&event.when, true) && self.learn(Fact::Happened(id)) {
                self.apply(&event.effects);
            }
        }
        for (id, recipe) in self.content.recipes.iter() {
            self.craft(id, recipe);
        }
        self.use_items();
        for island in Vec::from_iter(self.footholds.keys().copied()) {
            self.explore(island);
        }
        std::mem::take(&mut self.has_news)
    }

    /// What the player holds and where and when they are is theirs to choose. What has happened
    /// isn't.
    fn can_be(&self, condition: &Condition, wanted: bool) -> bool {
        match (condition, wanted) {
            (Condition::Always, _) => wanted,
            (Condition::Did(fact), _) => {
                self.facts.contains(fact) == wanted || (*fact == Fact::Died && wanted)
            }
            (Condition::Not(inner), _) => self.can_be(inner, !wanted),
            (Condition::All(parts), true) | (Condition::Any(parts), false) => {
                parts.iter().all(|part| self.can_be(part, wanted))
            }
            (Condition::All(parts) | Condition::Any(parts), _) => {
                parts.iter().any(|part| self.can_be(part, wanted))
            }
            (&Condition::Has(item, count), true) => self.count(item) >= count.into(),
            (&Condition::Holds(item), true) => self.count(item) > 0,
            (Condition::On(island), true) => self.footholds.contains_key(island),
            (Condition::Has(..) | Condition::Holds(_) | Condition::On(_) | Condition::Night, _) => {
                true
            }
        }
    }

    fn count(&self, item: ItemId) -> u32 {
        self.stock.get(&item).copied().unwrap_or(0)
    }

    /// Whether it is news.
    fn learn(&mut self, fact: Fact) -> bool {
        let is_news = self.facts.insert(fact);
        self.has_news |= is_news;
        is_news
    }

    fn gain(&mut self, item: ItemId, count: u32) {
        let before = self
            .stock
            .insert(item, self.count(item).saturating_add(count));
        self.has_news |= before != Some(self.count(item));
        self.learn(Fact::Found(item));
    }

    fn spend(&mut self, Stack { item, count }: Stack) {
        if self.count(item) != ENDLESS {
            self.stock
                .insert(item, self.count(item).saturating_sub(count.into()));
        }
    }

    fn land(&mut self, island: LevelId, at: Vec2) {
        let foothold = self
            .footholds
            .entry(island)
            .or_insert_with(|| Foothold::new(island, self.content));
        self.has_news |= foothold.land_at(at);
    }

    fn travel(&mut self, island: LevelId, at: Vec2) {
        self.land(island, at);
        self.learn(Fact::Reached(island));
    }

    fn apply(&mut self, effects: &[Effect]) {
        let content = self.content;
        for &effect in effects {
            match effect {
                Effect::Set(flag) => _ = self.learn(Fact::Flag(flag)),
                Effect::Give(stack) => self.gain(stack.item, stack.count.into()),
                Effect::Take(stack) => self.spend(stack),
                Effect::Reveal(recipe) => _ = self.learn(Fact::Discovered(recipe)),
                Effect::Tell(conversation) => self.hear(conversation),
                Effect::Play(cutscene) => _ = self.learn(Fact::Saw(cutscene)),
                Effect::RollCredits => _ = self.learn(Fact::SawCredits),
                Effect::Begin(id) => {
                    let Some(piece) = content.set_pieces.get(id) else {
                        continue;
                    };
                    self.learn(Fact::Won(id));
                    self.apply(piece.leads_to.map(Effect::Travel).as_slice());
                }
                Effect::Travel(name) => {
                    if let Some((island, object)) = content.find(name) {
                        self.travel(island, object.position);
                    }
                }
                Effect::Heart | Effect::GrowPack | Effect::SkipTo(_) => {}
            }
        }
    }

    fn hear(&mut self, id: ConversationId) {
        let conversation = &self.content.story.conversations[id];
        if self.learn(Fact::Heard(id)) {
            self.apply(&conversation.effects);
        }
        for (number, reply) in conversation.replies.iter().enumerate() {
            if self.can_be(&reply.when, true) && self.replied.insert((id, number)) {
                self.apply(&reply.effects);
                // A trade that can be made again and again is as good as a bush.
                let is_plentiful = |effect: &Effect| !matches!(effect, Effect::Take(stack) if self.count(stack.item) != ENDLESS);
                if conversation.repeats
                    && self.can_be(&reply.when, true)
                    && reply.effects.iter().all(is_plentiful)
                {
                    for item in gifts(&reply.effects) {
                        self.gain(item, ENDLESS);
                    }
                }
            }
        }
    }

    /// With what runs out, it makes a thing once.
    fn craft(&mut self, id: RecipeId, recipe: &Recipe) {
        if !recipe.reward
            && recipe
                .needs
                .iter()
                .any(|stack| self.facts.contains(&Fact::Found(stack.item)))
        {
            self.learn(Fact::Discovered(id));
        }
        let is_possible = self.facts.contains(&Fact::Discovered(id))
            && (self.has_fire || !recipe.at_fire)
            && recipe
                .needs
                .iter()
                .all(|stack| self.count(stack.item) >= stack.count.into());
        let is_endless = recipe
            .needs
            .iter()
            .all(|stack| self.count(stack.item) == ENDLESS);
        if is_possible && (self.learn(Fact::Made(recipe.makes.item)) || is_endless) {
            self.gain(
                recipe.makes.item,
                if is_endless {
                    ENDLESS
                } else {
                    recipe.makes.count.into()
                },
            );
        }
    }

    fn use_items(&mut self) {
        let content = self.content;
        for (item, count) in self
            .stock
            .clone()
            .into_iter()
            .filter(|&(_, count)| count > 0)
        {
            let item = &content.items[item];
            if let Some(full) = item
                .fills_to
                .filter(|&full| self.has_water && self.count(full) < count)
            {
                self.gain(full, count);
            }
            if let Some(Purpose::Place(prop)) = item.purpose {
                self.learn(Fact::Placed(prop));
                self.has_fire |= content.props[prop].is_fire();
            }
            if item.is_food() {
                self.learn(Fact::Ate);
            }
        }
    }
}

fn gifts(effects: &[Effect]) -> impl Iterator<Item = ItemId> {
    effects.iter().filter_map(|effect| {
        if let Effect::Give(stack) = effect {
            Some(stack.item)
        } else {
            None
        }
    })
}

/// The island that an effect takes the player to.
fn destination(effect: Effect, content: &Content) -> Option<LevelId> {
    let name = match effect {
        Effect::Travel(name) => name,
        Effect::Begin(piece) => content.set_pieces.get(piece)?.leads_to?,
        _ => return None,
    };
    Some(content.find(name)?.0)
}
