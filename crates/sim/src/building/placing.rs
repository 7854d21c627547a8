//! Putting campfires and chests down, and packing them up again.

use archipelago_content::{
    Content, ItemId, PropId, Stack,
    level::{Class, Exit, HIGH_TIDE, Pose},
};
use archipelago_geometry::shape::{Convex, bounds_of_all, corners_of};
use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

use crate::{
    base::{
        AddTickSystems, Intent, Modal, PlayerCommand, Refusal, Report, Slots, ThingId, TickPhase,
    },
    items::ItemHandler,
    world::{PropInstance, PropState, Surroundings},
};

pub(super) fn plugin(app: &mut App) {
    let is_asked = |intent: Res<Intent>| intent.has(PlayerCommand::PackUp);
    app.add_tick_systems(TickPhase::Menus, pack_up.run_if(is_asked));
}

/// Where a prop would be placed, and whether that is allowed.
pub struct Placement {
    pub at: Vec2,
    pub verdict: Result<(), Refusal>,
}

impl Placement {
    pub fn aimed(kind: PropId, player: Vec2, aim: Vec2, around: &Surroundings) -> Self {
        let tuning = &around.content.tuning;
        let collider = around.content.props[kind].collider(&around.content.meshes);
        let shape = bounds_of_all(&collider).union_point(Vec2::ZERO);
        // Never on top of the player.
        let nearest = shape.half_size().length() + tuning.movement.radius.0 + 1.0;
        let distance = aim
            .length()
            .min(tuning.actions.placing_reach.0)
            .max(nearest);
        let at = (player + aim.normalize_or(Vec2::Y) * distance - shape.center()).round();
        let footprint = bounds_of_all(&Pose::default().place(&collider, at)).union_point(at);
        Self {
            at,
            verdict: judge(footprint, player, around),
        }
    }
}

fn judge(footprint: Rect, player: Vec2, around: &Surroundings) -> Result<(), Refusal> {
    let level = around.level();
    let corners = corners_of(footprint);
    let room = 2.0 * around.content.tuning.movement.radius.0 + 1.0;
    let is_reserved = level.objects.iter().any(|object| match &object.class {
        Class::Clearing(area)
        | Class::Puzzle(area, _)
        | Class::Maze { area, .. }
        | Class::Exit(Exit { area, .. }) => corners.iter().any(|&corner| area.contains(corner)),
        // Also keep clear of conditional props, which may spawn later.
        Class::Prop { .. } if object.is_conditional() => !bounds_of_all(&object.collider())
            .union_point(object.position)
            .inflate(room)
            .intersect(footprint)
            .is_empty(),
        _ => false,
    });
    // With room to walk all the way round it, at any tide, it can't block a passage.
    let surround = Convex::rectangle(footprint.inflate(room));
    if corners.iter().any(|&corner| level.terrain.is_tidal(corner)) {
        Err(Refusal::GroundIsTidal)
    } else if is_reserved {
        Err(Refusal::KeepClear)
    } else if !around.is_clear(&surround, around.wading_floor(HIGH_TIDE))
        || !around.is_walkable(footprint.center())
        || !around.is_at_hand(
            player,
            player.distance(footprint.center()),
            None,
            footprint.center(),
        )
    {
        Err(Refusal::NoRoom)
    } else {
        Ok(())
    }
}

pub(crate) fn place_held(kind: PropId, aim: Vec2, handler: &mut ItemHandler) {
    let Placement { at, verdict } =
        Placement::aimed(kind, handler.position.0, aim, &handler.around);
    if let Err(refusal) = handler.outside_set_piece().and(verdict) {
        return handler.refuse(refusal);
    }
    let selected = handler.pack.selected;
    handler.pack.slots.take(selected, 1);
    let thing = handler.things.prop(kind, at, Slots::default());
    handler.report(Report::PropPlaced { thing, kind, at });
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

fn pack_up(packing: Packing, mut handler: ItemHandler) {
    let (Some(item), Some((entity, .., state))) = (packing.item(), packing.open()) else {
        return;
    };
    for stack in [Stack::one(item)]
        .into_iter()
        .chain(state.contents.stacks())
    {
        handler.give(stack);
        handler.report(Report::ItemReceived(stack));
    }
    handler.things.commands.entity(entity).despawn();
    handler.things.commands.insert_resource(Modal::Closed);
}
