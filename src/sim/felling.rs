//! Swinging what is in hand, and felling trees and boulders with it.

use bevy::prelude::*;

use super::{
    Activity, Clock, Intent, Pack, Player, Position, PropState, Refusal, Report, Standing, Step, Target,
    ThingId, Tick,
    hands::Hands,
    interaction::{Chosen, Verb},
};
use crate::content::{Content, Purpose};

/// A swing reaches what is no further round than this cosine. It is wide, since players aim at a
/// tree's crown and the blow lands on its trunk.
const ARC: f32 = -0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (swing, strike).chain().in_set(Step::Felling));
}

fn swing(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    chosen: Res<Chosen>,
    pack: Res<Pack>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, position) = player.into_inner();
    if matches!(player.activity, Activity::Swinging(_))
        && *clock >= player.since.after(content.tuning.actions.swing)
    {
        player.begin(Activity::Free, *clock);
    }
    let purpose = pack.held().and_then(|item| content.items[item].purpose);
    if !player.is_in_control() || matches!(purpose, Some(Purpose::Consume(_) | Purpose::Place(_))) {
        player.next_swing = None;
        return;
    }
    let at_target = match **chosen {
        Some(Target { at, verb: Verb::Fell(_), .. }) => Some(at - position.0),
        _ => None,
    };
    player.next_swing = intent.use_pressed().or(at_target).or(player.next_swing);
    if player.activity == Activity::Free
        && let Some(aim) = player.next_swing.take().or(intent.using.filter(|_| purpose.is_some()))
    {
        player.face(aim);
        player.begin(Activity::Swinging(pack.held()), *clock);
        reports.write(Report::Swung);
    }
}

fn strike(
    player: Single<&Player>,
    mut props: Query<(&ThingId, &Position, &Standing, &mut PropState)>,
    mut hands: Hands,
) {
    let (now, actions) = (*hands.around.clock, &hands.around.content.tuning.actions);
    let Activity::Swinging(item) = player.activity else { return };
    if now != player.since.after(actions.wind_up) {
        return;
    }
    let (content, from, reach) = (hands.around.content.clone(), hands.position.0, actions.reach.0);
    let tool = item.and_then(|item| content.items.get(item)?.tool());
    let in_arc = props.iter_mut().filter_map(|(&thing, at, standing, state)| {
        let felling = content.props[standing.kind].felling.as_ref().filter(|_| !state.is_felled(now))?;
        let footprint = hands.around.footprint(thing, at.0);
        let apart = from.distance(from.clamp(footprint.min, footprint.max));
        let is_ahead = (footprint.center() - from).normalize_or(player.facing).dot(player.facing) >= ARC;
        let power = tool.filter(|tool| tool.kind == felling.tool).map(|tool| tool.power);
        let rank = (power.is_none(), apart.to_bits(), thing);
        (apart <= reach && is_ahead).then_some((rank, power, felling, at.0, standing.kind, state))
    });
    let Some(((.., thing), power, felling, at, kind, mut state)) = in_arc.min_by_key(|(rank, ..)| *rank)
    else {
        return;
    };
    let Some(power) = power else { return hands.refuse(Refusal::WrongTool(kind)) };

    state.damage = state.damage.saturating_add(power);
    hands.report(Report::PropStruck { thing, kind, at });
    if state.damage >= felling.strength {
        (state.damage, state.felled_until) = (0, now.after(felling.regrows));
        hands.report(Report::PropFelled { thing, kind, at });
        felling.drops.iter().for_each(|&stack| hands.toss(stack, at));
    }
}
