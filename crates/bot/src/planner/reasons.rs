//! Explains why a goal can't be met, by following its preconditions back to the first one that is
//! missing.

use archipelago_content::{
    Condition, Content, ConversationId, Fact, ItemId, LevelId, PuzzleId, Stack, level::Object,
};
use archipelago_sim::actions::{Act, ObjectRef, Outcome, PlanAction};

use super::{
    Planner, WORK_OF_A_SEARCH, moves::Step, regions::Region, search::Search, setup::Setup,
    state::State,
};

/// The most links in one explanation. A longer chain doesn't help the reader.
const MAX_LINKS: usize = 12;

type Placed<'a> = (LevelId, &'a Object);

struct Explainer<'a, 'p> {
    content: &'a Content,
    planner: &'p Planner<'a>,
    state: &'p State<'a>,
    regions: &'p [Region],
    /// The steps that led to `state`.
    steps: &'p [Step],
    /// The links of the explanation so far, for detecting cycles and limiting its length.
    links: Vec<String>,
}

impl<'a> Planner<'a> {
    /// Names the first goal that a failed search couldn't meet, and why.
    pub fn why_stuck(&self, search: &Search<'a>) -> String {
        let Some((id, goal)) = search.end.facts.goal(self.content) else {
            return "its goal is passed over before it can be met".into();
        };
        let optional = if goal.optional { "optional " } else { "" };
        format!(
            "the {optional}goal `{id}` can't be met: {}",
            self.why_not(&goal.until, search)
        )
    }

    /// Why a condition doesn't hold where a failed search ended.
    pub fn why_not(&self, condition: &Condition, search: &Search<'a>) -> String {
        self.budget.refill(WORK_OF_A_SEARCH);
        let explainer = Explainer {
            content: self.content,
            planner: self,
            state: &search.end,
            regions: &self.regions(&search.end),
            steps: &search.steps,
            links: Vec::new(),
        };
        explainer.condition(condition, true)
    }
}

impl<'a> Explainer<'a, '_> {
    fn can_be(&self, condition: &Condition, wanted: bool) -> bool {
        self.regions.iter().any(|region| {
            let parts = vec![(condition, wanted)];
            let budget = &self.planner.budget;
            self.state
                .find_setup(parts, Setup::default(), region.place.island, budget)
                .is_some()
        })
    }

    fn is_open(&self, island: LevelId) -> bool {
        self.regions
            .iter()
            .any(|region| region.place.island == island)
    }

    fn region_with(&self, (island, object): Placed) -> Option<&Region> {
        let mut regions = self.regions.iter();
        regions.find(|region| region.place.island == island && self.planner.gets_to(object, region))
    }

    /// Joins `link` to the rest of the explanation, stopping at a cycle or at `MAX_LINKS`.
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
                links: [&self.links[..], std::slice::from_ref(&link)].concat(),
                ..*self
            })
        )
    }

    /// The object at which to bring about an outcome, preferring one on a reachable island and then one
    /// that is present.
    fn best(&self, outcome: Outcome) -> Option<Placed<'a>> {
        let objects = self
            .planner
            .table
            .causes(outcome)
            .flat_map(PlanAction::objects);
        objects
            .map(|object| (object.island, object.get(self.content)))
            .min_by_key(|&(island, object)| {
                (!self.is_open(island), !self.state.is_there(island, object))
            })
    }

    fn name(&self, (island, object): Placed) -> String {
        self.content.levels[island].describe(object)
    }

    fn condition(&self, condition: &Condition, wanted: bool) -> String {
        match condition {
            Condition::Not(inner) => self.condition(inner, !wanted),
            Condition::All(parts) | Condition::Any(parts)
                if let Some(part) = parts.iter().find(|part| !self.can_be(part, wanted)) =>
            {
                self.condition(part, wanted)
            }
            &Condition::Did(fact) if wanted => self.fact(fact),
            &Condition::Has(item, count) => self.item(Stack::new(item, count)),
            &Condition::Holds(item) => self.item(Stack::one(item)),
            &Condition::On(island) => self.fact(Fact::Reached(island)),
            Condition::All(_) | Condition::Any(_) => {
                format!("{condition:?} asks for more than fits in the pack, or contradicts itself")
            }
            _ => format!("{condition:?} is never {wanted} by then"),
        }
    }

    fn fact(&self, fact: Fact) -> String {
        let outcome = Outcome::Fact(fact);
        let from_story = |what: String| {
            self.cause(&what, outcome)
                .unwrap_or(format!("nothing in the story leads to {what}"))
        };
        let first = self.planner.table.causes(outcome).next();
        let unmet = || first.map(|action| self.condition(&action.requires, true));
        match fact {
            Fact::Found(item) => self.item(Stack::one(item)),
            Fact::Made(item) => self
                .recipe(item)
                .unwrap_or(format!("no recipe makes {item}")),
            Fact::Placed(prop) => match first {
                None => format!("no item places a {prop}"),
                Some(action) if !self.can_be(&action.requires, true) => {
                    self.condition(&action.requires, true)
                }
                Some(_) => format!(
                    "no ground that suits a {prop} can be reached on {}",
                    self.reached()
                ),
            },
            Fact::Visited(id) => self
                .best(outcome)
                .map_or(format!("no map has `{id}`"), |landmark| {
                    self.object(landmark)
                }),
            Fact::Defeated(id) => self.best(outcome).map_or_else(
                || from_story(format!("the defeat of a {id}")),
                |spawner| self.object(spawner),
            ),
            Fact::Cleared(id) => self.best(outcome).map_or(
                format!("no spawner with a `count` is named `{id}`"),
                |spawner| self.object(spawner),
            ),
            Fact::Unlocked(id) => match (first, self.best(outcome)) {
                (Some(action), _) if !self.can_be(&action.requires, true) => self
                    .and(format!("the door `{id}` is locked"), |on| {
                        on.condition(&action.requires, true)
                    }),
                (_, Some(door)) => self.object(door),
                _ => format!("no door is named `{id}`"),
            },
            Fact::Dug(id) => match (first, self.best(outcome)) {
                (Some(action), _) if !self.can_be(&action.requires, true) => self
                    .and(format!("`{id}` takes digging"), |on| {
                        on.condition(&action.requires, true)
                    }),
                (_, Some(site)) => self.object(site),
                _ => format!("no `dig` is named `{id}`"),
            },
            Fact::Heard(id) => self.conversation(id),
            Fact::Solved(id) | Fact::Sketched(id) => self.puzzle(id),
            Fact::Reached(island) => self.island(island),
            Fact::Discovered(id) if first.is_some_and(|action| action.act == Act::Discover(id)) => {
                unmet().unwrap_or_default()
            }
            Fact::Discovered(id) => from_story(format!("the recipe for the {id}")),
            Fact::Flag(flag) => from_story(format!("the flag `{flag}`")),
            Fact::Won(id) => from_story(format!("the set piece `{id}`")),
            Fact::Saw(id) => from_story(format!("the cutscene `{id}`")),
            Fact::SawCredits => from_story("the credits".into()),
            Fact::Happened(id) => self.and(format!("the event `{id}` never happens"), |on| {
                on.condition(&self.content.story.events[id].when, true)
            }),
            Fact::Met(goal) => format!("the goal `{goal}` would have to be met first"),
            Fact::Ate => format!("no food can be reached on {}", self.reached()),
            Fact::Caught => format!(
                "no fish can be caught on {}, for want of a rod, water or fish",
                self.reached()
            ),
            Fact::Drank => format!("no fresh water can be reached on {}", self.reached()),
            Fact::Hinted(..) | Fact::Learned(_) | Fact::SawDawn | Fact::Died => {
                format!("nothing brings about {fact:?}")
            }
        }
    }

    fn reached(&self) -> String {
        let islands = self.content.islands().filter(|(id, _)| self.is_open(*id));
        let mut names = Vec::from_iter(islands.map(|(id, _)| id.as_str()));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            last.into()
        } else {
            format!("{} or {last}", names.join(", "))
        }
    }

    fn item(&self, Stack { item, count, .. }: Stack) -> String {
        let had = self.state.count(item);
        if had >= count.into() {
            format!("the pack has no room for {count} {item}")
        } else if self.state.facts.contains(&Fact::Found(item)) {
            let spender = self.steps.iter().rfind(|step| step.spent.contains(&item));
            match spender.map(|step| self.planner.describe(step)) {
                Some((_, act)) => {
                    format!("it takes {count} {item}, and only {had} can be had after {act}")
                }
                None => format!("it takes {count} {item}, and only {had} can be had by then"),
            }
        } else if let Some(cause) = self.recipe(item) {
            cause
        } else if let Some(tool) = self.missing_tool(item) {
            self.and(format!("getting {item} takes the {tool}"), |on| {
                on.item(Stack::one(tool))
            })
        } else {
            self.cause(&format!("the {item}"), Outcome::Gained(item))
                .unwrap_or(format!("no {item} can be reached on {}", self.reached()))
        }
    }

    /// A tool that the player lacks, for a source of the item that they can reach.
    fn missing_tool(&self, item: ItemId) -> Option<ItemId> {
        let mut sources = self
            .planner
            .table
            .causes(Outcome::Gained(item))
            .filter(|action| {
                matches!(action.act, Act::Collect(..) | Act::UseUp(_))
                    && action.objects().any(|object| {
                        self.region_with((object.island, object.get(self.content)))
                            .is_some()
                    })
            });
        sources.find_map(|source| match source.requires.plain_parts().first()? {
            &&Condition::Has(tool, _) if self.state.count(tool) == 0 => Some(tool),
            _ => None,
        })
    }

    fn recipe(&self, item: ItemId) -> Option<String> {
        let action = self
            .planner
            .table
            .causes(Outcome::Fact(Fact::Made(item)))
            .next()?;
        let Act::Craft(id) = action.act else {
            return None;
        };
        let recipe = &self.content.recipes[id];
        Some(
            match recipe
                .needs
                .iter()
                .find(|stack| self.state.count(stack.item) < stack.count.into())
            {
                Some(&lacking) => self.and(format!("the {item} needs {}", lacking.item), |on| {
                    on.item(lacking)
                }),
                None if !self.state.facts.contains(&Fact::Discovered(id)) => {
                    self.fact(Fact::Discovered(id))
                }
                None if !self.can_be(&action.requires, true) => {
                    format!("the pack has no room for all that the {item} needs")
                }
                None if self.state.facts.contains(&Fact::Made(item)) => {
                    format!("the {item} can be made only once")
                }
                None => format!("the {item} needs a fire, and none can be reached or made"),
            },
        )
    }

    /// Explains why the first event, conversation, reply or goal that brings about the outcome never
    /// happens. Returns `None` if there is none.
    fn cause(&self, what: &str, outcome: Outcome) -> Option<String> {
        self.planner.table.causes(outcome).find_map(|action| {
            Some(match action.act {
                Act::Trigger(id) => self.and(format!("{what} waits on the event `{id}`"), |on| {
                    on.condition(&action.requires, true)
                }),
                Act::Finish(id) | Act::Answer(id, _) => {
                    self.and(format!("{what} waits on the conversation `{id}`"), |on| {
                        if matches!(action.act, Act::Answer(..))
                            && !on.can_be(&action.requires, true)
                        {
                            on.condition(&action.requires, true)
                        } else {
                            on.conversation(id)
                        }
                    })
                }
                Act::Meet(id) => format!("{what} waits on the later goal `{id}`"),
                _ => return None,
            })
        })
    }

    fn conversation(&self, id: ConversationId) -> String {
        let talk = &self.content.story.conversations[id];
        match self.best(Outcome::Told(id)) {
            None if self.state.facts.contains(&Fact::Heard(id)) => {
                format!("`{id}` is over, and doesn't come up again")
            }
            Some(_) if !self.can_be(&talk.when, true) => self
                .and(format!("`{id}` isn't said yet"), |on| {
                    on.condition(&talk.when, true)
                }),
            Some((_, speaker)) if let Some(cause) = self.silence(id, speaker) => cause,
            Some(speaker)
                if self.region_with(speaker).is_some()
                    && self.state.is_there(speaker.0, speaker.1) =>
            {
                format!("the conversations that come first hide `{id}`")
            }
            Some(speaker) => self.object(speaker),
            None => self
                .cause(&format!("`{id}`"), Outcome::Told(id))
                .unwrap_or(format!("nothing on any map says `{id}`")),
        }
    }

    /// Explains why a conversation whose `when` can hold isn't said, wherever its speaker is: it is
    /// over, or an earlier one hides it.
    fn silence(&self, id: ConversationId, speaker: &Object) -> Option<String> {
        let story = &self.content.story;
        let talk = &story.conversations[id];
        if speaker.says().is_some() {
            return None;
        }
        if !self.can_be(&talk.applies(id), true) {
            return Some(format!("`{id}` is over, and doesn't repeat"));
        }
        let mut earlier = story
            .conversations_of(talk.speaker)
            .take_while(|&(other, _)| other != id);
        let (hiding, _) = earlier.find(|&(other, earlier)| {
            let without_it = Condition::All(vec![talk.when.clone(), !earlier.applies(other)]);
            earlier.repeats && !self.can_be(&without_it, true)
        })?;
        Some(format!(
            "the conversation `{hiding}` comes first, and hides `{id}`"
        ))
    }

    fn puzzle(&self, id: PuzzleId) -> String {
        let content = self.content;
        let Some((island, puzzle)) = content.puzzle(id) else {
            return format!("no map has the puzzle `{id}`");
        };
        let area = (
            island,
            content.levels[island]
                .object(puzzle.object)
                .expect("a puzzle is an object"),
        );
        let region = self
            .region_with(area)
            .filter(|_| self.state.facts.allow(&puzzle.when));
        match region.map(|region| self.planner.missing_piece(puzzle, self.state, region)) {
            None => self.object(area),
            Some(Some(piece)) => self.and(
                format!("the puzzle `{}` lacks a piece", puzzle.name),
                |on| on.object((island, piece)),
            ),
            Some(None) => format!("{} has no solution", self.name(area)),
        }
    }

    fn island(&self, island: LevelId) -> String {
        let content = self.content;
        if island == content.first_level() || self.state.facts.contains(&Fact::Reached(island)) {
            return format!("there is no way back to {island}");
        }
        let outcome = Outcome::Fact(Fact::Reached(island));
        let exit = self.best(outcome);
        // An exit on a later, unreached island is only a way back, so it isn't blamed.
        let is_beyond = |&(from, _): &Placed| {
            content.levels.position(from) > content.levels.position(island) && !self.is_open(from)
        };
        match exit.filter(|exit| !is_beyond(exit)) {
            Some(exit) => self.and(format!("the way to {island} is shut"), |on| on.object(exit)),
            None => self
                .cause(&format!("the way to {island}"), outcome)
                .unwrap_or(format!("no `exit` and no `Travel` leads to {island}")),
        }
    }

    fn object(&self, placed @ (island, object): Placed) -> String {
        let name = self.name(placed);
        let Some(region) = self
            .regions
            .iter()
            .find(|region| region.place.island == island)
        else {
            return self.and(format!("{name} is on {island}"), |on| on.island(island));
        };
        if self.region_with(placed).is_some() {
            return self.and(format!("{name} isn't there"), |on| {
                on.condition(&object.when, true)
            });
        }
        let zones = &self.planner.zones[&island];
        let is_shut = |id| self.state.is_shut(ObjectRef { island, id });
        let gate = region
            .zones
            .first()
            .and_then(|&from| zones.gate_between(from, &zones.at(object), is_shut));
        let Some(gate) = gate.and_then(|id| self.content.levels[island].object(id)) else {
            return format!("{name} can't be reached");
        };
        self.and(
            format!("{name} is behind {}", self.name((island, gate))),
            |on| {
                let felling = gate
                    .prop()
                    .and_then(|kind| self.content.props[kind].felling.as_ref());
                match felling.and_then(|felling| self.content.tools(felling.tool).next()) {
                    Some(tool) => on.item(Stack::one(tool)),
                    None => on.condition(&gate.when, false),
                }
            },
        )
    }
}
