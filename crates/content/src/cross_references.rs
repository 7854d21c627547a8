//! Fills in what an item's entry can't say about itself, because other entries say it.

use crate::{Catalogue, Effect, ItemId, LookupSet};

pub(crate) fn fill_in(content: &mut Catalogue) {
    let mut memberships = Vec::new();
    for (id, item) in content.items.iter() {
        memberships.extend(item.counts_as.iter().map(|&kind| (kind, id)));
    }
    // Without difficulties nothing spoils and dying costs only food, so nothing needs guarding.
    let guarded = if content.survival.difficulties.is_empty() {
        LookupSet::default()
    } else {
        story_items(content)
    };
    for (id, item) in content.items.iter_mut() {
        let members = memberships.iter().filter(|&&(kind, _)| kind == id);
        item.members = members.map(|&(_, member)| member).collect();
        item.is_for_story = guarded.contains(&id);
    }
}

/// The keys of doors, and all that the story takes other than in trade.
fn story_items(content: &Catalogue) -> LookupSet<ItemId> {
    let story = &content.story;
    let mut effects = Vec::<&Effect>::new();
    effects.extend(story.goals.values().flat_map(|goal| &goal.effects));
    effects.extend(story.events.values().flat_map(|event| &event.effects));
    for conversation in story.conversations.values() {
        let replies = conversation
            .replies
            .iter()
            .filter(|reply| reply.ware.is_none());
        effects.extend(&conversation.effects);
        effects.extend(replies.flat_map(|reply| &reply.effects));
    }
    let taken = effects.into_iter().filter_map(|effect| match effect {
        Effect::Take(stack) => Some(stack.item),
        _ => None,
    });
    let objects = content.levels.values().flat_map(|level| &level.objects);
    taken
        .chain(objects.filter_map(|object| Some(object.lock?.key)))
        .collect()
}
