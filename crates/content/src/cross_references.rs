//! Fills in what an item's entry can't say about itself, because other entries say it.

use crate::{Catalogue, Effect, Fact, ItemId};

pub(crate) fn fill_in(content: &mut Catalogue) {
    let mut memberships = Vec::new();
    for (id, item) in content.items.iter() {
        memberships.extend(item.counts_as.iter().map(|&kind| (kind, id)));
    }
    // Without difficulties nothing spoils and dying costs only food, so nothing needs guarding.
    let guarded = if content.survival.difficulties.is_empty() {
        Vec::new()
    } else {
        story_items(content)
    };
    for (id, item) in content.items.iter_mut() {
        let members = memberships.iter().filter(|&&(kind, _)| kind == id);
        item.members = members.map(|&(_, member)| member).collect();
        let wants = guarded
            .iter()
            .filter(|&&(wanted, _)| wanted == id && !item.plentiful);
        item.wanted_until = wants.map(|&(_, fact)| fact).collect();
    }
}

/// The keys of doors, and all that the story takes other than in trade, each with the fact that follows.
fn story_items(content: &Catalogue) -> Vec<(ItemId, Option<Fact>)> {
    let story = &content.story;
    let mut takers = Vec::new();
    takers.extend(
        story
            .goals
            .iter()
            .map(|(id, goal)| (&goal.effects, Some(Fact::Met(id)))),
    );
    takers.extend(
        story
            .events
            .iter()
            .map(|(id, event)| (&event.effects, Some(Fact::Happened(id)))),
    );
    for (id, conversation) in story.conversations.iter() {
        takers.push((&conversation.effects, Some(Fact::Heard(id))));
        for reply in conversation
            .replies
            .iter()
            .filter(|reply| reply.ware.is_none())
        {
            let fact = reply.effects.iter().find_map(|effect| match *effect {
                Effect::Set(flag) => Some(Fact::Flag(flag)),
                Effect::Tell(told) => Some(Fact::Heard(told)),
                _ => None,
            });
            takers.push((&reply.effects, fact));
        }
    }
    let mut wanted = Vec::new();
    for (effects, fact) in takers {
        for effect in effects {
            if let Effect::Take(stack) = effect {
                wanted.push((stack.item, fact));
            }
        }
    }
    let objects = content.levels.values().flat_map(|level| &level.objects);
    let locks = objects.filter_map(|object| object.lock);
    wanted.extend(locks.map(|lock| (lock.key, Some(Fact::Unlocked(lock.door)))));
    wanted
}
