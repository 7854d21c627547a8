//! Packing up chests and fires, taking pieces down, and mending them.

use archipelago_content::{BuildLayer, Content, ItemId, Moment, Stack, Usage};
use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use rand::RngExt;

use crate::{
    base::*,
    items::ItemHandler,
    world::{
        Fires, InteractTarget, PropInstance, PropState, Surroundings, Target, Verb,
        camp::{BuiltPiece, index_camp},
        is_interacting,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_asked = |command| move |intent: Res<Intent>| intent.has(command);
    app.add_tick_systems(
        TickPhase::Menus,
        pack_up.run_if(is_asked(PlayerCommand::PackUp)),
    );
    app.add_tick_systems(
        TickPhase::Actions,
        (
            mend.run_if(is_interacting),
            take_down.run_if(is_asked(PlayerCommand::Reset)),
        ),
    );
}

/// A system parameter for packing up the chest or fire that the player has open.
#[derive(SystemParam)]
pub struct Packing<'w, 's> {
    modal: Res<'w, Modal>,
    content: Res<'w, Content>,
    props: Query<
        'w,
        's,
        (
            Entity,
            &'static ThingId,
            &'static PropInstance,
            &'static PropState,
        ),
    >,
}

impl Packing<'_, '_> {
    pub fn contents(&self) -> Option<&Slots> {
        self.open().map(|(.., state)| &state.contents)
    }

    /// The item that the open prop packs into. Props placed by the map can't be packed up.
    pub fn item(&self) -> Option<ItemId> {
        let (_, thing, instance, _) = self.open()?;
        self.content.props[instance.kind]
            .packs_to
            .filter(|_| matches!(thing, ThingId::Spawned(_)))
    }

    fn open(&self) -> Option<(Entity, &ThingId, &PropInstance, &PropState)> {
        let (Modal::Chest(open) | Modal::Fire(open)) = *self.modal else {
            return None;
        };
        self.props.iter().find(|(_, id, ..)| **id == open)
    }
}

fn pack_up(packing: Packing, fires: Fires, mut handler: ItemHandler) {
    let (Some(item), Some((entity, &thing, _, state))) = (packing.item(), packing.open()) else {
        return;
    };
    // A fire takes what is left of its fuel with it, as its freshness.
    let whole = handler.around.content.tuning.camp.new_fire_burns.ticks() as f32;
    let left = fires.burns_until(thing).map_or(1.0, |until| {
        until.ticks_since(*handler.around.clock) as f32 / whole
    });
    let staleness = (f32::from(Stack::SPOILED) * (1.0 - left)) as u16;
    handler.receive(Stack {
        staleness,
        ..Stack::one(item)
    });
    for stack in state.contents.stacks() {
        handler.give(stack);
        handler.report(Report::ItemPickedUp {
            stack,
            at: handler.position.0,
        });
    }
    handler.things.commands.entity(entity).despawn();
    handler.things.commands.insert_resource(Modal::Closed);
    handler.things.commands.queue(index_camp);
}

/// The piece that Reset would take down: what stands on the tile that the player faces or on their own,
/// or else a roof or a floor there.
pub fn piece_in_front(player: &Player, at: Vec2, around: &Surroundings) -> Option<BuiltPiece> {
    let level = around.level();
    let tiles = [0.7, 1.2, 0.0]
        .map(|tiles| around.tile_at(at + player.facing * level.terrain.tile_size() * tiles));
    let layers = [BuildLayer::Standing, BuildLayer::Roof, BuildLayer::Floor];
    let piece = layers.into_iter().find_map(|layer| {
        tiles
            .into_iter()
            .find_map(|tile| around.camp.piece(tile, layer))
    })?;
    player.is_in_control().then_some(piece)
}

fn take_down(
    player: Single<&Player>,
    states: Query<(&Position, &PropState)>,
    mut handler: ItemHandler,
) {
    let Some(piece) = piece_in_front(&player, handler.position.0, &handler.around) else {
        return;
    };
    let Ok((at, state)) = states.get(piece.entity) else {
        return;
    };
    let content = handler.around.content.clone();
    let prop = &content.props[piece.kind];
    let is_at_work =
        matches!(prop.usage, Some(Usage::Station)) && *handler.around.clock < state.ready_at;
    for stack in state.contents.stacks() {
        if is_at_work {
            handler.report(Report::ItemSpent(stack));
        } else {
            handler.give(stack);
            handler.report(Report::WorkCollected(stack));
        }
    }
    let returned = match prop.packs_to {
        Some(item) if piece.is_damaged => {
            half_of_the_materials(item, &content, &mut handler.things.rng)
        }
        item => Vec::from_iter(item.map(Stack::one)),
    };
    for stack in returned {
        handler.receive(stack);
    }
    handler.things.commands.entity(piece.entity).despawn();
    handler.things.commands.queue(index_camp);
    handler.report(Report::CueAt(Moment("TakeDown"), at.0));
}

/// A wall is less than one log, so a fraction is returned whole with that chance.
fn half_of_the_materials(item: ItemId, content: &Content, rng: &mut GameRng) -> Vec<Stack> {
    let Some(recipe) = content
        .recipes
        .values()
        .find(|recipe| recipe.makes.item == item)
    else {
        return Vec::new();
    };
    let plain = recipe
        .needs
        .iter()
        .filter(|need| content.items[need.item].members.is_empty());
    let divisor = recipe.makes.count.saturating_mul(2);
    plain
        .filter_map(|need| {
            need.with_count(need.count.saturating_add(rng.random_range(0..divisor)) / divisor)
        })
        .collect()
}

fn mend(
    chosen: Res<InteractTarget>,
    mut states: Query<&mut PropState>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    if let Some(Target {
        thing: Some((_, entity)),
        at,
        verb: Verb::Mend,
    }) = **chosen
        && let Ok(mut state) = states.get_mut(entity)
    {
        state.damage = 0;
        commands.queue(index_camp);
        reports.write(Report::CueAt(Moment("Mend"), at));
    }
}
