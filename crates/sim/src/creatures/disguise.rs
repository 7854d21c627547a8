//! Mimics: creatures disguised as a prop until the player opens them.

use archipelago_content::{Content, Pastime};
use bevy_ecs::prelude::*;

use super::{Creature, CreatureState};
use crate::{
    base::{Asleep, Clock, Report},
    world::{Collider, InteractTarget, Target, Verb},
};

pub(super) fn spring(
    chosen: Res<InteractTarget>,
    mut creatures: Query<&mut Creature>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut reports: MessageWriter<Report>,
) {
    let Some(Target {
        thing: Some((thing, entity)),
        at,
        verb: Verb::Disturb,
    }) = **chosen
    else {
        return;
    };
    let Ok(mut creature) = creatures.get_mut(entity) else {
        return;
    };
    let species = &content.creatures[creature.kind];
    creature.take_stance(species.temperament.when_struck, species);
    creature.begin(CreatureState::Reeling, *clock);
    reports.write(Report::CreatureRoused {
        thing,
        kind: creature.kind,
        at,
    });
}

/// Gives a disguised creature its prop's collider, and removes it when the disguise ends.
pub(crate) fn match_colliders(
    creatures: Query<(Entity, &Creature, Has<Collider>), (Without<Asleep>, Changed<Creature>)>,
    content: Res<Content>,
    mut commands: Commands,
) {
    for (entity, creature, is_solid) in &creatures {
        if (creature.state == CreatureState::Disguised) == is_solid {
            continue;
        }
        match content.creatures[creature.kind].temperament.when_calm {
            Pastime::Disguise(prop) if !is_solid => commands
                .entity(entity)
                .insert(Collider(content.props[prop].collider(&content.meshes))),
            _ => commands.entity(entity).remove::<Collider>(),
        };
    }
}
