//! Tests the planner on small adventures: against cases, against the bot, and against brute force.

mod abilities;
mod boats;
mod brute_force;
mod cases;
mod features;
mod mistakes;
mod plots;

use archipelago_bot::{Bot, proof::prove};
use archipelago_content::{Content, Fact, Files, Problem, Problems, Severity, TICKS_PER_SECOND};
use archipelago_harness::*;
use archipelago_sim::{Facts, Game, Snapshot};

const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;

/// A story in place of the shipped one, as lines of RON. Its speakers are `old_man` and `wren`.
#[derive(Clone, Default)]
pub struct Adventure {
    goals: Vec<String>,
    events: Vec<String>,
    tasks: Vec<String>,
    conversations: Vec<String>,
    recipes: Vec<String>,
}

impl Adventure {
    fn goal(mut self, name: &str, fields: &str) -> Self {
        self.goals.push(format!(
            r#""{name}": (text: "", hints: ["", "", ""], {fields}),"#
        ));
        self
    }

    fn event(mut self, name: &str, when: &str, effects: &str) -> Self {
        self.events.push(format!(
            r#""{name}": (when: {when}, effects: [{effects}]),"#
        ));
        self
    }

    fn task(mut self, name: &str, fields: &str) -> Self {
        self.tasks
            .push(format!(r#""{name}": (text: "{name}", {fields}),"#));
        self
    }

    fn conversation(mut self, name: &str, speaker: &str, fields: &str) -> Self {
        self.conversations.push(format!(
            r#""{name}": (speaker: "{speaker}", lines: ["Hm."], {fields}),"#
        ));
        self
    }

    fn recipe(mut self, item: &str, fields: &str) -> Self {
        self.recipes
            .push(format!(r#""{item}": (makes: ("{item}", 1), {fields}),"#));
        self
    }

    fn files(&self, mut files: Files) -> Files {
        let story = format!(
            r#"(goals: {{
{}
}}, events: {{ {} }}, tasks: {{ {} }}, afterwards: "", lessons: {{}}, guises: [(player: "player", guide: "old_man")], cast: [], credits: [])"#,
            self.goals.join("\n"),
            self.events.join("\n"),
            self.tasks.join("\n"),
        );
        let shipped = FILES.text("assets/data/dialogue.ron").unwrap();
        let (speakers, _) = shipped.split_once("conversations: {").unwrap();
        let dialogue = format!(
            "{speakers}conversations: {{\n{}\n}})",
            self.conversations.join("\n")
        );
        files.insert("assets/data/story.ron", story);
        files.insert("assets/data/dialogue.ron", dialogue);
        files.insert(
            "assets/data/recipes.ron",
            format!("{{\n{}\n}}", self.recipes.join("\n")),
        );
        files
    }

    fn on(&self, files: Files) -> Content {
        SHIPPED
            .edited(self.files(files))
            .unwrap_or_else(|problems| panic!("{problems}\n{self}"))
    }
}

/// With the two speakers side by side.
fn village() -> Island {
    Island::meadow()
        .prop("old_man", 60.0, -40.0)
        .prop("daughter", 120.0, -40.0)
}

/// As `check` prints them.
pub fn listed(problems: &Problems) -> String {
    let line = |problem: &Problem| match problem.severity {
        Severity::Error => format!("error: {problem}\n"),
        Severity::Warning => format!("warning: {problem}\n"),
    };
    problems.0.iter().map(line).collect()
}

pub fn plays_to_the_end(mut bot: Bot, content: &Content) -> Result<(), String> {
    let ending = Fact::Met(content.story.ending().unwrap());
    let mut game = Game::new(content.clone(), Snapshot::new_game(content, 1));
    for _ in 0..AN_HOUR {
        if game.world.resource::<Facts>().contains(&ending) {
            return Ok(());
        }
        let intent = bot.play(&mut game.world)?;
        game.step(intent);
    }
    Err("still playing after an hour".into())
}

#[track_caller]
fn assert_is_won(content: &Content) {
    assert_eq!(listed(&prove(content).problems), "");
    assert_eq!(plays_to_the_end(Bot::default(), content), Ok(()));
    assert_eq!(plays_to_the_end(Bot::cautious(), content), Ok(()));
}

#[track_caller]
fn assert_check_says(content: &Content, words: &str) {
    let problems = listed(&prove(content).problems);
    assert!(problems.contains(words), "{problems}");
}

impl std::fmt::Display for Adventure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let parts = [
            &self.goals,
            &self.events,
            &self.tasks,
            &self.conversations,
            &self.recipes,
        ];
        parts
            .into_iter()
            .flatten()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}
