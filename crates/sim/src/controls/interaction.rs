//! Finds the nearest usable thing, and opens it or talks to it.

use archipelago_content::{
    Fact, Item, Moment, Refill, ToolKindId, Usage,
    level::{Role, Whereabouts},
};
use archipelago_geometry::grid::cells_between;
use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

use crate::{
    Refusal,
    abilities::digging,
    base::{
        Activity, AddTickSystems, Facts, Intent, Modal, Pack, Player, PlayerCommand, Position,
        Progress, Report, ThingId, TickPhase, has_commands,
    },
    creatures::{Creature, CreatureState, Herds},
    puzzles::{self, CurrentAttempt},
    sailing::Fleet,
    world::{
        Fires, GroundItem, InteractTarget, PropInstance, PropState, Surroundings, Target, Verb,
        Walker, is_interacting,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InteractTarget>();
    app.add_tick_systems(
        TickPhase::Prepare,
        (
            choose_target.run_if(has_commands.or_else(is_interacting)),
            (face_target, open_or_talk).chain().run_if(is_interacting),
        ),
    );
}

/// A prop wider than this is in reach from so many places that it would hide what stands beside it.
const BUILDING_WIDTH: f32 = 56.0;

type Props<'w, 's> = Query<
    'w,
    's,
    (
        Entity,
        &'static ThingId,
        &'static Position,
        &'static PropInstance,
        &'static PropState,
    ),
>;

/// A system parameter that finds what the player can interact with, and with which verb.
#[derive(SystemParam)]
pub struct Interactables<'w, 's> {
    pub around: Surroundings<'w>,
    pub pack: Res<'w, Pack>,
    pub facts: Res<'w, Facts>,
    attempt: Res<'w, CurrentAttempt>,
    fires: Fires<'w, 's>,
    herds: Herds<'w, 's>,
    pub fleet: Fleet<'w, 's>,
    pub position: Single<'w, 's, &'static Position, With<Player>>,

    pub props: Props<'w, 's>,
    pub walkers: Query<'w, 's, (&'static ThingId, &'static Walker)>,
    ground_items: Query<
        'w,
        's,
        (
            Entity,
            &'static ThingId,
            &'static Position,
            &'static GroundItem,
        ),
    >,
    pub creatures: Query<
        'w,
        's,
        (
            Entity,
            &'static ThingId,
            &'static Position,
            &'static Creature,
        ),
    >,
}

impl Interactables<'_, '_> {
    /// The nearest usable thing within reach. Water and trees, being everywhere, have lower
    /// priority, and so do buildings.
    pub fn target(&self) -> Option<Target> {
        if self.around.sky.is_in_set_piece() {
            return None;
        }
        if let Some(boat) = self.fleet.manned(&self.around) {
            let landing = boat
                .landing(&self.around)
                .filter(|_| boat.is_slow_enough_to_leave());
            return landing.map(|at| Target {
                thing: None,
                at,
                verb: Verb::Land,
            });
        }
        let reach = self.around.content.tuning.actions.reach.0;

        let rank = |target: &Target| {
            (
                target.verb.is_a_remark(),
                matches!(target.verb, Verb::Fell(_)),
                target.thing.is_none(),
                target.thing.is_some_and(|(id, _)| {
                    self.around.footprint(id, target.at).width() > BUILDING_WIDTH
                }),
            )
        };
        // A damaged piece is in reach while its feet, on the far edge of its tile, are not.
        let area = Rect::from_center_half_size(
            self.position.0,
            reach + self.around.level().terrain.tile_size(),
        );
        let solids = self.around.solids.keys_in(area);
        let in_reach = self
            .things_that(|id, at| area.contains(at) || solids.contains(&id))
            .chain(
                self.water(self.position.0, reach)
                    .filter(|_| !self.around.is_swum(self.position.0)),
            )
            .chain(self.ground_to_dig())
            .chain(self.boats());
        in_reach
            // In a puzzle, Interact takes a move back.
            .filter(|target| self.attempt.0.is_none() || !self.is_incidental(target))
            .filter(|target| self.is_within(reach, target, self.position.0))
            .min_by_key(|target| {
                (
                    rank(target),
                    self.distance(target, self.position.0).to_bits(),
                    target.thing,
                )
            })
    }

    /// Whether a target is a tree or needs a tool that the player lacks. Such things are everywhere,
    /// so being near one rarely means wanting it.
    pub fn is_incidental(&self, target: &Target) -> bool {
        match target.verb {
            Verb::Fell(kind) => self.around.content.props[kind].is_leafy(),
            verb => verb.is_a_remark(),
        }
    }

    /// Whether a target could be used from a point.
    pub fn is_within(&self, reach: f32, target: &Target, from: Vec2) -> bool {
        self.around
            .is_at_hand(from, reach, target.thing.map(|(id, _)| id), target.at)
    }

    /// Every usable thing on the island, in no particular order.
    pub fn things(&self) -> impl Iterator<Item = Target> {
        self.things_that(|_, _| true)
    }

    fn things_that(
        &self,
        matter: impl Fn(ThingId, Vec2) -> bool + Copy,
    ) -> impl Iterator<Item = Target> {
        let ground_item = self
            .ground_items
            .iter()
            .filter(move |&(_, &id, at, _)| matter(id, at.0));
        let ground_item = ground_item.map(|(entity, &id, at, ground_item)| {
            (id, entity, at.0, Verb::PickUp(ground_item.stack))
        });
        let props = self.props.iter().filter(move |&(entity, &id, at, ..)| {
            matter(id, at.0)
                && !self
                    .walkers
                    .get(entity)
                    .is_ok_and(|(_, walker)| walker.0 == Whereabouts::Away)
        });
        let tools = self.pack.items(&self.around.content).filter_map(Item::tool);
        let tools = Vec::from_iter(tools.map(|tool| tool.kind));
        let props = props.filter_map(move |(entity, &id, at, instance, state)| {
            Some((
                id,
                entity,
                at.0,
                self.verb((id, entity), at.0, instance, state, &tools)?,
            ))
        });
        let disguised = self
            .creatures
            .iter()
            .filter(|(.., creature)| creature.state == CreatureState::Disguised);
        let props =
            props.chain(disguised.map(|(entity, &id, at, _)| (id, entity, at.0, Verb::Disturb)));
        let terrain = &self.around.level().terrain;
        let tide = self.around.tide();
        (ground_item
            .filter(move |&(_, _, at, _)| terrain.height_at(at) >= tide)
            .chain(props))
        .map(|(id, entity, at, verb)| Target {
            thing: Some((id, entity)),
            at,
            verb,
        })
    }

    /// The distance from a point to the nearest part of the target's footprint.
    pub fn distance(&self, target: &Target, from: Vec2) -> f32 {
        let Some((id, _)) = target.thing else {
            return from.distance(target.at);
        };
        let footprint = self.around.footprint(id, target.at);
        from.distance(from.clamp(footprint.min, footprint.max))
    }

    fn verb(
        &self,
        (id, entity): (ThingId, Entity),
        at: Vec2,
        instance: &PropInstance,
        state: &PropState,
        tools: &[ToolKindId],
    ) -> Option<Verb> {
        let kind = instance.kind;
        let prop = &self.around.content.props[kind];
        let now = *self.around.clock;
        let is_planted = matches!(id, ThingId::Spawned(_));
        if state.is_felled(now) {
            return is_planted.then_some(Verb::Await(state.felled_until));
        }
        if state.is_damaged(prop) {
            return Some(Verb::Mend);
        }
        if prop.hull.is_some() || prop.shown_by.is_some_and(|lamp| self.pack.count(lamp) == 0) {
            return None;
        }
        if let Some(lock) = instance.lock {
            return Some(Verb::Unlock(lock));
        }
        if let Some(conversation) = instance.says {
            let is_emptied = self.around.content.story.conversations[conversation].is_only_a_gift()
                && self.facts.contains(&Fact::Heard(conversation));
            return (!is_emptied).then_some(Verb::Hear(conversation));
        }
        let is_in_play = || puzzles::in_play(self.around.level(), &self.facts, id).is_some();
        match prop.piece {
            Some(Role::Key) => return Some(Verb::Work(Role::Key)),
            Some(role @ (Role::Chest | Role::Dial | Role::Lever | Role::Mirror))
                if is_in_play() =>
            {
                return Some(Verb::Work(role));
            }
            _ => {}
        }
        match prop.usage {
            Some(Usage::Gather { gives, .. })
                if let Some(Refill::Animals(species)) = prop.refills =>
            {
                Some(
                    match gives.with_count(
                        gives
                            .count
                            .saturating_mul(self.herds.penned_with(at, species)),
                    ) {
                        None => Verb::LackAnimals(species),
                        Some(_) if state.is_picked(now) => Verb::Await(state.picked_until),
                        Some(all) => Verb::Gather(all),
                    },
                )
            }
            Some(Usage::Gather { .. })
                if prop.refills == Some(Refill::Flood) && self.around.depth_at(at) > 0.0 =>
            {
                None
            }
            Some(Usage::Gather { gives, .. }) if !state.is_picked(now) => Some(Verb::Gather(gives)),
            Some(Usage::Gather { .. })
                if (is_planted || prop.crop.is_some()) && prop.felling.is_none() =>
            {
                Some(Verb::Await(state.picked_until))
            }
            Some(Usage::Drink) => (!state.is_picked(now)).then_some(Verb::Drink),
            Some(Usage::Fire) if self.fires.is_cold(entity) => Some(Verb::LightFire),
            Some(Usage::Fire) => Some(Verb::UseFire),
            Some(Usage::Bed) => Some(Verb::Sleep),
            Some(Usage::Station) => Some(match state.contents.stack(0) {
                Some(batch) if now >= state.ready_at => Verb::Collect(batch),
                _ => Verb::UseStation(kind),
            }),
            Some(Usage::Store { .. }) => Some(Verb::Open),
            Some(Usage::Bundle) => Some(Verb::TakeBundle),
            Some(Usage::Talk(speaker)) => Some(Verb::Talk(speaker)),
            Some(Usage::Gather { .. }) | None => {
                let needed = prop.felling.as_ref()?.tool;
                Some(if tools.contains(&needed) {
                    Verb::Fell(kind)
                } else {
                    Verb::LackTool(kind)
                })
            }
        }
    }

    /// Each boat's target is her nearest side, so that she is in reach from wherever the player can land.
    fn boats(&self) -> impl Iterator<Item = Target> {
        self.fleet.all(&self.around).map(|boat| Target {
            thing: None,
            at: boat
                .at
                .move_towards(self.position.0, boat.hull.radius.0 + 1.0),
            verb: Verb::Board(boat.id),
        })
    }

    fn ground_to_dig(&self) -> Option<Target> {
        let at = self.position.0;
        let site = digging::site_at(at, &self.facts, &self.around)?;
        Some(Target {
            thing: None,
            at,
            verb: Verb::Dig(site.id),
        })
    }

    /// Targets for the drinkable water around a point. Ground types are stored at tile corners.
    pub fn water(&self, near: Vec2, reach: f32) -> impl Iterator<Item = Target> {
        let terrain = &self.around.level().terrain;
        let tile = terrain.tile_size();
        let corners = cells_between(
            ((near - reach) / tile).floor().as_ivec2(),
            ((near + reach) / tile).ceil().as_ivec2(),
        );
        (corners.map(move |corner| corner.as_vec2() * tile))
            .filter(|&corner| {
                terrain
                    .ground_at(corner)
                    .is_some_and(|ground| ground.drinkable)
            })
            .map(move |corner| Target {
                thing: None,
                at: near.clamp(corner - tile / 4.0, corner + tile / 4.0),
                verb: Verb::Drink,
            })
    }
}

fn choose_target(
    intent: Res<Intent>,
    nearby: Interactables,
    player: Single<&Player>,
    mut chosen: ResMut<InteractTarget>,
) {
    chosen.0 = (intent.has(PlayerCommand::Interact)
        && player.is_in_control()
        && !matches!(player.activity, Activity::Fishing(_)))
    .then(|| nearby.target())
    .flatten();
}

fn face_target(chosen: Res<InteractTarget>, player: Single<(&mut Player, &Position)>) {
    let (mut player, position) = player.into_inner();
    if let Some(target) = chosen.0
        && player.activity == Activity::Free
    {
        player.face(target.at - position.0);
    }
}

fn open_or_talk(
    chosen: Res<InteractTarget>,
    progress: Progress,
    mut modal: ResMut<Modal>,
    mut reports: MessageWriter<Report>,
) {
    let Some(Target {
        thing: Some((id, _)),
        verb,
        ..
    }) = chosen.0
    else {
        return;
    };
    let conversation = match verb {
        Verb::UseFire | Verb::Sleep => return *modal = Modal::Fire(id),
        Verb::UseStation(_) => return *modal = Modal::Station(id),
        Verb::Open => {
            reports.write(Report::Cue(Moment("OpenChest")));
            return *modal = Modal::Chest(id);
        }
        Verb::LackTool(kind) => {
            reports.write(Report::Refused(Refusal::WrongTool(kind)));
            return;
        }
        Verb::Talk(speaker) => progress.situation().conversation_with(speaker),
        Verb::Hear(conversation) => Some(conversation),
        _ => None,
    };
    if let Some(conversation) = conversation {
        *modal = Modal::Talk {
            conversation,
            line: 0,
        };
        reports.write(Report::ConversationBegan(conversation));
    }
}
