//! Makes up tiny stories. Where the planner finds a plan, the real game must accept it, and where it
//! finds none, nor must a search through all that can be done in the real game.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use archipelago_bot::{Verdict, proof::prove};
use archipelago_content::ItemId;
use archipelago_sim::{Intent, Modal, Pack, Player, PlayerCommand, Position, story::Scenes};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::{prelude::*, rngs::Xoshiro256PlusPlus};

use super::*;

/// The first can be put down, and the others can't.
const ITEMS: [&str; 3] = ["shell", "lens", "sail"];
const CONVERSATIONS: usize = 5;
/// The search leaves out games with more of an item.
const MOST: u32 = 4;

struct Author(Xoshiro256PlusPlus);

impl Author {
    fn stack(&mut self) -> String {
        let count = 1 + u8::from(self.0.random_bool(0.25));
        format!(r#""{}", {count}"#, ITEMS.choose(&mut self.0).unwrap())
    }

    fn flag(&mut self) -> String {
        format!(r#""f{}""#, self.0.random_range(0..3))
    }

    fn condition(&mut self) -> String {
        match self.0.random_range(0..10) {
            0..3 => format!("Did(Flag({}))", self.flag()),
            3..5 => format!("Has({})", self.stack()),
            5 => format!(
                r#"Did(Heard("c{}"))"#,
                self.0.random_range(0..CONVERSATIONS)
            ),
            6..8 => format!("Not({})", self.condition()),
            8 => format!("All([{}, {}])", self.condition(), self.condition()),
            _ => format!("Any([{}, {}])", self.condition(), self.condition()),
        }
    }

    fn when(&mut self) -> String {
        if self.0.random() {
            "Always".into()
        } else {
            self.condition()
        }
    }

    /// Only a later conversation is told, so that none goes on for ever.
    fn effects(&mut self, first_told: usize) -> String {
        let mut effects = String::new();
        for _ in 0..self.0.random_range(0..4) {
            effects += &match self.0.random_range(0..8) {
                0..3 => format!("Set({}),", self.flag()),
                3..5 => format!("Give(({})),", self.stack()),
                5..7 => format!("Take(({})),", self.stack()),
                _ => (first_told..CONVERSATIONS)
                    .choose(&mut self.0)
                    .map_or(String::new(), |told| format!(r#"Tell("c{told}"),"#)),
            };
        }
        effects
    }

    fn adventure(&mut self) -> Adventure {
        let until = format!(
            "until: All([Did(Flag({})), {}])",
            self.flag(),
            self.condition()
        );
        let mut adventure = Adventure::default().goal("end", &until);
        for number in 0..CONVERSATIONS {
            let mut replies = String::new();
            for _ in 0..self.0.random_range(0..3) {
                replies += &format!(
                    r#"(text: "", when: {}, effects: [{}]),"#,
                    self.when(),
                    self.effects(number + 1)
                );
            }
            let fields = format!(
                "when: {}, repeats: {}, effects: [{}], replies: [{replies}]",
                self.when(),
                self.0.random_bool(0.4),
                self.effects(number + 1),
            );
            let speaker = ["old_man", "wren"].choose(&mut self.0).unwrap();
            adventure = adventure.conversation(&format!("c{number}"), speaker, &fields);
        }
        for number in 0..self.0.random_range(0..3) {
            adventure = adventure.event(&format!("e{number}"), &self.condition(), &self.effects(0));
        }
        let ingredient = ITEMS[..2].choose(&mut self.0).unwrap();
        adventure.recipe("sail", &format!(r#"needs: [("{ingredient}", 1)]"#))
    }
}

/// All that can differ between two games of a tiny story.
#[derive(Clone)]
struct GameState {
    facts: Facts,
    pack: Pack,
    modal: Modal,
    scenes: Scenes,
    shells_put_down: u32,
}

#[derive(Clone, Copy)]
enum Choice {
    TalkAt(Vec2),
    Send(PlayerCommand),
    PutDown,
    PickUp,
}

fn can_be_won(content: &Content) -> bool {
    let mut play = Play::of(content.clone());
    let shell = stack(ITEMS[0], 1);
    let mut unexplored = vec![capture(&mut play, 0)];
    let mut seen = BTreeSet::new();
    while let Some(game) = unexplored.pop() {
        let counts = ITEMS.map(|item| game.pack.count(ItemId::new(item)));
        let facts = BTreeSet::from_iter(game.facts.history().iter().copied());
        let scenes = format!("{:?}{:?}", game.modal, game.scenes);
        if facts.contains(&Fact::Met("end".into())) {
            return true;
        }
        if counts.iter().any(|&count| count > MOST)
            || game.shells_put_down > MOST
            || !seen.insert((facts, counts, scenes, game.shells_put_down))
        {
            continue;
        }
        let mut choices = Vec::new();
        if game.modal == Modal::Closed {
            choices.extend([60.0, 120.0].map(|x| Choice::TalkAt(START + Vec2::new(x, -28.0))));
            choices.push(Choice::Send(PlayerCommand::Craft("sail".into())));
            choices.extend((counts[0] > 0).then_some(Choice::PutDown));
            choices.extend((game.shells_put_down > 0).then_some(Choice::PickUp));
        } else {
            choices.extend(
                [
                    PlayerCommand::Reply(0),
                    PlayerCommand::Reply(1),
                    PlayerCommand::Leave,
                ]
                .map(Choice::Send),
            );
        }
        for choice in choices {
            let mut next = game.clone();
            let world = &mut play.game.world;
            let mut intent = Intent::default();
            match choice {
                Choice::TalkAt(spot) => {
                    world
                        .query_filtered::<&mut Position, With<Player>>()
                        .single_mut(world)
                        .unwrap()
                        .0 = spot;
                    intent = PlayerCommand::Interact.into();
                }
                Choice::Send(command) => intent = command.into(),
                Choice::PutDown => {
                    next.pack.remove(shell);
                    next.shells_put_down += 1;
                }
                Choice::PickUp => {
                    assert_eq!(next.pack.add(shell, &content.items), None);
                    next.shells_put_down -= 1;
                }
            }
            world.insert_resource(next.facts);
            world.insert_resource(next.pack);
            world.insert_resource(next.modal);
            world.insert_resource(next.scenes);
            play.game.step(intent);
            unexplored.push(capture(&mut play, next.shells_put_down));
        }
    }
    false
}

/// Once the events that follow from the last choice have happened.
fn capture(play: &mut Play, shells_put_down: u32) -> GameState {
    for _ in 0..3 {
        play.game.step(Intent::default());
    }
    GameState {
        facts: play.get::<Facts>().clone(),
        pack: play.get::<Pack>().clone(),
        modal: *play.get(),
        scenes: play.get::<Scenes>().clone(),
        shells_put_down,
    }
}

fn compare(seeds: Range<u64>) {
    let map = village().files();
    let total = seeds.end - seeds.start;
    let mut verdicts = BTreeMap::<_, u64>::new();
    let mut wrong = Vec::new();
    for seed in seeds {
        let adventure = Author(Xoshiro256PlusPlus::seed_from_u64(seed)).adventure();
        let content = adventure.on(map.clone());
        let verdict = prove(&content).verdict;
        let fault = match verdict {
            Verdict::Possible => plays_to_the_end(Bot::cautious(), &content).err(),
            Verdict::Impossible => can_be_won(&content).then(|| "it can be won".into()),
            Verdict::GaveUp => None,
        };
        wrong.extend(fault.map(|fault| format!("seed {seed}: {fault}\n{adventure}")));
        *verdicts.entry(verdict).or_default() += 1;
    }
    println!("{verdicts:?}");
    assert!(
        wrong.is_empty(),
        "{} are wrong:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
    assert!(verdicts[&Verdict::Possible] > total / 5 && verdicts[&Verdict::Impossible] > total / 5);
    assert!(
        verdicts
            .get(&Verdict::GaveUp)
            .is_none_or(|&count| count <= total / 20)
    );
}

#[test]
fn the_planner_agrees_with_the_game_on_a_hundred_tiny_stories() {
    compare(0..100);
}

#[test]
#[ignore = "takes a minute"]
fn the_planner_agrees_with_the_game_on_many_more_tiny_stories() {
    compare(100..1500);
}
