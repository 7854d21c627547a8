//! The player's melee attacks: swings and spins.

use archipelago_content::{Content, Item, Moment, Stance, Weapon};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{
        Activity, AddTickSystems, Clock, HitStop, Intent, Pack, Player, Position, Refusal, Report,
        ThingId, TickPhase, Vitals,
    },
    creatures::{Creature, CreatureState},
    set_pieces::has_hands_free,
    world::{InteractTarget, Surroundings, Target, Verb},
};

/// The cosine of the half-angle of the arc that a swing or a creature's lunge hits.
const ARC: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swing>();
    app.add_tick_systems(
        TickPhase::Actions,
        (spin, swing, hit_creatures).run_if(has_hands_free),
    );
}

/// What the player's swing does in this tick.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Swing {
    #[default]
    Nothing,
    MeetsCreature,
    /// The swing hit no creature, so it may hit a prop.
    MeetsNoCreature,
}

/// Charges a spin attack if Use is still held when a swing ends, and fires it on release.
fn spin(
    mut player: Single<&mut Player>,
    intent: Res<Intent>,
    pack: Res<Pack>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut vitals: ResMut<Vitals>,
    mut reports: MessageWriter<Report>,
) {
    let (Activity::Swinging(Some(item)) | Activity::Charging(item) | Activity::Spinning(item)) =
        player.activity
    else {
        return;
    };
    let weapon = content.weapon(Some(item));
    let now = *clock;
    let has_lasted = |time| now >= player.since.after(time);
    let is_held = intent.using.is_some() && pack.held() == Some(item);
    let next = match (player.activity, weapon.spin) {
        (Activity::Swinging(_), Some(spin))
            if has_lasted(weapon.swing)
                && is_held
                && player.next_swing.is_none()
                && vitals.spin >= spin.cost =>
        {
            Activity::Charging(item)
        }
        (Activity::Swinging(_), _) => return,
        (Activity::Charging(_), Some(spin)) if is_held => {
            reports.write_batch(
                (now == player.since.after(spin.charge)).then_some(Report::Cue(Moment("Charge"))),
            );
            return;
        }
        (Activity::Charging(_), Some(spin)) if has_lasted(spin.charge) => {
            vitals.spin = vitals.spin.plus(-spin.cost.get());
            reports.write(Report::Spun);
            Activity::Spinning(item)
        }
        (Activity::Spinning(_), Some(spin)) if !has_lasted(spin.lasts) => return,
        _ => Activity::Free,
    };
    player.begin(next, now);
}

fn swing(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    chosen: Res<InteractTarget>,
    pack: Res<Pack>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, position) = player.into_inner();
    if matches!(player.activity, Activity::Swinging(item) if *clock >= player.since.after(content.weapon(item).swing))
    {
        player.begin(Activity::Free, *clock);
    }
    if !player.is_in_control() {
        player.next_swing = None;
        return;
    }
    let held = pack.held().map(|item| &content.items[item]);
    let is_swingable = held.is_none_or(Item::can_be_swung);
    if let Some(aim) = intent.use_pressed().filter(|_| is_swingable) {
        player.next_swing = Some(aim);
        player.next_tool = None;
    } else if let Some(Target {
        at,
        verb: Verb::Fell(kind),
        ..
    }) = **chosen
        && let Some(felling) = &content.props[kind].felling
    {
        player.next_swing = Some(at - position.0);
        player.next_tool = pack.best_tool(felling.tool, &content);
    }
    player.next_tool.take_if(|tool| pack.count(*tool) == 0);
    if player.next_tool.is_none() && !is_swingable {
        player.next_swing = None;
    }

    let repeats = held.is_some_and(|item| is_swingable && item.is_swung());
    let pressed = player
        .next_swing
        .map(|aim| (aim, player.next_tool.or(pack.held())));
    let repeated = intent
        .using
        .filter(|_| repeats)
        .map(|aim| (aim, pack.held()));
    if player.activity == Activity::Free
        && let Some((aim, item)) = pressed.or(repeated)
    {
        player.next_swing = None;
        player.next_tool = None;
        player.face(aim);
        player.begin(Activity::Swinging(item), *clock);
        reports.write(Report::Swung);
    }
}

/// The melee hit test: whether an attack from `from`, along `facing`, reaches a circular body. A
/// body that contains `from` is hit whatever the facing.
pub(crate) fn is_in_arc(from: Vec2, facing: Vec2, reach: f32, body: Vec2, radius: f32) -> bool {
    let offset = body - from;
    offset.length() <= radius
        || (offset.length() - radius <= reach && offset.normalize().dot(facing) >= ARC)
}

/// A swing or a spin.
#[derive(Clone, Copy)]
pub struct Blow {
    weapon: Weapon,
    /// `None` for a spin, which hits all round.
    facing: Option<Vec2>,
}

impl Blow {
    pub fn spin(weapon: Weapon) -> Option<Self> {
        let spin = weapon.spin?;
        let weapon = Weapon {
            damage: spin.damage,
            reach: spin.reach,
            spin: None,
            ..weapon
        };
        Some(Self {
            weapon,
            facing: None,
        })
    }

    /// The blow that the player is in the middle of.
    pub(super) fn of(player: &Player, content: &Content) -> Option<Self> {
        match player.activity {
            Activity::Swinging(item) => Some(Self {
                weapon: content.weapon(item),
                facing: Some(player.facing),
            }),
            Activity::Spinning(item) => Self::spin(content.weapon(Some(item))),
            _ => None,
        }
    }

    pub(super) fn hits(self, from: Vec2, body: Vec2, radius: f32) -> bool {
        let facing = self.facing.unwrap_or((body - from).normalize_or_zero());
        is_in_arc(from, facing, self.weapon.reach.0, body, radius)
    }
}

fn hit_creatures(
    player: Single<(&Player, &Position)>,
    mut creatures: Query<(&ThingId, &mut Creature, &Position)>,
    around: Surroundings,
    mut swing: ResMut<Swing>,
    mut vitals: ResMut<Vitals>,
    mut stop: ResMut<HitStop>,
    mut reports: MessageWriter<Report>,
) {
    let (player, &Position(from)) = *player;
    let now = *around.clock;
    let content = &around.content;
    *swing = Swing::Nothing;
    let Some(blow @ Blow { weapon, .. }) = Blow::of(player, content) else {
        return;
    };
    if now != player.since.after(weapon.wind_up) || weapon.shot.is_some() {
        return;
    }
    *swing = Swing::MeetsNoCreature;
    for (&thing, mut creature, &Position(at)) in creatures.iter_mut().sort::<&ThingId>() {
        let species = &content.creatures[creature.kind];
        if !creature.is_tangible() || !blow.hits(from, at, species.radius.0) {
            continue;
        }
        if !around.is_in_sight(from, at) {
            reports.write(Report::BlowBlocked {
                at: from.midpoint(at),
            });
            continue;
        }
        *swing = Swing::MeetsCreature;
        vitals.spin = vitals
            .spin
            .plus(weapon.spin.map_or(0.0, |spin| spin.refill.get()));
        stop.begin(content.tuning.combat.hit_stop);
        let direction = (at - from).normalize_or(player.facing);
        reports.write_batch(wound(
            (thing, at),
            &mut creature,
            weapon,
            direction,
            &around,
        ));
    }
}

/// Applies a blow or a shot to a creature.
pub(super) fn wound(
    (thing, at): (ThingId, Vec2),
    creature: &mut Creature,
    weapon: Weapon,
    direction: Vec2,
    around: &Surroundings,
) -> Vec<Report> {
    let now = *around.clock;
    let kind = creature.kind;
    let species = &around.content.creatures[kind];
    if creature.is_on_guard(species) {
        return vec![
            Report::BlowBlocked {
                at: at - direction * species.radius.0,
            },
            Report::Refused(Refusal::Guarded),
        ];
    }
    creature.health = creature.health.saturating_sub(weapon.damage);
    creature.take_stance(species.temperament.when_struck, species);
    creature.ignores_player_until = now;
    creature.velocity = direction * weapon.knockback.0 / species.weight.0.max(1.0);
    let is_attacking = matches!(
        creature.state,
        CreatureState::WindingUp | CreatureState::Lunging
    ) && creature.stance == Stance::Attack;
    if creature.health == 0 {
        creature.begin(CreatureState::Dying, now);
    } else if species.phases.is_some()
        || (is_attacking && species.attack.is_some_and(|attack| attack.unstoppable))
    {
        creature.velocity /= 2.0;
    } else {
        creature.begin(CreatureState::Reeling, now);
    }
    let death = (creature.health == 0).then_some(Report::CreatureDied { kind, at });
    [Report::CreatureHurt { thing, kind, at }]
        .into_iter()
        .chain(death)
        .collect()
}
