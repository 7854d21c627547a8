//! Does all that can be done on one island.

use archipelago_content::{
    ConversationId, Fact, Id, LevelId, Prop, Puzzle, Stack, Usage,
    level::{Class, Object, Role, Rule},
};
use archipelago_sim::{Clock, Game, Place, PropState, Snapshot, puzzles::is_open};
use bevy_ecs::prelude::*;
use bevy_utils::default;

use super::{ENDLESS, Proof, destination};
use crate::{planner::Planner, senses::Senses};

impl Proof<'_> {
    pub(super) fn explore(&mut self, island: LevelId) {
        let level = &self.content.levels[island];
        let foothold = self
            .footholds
            .get_mut(&island)
            .expect("it has been landed on");
        foothold.survey(&self.facts);
        let foothold = &self.footholds[&island];
        let is_there = |object: &&Object| {
            self.facts.allow(&object.when) && !foothold.spent.contains(&object.id)
        };
        let is_of_use = |object: &&Object| match object.class {
            Class::Prop { kind, says, .. } => {
                says.is_some()
                    || self.content.props[kind].usage.is_some()
                    || self.content.props[kind].felling.is_some()
            }
            _ => true,
        };
        let found: Vec<_> = level
            .objects
            .iter()
            .filter(is_there)
            .filter(is_of_use)
            .filter(|object| foothold.gets_to(object))
            .collect();
        if !self.has_water && foothold.has_fresh_water() {
            self.drink();
        }
        for object in found {
            self.visit(island, object);
        }
    }

    fn visit(&mut self, island: LevelId, object: &Object) {
        let content = self.content;
        match &object.class {
            &Class::Scatter {
                item, count: 1.., ..
            } => self.gain(item, ENDLESS),
            Class::Spawner(spawner) if spawner.phase.is_none() => {
                let drops = &content.creatures[spawner.creature].drops;
                self.use_up(
                    island,
                    object,
                    drops,
                    if spawner.count == 0 {
                        ENDLESS
                    } else {
                        spawner.count
                    },
                );
            }
            Class::Landmark { .. } => _ = self.learn(Fact::Visited(Id::new(&object.name))),
            Class::Exit(exit) => {
                self.nav_grid.insert((island, exit.map));
                self.travel(exit.map, content.levels[exit.map].arrival(exit, island));
            }
            Class::Puzzle(..) => {
                let puzzles = content.levels[island].puzzles.iter();
                for puzzle in puzzles.filter(|puzzle| puzzle.object == object.id) {
                    self.attempt(island, puzzle);
                }
            }
            &Class::Prop {
                says: Some(conversation),
                ..
            } => self.talk(island, conversation),
            &Class::Prop { kind, .. } => self.use_prop(island, object, &content.props[kind]),
            _ => {}
        }
    }

    fn talk(&mut self, island: LevelId, conversation: ConversationId) {
        self.hear(conversation);
        let replies = self.content.story.conversations[conversation]
            .replies
            .iter()
            .filter(|reply| self.can_be(&reply.when, true));
        let destinations = replies
            .flat_map(|reply| &reply.effects)
            .filter_map(|&effect| destination(effect, self.content));
        self.nav_grid
            .extend(Vec::from_iter(destinations.map(|to| (island, to))));
    }

    fn use_prop(&mut self, island: LevelId, object: &Object, prop: &Prop) {
        match prop.usage {
            Some(Usage::Gather { gives, .. }) => self.gain(gives.item, ENDLESS),
            Some(Usage::Drink) => self.drink(),
            Some(Usage::Fire) => self.has_news |= !std::mem::replace(&mut self.has_fire, true),
            Some(Usage::Talk(speaker)) => {
                for (id, talk) in self
                    .content
                    .story
                    .conversations
                    .iter()
                    .filter(|(_, talk)| talk.speaker == speaker && !talk.aside)
                {
                    if self.can_be(&talk.when, true)
                        && (talk.repeats || !self.facts.contains(&Fact::Heard(id)))
                    {
                        self.talk(island, id);
                    }
                }
            }
            Some(Usage::Store { .. } | Usage::Bundle) | None => {}
        }
        if let Some(felling) = prop.felling.as_ref().filter(|felling| {
            self.content
                .tools(felling.tool)
                .any(|tool| self.count(tool) > 0)
        }) {
            self.use_up(
                island,
                object,
                &felling.drops,
                if prop.is_gate() { 1 } else { ENDLESS },
            );
        }
    }

    fn drink(&mut self) {
        self.has_water = true;
        self.learn(Fact::Drank);
    }

    /// Takes all that an object will ever give, which is its drops so many `times` over.
    fn use_up(&mut self, island: LevelId, object: &Object, drops: &[Stack], times: u32) {
        for stack in drops.iter() {
            self.gain(stack.item, times.saturating_mul(stack.count.into()));
        }
        self.has_news |= times != ENDLESS
            && self
                .footholds
                .get_mut(&island)
                .is_some_and(|foothold| foothold.spent.insert(object.id));
    }

    /// A piece that has to be worked and that the player can't get to.
    pub(super) fn missing_piece(&self, island: LevelId, puzzle: &Puzzle) -> Option<&Object> {
        let worked = puzzle.pieces.iter().filter(|piece| {
            matches!(
                piece.role,
                Role::Key | Role::Chest | Role::Dial | Role::Lever
            )
        });
        (worked.filter_map(|piece| self.content.levels[island].object(piece.object)))
            .find(|piece| !self.facts.allow(&piece.when) || !self.footholds[&island].gets_to(piece))
    }

    fn attempt(&mut self, island: LevelId, puzzle: &Puzzle) {
        if !is_open(puzzle, &self.facts) || self.missing_piece(island, puzzle).is_some() {
            return;
        }
        if matches!(puzzle.rule, Rule::Moon { .. }) {
            self.learn(Fact::Sketched(puzzle.id));
        }
        // One with no solution is tried again only once a gate has changed.
        let gates = self.footholds[&island]
            .shut_gates(&self.facts)
            .map(|gate| gate.id)
            .collect();
        if self.unsolvable.get(&puzzle.id) == Some(&gates) {
            return;
        }
        if matches!(
            puzzle.rule,
            Rule::Music { .. } | Rule::Chests | Rule::Moon { .. }
        ) || self.solves(island, puzzle)
        {
            self.unsolvable.remove(&puzzle.id);
            self.learn(Fact::Solved(puzzle.id));
        } else {
            self.unsolvable.insert(puzzle.id, gates);
        }
    }

    /// Stands the bot at its door, in a game in which all that has been proved so far has happened.
    fn solves(&mut self, island: LevelId, puzzle: &Puzzle) -> bool {
        let content = self.content;
        let foothold = &self.footholds[&island];
        let Some(at) = foothold.doorstep(puzzle, &self.facts) else {
            return false;
        };
        let mut scene = Snapshot::new_game(content, 0);
        scene.place = Place { island, at };
        scene.facts = self.facts.clone();
        scene.clock = scene
            .clock
            .next(content.tuning.day.low_tide, &content.tuning.day);
        let felled = foothold.spent.iter().map(|&gate| {
            (
                gate,
                PropState {
                    felled_until: Clock::NEVER,
                    ..default()
                },
            )
        });
        scene
            .islands
            .entry(island)
            .or_default()
            .props
            .extend(felled);

        let world = &mut self
            .game
            .get_or_insert_with(|| Game::new(content.clone(), scene.clone()))
            .world;
        scene.restore(world);
        let judge = |InRef(puzzle): InRef<Puzzle>, senses: Senses| {
            Planner {
                senses: &senses,
                shunned: &[],
            }
            .is_solvable(puzzle)
        };
        world
            .run_system_cached_with(judge, puzzle)
            .expect("a game has a player")
    }
}
