//! Records facts from reports, and from them discovers recipes, triggers events and completes
//! goals.

use archipelago_content::{Content, Fact, HINTS};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{dialogue, effects::StoryEffects, rules::StoryState};
use crate::{
    base::{AddTickSystems, Intent, PlayerCommand, Report, TickPhase, facts::fact_of},
    is_on_an_island,
};

pub(super) fn plugin(app: &mut App) {
    // A set piece restores the pack, vitals and clock afterwards, so a reward given during one would
    // be lost. Events, goals and scenes wait until it is over.
    let steps = (
        read_reports.pipe(record_facts),
        discover,
        trigger_events.run_if(is_on_an_island),
        // Run again, for the items that the events gave.
        discover,
        meet_goals.run_if(is_on_an_island),
        dialogue::begin_scene.run_if(is_on_an_island),
    );
    app.add_tick_systems(TickPhase::Story, steps);
}

fn read_reports(mut reports: MessageReader<Report>) -> Vec<Report> {
    reports.read().copied().collect()
}

fn record_facts(
    In(reports): In<Vec<Report>>,
    intent: Res<Intent>,
    content: Res<Content>,
    mut story: StoryEffects,
) {
    for &command in &intent.commands {
        let fact = match command {
            PlayerCommand::Learn(lesson) => content
                .story
                .lessons
                .contains(lesson)
                .then_some(Fact::Learned(lesson)),
            PlayerCommand::Hint => (story.facts.goal(&content))
                .map(|(goal, _)| Fact::Hinted(goal, story.facts.hints_given(goal).min(HINTS - 1))),
            PlayerCommand::SkipGoal => story
                .facts
                .goal(&content)
                .filter(|(_, goal)| goal.optional)
                .map(|(id, _)| Fact::Met(id)),
            _ => None,
        };
        if let Some(fact) = fact {
            story.facts.insert(fact);
        }
    }
    for report in reports {
        match report {
            Report::ConversationEnded(id) => story.finish_conversation(id, &content),
            Report::Replied(id, reply) => {
                story.apply(&content.story.conversations[id].replies[reply].effects)
            }
            _ if let Some(fact) = fact_of(report, &content) => _ = story.learn(fact),
            _ => {}
        }
    }
}

fn discover(content: Res<Content>, mut story: StoryEffects) {
    // Doing this again changes nothing, so it doesn't matter that a load also counts as a change.
    if story.handler.pack.is_changed() {
        story.discover(&content);
    }
}

fn trigger_events(content: Res<Content>, mut story: StoryEffects) {
    for (id, event) in content.story.events.iter() {
        story.try_event(id, event);
    }
}

fn meet_goals(content: Res<Content>, mut story: StoryEffects) {
    story.meet_goals(&content);
}
