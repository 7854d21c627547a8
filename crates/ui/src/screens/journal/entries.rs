//! The journal's entries: side tasks, notes, sketches, conversations and memories.

use archipelago_content::{Content, Fact, ItemId, SideTask, fill};
use archipelago_sim::Facts;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Goal,
    Tasks,
    Notes,
    Talk,
    Almanac,
}

#[derive(Clone, Copy)]
pub(super) enum EntryIcon {
    Hud(&'static str),
    Item(ItemId),
}

pub(super) struct JournalEntry {
    pub tab: Tab,
    pub icon: EntryIcon,
    pub title: String,
    pub lines: Vec<String>,
    pub moons: Vec<Option<u8>>,
}

impl JournalEntry {
    pub fn of(fact: Fact, facts: &Facts, content: &Content) -> Option<Self> {
        let plain = |tab, icon, title, lines| Self {
            tab,
            icon: EntryIcon::Hud(icon),
            title,
            lines,
            moons: Vec::new(),
        };
        Some(match fact {
            Fact::Heard(id) => {
                let talk = content.story.conversations.get(id)?;
                let speaker = &content.story.speakers[talk.speaker];
                // A topic stands in place of the speaker's name in the list.
                let heading = talk.topic.map(|_| &speaker.name);
                let lines = heading
                    .into_iter()
                    .chain(&talk.lines)
                    .map(|line| line.to_string())
                    .collect();
                match &talk.title {
                    Some(title) => plain(Tab::Notes, "note", title.to_string(), lines),
                    None => plain(
                        Tab::Talk,
                        "speech",
                        talk.topic.map_or_else(
                            || fill(&content.text.speech_title, &[&speaker.name, &talk.lines[0]]),
                            |topic| topic.to_string(),
                        ),
                        lines,
                    ),
                }
            }
            Fact::Happened(event) => {
                let (id, task) = content
                    .story
                    .tasks
                    .iter()
                    .find(|&(id, _)| SideTask::beginning(id) == event)?;
                let icon = if facts.contains(&Fact::Happened(id)) {
                    "tick"
                } else {
                    "goal"
                };
                plain(
                    Tab::Tasks,
                    icon,
                    task.text.to_string(),
                    [&task.text]
                        .into_iter()
                        .chain(&task.about)
                        .map(|line| line.to_string())
                        .collect(),
                )
            }
            Fact::Saw(id) => {
                let cutscene = content.cutscenes.get(id)?;
                plain(
                    Tab::Talk,
                    "moon_2",
                    cutscene.title.to_string(),
                    cutscene.lines().map(|(_, line)| line.to_string()).collect(),
                )
            }
            Fact::Sketched(id) => {
                let (_, puzzle) = content.puzzle(id)?;
                Self {
                    moons: puzzle.reflection(),
                    ..plain(
                        Tab::Notes,
                        "moon_4",
                        puzzle.name.to_string(),
                        vec![content.text.sketch.to_string()],
                    )
                }
            }
            _ => return None,
        })
    }
}
