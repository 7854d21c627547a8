//! Gives back lasting rewards that the story has paid and the player no longer has.
//!
//! Version 0.1 could pay one into a set piece's temporary pack, which was then thrown away. A
//! reward that a designer adds to something that has already happened arrives this way too.

use archipelago_content::{Content, Effect, Fact, Item, ItemId, Keeping, Purpose};

use super::{effects::StoryEffects, rules::StoryState};
use crate::base::Facts;

pub(crate) fn repay(mut story: StoryEffects) {
    // A set piece's pack is temporary. This runs again when the player leaves.
    if story.handler.around.sky.is_in_set_piece() {
        return;
    }
    let content = story.handler.around.content.clone();
    let facts = story.facts.clone();
    let mut rows = story.handler.pack.extra_rows();
    let mut hearts = story.vitals.hearts_won();
    for effects in paid(&content, &facts) {
        let mut owed = Vec::new();
        for &effect in effects {
            let is_missing = match effect {
                Effect::GrowPack => rows.checked_sub(1).map(|left| rows = left).is_none(),
                Effect::Heart => hearts.checked_sub(1).map(|left| hearts = left).is_none(),
                Effect::Give(stack) => {
                    is_lasting(&content.items[stack.item])
                        && story.handler.pack.count(stack.item) == 0
                        && !may_be_spent(stack.item, &content, &facts)
                }
                _ => false,
            };
            owed.extend(is_missing.then_some(effect));
        }
        if !owed.is_empty() {
            // Ordinary gifts can't be checked for, but were lost along with the missing rewards.
            owed.extend(effects.iter().filter(
                |effect| matches!(effect, Effect::Give(stack) if content.items[stack.item].keeping == Keeping::Ordinary),
            ));
            story.apply(&owed);
        }
    }
}

/// Whether only a recipe or a story effect can take the item from the player.
fn is_lasting(item: &Item) -> bool {
    item.keeping != Keeping::Ordinary
        && item.fills_to.is_none()
        && !matches!(item.purpose, Some(Purpose::Consume(_) | Purpose::Place(_)))
}

/// The effects that have certainly been applied. An optional goal also counts as met when it is
/// skipped.
fn paid<'a>(content: &'a Content, facts: &'a Facts) -> impl Iterator<Item = &'a [Effect]> {
    let story = &content.story;
    let talks = story
        .conversations
        .iter()
        .map(|(id, talk)| (Fact::Heard(id), &talk.effects));
    let goals = story.goals.iter().filter(|(_, goal)| !goal.optional);
    let goals = goals.map(|(id, goal)| (Fact::Met(id), &goal.effects));
    let events = story
        .events
        .iter()
        .map(|(id, event)| (Fact::Happened(id), &event.effects));
    talks
        .chain(goals)
        .chain(events)
        .filter(|(fact, _)| facts.contains(fact))
        .map(|(_, effects)| &effects[..])
}

fn may_be_spent(item: ItemId, content: &Content, facts: &Facts) -> bool {
    let story = &content.story;
    let takes = |effects: &[Effect]| {
        effects
            .iter()
            .any(|effect| matches!(effect, Effect::Take(stack) if stack.item == item))
    };
    // A reply leaves no fact of its own, but one whose flags aren't set was never given.
    let may_be_given = |effects: &[Effect]| {
        effects.iter().all(
            |effect| !matches!(*effect, Effect::Set(flag) if !facts.contains(&Fact::Flag(flag))),
        )
    };
    let heard = story
        .conversations
        .iter()
        .filter(|&(id, _)| facts.contains(&Fact::Heard(id)));
    let mut replies = heard.flat_map(|(_, talk)| &talk.replies);
    let mut made = content
        .recipes
        .values()
        .filter(|recipe| facts.contains(&Fact::Made(recipe.makes.item)));
    paid(content, facts).any(takes)
        || story
            .goals
            .iter()
            .any(|(id, goal)| facts.contains(&Fact::Met(id)) && takes(&goal.effects))
        || replies.any(|reply| takes(&reply.effects) && may_be_given(&reply.effects))
        || made.any(|recipe| recipe.needs.iter().any(|stack| stack.item == item))
}
