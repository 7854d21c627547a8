//! The bodies of awake creatures and the player, captured before anything moves in a tick so that
//! movement order gives no advantage.

use archipelago_content::{Content, level::Whereabouts};
use archipelago_geometry::crowd;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::Creature;
use crate::{
    base::{Activity, Asleep, Player, Position, ThingId},
    world::Walker,
};

/// A walker never gives way, so others take nearly all of a shove.
const WALKER_WEIGHT: f32 = 10.0;

/// A circle for crowd collisions. The player's has the id `None`.
pub type CrowdBody = crowd::Body<Option<ThingId>>;

#[derive(Resource, Default, Deref)]
pub struct AwakeBodies {
    /// The awake creatures, sorted by id. Those far from the player are left out.
    pub awake: Vec<(ThingId, Entity)>,
    #[deref]
    bodies: crowd::Crowd<Option<ThingId>>,
}

pub fn body_of(id: ThingId, creature: &Creature, at: Vec2, content: &Content) -> CrowdBody {
    let species = &content.creatures[creature.kind];
    CrowdBody {
        id: Some(id),
        at,
        radius: species.radius.0,
        weight: species.weight.0,
    }
}

pub fn body_of_player(at: Vec2, content: &Content) -> CrowdBody {
    CrowdBody {
        id: None,
        at,
        radius: content.tuning.movement.radius.0,
        weight: 1.0,
    }
}

pub(super) fn gather(
    creatures: Query<(Entity, &ThingId, &Creature, &Position), Without<Asleep>>,
    walkers: Query<(&ThingId, &Position, &Walker)>,
    player: Single<(&Player, &Position)>,
    content: Res<Content>,
    mut crowd: ResMut<AwakeBodies>,
    mut bodies: Local<Vec<CrowdBody>>,
) {
    let (player, centre) = *player;
    let range = content.tuning.creatures.awake_within.0;
    let near = creatures
        .iter()
        .filter(|(.., at)| (at.0 - centre.0).abs().max_element() <= range);
    crowd.awake.clear();
    crowd
        .awake
        .extend(near.map(|(entity, &id, ..)| (id, entity)));
    crowd.awake.sort_unstable_by_key(|&(id, _)| id);

    let awake = creatures.iter_many(crowd.awake.iter().map(|&(_, entity)| entity));
    let about = awake.filter(|(_, _, creature, _)| creature.is_tangible());
    bodies.clear();
    bodies.extend(about.map(|(_, &id, creature, at)| body_of(id, creature, at.0, &content)));
    for (&id, at, walker) in walkers.iter().sort::<&ThingId>() {
        if walker.0 != Whereabouts::Away && (at.0 - centre.0).abs().max_element() <= range {
            bodies.push(CrowdBody {
                id: Some(id),
                weight: WALKER_WEIGHT,
                ..body_of_player(at.0, &content)
            });
        }
    }
    // A dodge rolls through creatures.
    bodies
        .extend((player.activity != Activity::Dodging).then(|| body_of_player(centre.0, &content)));
    crowd.bodies.gather(&bodies);
}
