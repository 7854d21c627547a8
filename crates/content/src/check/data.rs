//! Validates the data files, before the maps that depend on them are loaded.

use super::Checker;
use crate::*;

const SHADERS: [&str; 10] = [
    "canvas", "sprites", "water", "light", "outline", "pixels", "waves", "dunes", "storm", "lens",
];

pub fn data(content: &Catalogue, problems: &mut Problems) {
    let mut check = Checker::new(content, problems);
    check.built_in_files();
    check.each("items", &content.items, Checker::item);
    check.each("recipes", &content.recipes, Checker::recipe);
    check.each("props", &content.props, Checker::prop);
    check.each("manners", &content.manners, Checker::manner);
    check.each("creatures", &content.creatures, Checker::creature);
    check.each("grounds", &content.grounds, Checker::ground);
    check.each("effects", &content.effects.emitters, |check, _, emitter| {
        check.clip(emitter.sheet.as_str(), &emitter.clip);
        check.emitters(emitter.startled.as_slice());
    });
    check.each("cutscenes", &content.cutscenes, Checker::cutscene);
    check.survival();
    check.effects();
    check.tuning();
    check.playability();
}

impl Checker<'_> {
    fn built_in_files(&mut self) {
        let sheets = sheets::DRAWN_BY_NAME.map(|name| format!("assets/sprites/{name}.ron"));
        let shaders = SHADERS.map(|name| format!("assets/shaders/{name}.wgsl"));
        for file in sheets.iter().chain(&shaders).map(String::as_str) {
            self.problems.note(self.content.files.bytes(file));
        }
        let parse = |bytes| {
            skrifa::FontRef::new(bytes)
                .map_err(|cause| Problem::error(FONT, format!("not a font: {cause}")))
        };
        self.problems
            .note(self.content.files.bytes(FONT).and_then(parse));
    }

    fn item(&mut self, id: ItemId, item: &Item) {
        self.clip("items", id.as_str());
        for weapon in item.weapon.iter() {
            self.weapon(weapon);
        }
        self.items(
            item.fills_to
                .into_iter()
                .chain(item.meal().and_then(|meal| meal.leaves)),
        );
        if let Some(Purpose::Place(prop)) = item.purpose {
            self.ids(&self.content.props, "prop", [prop]);
        }
    }

    fn weapon(&mut self, weapon: &Weapon) {
        self.ensure(
            weapon.wind_up.ticks() < weapon.swing.ticks(),
            "the wind-up must end before the swing",
        );
        if let Some(shot) = weapon.shot {
            self.items([shot.ammo]);
            self.clip("shots", shot.clip.as_str());
            self.ensure(shot.speed.0 >= 1.0, "a shot must move");
        }
    }

    pub(super) fn radius(&mut self, radius: Amount) {
        self.expect(within(radius.0, 4.5, 16.0).map_err(|cause| format!("the radius of {cause}")));
    }

    fn creature(&mut self, id: SpeciesId, species: &Species) {
        let Temperament {
            on_sight,
            when_struck,
            notices,
            calms,
            when_calm,
            ..
        } = &species.temperament;
        let voice = &species.voice;
        let attacks = || species.attack.iter().chain(species.moves.iter().flatten());
        let fighting = attacks().flat_map(Attack::clips);
        for clip in ["idle", "walk", "hurt", "death"]
            .into_iter()
            .chain(fighting)
        {
            self.clip(species.sheet(id).as_str(), clip);
        }
        self.sounds(attacks().filter_map(|attack| attack.sound));
        for missile in attacks()
            .filter_map(|attack| attack.missile)
            .filter(|missile| missile.erupts_after.is_none())
        {
            self.clip("shots", missile.clip.map_or("", Id::as_str));
        }
        let phases = species.phases.map_or(0, |phases| phases.get().into());
        self.ensure(
            species.moves.is_empty() || species.moves.len() == phases,
            "it needs a list of `moves` for each phase",
        );
        self.radius(species.radius);
        self.ensure(species.weight.0 > 0.0, "it must weigh something");
        self.ensure(
            notices.0 <= calms.0,
            "it must calm down no nearer than it notices",
        );
        let fights = [on_sight, when_struck].contains(&&Stance::Attack);
        self.ensure(
            !fights || species.attack.is_some(),
            "its temperament attacks, so it needs an `attack`",
        );
        self.items(
            species
                .drops
                .iter()
                .map(|stack| stack.item)
                .chain(species.follows),
        );
        for cue in [&voice.call, &voice.hurt, &voice.death, &voice.wind_up] {
            self.cue(cue);
        }
        if let Pastime::Disguise(prop) = *when_calm {
            self.ids(&self.content.props, "prop", [prop]);
        }
    }

    fn recipe(&mut self, _: RecipeId, recipe: &Recipe) {
        self.items(
            recipe
                .needs
                .iter()
                .chain([&recipe.makes])
                .map(|stack| stack.item),
        );
        let distinct: std::collections::BTreeSet<_> =
            recipe.needs.iter().map(|stack| stack.item).collect();
        self.ensure(
            distinct.len() == recipe.needs.len(),
            "an ingredient is listed twice",
        );
        self.ensure(
            (1..=4).contains(&distinct.len()),
            "a recipe needs from one to four ingredients",
        );
    }

    fn prop(&mut self, id: PropId, prop: &Prop) {
        let content = self.content;
        // A character's sheet may have an `idle` for each side instead.
        let has_sides = content
            .sheets
            .get(prop.sheet(id))
            .is_some_and(|sheet| sheet.clip("idle_down").is_some());
        if !has_sides {
            self.clip(prop.sheet(id).as_str(), "idle");
        }
        self.items(prop.packs_to);
        self.items(prop.shown_by);
        self.emitters(&prop.emits);
        self.cue(&prop.vanishes);
        for icon in prop.on_map.iter() {
            self.clip("hud", icon);
        }
        let sunk = ["sunk_0", "sunk_1"]
            .map(String::from)
            .into_iter()
            .filter(|_| prop.floats);
        for clip in prop.piece.iter().flat_map(|role| role.clips()).chain(sunk) {
            self.clip(prop.sheet(id).as_str(), &clip);
        }
        if let Some(hull) = &prop.hull {
            for clip in hulls::CLIPS {
                self.clip(hull.sheet.as_str(), clip);
            }
            self.ensure(
                (4.0..=32.0).contains(&hull.radius.0),
                "a hull's `radius` is from 4 to 32",
            );
            let is_playable = |speed: &Amount| (4.0..=400.0).contains(&speed.0);
            self.ensure(
                hull.helm.speeds.iter().all(is_playable),
                "a boat's `speeds` are from 4 to 400",
            );
            let is_a_store = matches!(prop.usage, Some(Usage::Store { .. }));
            self.ensure(
                is_a_store && prop.solid.is_none(),
                "a boat is a `Store`, and has no `solid`",
            );
        }
        if let Some(Solid::Meshes(meshes)) = &prop.solid {
            self.ids(&content.meshes, "mesh", meshes.iter().copied());
        }
        match prop.usage {
            Some(Usage::Gather { gives, .. }) => {
                self.items([gives.item]);
                self.clip(prop.sheet(id).as_str(), "picked");
            }

            Some(Usage::Store { slots }) => {
                self.ensure(slots.get() <= 24, "a store has at most 24 slots")
            }
            _ => {}
        }
        if let Some(felling) = &prop.felling {
            let kinds = || {
                content
                    .items
                    .values()
                    .filter_map(Item::tool)
                    .map(|tool| tool.kind)
            };
            let missing = || {
                unknown(
                    "kind of tool",
                    felling.tool.as_str(),
                    kinds().map(Id::as_str),
                )
            };
            self.expect(
                kinds()
                    .find(|&kind| kind == felling.tool)
                    .ok_or_else(missing),
            );
            self.items(felling.drops.iter().map(|stack| stack.item));
            self.ids(&content.manners, "manner of felling", [felling.manner]);
            self.clip(prop.sheet(id).as_str(), "stump");
        }
    }

    fn manner(&mut self, _: MannerId, manner: &Manner) {
        self.ids(&self.content.effects.tweens, "tween", [manner.tween]);
        self.cue(&manner.blow);
        self.cue(&manner.fall);
    }

    fn cutscene(&mut self, _: CutsceneId, cutscene: &Cutscene) {
        self.sounds([cutscene.music]);
        self.ensure(!cutscene.shots.is_empty(), "there are no shots");
        for shot in &cutscene.shots {
            self.ensure(!shot.lines.is_empty(), "a shot has no lines");
            self.sounds(shot.sound);
            for layer in shot.layers.iter() {
                self.clip(layer.sheet.as_str(), &layer.clip);
            }
        }
    }

    fn ground(&mut self, _: GroundId, ground: &Ground) {
        self.expect(within(ground.floods_at, -8.0, 8.0));
        self.cue(&ground.step);
    }

    fn effects(&mut self) {
        let effects = &self.content.effects;
        // The program plays only the moments that its own file names.
        let known = self
            .content
            .files
            .built_in_ron::<Effects>("assets/data/effects.ron");
        for (moment, cue) in &effects.moments {
            self.enter("effects", moment.0);
            if let Some(known) = known
                .as_ref()
                .filter(|known| !known.moments.contains_key(moment))
            {
                let names = known.moments.keys().map(|moment| moment.0);
                self.ensure(false, &unknown("moment", moment.0, names));
            }
            self.cue(cue);
        }
        self.enter("effects", "notes");
        for cue in effects.notes.iter().flat_map(|(chime, hum)| [chime, hum]) {
            self.cue(cue);
        }
        self.enter("effects", "daylight");
        let is_in_order = effects.daylight.is_sorted_by(|a, b| a.0 < b.0);
        self.ensure(
            is_in_order && effects.daylight.len() >= 2,
            "list two or more hours, in order",
        );
    }

    fn tuning(&mut self) {
        let content = self.content;
        let Tuning {
            movement,
            combat,
            day,
            look,
            sounds,
            plain_ground,
            bundle,
            ..
        } = &content.tuning;
        self.enter("tuning", "movement");
        self.radius(movement.radius);
        self.enter("tuning", "combat");
        self.weapon(&combat.unarmed);
        self.enter("tuning", "day");
        self.ensure(day.dawn < day.dusk, "dawn must come before dusk");
        self.ensure(day.length.get() >= 1.0, "a day lasts at least a second");
        self.enter("tuning", "look");
        self.ids(
            &content.effects.tweens,
            "tween",
            [
                look.pick_up,
                look.appear,
                look.shake,
                look.vanish,
                look.glide,
                look.mark,
            ],
        );
        self.emitters(&look.air);
        self.items(look.trophies.iter().copied());
        self.enter("tuning", "sounds");
        self.sounds([
            sounds.title,
            sounds.night,
            sounds.surf,
            sounds.wind,
            sounds.rain,
            sounds.by_day,
            sounds.by_night,
            sounds.fire,
            sounds.maze,
            sounds.draught,
            sounds.credits,
        ]);
        self.enter("text", "captions");
        self.sounds(content.text.captions.keys().copied());
        self.enter("tuning", "plain_ground");
        self.ids(&content.grounds, "ground", [*plain_ground]);
        self.enter("tuning", "bundle");
        if let Some(prop) = self.expect(content.props.require(*bundle, "prop")) {
            self.ensure(
                matches!(prop.usage, Some(Usage::Bundle)),
                "that prop's usage must be `Bundle`",
            );
        }
    }
}
