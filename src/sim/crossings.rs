//! The way from one island to another, for the goal's pointer and for the bot.

use pathfinding::prelude::bfs;

use super::facts::Situation;
use crate::content::{
    Conversation, Effect, Id, Level, Usage,
    level::{Class, Object},
};

#[derive(Clone, Copy)]
pub struct Crossing<'a> {
    /// An exit to walk into, or a prop to talk to.
    pub object: &'a Object,
    /// What to answer it.
    pub reply: Option<(Id<Conversation>, usize)>,
    pub to: Id<Level>,
}

/// The first of the fewest crossings that lead to an island.
pub fn toward(goal: Id<Level>, situation: Situation<'_>) -> Option<Crossing<'_>> {
    let onward = |&island: &Id<Level>| from(Situation { island, ..situation }).into_iter().map(|way| way.to);
    let next = *bfs(&situation.island, onward, |&island| island == goal)?.get(1)?;
    from(situation).into_iter().find(|crossing| crossing.to == next)
}

/// All that are open on this island, those that lead to another part of it included.
pub fn from(situation: Situation<'_>) -> Vec<Crossing<'_>> {
    let (content, mut crossings) = (situation.content, Vec::new());
    for object in
        content.levels[situation.island].objects.iter().filter(|object| situation.holds(&object.when))
    {
        let conversation = match object.class {
            Class::Exit(ref exit) => {
                crossings.push(Crossing { object, reply: None, to: exit.map });
                continue;
            }
            Class::Prop { says: Some(conversation), .. } => conversation,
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
                let Effect::Travel(name) = effect else { return None };
                Some(Crossing { object, reply: Some((conversation, number)), to: content.find(name)?.0 })
            }));
        }
    }
    crossings
}
