//! Routing between islands, for the goal's pointer and for the bot.

use archipelago_content::{
    ConversationId, Effect, LevelId, Usage,
    level::{Class, Object},
};
use bevy_math::Vec2;
use pathfinding::prelude::bfs;

use crate::{base::Situation, world::Mazes};

const BESIDE: f32 = 64.0;

#[derive(Clone, Copy)]
pub struct Crossing<'a> {
    /// An exit to walk into, or a prop to talk to.
    pub object: &'a Object,
    /// The conversation and the index of the reply that starts the journey, for a prop.
    pub reply: Option<(ConversationId, usize)>,
    to: LevelId,
}

/// The first crossing on the route to an island that has the fewest crossings.
pub fn toward(goal: LevelId, situation: Situation<'_>) -> Option<Crossing<'_>> {
    let onward = |&island: &LevelId| {
        from(Situation {
            island,
            ..situation
        })
        .into_iter()
        .map(|way| way.to)
    };
    let next = *bfs(&situation.island, onward, |&island| island == goal)?.get(1)?;
    from(situation)
        .into_iter()
        .find(|crossing| crossing.to == next)
}

/// A shortcut out of a maze, near the point `beside`, that leads elsewhere on the same island.
pub fn ladder<'a>(beside: Vec2, mazes: &Mazes, situation: Situation<'a>) -> Option<Crossing<'a>> {
    mazes.at(beside)?;
    let is_near = |way: &Crossing| mazes.position_of(way.object).distance(beside) < BESIDE;
    from(situation)
        .into_iter()
        .find(|way| way.to == situation.island && is_near(way))
}

fn from(situation: Situation<'_>) -> Vec<Crossing<'_>> {
    let content = situation.content;
    let mut crossings = Vec::new();
    for object in content.levels[situation.island]
        .objects
        .iter()
        .filter(|object| situation.holds(&object.when))
    {
        let conversation = match object.class {
            Class::Exit(ref exit) => {
                crossings.push(Crossing {
                    object,
                    reply: None,
                    to: exit.map,
                });
                continue;
            }
            Class::Prop {
                says: Some(conversation),
                ..
            } => conversation,
            Class::Prop { kind, .. }
                if let Some(Usage::Talk(speaker)) = content.props[kind].usage
                    && let Some(conversation) = situation.conversation_with(speaker) =>
            {
                conversation
            }
            _ => continue,
        };
        for (number, reply) in situation.replies(conversation) {
            crossings.extend(reply.effects.iter().filter_map(|&effect| {
                let Effect::Travel(name) = effect else {
                    return None;
                };
                Some(Crossing {
                    object,
                    reply: Some((conversation, number)),
                    to: content.find(name)?.0,
                })
            }));
        }
    }
    crossings
}
