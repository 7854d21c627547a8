//! Describes a step in words, for warnings and errors.

use archipelago_content::files::shown;
use archipelago_sim::actions::{Act, ObjectRef};

use super::{Planner, moves::Step};

impl Planner<'_> {
    /// Returns the content file to blame for the step, and a phrase for what the player does.
    pub fn describe(&self, step: &Step) -> (String, String) {
        let content = self.content;
        let data = |name| format!("assets/data/{name}.ron");
        let on_map = |verb, object: ObjectRef| {
            let level = &content.levels[object.island];
            (
                shown(&level.file).into(),
                format!("{verb} {}", level.describe(object.get(content))),
            )
        };
        let mut answers = step.answers.iter().rev();
        if let Some((id, reply)) = answers.find_map(|&(id, reply)| Some((id, reply?))) {
            let text = &content.story.conversations[id].replies[reply].text;
            return (data("dialogue"), format!("the reply \"{text}\" to `{id}`"));
        }
        if let Some((id, _)) = step.answers.last() {
            return (data("dialogue"), format!("leaving `{id}` without a reply"));
        }
        match step.act {
            Act::Craft(id) => (
                data("recipes"),
                format!("crafting the {}", content.recipes[id].makes.item),
            ),
            Act::Talk(_, id) | Act::Finish(id) | Act::Answer(id, _) => {
                (data("dialogue"), format!("hearing `{id}`"))
            }
            Act::UseUp(object) => on_map("using up", object),
            Act::Dig(object) => on_map("digging in", object),
            Act::Unlock(object) => on_map("unlocking", object),
            Act::Defeat(id) => (data("creatures"), format!("defeating the {id}")),
            Act::Exit(object) => on_map("going through", object),
            Act::Fish(item) => (data("survival"), format!("catching the {item}")),
            Act::Harvest(prop) => (data("props"), format!("harvesting the {prop}")),
            Act::Collect(item, _) | Act::Find(item) => {
                (data("items"), format!("finding the {item}"))
            }
            Act::Consume(item) => (data("items"), format!("using up the {item}")),
            Act::Fill(item) => (data("items"), format!("filling the {item}")),
            Act::Place(prop) => (data("items"), format!("placing the {prop}")),
            Act::Visit(id) => (data("story"), format!("visiting `{id}`")),
            Act::Solve(id) => (data("story"), format!("solving `{id}`")),
            Act::Learn(id) => (data("story"), format!("learning `{id}`")),
            Act::Discover(id) => (data("story"), format!("discovering `{id}`")),
            Act::Skip(id) => (data("story"), format!("skipping the goal `{id}`")),
            Act::Meet(id) => (data("story"), format!("meeting the goal `{id}`")),
            Act::Trigger(id) => (data("story"), format!("setting off the event `{id}`")),
            Act::Drink => (data("story"), "drinking".into()),
            Act::Die => (data("story"), "dying".into()),
            Act::AwaitDawn | Act::Wait => (data("story"), "waiting".into()),
        }
    }
}
