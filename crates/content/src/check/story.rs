//! Validates the story and the maps, which refer to each other.

use std::collections::BTreeSet;

use super::Checker;
use crate::{
    level::{Class, Exit, Object},
    *,
};

pub fn places(content: &Catalogue, problems: &mut Problems) {
    let mut check = Checker::new(content, problems);
    let story = &content.story;
    check.enter("story", "opening");
    check.ids(&content.cutscenes, "cutscene", story.opening);
    check.each("story", &story.goals, Checker::goal);
    check.each("dialogue", &story.conversations, Checker::conversation);
    check.each("story", &story.events, |check, _, event| {
        check.condition(&event.when);
        check.story_effects(&event.effects);
    });
    check.each("story", &story.lessons, |check, _, lesson| {
        check.condition(&lesson.when);
        if let Control::Hold(item) = lesson.control {
            check.items([item]);
        }
    });
    check.each("dialogue", &story.speakers, |check, _, speaker| {
        for portrait in speaker.portrait.iter() {
            check.clip("portraits", portrait);
        }
    });
    // A game's own story needn't have what the shipped props that it doesn't use refer to.
    let used = used_props(content);
    check.each("props", &content.props, |check, id, prop| {
        if !used.contains(&id) {
            return;
        }
        if let Some(when) = &prop.opens {
            check.condition(when);
        }
        if let Some(Usage::Talk(speaker)) = prop.usage {
            check.ids(&story.speakers, "speaker", [speaker]);
        }
    });
    check.each("set_pieces", &content.set_pieces, Checker::set_piece);
    check.guises();
    let mut puzzles = BTreeSet::new();
    for level in content.levels.values() {
        check.level(level, &mut puzzles);
    }
}

/// The props that a map has, or that the player can place.
fn used_props(content: &Catalogue) -> BTreeSet<PropId> {
    let on_maps = content
        .levels
        .values()
        .flat_map(|level| &level.objects)
        .filter_map(Object::prop);
    let placed = content
        .items
        .values()
        .filter_map(|item| match item.purpose {
            Some(Purpose::Place(prop)) => Some(prop),
            _ => None,
        });
    on_maps.chain(placed).collect()
}

/// Checks that the data that a condition names exists. Places on maps are checked later.
pub fn names_in(condition: &Condition, content: &Catalogue) -> Result<(), String> {
    let mut problems = Problems::default();
    Checker::new(content, &mut problems).condition(condition);
    problems.errors().next().map_or(Ok(()), |first| {
        Err(first.message.trim_start_matches(": ").into())
    })
}

impl Checker<'_> {
    fn goal(&mut self, _: GoalId, goal: &Goal) {
        self.condition(&goal.until);
        self.story_effects(&goal.effects);
        self.items(goal.needs.iter().map(|stack| stack.item));
        self.ensure(
            goal.hints.len() == HINTS,
            "it needs three hints: a nudge, a clue and the answer",
        );
        if let Some(name) = goal.toward {
            self.place(name.as_str(), self.content.find(name).is_some());
        }
    }

    fn guises(&mut self) {
        let story = &self.content.story;
        self.enter("story", "guises");
        let has_default = story
            .guises
            .last()
            .is_some_and(|guise| matches!(guise.when, Condition::Always));
        self.ensure(has_default, "the last must have no `when`");
        for guise in &story.guises {
            self.condition(&guise.when);
            if let Some(place) = guise.at_peace_in {
                self.condition(&Condition::Did(Fact::Visited(place)));
            }
            self.clip(guise.player.as_str(), "idle_down");
            self.ids(&story.speakers, "speaker", [guise.guide]);
        }
    }

    /// Reports a missing place as only a warning, so that the game still runs when a designer has
    /// renamed a place and not yet edited the story.
    pub(super) fn place(&mut self, name: &str, exists: bool) {
        if !exists {
            let objects = self
                .content
                .levels
                .values()
                .flat_map(|level| &level.objects);
            let names: Vec<_> = objects
                .filter(|object| !object.name.is_empty())
                .map(|object| object.name.to_lowercase())
                .collect();
            self.problems.push(Problem::warning(
                &self.file,
                format!(
                    "{}: {}",
                    self.entry,
                    unknown(
                        "place named",
                        &name.to_lowercase(),
                        names.iter().map(String::as_str)
                    )
                ),
            ));
        }
    }

    fn conversation(&mut self, _: ConversationId, conversation: &Conversation) {
        self.ids(
            &self.content.story.speakers,
            "speaker",
            [conversation.speaker],
        );
        self.ensure(!conversation.lines.is_empty(), "there are no lines");
        self.condition(&conversation.when);
        self.story_effects(&conversation.effects);
        self.cue(&conversation.cue);
        for reply in &conversation.replies {
            self.condition(&reply.when);
            self.story_effects(&reply.effects);
        }
    }

    fn story_effects(&mut self, effects: &[Effect]) {
        for effect in effects {
            match *effect {
                Effect::Give(stack) | Effect::Take(stack) => self.items([stack.item]),
                Effect::Reveal(recipe) => self.ids(&self.content.recipes, "recipe", [recipe]),
                Effect::Begin(id) => self.fact(Fact::Won(id)),
                Effect::Tell(id) => self.fact(Fact::Heard(id)),
                Effect::Play(id) => self.fact(Fact::Saw(id)),
                Effect::Travel(name) => {
                    self.place(name.as_str(), self.content.find(name).is_some())
                }
                Effect::Set(_)
                | Effect::Heart
                | Effect::GrowPack
                | Effect::RollCredits
                | Effect::SkipTo(_) => {}
            }
        }
    }

    fn condition(&mut self, condition: &Condition) {
        match condition {
            Condition::Did(fact) => self.fact(*fact),
            Condition::Has(item, _) | Condition::Holds(item) => self.items([*item]),
            Condition::On(island) => self.fact(Fact::Reached(*island)),
            Condition::Not(inner) => self.condition(inner),
            Condition::All(parts) | Condition::Any(parts) => {
                for part in parts.iter() {
                    self.condition(part);
                }
            }
            Condition::Always | Condition::Night => {}
        }
    }

    fn fact(&mut self, fact: Fact) {
        let content = self.content;
        let objects = || content.levels.values().flat_map(|level| &level.objects);
        match fact {
            Fact::Found(item) | Fact::Made(item) => self.items([item]),
            Fact::Placed(prop) => self.ids(&content.props, "prop", [prop]),
            Fact::Heard(id) => self.ids(&content.story.conversations, "conversation", [id]),
            Fact::Discovered(recipe) => self.ids(&content.recipes, "recipe", [recipe]),
            Fact::Learned(lesson) => self.ids(&content.story.lessons, "lesson", [lesson]),
            Fact::Won(id) => self.place(id.as_str(), content.set_pieces.contains(id)),
            Fact::Saw(id) => self.ids(&content.cutscenes, "cutscene", [id]),
            Fact::Happened(id) => self.ids(&content.story.events, "event", [id]),
            Fact::Solved(id) | Fact::Sketched(id) => {
                self.place(id.as_str(), content.puzzle(id).is_some())
            }
            Fact::Defeated(id) => self.ids(&content.creatures, "creature", [id]),
            Fact::Cleared(id) => self.place(
                id.as_str(),
                objects().any(|object| object.cleared() == Some(fact)),
            ),
            Fact::Unlocked(id) => self.place(
                id.as_str(),
                objects().any(|object| object.lock.is_some_and(|lock| lock.door == id)),
            ),
            Fact::Dug(id) => self.place(
                id.as_str(),
                objects()
                    .filter_map(Object::dig_site)
                    .any(|site| site.id == id),
            ),
            Fact::Reached(id) => self.place(id.as_str(), content.levels.contains(id)),
            Fact::Met(goal) | Fact::Hinted(goal, _) => {
                self.ids(&content.story.goals, "goal", [goal])
            }
            Fact::Visited(id) => {
                let mut landmarks = content.levels.values().flat_map(|level| &level.landmarks);
                self.place(id.as_str(), landmarks.any(|landmark| landmark.id == id));
            }
            Fact::Flag(_)
            | Fact::Ate
            | Fact::Drank
            | Fact::Caught
            | Fact::SawDawn
            | Fact::Died
            | Fact::SawCredits => {}
        }
    }

    fn level(&mut self, level: &Level, puzzles: &mut BTreeSet<PuzzleId>) {
        self.file = files::shown(&level.file).to_owned();
        for puzzle in level
            .puzzles
            .iter()
            .filter(|puzzle| !puzzles.insert(puzzle.id))
        {
            let cause = format!(
                "{}: another puzzle has the same name",
                level.locate(puzzle.object)
            );
            self.problems.push(Problem::mistake(&self.file, cause));
        }
        for object in &level.objects {
            self.entry = level.locate(object.id);
            self.condition(&object.when);
            if let Class::Landmark {
                found: Some(found), ..
            } = &object.class
            {
                self.condition(found);
            }
            if let Class::Exit(Exit {
                map,
                arrive: Some(name),
                ..
            }) = &object.class
                && let Some(target) = self.content.levels.get(*map)
            {
                self.place(name, target.object_named(name).is_some());
            }
        }
    }
}
