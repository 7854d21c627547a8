//! Works back from the current goal, through the recipes and the story, to one thing to do now.

use bevy::prelude::*;

use super::{errand::Errand, route::Route, senses::Senses};
use crate::{
    content::{
        Condition, Effect, Fact, Id, Item, Landmark, Prop, Purpose, Recipe, Species, Tool, ToolKind, Usage,
        level::Class,
    },
    sim::{
        Clock, Command, Target, ThingId, creatures::Mood, fires::RestUntil, interaction::Verb, placing::Site,
    },
};

/// It eats and drinks below this, which leaves time to walk across an island.
const PECKISH: f32 = 0.3;
/// Deeper than any chain of recipes, so only a circle of them gets here.
const MAX_DEPTH: u32 = 24;
/// A failed search covers the whole island, so only the nearest few of anything are tried.
const CANDIDATES: usize = 3;
const LOW_TIDE: f32 = 0.2;

type Plan = Result<Errand, String>;

pub struct Planner<'a, 'w, 's> {
    pub senses: &'a Senses<'w, 's>,
    pub shunned: &'a [(ThingId, Clock)],
}

impl Planner<'_, '_, '_> {
    pub fn next_errand(&self) -> Plan {
        let vitals = &self.senses.vitals;
        let urgent = (vitals.water.get() < PECKISH).then(|| self.drink()).flatten();
        let urgent = urgent.or_else(|| (vitals.food.get() < PECKISH).then(|| self.eat()).flatten());
        match (urgent, self.senses.progress.facts.goal(self.senses.content())) {
            (Some(errand), _) => Ok(errand),
            (None, Some((_, goal))) => self.satisfy(&goal.until, 0),
            (None, None) => Ok(Errand::wait(1)),
        }
    }

    fn satisfy(&self, condition: &Condition, depth: u32) -> Plan {
        let situation = self.senses.progress.situation();
        match condition {
            _ if situation.holds(condition) => Ok(Errand::wait(1)),
            Condition::Did(fact) => self.bring_about(*fact, deeper(depth)?),
            Condition::Has(item, _) => self.obtain(*item, depth),
            Condition::Holds(item) => self.hold(*item, depth),
            Condition::Night => Ok(self.rest(RestUntil::Dusk)),
            Condition::Not(inner) if matches!(**inner, Condition::Night) => Ok(self.rest(RestUntil::Dawn)),
            Condition::All(parts) => first_of(
                parts.iter().find(|part| !situation.holds(part)).map(|part| self.satisfy(part, depth)),
            ),
            Condition::Any(parts) => first_of(parts.iter().map(|part| self.satisfy(part, depth))),
            Condition::Always | Condition::Not(_) => Err(format!("nothing makes {condition:?} true")),
        }
    }

    fn bring_about(&self, fact: Fact, depth: u32) -> Plan {
        let content = self.senses.content();
        match fact {
            Fact::Found(item) => self.obtain(item, depth),
            Fact::Made(item) => self.make(item, depth),
            Fact::Placed(prop) => self.place(prop, depth),
            Fact::Visited(landmark) => self.explore(landmark),
            Fact::Heard(id) => {
                let conversation = &content.story.conversations[id];
                if !self.senses.progress.situation().holds(&conversation.when) {
                    return self.satisfy(&conversation.when, depth);
                }
                let talk = self.go_and_use(None, |verb| verb == Verb::Talk(conversation.speaker));
                talk.ok_or_else(|| format!("`{}` can't be reached", conversation.speaker))
            }
            Fact::Discovered(id) if !content.recipes[id].reward => {
                first_of(content.recipes[id].needs.iter().map(|stack| self.obtain(stack.item, depth)))
            }
            Fact::Discovered(id) => self.earn(|effect| matches!(effect, Effect::Reveal(r) if r == id), depth),
            Fact::Flag(flag) => self.earn(|effect| matches!(effect, Effect::Set(set) if set == flag), depth),
            Fact::Learned(lesson) => Ok(Errand::send(Command::Learn(lesson))),
            Fact::Ate => self.eat().ok_or("there is nothing to eat".into()),
            Fact::Drank => self.drink().ok_or("there is nothing to drink".into()),
            Fact::SawDawn => Ok(self.rest(RestUntil::Dawn)),
            Fact::Met(_) | Fact::Died => Err(format!("it doesn't know how to bring about {fact:?}")),
        }
    }

    /// Hears a conversation that has the effect.
    fn earn(&self, is_wanted: impl Fn(Effect) -> bool, depth: u32) -> Plan {
        let giving = self
            .senses
            .content()
            .story
            .conversations
            .iter()
            .filter(|(_, c)| c.effects.iter().copied().any(&is_wanted));
        let unheard =
            giving.map(|(id, _)| Fact::Heard(id)).filter(|fact| !self.senses.progress.facts.contains(fact));
        first_of(unheard.map(|fact| self.bring_about(fact, depth)))
    }

    /// Gets more of an item, by the cheapest means that there is.
    fn obtain(&self, item: Id<Item>, depth: u32) -> Plan {
        let depth = deeper(depth)?;
        let lying =
            self.go_and_use(None, |verb| matches!(verb, Verb::PickUp(s) | Verb::Gather(s) if s.item == item));
        (lying.ok_or_else(String::new))
            .or_else(|_| self.fell_for(item, depth))
            .or_else(|_| self.make(item, depth))
            .or_else(|_| self.hunt_for(item))
            .or_else(|_| {
                self.earn(|effect| matches!(effect, Effect::Give(stack) if stack.item == item), depth)
            })
            .or_else(|_| {
                self.grows_here(item)
                    .then(|| self.wait_for_the_tide())
                    .ok_or(format!("no `{item}` can be had"))
            })
    }

    fn fell_for(&self, item: Id<Item>, depth: u32) -> Plan {
        let props = &self.senses.content().props;
        let felling = |kind: Id<Prop>| {
            props[kind].felling.as_ref().filter(|f| f.drops.iter().any(|stack| stack.item == item))
        };
        let kind = props.iter().find_map(|(kind, _)| felling(kind)).ok_or("nothing drops it")?.tool;
        let held = self.senses.progress.pack.held().and_then(|held| self.tool_of_kind(held, kind));
        if held.is_none() {
            let tools = self
                .senses
                .content()
                .items
                .iter()
                .map(|(id, _)| id)
                .filter(|&id| self.tool_of_kind(id, kind).is_some());
            let (owned, others): (Vec<_>, Vec<_>) =
                tools.partition(|&id| self.senses.progress.pack.slots.count(id) > 0);
            return first_of(owned.into_iter().chain(others).map(|tool| self.hold(tool, depth)));
        }
        let errand =
            self.go_and_use(held, |verb| matches!(verb, Verb::Fell(kind) if felling(kind).is_some()));
        errand.ok_or("none is standing".into())
    }

    fn hunt_for(&self, item: Id<Item>) -> Plan {
        let (nearby, position) = (&self.senses.nearby, self.senses.position());
        let drops = |kind: Id<Species>| {
            self.senses.content().creatures[kind].drops.iter().any(|stack| stack.item == item)
        };
        let game = nearby
            .creatures
            .iter()
            .filter(|(.., creature)| drops(creature.kind) && creature.mood != Mood::Disguised);
        let nearest = game.min_by_key(|&(_, id, at, creature)| {
            (creature.mood != Mood::Dying, at.distance(position).to_bits(), id)
        });
        let (_, &id, at, creature) = nearest.ok_or("nothing alive drops it")?;
        let route = Route::find(&nearby.around, position, at.0, |point| {
            point.distance(at.0) <= 2.0 * nearby.around.content.tuning.movement.radius.0
        });
        Ok(route.filter(|_| creature.is_about()).map_or(Errand::wait(1), |route| Errand::hunt(route, id)))
    }

    fn make(&self, item: Id<Item>, depth: u32) -> Plan {
        let recipes = self.senses.content().recipes.iter().filter(|(_, recipe)| recipe.makes.item == item);
        first_of(recipes.map(|(id, recipe)| self.craft(id, recipe, depth)))
    }

    fn craft(&self, id: Id<Recipe>, recipe: &Recipe, depth: u32) -> Plan {
        let progress = &self.senses.progress;
        if let Some(missing) = recipe.needs.iter().find(|&&stack| !progress.pack.slots.has(stack)) {
            self.obtain(missing.item, depth)
        } else if !progress.facts.contains(&Fact::Discovered(id)) {
            self.bring_about(Fact::Discovered(id), deeper(depth)?)
        } else if recipe.at_fire && self.senses.fireside.fire().is_none() {
            self.go_and_use(None, |verb| verb == Verb::UseFire).ok_or("no fire can be reached".into())
        } else {
            Ok(Errand::send(Command::Craft(id)))
        }
    }

    fn hold(&self, item: Id<Item>, depth: u32) -> Plan {
        self.senses.way_to_hold(item).map(Errand::send).map_or_else(|| self.obtain(item, depth), Ok)
    }

    fn place(&self, prop: Id<Prop>, depth: u32) -> Plan {
        let (around, position) = (self.senses.around(), self.senses.position());
        let places =
            |(_, item): &(_, &Item)| matches!(item.purpose, Some(Purpose::Place(kind)) if kind == prop);
        let (item, _) =
            around.content.items.iter().find(places).ok_or_else(|| format!("no item places `{prop}`"))?;
        if self.senses.progress.pack.held() != Some(item) {
            return self.hold(item, depth);
        }
        let aims = || (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4));
        let fits = |from: Vec2, aim: Vec2| Site::aimed(prop, from, aim, around).verdict.is_ok();
        if let Some(aim) = aims().find(|&aim| fits(position, aim)) {
            return Ok(Errand::send(Command::Use(aim)));
        }
        let route = Route::find(around, position, position, |point| aims().all(|aim| fits(point, aim)));
        route.map(Errand::walk).ok_or_else(|| format!("there is no room for `{prop}`"))
    }

    fn explore(&self, id: Id<Landmark>) -> Plan {
        let around = self.senses.around();
        let area =
            around.level().landmarks.iter().find(|landmark| landmark.id == id).map(|landmark| &landmark.area);
        let area = area.ok_or_else(|| format!("`{id}` is not on this island"))?;
        let margin = around.content.tuning.movement.radius.0;
        let is_inside =
            |point| [Vec2::ONE, -Vec2::ONE].into_iter().all(|side| area.contains(point + side * margin));
        match Route::find(around, self.senses.position(), area.bounds().center(), is_inside) {
            Some(route) => Ok(Errand::walk(route)),
            None if around.tide() > LOW_TIDE => Ok(self.wait_for_the_tide()),
            None => Err(format!("`{id}` can't be reached")),
        }
    }

    fn eat(&self) -> Option<Errand> {
        let is_food = |item| self.senses.content().items[item].is_food();
        let from_pack = self.senses.progress.pack.slots.find(is_food).map(Command::Consume).map(Errand::send);
        from_pack.or_else(|| {
            self.go_and_use(None, |verb| matches!(verb, Verb::PickUp(s) | Verb::Gather(s) if is_food(s.item)))
        })
    }

    fn drink(&self) -> Option<Errand> {
        self.go_and_use(None, |verb| verb == Verb::Drink)
    }

    fn rest(&self, until: RestUntil) -> Errand {
        let at_fire = self.go_and_use(None, |verb| verb == Verb::UseFire);
        at_fire.map_or(Errand::wait(10), |errand| errand.then(Command::Rest(until)))
    }

    /// Once the tide is out, what is still missing has yet to grow back.
    fn wait_for_the_tide(&self) -> Errand {
        if self.senses.around().tide() > LOW_TIDE { self.rest(RestUntil::LowTide) } else { Errand::wait(10) }
    }

    fn grows_here(&self, wanted: Id<Item>) -> bool {
        self.senses.around().level().objects.iter().any(|object| match object.class {
            Class::Scatter { item, .. } => item == wanted,
            Class::Prop { kind, .. } => {
                matches!(self.senses.content().props[kind].usage, Some(Usage::Gather { gives, .. }) if gives.item == wanted)
            }
            _ => false,
        })
    }

    fn tool_of_kind(&self, item: Id<Item>, kind: Id<ToolKind>) -> Option<Tool> {
        self.senses.content().items[item].tool().filter(|tool| tool.kind == kind)
    }

    fn go_and_use(&self, tool: Option<Tool>, is_wanted: impl Fn(Verb) -> bool) -> Option<Errand> {
        let (nearby, position) = (&self.senses.nearby, self.senses.position());
        let is_shunned = |target: &Target| {
            self.shunned.iter().any(|&(id, _)| target.thing.is_some_and(|(thing, _)| thing == id))
        };
        let mut targets: Vec<Target> =
            nearby.things(tool).filter(|target| is_wanted(target.verb) && !is_shunned(target)).collect();
        targets
            .sort_by_key(|target| (target.at.distance(position).to_bits(), target.thing.map(|(id, _)| id)));
        let reach = 0.8 * self.senses.content().tuning.actions.reach.0;
        targets.into_iter().take(CANDIDATES).find_map(|target| {
            let route = Route::find(&nearby.around, position, target.at, |point| {
                nearby.distance(&target, point) <= reach
            })?;
            Some(Errand::visit(route, target))
        })
    }
}

fn deeper(depth: u32) -> Result<u32, String> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err("what it needs goes round in a circle".into()) }
}

/// The first plan that works, or else why the first didn't.
fn first_of(plans: impl IntoIterator<Item = Plan>) -> Plan {
    let mut first_cause = None;
    for plan in plans {
        match plan {
            Ok(errand) => return Ok(errand),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or_else(|| "nothing in the game provides it".into()))
}
