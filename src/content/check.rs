//! Checks that whatever the content names exists, so that the rest of the game need not.

use std::fmt::Display;

use super::{
    level::{Class, Exit},
    *,
};

/// The sheets that the game draws from by name.
const BUILT_IN_SHEETS: [&str; 10] =
    ["player", "items", "loose", "particles", "slash", "portraits", "frames", "hud", "dial", "logo"];
const SHADERS: [&str; 4] = ["water", "light", "outline", "pixels"];

/// Reports what is wrong with one entry of one file.
struct Checker<'a> {
    content: &'a Catalogue,
    problems: &'a mut Problems,
    file: String,
    entry: String,
}

pub(super) fn data(content: &Catalogue, problems: &mut Problems) {
    let mut check = Checker { content, problems, file: String::new(), entry: String::new() };
    check.built_in_files();
    check.each("items", &content.items, Checker::item);
    check.each("recipes", &content.recipes, Checker::recipe);
    check.each("props", &content.props, Checker::prop);
    check.each("creatures", &content.creatures, Checker::creature);
    check.each("grounds", &content.grounds, Checker::ground);
    check.each("effects", &content.effects.emitters, |check, _, emitter| {
        check.clip("particles", &emitter.clip)
    });
    check.effects();
    check.tuning();
}

/// The checks that need the maps.
pub(super) fn places(content: &Catalogue, problems: &mut Problems) {
    let mut check = Checker { content, problems, file: String::new(), entry: String::new() };
    let story = &content.story;
    check.each("story", &story.goals, Checker::goal);
    check.each("story", &story.conversations, Checker::conversation);
    check.each("story", &story.lessons, |check, _, lesson| {
        check.condition(&lesson.when);
        if let Control::Hold(item) = lesson.control {
            check.items([item]);
        }
    });
    check.each("story", &story.speakers, |check, _, speaker| {
        speaker.portrait.iter().for_each(|portrait| check.clip("portraits", portrait));
    });
    content.levels.values().for_each(|level| check.level(level));
}

impl Checker<'_> {
    fn enter(&mut self, data_file: &str, entry: impl Display) {
        (self.file, self.entry) = (format!("assets/data/{data_file}.ron"), format!("in `{entry}`"));
    }

    fn each<T>(&mut self, data_file: &str, table: &Table<T>, check: impl Fn(&mut Self, Id<T>, &T)) {
        for (id, entry) in table.iter() {
            self.enter(data_file, id);
            check(self, id, entry);
        }
    }

    fn expect<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        self.problems
            .note(result.map_err(|cause| Problem::error(&self.file, format!("{}: {cause}", self.entry))))
    }

    fn ensure(&mut self, is_sound: bool, cause: &str) {
        self.expect(is_sound.then_some(()).ok_or(cause));
    }

    fn ids<T>(&mut self, table: &Table<T>, kind: &str, ids: impl IntoIterator<Item = Id<T>>) {
        ids.into_iter().for_each(|id| _ = self.expect(table.require(id, kind)));
    }

    fn items(&mut self, ids: impl IntoIterator<Item = Id<Item>>) {
        self.ids(&self.content.items, "item", ids);
    }

    fn emitters(&mut self, ids: &[Id<Emitter>]) {
        self.ids(&self.content.effects.emitters, "emitter", ids.iter().copied());
    }

    fn sounds(&mut self, ids: impl IntoIterator<Item = Id<Sound>>) {
        ids.into_iter().for_each(|id| _ = self.expect(self.content.files.bytes(&id.file())));
    }

    fn clip(&mut self, sheet: &str, clip: &str) {
        let sheet = self.content.sheets.require(Id::new(sheet), "sprite sheet");
        self.expect(sheet.and_then(|sheet| sheet.require_clip(clip)));
    }

    fn cue(&mut self, cue: &Cue) {
        self.sounds(cue.sound);
        self.emitters(&cue.particles);
    }

    fn built_in_files(&mut self) {
        let sheets = BUILT_IN_SHEETS.map(|name| format!("assets/sprites/{name}.ron"));
        let shaders = SHADERS.map(|name| format!("assets/shaders/{name}.wgsl"));
        for file in sheets.iter().chain(&shaders).map(String::as_str) {
            self.problems.note(self.content.files.bytes(file));
        }
        let parse = |bytes| {
            skrifa::FontRef::new(bytes).map_err(|cause| Problem::error(FONT, format!("not a font: {cause}")))
        };
        self.problems.note(self.content.files.bytes(FONT).and_then(parse));
    }

    fn item(&mut self, id: Id<Item>, item: &Item) {
        self.clip("items", id.as_str());
        item.weapon.iter().for_each(|weapon| self.weapon(weapon));
        self.items(item.fills_to.into_iter().chain(item.meal().and_then(|meal| meal.leaves)));
        if let Some(Purpose::Place(prop)) = item.purpose {
            self.ids(&self.content.props, "prop", [prop]);
        }
    }

    fn weapon(&mut self, weapon: &Weapon) {
        self.ensure(weapon.wind_up.ticks() < weapon.swing.ticks(), "the wind-up must end before the swing");
    }

    fn radius(&mut self, radius: Amount) {
        self.expect(within(radius.0, 4.5, 16.0).map_err(|cause| format!("the radius of {cause}")));
    }

    fn creature(&mut self, id: Id<Species>, species: &Species) {
        let (Temperament { on_sight, when_struck, notices, calms, when_calm, .. }, voice) =
            (&species.temperament, &species.voice);
        let fighting = species.attack.iter().flat_map(|_| ["wind_up", "attack"]);
        ["idle", "walk", "hurt", "death"]
            .into_iter()
            .chain(fighting)
            .for_each(|clip| self.clip(species.sheet(id).as_str(), clip));
        self.radius(species.radius);
        self.ensure(species.weight.0 > 0.0, "it must weigh something");
        self.ensure(notices.0 <= calms.0, "it must calm down no nearer than it notices");
        let attacks = [on_sight, when_struck].contains(&&Stance::Attack);
        self.ensure(!attacks || species.attack.is_some(), "its temperament attacks, so it needs an `attack`");
        self.items(species.drops.iter().map(|stack| stack.item));
        [&voice.call, &voice.hurt, &voice.death, &voice.wind_up].into_iter().for_each(|cue| self.cue(cue));
        if let Pastime::Disguise(prop) = *when_calm {
            self.ids(&self.content.props, "prop", [prop]);
        }
    }

    fn recipe(&mut self, _: Id<Recipe>, recipe: &Recipe) {
        self.items(recipe.needs.iter().chain([&recipe.makes]).map(|stack| stack.item));
        let distinct: std::collections::BTreeSet<_> = recipe.needs.iter().map(|stack| stack.item).collect();
        self.ensure(distinct.len() == recipe.needs.len(), "an ingredient is listed twice");
        self.ensure((1..=4).contains(&distinct.len()), "a recipe needs from one to four ingredients");
    }

    fn prop(&mut self, id: Id<Prop>, prop: &Prop) {
        let content = self.content;
        self.clip(prop.sheet(id).as_str(), "idle");
        self.items(prop.packs_to);
        self.emitters(&prop.emits);
        if let Some(Solid::Meshes(meshes)) = &prop.solid {
            self.ids(&content.meshes, "mesh", meshes.iter().copied());
        }
        match prop.usage {
            Some(Usage::Gather { gives, .. }) => {
                self.items([gives.item]);
                self.clip(prop.sheet(id).as_str(), "picked");
            }
            Some(Usage::Talk(speaker)) => self.ids(&content.story.speakers, "speaker", [speaker]),
            Some(Usage::Store { slots }) => self.ensure(slots.get() <= 24, "a store has at most 24 slots"),
            _ => {}
        }
        if let Some(felling) = &prop.felling {
            let kinds = || content.items.values().filter_map(Item::tool).map(|tool| tool.kind);
            let missing = || unknown("kind of tool", felling.tool.as_str(), kinds().map(Id::as_str));
            self.expect(kinds().find(|&kind| kind == felling.tool).ok_or_else(missing));
            self.items(felling.drops.iter().map(|stack| stack.item));
            self.ids(&content.effects.tweens, "tween", [felling.tween]);
            self.clip(prop.sheet(id).as_str(), "stump");
            self.cue(&felling.blow);
            self.cue(&felling.fall);
        }
    }

    fn ground(&mut self, _: Id<Ground>, ground: &Ground) {
        self.expect(within(ground.floods_at, -8.0, 8.0));
        self.cue(&ground.step);
    }

    fn effects(&mut self) {
        let effects = &self.content.effects;
        for (moment, cue) in &effects.moments {
            self.enter("effects", format!("{moment:?}"));
            self.cue(cue);
        }
        self.enter("effects", "daylight");
        let is_in_order = effects.daylight.is_sorted_by(|a, b| a.0 < b.0);
        self.ensure(is_in_order && effects.daylight.len() >= 2, "list two or more hours, in order");
    }

    fn tuning(&mut self) {
        let content = self.content;
        let Tuning { movement, combat, day, look, sounds, plain_ground, bundle, .. } = &content.tuning;
        self.enter("tuning", "movement");
        self.radius(movement.radius);
        self.enter("tuning", "combat");
        self.weapon(&combat.unarmed);
        self.enter("tuning", "day");
        self.ensure(day.dawn < day.dusk, "dawn must come before dusk");
        self.ensure(day.length.get() >= 1.0, "a day lasts at least a second");
        self.enter("tuning", "look");
        self.ids(&content.effects.tweens, "tween", [look.pick_up, look.appear, look.shake]);
        self.emitters(&look.air);
        self.enter("tuning", "sounds");
        self.sounds([
            sounds.title,
            sounds.night,
            sounds.surf,
            sounds.wind,
            sounds.by_day,
            sounds.by_night,
            sounds.fire,
        ]);
        self.enter("tuning", "plain_ground");
        self.ids(&content.grounds, "ground", [*plain_ground]);
        self.enter("tuning", "bundle");
        if let Some(prop) = self.expect(content.props.require(*bundle, "prop")) {
            self.ensure(matches!(prop.usage, Some(Usage::Bundle)), "that prop's usage must be `Bundle`");
        }
    }

    fn goal(&mut self, _: Id<Goal>, goal: &Goal) {
        self.condition(&goal.until);
        self.story_effects(&goal.effects);
        if let Some(name) = &goal.toward {
            self.place(name, self.content.levels.values().any(|level| level.object_named(name).is_some()));
        }
    }

    /// A designer may rename a place before editing the story, and the game can run meanwhile.
    fn place(&mut self, name: &str, exists: bool) {
        if !exists {
            self.problems.push(Problem::warning(
                &self.file,
                format!("{}: no map has a place named `{name}`", self.entry),
            ));
        }
    }

    fn conversation(&mut self, _: Id<Conversation>, conversation: &Conversation) {
        self.ids(&self.content.story.speakers, "speaker", [conversation.speaker]);
        self.ensure(!conversation.lines.is_empty(), "there are no lines");
        self.condition(&conversation.when);
        self.story_effects(&conversation.effects);
        self.cue(&conversation.cue);
    }

    fn story_effects(&mut self, effects: &[Effect]) {
        for effect in effects {
            match *effect {
                Effect::Give(stack) => self.items([stack.item]),
                Effect::Reveal(recipe) => self.ids(&self.content.recipes, "recipe", [recipe]),
                Effect::Set(_) => {}
            }
        }
    }

    fn condition(&mut self, condition: &Condition) {
        match condition {
            Condition::Did(fact) => self.fact(*fact),
            Condition::Has(item, _) | Condition::Holds(item) => self.items([*item]),
            Condition::Not(inner) => self.condition(inner),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().for_each(|part| self.condition(part))
            }
            Condition::Always | Condition::Night => {}
        }
    }

    fn fact(&mut self, fact: Fact) {
        let content = self.content;
        match fact {
            Fact::Found(item) | Fact::Made(item) => self.items([item]),
            Fact::Placed(prop) => self.ids(&content.props, "prop", [prop]),
            Fact::Heard(id) => self.ids(&content.story.conversations, "conversation", [id]),
            Fact::Discovered(recipe) => self.ids(&content.recipes, "recipe", [recipe]),
            Fact::Learned(lesson) => self.ids(&content.story.lessons, "lesson", [lesson]),
            Fact::Met(goal) => self.ids(&content.story.goals, "goal", [goal]),
            Fact::Visited(id) => {
                let mut landmarks = content.levels.values().flat_map(|level| &level.landmarks);
                self.place(id.as_str(), landmarks.any(|landmark| landmark.id == id));
            }
            Fact::Flag(_) | Fact::Ate | Fact::Drank | Fact::SawDawn | Fact::Died => {}
        }
    }

    fn level(&mut self, level: &Level) {
        (self.file, self.entry) = (files::shown(&level.file).to_owned(), "its `music`".into());
        self.sounds(level.music);
        for object in &level.objects {
            if let Class::Exit(Exit { map, arrive, .. }) = &object.class {
                self.entry = format!("object {}", object.id);
                let target = self.expect(self.content.levels.require(*map, "map"));
                if let (Some(target), Some(name)) = (target, arrive) {
                    self.expect(
                        target.object_named(name).ok_or(format!("`{map}` has no object named `{name}`")),
                    );
                }
            }
        }
    }
}
