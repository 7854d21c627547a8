//! Compiles the content to a table of actions.

use std::{collections::BTreeMap, sync::Arc};

use archipelago_content::{
    Ability, Condition, Content, ConversationId, Effect, Fact, Id, ItemId, LevelId, PropId,
    Purpose, Refill, SpeakerId, SpeciesId, Stack, ToolKindId, Usage,
    level::{Class, Object, Rule},
};

use super::{
    acts::{Act, ObjectRef, PlanAction, Site},
    provisions::{plots_for, provisioning_actions, yield_of},
    recipes::recipe_actions,
};

pub fn compile(content: &Content) -> Vec<PlanAction> {
    let mut maps = MapActions {
        content,
        actions: Vec::new(),
        sources: BTreeMap::new(),
        spawners: BTreeMap::new(),
        fires: Vec::new(),
        hearths: Vec::new(),
        stations: BTreeMap::new(),
        water: Vec::new(),
    };
    for (island, level) in content.islands() {
        for object in &level.objects {
            maps.add(island, object);
        }
        maps.water.push(Site::FreshWater(island));
    }
    let has_fuel = maps
        .sources
        .keys()
        .any(|&(item, _)| content.items[item].fuel.is_some());
    if has_fuel || content.survival.difficulties.is_empty() {
        maps.fires.append(&mut maps.hearths);
    }
    let own_fires = content.props.iter().filter(|(_, prop)| prop.is_fire());
    maps.fires
        .extend(own_fires.map(|(kind, _)| Site::Placed(kind)));

    // Renewable sources come first, so that their items are known to be endless before any action
    // spends them.
    let mut actions = Vec::new();
    for ((item, tool), sites) in maps.sources {
        let collect =
            PlanAction::at(sites.into(), Act::Collect(item, tool)).trading(&[], [Stack::one(item)]);
        actions.push(
            collect.requiring(tool.map_or(Condition::Always, |kind| has_tool(kind, content))),
        );
    }
    for (&species, sites) in &maps.spawners {
        actions.push(
            PlanAction::at(sites[..].into(), Act::Defeat(species)).once(Fact::Defeated(species)),
        );
    }
    actions.extend(provisioning_actions(content, &maps.spawners));
    actions.extend(recipe_actions(content, &maps.fires.into(), &maps.stations));
    actions.extend(item_actions(content, &maps.water.into()));
    actions.extend(maps.actions);
    actions.extend(story_actions(content));
    actions
}

struct MapActions<'a> {
    content: &'a Content,
    actions: Vec<PlanAction>,
    /// The renewable sources of each item, grouped by the kind of tool that they need.
    sources: BTreeMap<(ItemId, Option<ToolKindId>), Vec<Site>>,
    /// The endless spawners of each species.
    spawners: BTreeMap<SpeciesId, Vec<Site>>,
    fires: Vec<Site>,
    /// The fires that may have to be lit first.
    hearths: Vec<Site>,
    stations: BTreeMap<PropId, Vec<Site>>,
    water: Vec<Site>,
}

impl MapActions<'_> {
    fn add(&mut self, island: LevelId, object: &Object) {
        let content = self.content;
        let this = ObjectRef {
            island,
            id: object.id,
        };
        let site = Site::Object(this);
        let here = |act| PlanAction::at(Arc::new([site]), act);
        let mut add_source = |item, tool| self.sources.entry((item, tool)).or_default().push(site);
        match &object.class {
            &Class::Scatter {
                item, count: 1.., ..
            } => add_source(item, None),
            Class::Spawner(spawner) if spawner.phase.is_none() && spawner.cap > 0 => {
                let drops = &content.creatures[spawner.creature].drops;
                let creatures = u16::try_from(spawner.count).unwrap_or(u16::MAX);
                let total = |stack: &Stack| stack.with_count(stack.count.saturating_mul(creatures));
                if creatures == 0 {
                    for stack in drops {
                        add_source(stack.item, None);
                    }
                    self.spawners
                        .entry(spawner.creature)
                        .or_default()
                        .push(site);
                } else {
                    let hunt = here(Act::UseUp(this)).trading(&[], drops.iter().filter_map(total));
                    self.actions.push(
                        hunt.learning([Fact::Defeated(spawner.creature)])
                            .learning(object.cleared()),
                    );
                }
            }
            Class::Landmark { .. } => {
                let id = Id::new(&object.name);
                self.actions
                    .push(here(Act::Visit(id)).once(Fact::Visited(id)));
            }
            Class::Dig(site) => {
                let dig = here(Act::Dig(this)).once(Fact::Dug(site.id));
                self.actions
                    .push(dig.requiring(content.has_ability(Ability::Dig)));
            }
            Class::Exit(_) => self.actions.push(here(Act::Exit(this))),
            Class::Puzzle(..) => {
                let level = &content.levels[island];
                for puzzle in level
                    .puzzles
                    .iter()
                    .filter(|puzzle| puzzle.object == object.id)
                {
                    let is_reflected = !puzzle.reflection().is_empty();
                    let solve = here(Act::Solve(puzzle.id))
                        .learning(is_reflected.then_some(Fact::Sketched(puzzle.id)))
                        .once(Fact::Solved(puzzle.id));
                    let spinners = content.items.iter().filter(|(_, item)| {
                        item.weapon.is_some_and(|weapon| weapon.spin.is_some())
                    });
                    let needs = match puzzle.rule {
                        Rule::Gongs => {
                            Condition::Any(spinners.map(|(id, _)| Condition::Has(id, 1)).collect())
                        }
                        _ => Condition::Always,
                    };
                    self.actions.push(solve.requiring(needs));
                }
            }
            Class::Prop { .. } if let Some(lock) = object.lock => {
                let unlock = here(Act::Unlock(this)).once(Fact::Unlocked(lock.door));
                self.actions.push(
                    unlock
                        .requiring(lock.requires())
                        .with(&lock.effects(content)),
                );
            }
            &Class::Prop { kind, says, .. } => {
                let prop = &content.props[kind];
                match (says, &prop.usage) {
                    (Some(id), _) => {
                        let is_seen = prop
                            .shown_by
                            .map_or(Condition::Always, |lamp| Condition::Has(lamp, 1));
                        self.actions.push(talk(
                            here(Act::Talk(this, id)).requiring(is_seen),
                            id,
                            content,
                        ))
                    }
                    // A coop that a map places is in no pen.
                    (_, Some(Usage::Gather { .. }))
                        if matches!(prop.refills, Some(Refill::Animals(_))) => {}
                    (_, Some(Usage::Gather { .. })) => {
                        for item in yield_of(prop) {
                            add_source(item, None);
                        }
                    }
                    (_, Some(Usage::Drink)) => self.water.push(site),
                    (_, Some(Usage::Fire)) if prop.needs_fuel => self.hearths.push(site),
                    (_, Some(Usage::Fire)) => self.fires.push(site),
                    (_, Some(Usage::Station)) => self.stations.entry(kind).or_default().push(site),
                    (_, &Some(Usage::Talk(speaker))) => {
                        self.actions
                            .extend(talks(this, speaker, &Arc::from([site]), content));
                    }
                    (_, Some(Usage::Store { .. } | Usage::Bundle | Usage::Bed) | None) => {}
                }
                match &prop.felling {
                    Some(felling) if prop.is_gate() => {
                        let fell = here(Act::UseUp(this)).trading(&[], felling.drops.clone());
                        self.actions
                            .push(fell.requiring(has_tool(felling.tool, content)));
                    }
                    Some(felling) => {
                        for stack in &felling.drops {
                            add_source(stack.item, Some(felling.tool));
                        }
                    }
                    None => {}
                }
            }
            _ => {}
        }
    }
}

fn has_tool(kind: ToolKindId, content: &Content) -> Condition {
    Condition::Any(
        content
            .tools(kind)
            .map(|tool| Condition::Has(tool, 1))
            .collect(),
    )
}

fn talk(action: PlanAction, id: ConversationId, content: &Content) -> PlanAction {
    let has_replies = !content.story.conversations[id].replies.is_empty();
    PlanAction {
        until: (!has_replies).then_some(Fact::Heard(id)),
        ..action.with(&[Effect::Tell(id)])
    }
}

/// One action for each of a speaker's conversations. Each has the precondition that none of the
/// earlier ones applies.
fn talks(
    object: ObjectRef,
    speaker: SpeakerId,
    sites: &Arc<[Site]>,
    content: &Content,
) -> Vec<PlanAction> {
    let mut actions = Vec::new();
    let mut none_earlier = Condition::Always;
    for (id, conversation) in content.story.conversations_of(speaker) {
        let applies = conversation.applies(id);
        let action = talk(
            PlanAction::at(sites.clone(), Act::Talk(object, id)),
            id,
            content,
        );
        actions.push(
            action
                .requiring(applies.clone())
                .requiring(none_earlier.clone()),
        );
        none_earlier.require(!applies);
    }
    actions
}

fn item_actions(content: &Content, water: &Arc<[Site]>) -> Vec<PlanAction> {
    let mut actions = vec![PlanAction::at(water.clone(), Act::Drink).once(Fact::Drank)];
    for (id, item) in content.items.iter() {
        let one = [Stack::one(id)];
        if let Some(full) = item.fills_to {
            let fill =
                PlanAction::at(water.clone(), Act::Fill(id)).trading(&one, [Stack::one(full)]);
            actions.push(fill.learning([Fact::Drank]));
        }
        match item.purpose {
            Some(Purpose::Consume(meal)) => actions.push(
                PlanAction::anywhere(Act::Consume(id))
                    .trading(&one, meal.leaves.map(Stack::one))
                    .learning(item.is_food().then_some(Fact::Ate)),
            ),
            Some(Purpose::Place(prop)) => {
                let place = PlanAction::at(plots_for(prop, content), Act::Place(prop))
                    .learning([Fact::Placed(prop)]);
                actions.push(place.trading(&one, content.props[prop].packs_to.map(Stack::one)));
            }
            Some(Purpose::Tool(_) | Purpose::Fish | Purpose::Feed | Purpose::Fertilise) | None => {}
        }
    }
    actions
}

fn story_actions(content: &Content) -> Vec<PlanAction> {
    let story = &content.story;
    let mut actions = vec![
        PlanAction::anywhere(Act::AwaitDawn)
            .requiring(Condition::Night)
            .once(Fact::SawDawn),
        PlanAction::anywhere(Act::Die).once(Fact::Died),
    ];
    for (id, _) in story.lessons.iter() {
        actions.push(PlanAction::anywhere(Act::Learn(id)).once(Fact::Learned(id)));
    }
    for (id, event) in story.events.iter() {
        let trigger = PlanAction::anywhere(Act::Trigger(id)).once(Fact::Happened(id));
        actions.push(trigger.requiring(event.when.clone()).with(&event.effects));
    }
    for (id, conversation) in story.conversations.iter() {
        let finish = PlanAction::anywhere(Act::Finish(id)).once(Fact::Heard(id));
        actions.push(
            finish
                .requiring(conversation.can_pay(id))
                .with(&conversation.effects),
        );
        for (number, reply) in conversation.replies.iter().enumerate() {
            let answer = PlanAction::anywhere(Act::Answer(id, number));
            actions.push(answer.requiring(reply.when.clone()).with(&reply.effects));
        }
    }
    let mut is_its_turn = Condition::Always;
    for (id, goal) in story.goals.iter() {
        let in_turn = |act| {
            PlanAction::anywhere(act)
                .once(Fact::Met(id))
                .requiring(is_its_turn.clone())
        };
        actions.push(
            in_turn(Act::Meet(id))
                .requiring(goal.until.clone())
                .with(&goal.effects),
        );
        actions.extend(goal.optional.then(|| in_turn(Act::Skip(id))));
        is_its_turn = Condition::Did(Fact::Met(id));
    }
    actions
}
