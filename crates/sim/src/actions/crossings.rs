//! Routing between islands, for the goal arrow and for the bot.

use archipelago_content::{ConversationId, Effect, LevelId, level::Object};
use bevy_math::Vec2;
use pathfinding::prelude::bfs;

use super::{Act, ActionTable};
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
pub fn toward<'a>(
    goal: LevelId,
    table: &ActionTable,
    situation: Situation<'a>,
) -> Option<Crossing<'a>> {
    let onward = |&island: &LevelId| {
        from(
            table,
            Situation {
                island,
                ..situation
            },
        )
        .into_iter()
        .map(|way| way.to)
    };
    let next = *bfs(&situation.island, onward, |&island| island == goal)?.get(1)?;
    from(table, situation)
        .into_iter()
        .find(|crossing| crossing.to == next)
}

/// A shortcut out of a maze, near the point `beside`, that leads elsewhere on the same island.
pub fn ladder<'a>(
    beside: Vec2,
    mazes: &Mazes,
    table: &ActionTable,
    situation: Situation<'a>,
) -> Option<Crossing<'a>> {
    mazes.at(beside)?;
    let is_near = |way: &Crossing| mazes.position_of(way.object).distance(beside) < BESIDE;
    from(table, situation)
        .into_iter()
        .find(|way| way.to == situation.island && is_near(way))
}

fn from<'a>(table: &ActionTable, situation: Situation<'a>) -> Vec<Crossing<'a>> {
    let content = situation.content;
    let mut crossings = Vec::new();
    for action in table.journeys.iter().map(|&index| &table.actions[index]) {
        let (Act::Exit(at) | Act::Talk(at, _)) = action.act else {
            continue;
        };
        let object = at.get(content);
        if at.island != situation.island
            || !situation.holds(&object.when)
            || !situation.holds(&action.requires)
        {
            continue;
        }

        if let Some(place) = at.destination(content) {
            crossings.push(Crossing {
                object,
                reply: None,
                to: place.island,
            });
        } else if let Act::Talk(_, conversation) = action.act {
            for (number, reply) in situation.replies(conversation) {
                for effect in &reply.effects {
                    if let Effect::Travel(name) = *effect
                        && let Some((to, _)) = content.find(name)
                    {
                        crossings.push(Crossing {
                            object,
                            reply: Some((conversation, number)),
                            to,
                        });
                    }
                }
            }
        }
    }
    crossings
}
