//! Crafting items from discovered recipes, out of the pack and the chests nearby.

use archipelago_content::{Content, Fact, ItemId, Keeping, Recipe, RecipeId, Seconds, Stack};
use bevy_app::prelude::*;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::item_handler::ItemHandler;
use crate::{
    Target,
    base::{
        AddTickSystems, Facts, Intent, Pack, PlayerCommand, Refusal, Report, Slots, TickPhase,
        has_commands,
    },
    world::{InteractTarget, PropState, Verb, Workplaces, is_interacting},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, (pin, craft).run_if(has_commands));
    app.add_tick_systems(TickPhase::Actions, collect.run_if(is_interacting));
}

/// The recipe that the HUD shows until it is made.
#[derive(Resource, Clone, Debug, Default, Deref, Serialize, Deserialize)]
pub struct PinnedRecipe(pub Option<RecipeId>);

/// All that a recipe may draw on.
pub struct Supplies<'a> {
    pub pack: &'a Pack,
    pub chests: Vec<&'a Slots>,
}

impl<'a> From<&'a Pack> for Supplies<'a> {
    fn from(pack: &'a Pack) -> Self {
        Self {
            pack,
            chests: Vec::new(),
        }
    }
}

impl<'a> Supplies<'a> {
    pub fn new(pack: &'a Pack, chests: impl Iterator<Item = &'a PropState>) -> Self {
        Self {
            pack,
            chests: chests.map(|chest| &chest.contents).collect(),
        }
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.pack.count(item)
            + self
                .chests
                .iter()
                .map(|chest| chest.count(item))
                .sum::<u32>()
    }

    /// How many there are of an ingredient, which may be a kind.
    pub fn count_for(&self, ingredient: ItemId, content: &Content) -> u32 {
        content
            .stand_ins(&ingredient)
            .iter()
            .map(|&item| self.count(item))
            .sum()
    }

    /// The stacks that would pay for an ingredient. Of a kind, those listed first in `items.ron` go first.
    fn payment(&self, need: Stack, content: &Content) -> Vec<Stack> {
        let mut owed = need.count;
        let shares = content.stand_ins(&need.item).iter().filter_map(|&item| {
            let count = owed.min(self.count(item).try_into().unwrap_or(u16::MAX));
            owed -= count;
            Stack::one(item).with_count(count)
        });
        shares.collect()
    }
}

/// How many times a recipe can be made now, which is at least once, or why it can't be.
pub fn check(
    recipe: &Recipe,
    supplies: &Supplies,
    facts: &Facts,
    content: &Content,
    is_at_workplace: bool,
) -> Result<u32, Refusal> {
    let made = recipe.makes.item;
    let is_keepsake = content.items[made].keeping == Keeping::Keepsake;
    let times = recipe
        .needs
        .iter()
        .map(|need| supplies.count_for(need.item, content) / u32::from(need.count));
    let times = times.min().unwrap_or(u32::MAX);
    if is_keepsake && facts.contains(&Fact::Made(made)) {
        Err(Refusal::AlreadyMade)
    } else if times == 0 {
        Err(Refusal::MissingIngredients)
    } else if !is_at_workplace {
        Err(recipe.at.map_or(Refusal::NeedsFire, Refusal::NeedsStation))
    } else {
        Ok(if is_keepsake { 1 } else { times })
    }
}

fn pin(intent: Res<Intent>, mut pinned: ResMut<PinnedRecipe>) {
    for &command in &intent.commands {
        if let PlayerCommand::Pin(recipe) = command {
            pinned.0 = recipe;
        }
    }
}

fn craft(
    intent: Res<Intent>,
    facts: Res<Facts>,
    workplaces: Workplaces,
    mut states: Query<&mut PropState>,
    mut pinned: ResMut<PinnedRecipe>,
    mut handler: ItemHandler,
) {
    for &command in &intent.commands {
        let PlayerCommand::Craft(id) = command else {
            continue;
        };
        let content = handler.around.content.clone();
        let Some(recipe) = content
            .recipes
            .get(id)
            .filter(|_| facts.contains(&Fact::Discovered(id)))
        else {
            continue;
        };
        match make(recipe, &facts, &workplaces, &mut states, &mut handler) {
            Ok(()) => _ = pinned.0.take_if(|pinned| *pinned == id),
            Err(refusal) => handler.refuse(refusal),
        }
    }
}

fn make(
    recipe: &Recipe,
    facts: &Facts,
    workplaces: &Workplaces,
    states: &mut Query<&mut PropState>,
    handler: &mut ItemHandler,
) -> Result<(), Refusal> {
    handler.outside_set_piece()?;
    let content = handler.around.content.clone();
    let chests = workplaces.chests();
    let supplies = Supplies::new(&handler.pack, states.iter_many(&chests));
    check(recipe, &supplies, facts, &content, workplaces.suit(recipe))?;
    let payment = Vec::from_iter(
        recipe
            .needs
            .iter()
            .flat_map(|&need| supplies.payment(need, &content)),
    );
    if let (Some(kind), Some(takes)) = (recipe.at, recipe.takes) {
        start_work(
            recipe.makes,
            takes,
            &workplaces.stations(kind),
            states,
            handler,
        )?;
        pay(&payment, &chests, states, handler);
    } else {
        pay(&payment, &chests, states, handler);
        handler.give(recipe.makes);
        handler.report(Report::ItemCrafted(recipe.makes));
    }
    Ok(())
}

/// Takes from the pack first, and then from the chests in turn.
fn pay(
    payment: &[Stack],
    chests: &[Entity],
    states: &mut Query<&mut PropState>,
    handler: &mut ItemHandler,
) {
    for &stack in payment {
        let mut owed = shortfall(stack, handler.pack.count(stack.item));
        handler.pack.remove(stack);
        let mut chests = states.iter_many_mut(chests);
        while let Some(rest) = owed
            && let Some(mut chest) = chests.fetch_next()
        {
            owed = shortfall(rest, chest.contents.count(rest.item));
            chest.contents.remove(rest);
        }
        handler.report(Report::ItemSpent(stack));
    }
}

/// Adds to the batch of the first station that has room. A batch is up to one stack of one item, and is
/// ready all at once.
fn start_work(
    makes: Stack,
    takes: Seconds,
    stations: &[Entity],
    states: &mut Query<&mut PropState>,
    handler: &mut ItemHandler,
) -> Result<(), Refusal> {
    let now = *handler.around.clock;
    let most = handler.around.content.items[makes.item].stack.get();
    let mut stations = states.iter_many_mut(stations);
    while let Some(mut station) = stations.fetch_next() {
        if now >= station.ready_at {
            hand_over_batch(&mut station, handler);
        }
        let has_room = station.contents.stack(0).is_none_or(|batch| {
            batch.item == makes.item && batch.count.saturating_add(makes.count) <= most
        });
        if has_room {
            station.contents.put_back(0, makes);
            station.ready_at = now.after(takes);
            handler.report(Report::WorkStarted(makes));
            return Ok(());
        }
    }
    Err(Refusal::StationBusy)
}

fn collect(
    chosen: Res<InteractTarget>,
    mut states: Query<&mut PropState>,
    mut handler: ItemHandler,
) {
    if let Some(Target {
        thing: Some((_, entity)),
        verb: Verb::Collect(_),
        ..
    }) = **chosen
        && let Ok(mut state) = states.get_mut(entity)
    {
        hand_over_batch(&mut state, &mut handler);
    }
}

fn hand_over_batch(station: &mut PropState, handler: &mut ItemHandler) {
    if let Some(batch) = station.contents.take(0, u16::MAX) {
        handler.give(batch);
        handler.report(Report::WorkCollected(batch));
    }
}

fn shortfall(need: Stack, held: u32) -> Option<Stack> {
    need.with_count(
        need.count
            .saturating_sub(held.try_into().unwrap_or(u16::MAX)),
    )
}
