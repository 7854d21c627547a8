//! Says why something can't be done, by following what it needs back to the first thing that is
//! missing.

use archipelago_content::{
    Condition, ConversationId, Effect, Fact, ItemId, LevelId, PropId, Purpose, PuzzleId, Stack,
    files::shown,
    level::{Class, Object},
};

use super::{Proof, destination, gifts};

/// More than this is no help to whoever reads it.
const MAX_LINKS: usize = 12;

type Placed<'a> = (LevelId, &'a Object);

struct Asking<'a> {
    proof: &'a Proof<'a>,
    /// What has been said so far.
    links: Vec<String>,
}

impl Proof<'_> {
    pub(super) fn why_not(&self, condition: &Condition) -> String {
        Asking {
            proof: self,
            links: Vec::new(),
        }
        .condition(condition, true)
    }
}

impl<'a> Asking<'a> {
    /// One link of the chain, and the rest of it.
    fn and(&self, link: String, rest: impl FnOnce(&Self) -> String) -> String {
        if self.links.contains(&link) {
            return "so on in a circle".into();
        }
        if self.links.len() == MAX_LINKS {
            return link;
        }
        format!(
            "{link}, and {}",
            rest(&Self {
                proof: self.proof,
                links: [&self.links[..], std::slice::from_ref(&link)].concat()
            })
        )
    }

    fn objects(&self) -> impl Iterator<Item = Placed<'a>> + use<'a> {
        self.proof
            .content
            .islands()
            .flat_map(|(island, level)| level.objects.iter().map(move |object| (island, object)))
    }

    /// The first that `is_it`, on an island that has been reached if there is one.
    fn best(&self, is_it: impl Fn(&Object) -> bool) -> Option<Placed<'a>> {
        let is_far = |(island, _): &Placed| !self.proof.footholds.contains_key(island);
        self.objects()
            .filter(|(_, object)| is_it(object))
            .min_by_key(is_far)
    }

    fn name(&self, (island, object): Placed) -> String {
        let level = &self.proof.content.levels[island];
        let what = match object.prop() {
            _ if !object.name.is_empty() => format!("`{}`", object.name),
            Some(kind) => format!("the {kind}"),
            None => "an object".into(),
        };
        format!(
            "{what} ({}, {})",
            shown(&level.file),
            level.locate(object.id)
        )
    }

    fn condition(&self, condition: &Condition, wanted: bool) -> String {
        match condition {
            Condition::Not(inner) => self.condition(inner, !wanted),
            Condition::All(parts) | Condition::Any(parts)
                if let Some(part) = parts.iter().find(|part| !self.proof.can_be(part, wanted)) =>
            {
                self.condition(part, wanted)
            }
            &Condition::Did(fact) if wanted => self.fact(fact),
            &Condition::Has(item, count) => self.item(Stack { item, count }),
            &Condition::Holds(item) => self.item(Stack::one(item)),
            &Condition::On(island) => self.fact(Fact::Reached(island)),
            _ => format!("{condition:?} is never {wanted} by then"),
        }
    }

    fn fact(&self, fact: Fact) -> String {
        let content = self.proof.content;
        let effect =
            |what: String, wanted: Effect| self.effect(&what, |effects| effects.contains(&wanted));
        match fact {
            Fact::Found(item) => self.item(Stack::one(item)),
            Fact::Made(item) => self
                .recipe(item)
                .unwrap_or(format!("no recipe makes {item}")),
            Fact::Placed(prop) => {
                let item = content.items.iter().find(
                    |(_, item)| matches!(item.purpose, Some(Purpose::Place(kind)) if kind == prop),
                );
                item.map_or(format!("no item places a {prop}"), |(item, _)| {
                    self.item(Stack::one(item))
                })
            }
            Fact::Visited(id) => content
                .find(id.cast())
                .map_or(format!("no map has `{id}`"), |landmark| {
                    self.object(landmark)
                }),
            Fact::Heard(id) => self.conversation(id),
            Fact::Solved(id) | Fact::Sketched(id) => self.puzzle(id),
            Fact::Reached(island) => self.island(island),
            Fact::Discovered(id) if !content.recipes[id].reward => {
                self.item(content.recipes[id].needs[0])
            }
            Fact::Discovered(id) => effect(format!("the recipe for the {id}"), Effect::Reveal(id)),
            Fact::Flag(flag) => effect(format!("the flag `{flag}`"), Effect::Set(flag)),
            Fact::Won(id) => effect(format!("the set piece `{id}`"), Effect::Begin(id)),
            Fact::Saw(id) => effect(format!("the cutscene `{id}`"), Effect::Play(id)),
            Fact::SawCredits => effect("the credits".into(), Effect::RollCredits),
            Fact::Happened(id) => self.and(format!("the event `{id}` never happens"), |on| {
                on.condition(&content.story.events[id].when, true)
            }),
            Fact::Met(goal) => format!("the goal `{goal}` would have to be met first"),
            Fact::Ate => format!("no food can be reached on {}", self.reached()),
            Fact::Drank => format!("no fresh water can be reached on {}", self.reached()),
            Fact::Hinted(..) | Fact::Learned(_) | Fact::SawDawn | Fact::Died => {
                format!("nothing brings about {fact:?}")
            }
        }
    }

    fn reached(&self) -> String {
        let islands = self
            .proof
            .content
            .islands()
            .filter(|(id, _)| self.proof.footholds.contains_key(id));
        let mut names = Vec::from_iter(islands.map(|(id, _)| id.as_str()));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            last.into()
        } else {
            format!("{} or {last}", names.join(", "))
        }
    }

    fn item(&self, Stack { item, count }: Stack) -> String {
        let proof = self.proof;
        let content = self.proof.content;
        let is_gift = |effects: &[Effect]| gifts(effects).any(|gift| gift == item);
        let tool_for = |kind: PropId| content.props[kind].tool_for(item);
        let in_reach = self.objects().filter(|(island, object)| {
            proof.footholds.get(island).is_some_and(|foothold| {
                object.prop().and_then(tool_for).is_some() && foothold.gets_to(object)
            })
        });
        let tool = in_reach
            .filter_map(|(_, object)| content.tools(tool_for(object.prop()?)?).next())
            .find(|&tool| proof.count(tool) == 0);
        if proof.facts.contains(&Fact::Found(item)) {
            format!(
                "it takes {count} {item}, and only {} can be had by then",
                proof.count(item)
            )
        } else if let Some(cause) = self.recipe(item) {
            cause
        } else if let Some(tool) = tool {
            self.and(format!("getting {item} takes the {tool}"), |on| {
                on.item(Stack::one(tool))
            })
        } else {
            self.cause(&format!("the {item}"), is_gift)
                .unwrap_or(format!("no {item} can be reached on {}", self.reached()))
        }
    }

    fn recipe(&self, item: ItemId) -> Option<String> {
        let (id, recipe) = self
            .proof
            .content
            .recipes
            .iter()
            .find(|(_, recipe)| recipe.makes.item == item)?;
        Some(
            match recipe
                .needs
                .iter()
                .find(|stack| self.proof.count(stack.item) < stack.count.into())
            {
                Some(&lacking) => self.and(format!("the {item} needs {}", lacking.item), |on| {
                    on.item(lacking)
                }),
                None if !self.proof.facts.contains(&Fact::Discovered(id)) => {
                    self.fact(Fact::Discovered(id))
                }
                None => format!("the {item} needs a fire, and none can be reached or made"),
            },
        )
    }

    fn effect(&self, what: &str, has_it: impl Fn(&[Effect]) -> bool) -> String {
        self.cause(what, has_it)
            .unwrap_or(format!("nothing in the story leads to {what}"))
    }

    /// Why the first event, conversation, reply or goal that has an effect never comes about.
    fn cause(&self, what: &str, has_it: impl Fn(&[Effect]) -> bool) -> Option<String> {
        let story = &self.proof.content.story;
        if let Some((id, event)) = story
            .events
            .iter()
            .find(|(_, event)| has_it(&event.effects))
        {
            return Some(self.and(format!("{what} waits on the event `{id}`"), |on| {
                on.condition(&event.when, true)
            }));
        }
        for (id, talk) in story.conversations.iter() {
            let reply = talk.replies.iter().find(|reply| has_it(&reply.effects));
            if has_it(&talk.effects) || reply.is_some() {
                return Some(
                    self.and(
                        format!("{what} waits on the conversation `{id}`"),
                        |on| match reply {
                            Some(reply) if !on.proof.can_be(&reply.when, true) => {
                                on.condition(&reply.when, true)
                            }
                            _ => on.conversation(id),
                        },
                    ),
                );
            }
        }
        story
            .goals
            .iter()
            .find(|(_, goal)| has_it(&goal.effects))
            .map(|(id, _)| format!("{what} waits on the later goal `{id}`"))
    }

    fn conversation(&self, id: ConversationId) -> String {
        let content = self.proof.content;
        let talk = &self.proof.content.story.conversations[id];
        match self.best(|object| object.may_say(id, content)) {
            Some(_) if !self.proof.can_be(&talk.when, true) => self.condition(&talk.when, true),
            Some(speaker) => self.object(speaker),
            None => (self.cause(&format!("`{id}`"), |effects| {
                effects.contains(&Effect::Tell(id))
            }))
            .unwrap_or(format!("nothing on any map says `{id}`")),
        }
    }

    fn puzzle(&self, id: PuzzleId) -> String {
        let proof = self.proof;
        let content = self.proof.content;
        let Some((island, puzzle)) = content.puzzle(id) else {
            return format!("no map has the puzzle `{id}`");
        };
        let area = (
            island,
            content.levels[island]
                .object(puzzle.object)
                .expect("a puzzle is an object"),
        );
        let is_at_it = proof
            .footholds
            .get(&island)
            .is_some_and(|foothold| foothold.gets_to(area.1))
            && proof.facts.allow(&puzzle.when);
        match is_at_it.then(|| proof.missing_piece(island, puzzle)) {
            None => self.object(area),
            Some(Some(piece)) => self.and(
                format!("the puzzle `{}` lacks a piece", puzzle.name),
                |on| on.object((island, piece)),
            ),
            Some(None) => format!("{} has no solution", self.name(area)),
        }
    }

    fn island(&self, island: LevelId) -> String {
        let content = self.proof.content;
        let leads_there = |&effect: &Effect| destination(effect, content) == Some(island);
        let exit =
            self.best(|object| matches!(&object.class, Class::Exit(exit) if exit.map == island));
        // The way back from an island beyond it is no way there.
        let is_beyond = |&(from, _): &Placed| {
            content.levels.position(from) > content.levels.position(island)
                && !self.proof.footholds.contains_key(&from)
        };
        match exit.filter(|exit| !is_beyond(exit)) {
            Some(exit) => self.and(format!("the way to {island} is shut"), |on| on.object(exit)),
            None => self
                .cause(&format!("the way to {island}"), |effects| {
                    effects.iter().any(leads_there)
                })
                .unwrap_or(format!("no `exit` and no `Travel` leads to {island}")),
        }
    }

    fn object(&self, placed @ (island, object): Placed) -> String {
        let proof = self.proof;
        let name = self.name(placed);
        let Some(foothold) = proof.footholds.get(&island) else {
            return self.and(format!("{name} is on {island}"), |on| on.island(island));
        };
        if foothold.gets_to(object) {
            return self.and(format!("{name} isn't there"), |on| {
                on.condition(&object.when, true)
            });
        }
        let Some(gate) = foothold.gate_before(object, &proof.facts) else {
            return format!("{name} can't be reached");
        };
        self.and(
            format!("{name} is behind {}", self.name((island, gate))),
            |on| {
                let felling = gate
                    .prop()
                    .and_then(|kind| proof.content.props[kind].felling.as_ref());
                match felling.and_then(|felling| proof.content.tools(felling.tool).next()) {
                    Some(tool) => on.item(Stack::one(tool)),
                    None => on.condition(&gate.when, false),
                }
            },
        )
    }
}
