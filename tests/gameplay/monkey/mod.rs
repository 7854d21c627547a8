//! A monkey takes over from the bot at moments along the story, and does all that a player can.
//! After each spell the bot must still be able to win.

mod accountant;
mod intents;

use std::{f32::consts::TAU, panic};

use archipelago_bot::Bot;
use archipelago_content::{Fact, Item, Keeping, Purpose, Stack, level::Traversal};
use archipelago_geometry::shape::Convex;
use archipelago_harness::*;
use archipelago_sim::{
    Activity, Cheat, HOTBAR_SLOTS, Intent, Modal, Place, Player, PlayerCommand, Position, Report,
    Snapshot, Surroundings, puzzles::CurrentAttempt, set_pieces::Records, world::Reach,
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use self::accountant::Accountant;
pub use self::intents::monkey;

struct Spell {
    play: Play,
    rng: Xoshiro256PlusPlus,
    walk: Vec2,
    ticks: usize,
    accountant: Option<Accountant>,
    ticks_in_a_wall: u32,
}

impl Spell {
    fn cast(start: Snapshot, ticks: usize, seed: u64) {
        let play = Play::loaded(SHIPPED.clone(), start);
        let mut spell = Self {
            play,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            walk: Vec2::X,
            ticks: 0,
            accountant: None,
            ticks_in_a_wall: 0,
        };
        while spell.ticks < ticks {
            match spell.rng.random_range(0..12) {
                0..4 => spell.mash(),
                4..6 => spell.let_the_bot_play(),
                6..8 => spell.quit_and_continue(),
                8..10 => spell.replay_from_the_title(),
                _ => spell.die_by_a_wall(),
            }
        }
        spell.play.autoplay(Fact::Met("ending".into()));
    }

    fn mash(&mut self) {
        for _ in 0..self.rng.random_range(1..500) {
            let intent = monkey(&mut self.rng, &mut self.walk);
            self.step(intent);
        }
    }

    /// So that the monkey also comes in halfway through whatever takes skill.
    fn let_the_bot_play(&mut self) {
        let mut bot = Bot::default();
        for _ in 0..self.rng.random_range(1..200) {
            let intent = bot
                .play(&mut self.play.game.world)
                .unwrap_or_else(|cause| panic!("the bot is {cause}"));
            self.step(intent);
        }
    }

    fn quit_and_continue(&mut self) {
        let left = self.play.snapshot();
        self.play = Play::loaded(SHIPPED.clone(), through_a_save(left.clone()));
        // It may be moved out of a tide or a door that came in the last tick, and no more than
        // that.
        let kept = |game: Snapshot| {
            format!(
                "{:?}",
                (
                    game.clock,
                    game.pack,
                    game.vitals,
                    game.facts,
                    game.run,
                    game.modal
                )
            )
        };
        assert!(
            self.play.snapshot().place.at.distance(left.place.at) < 1.0 || self.ticks_in_a_wall > 0,
            "continuing moved the player from {:?}",
            left.place
        );
        assert_eq!(
            kept(self.play.snapshot()),
            kept(left),
            "continuing changed the game"
        );
    }

    fn replay_from_the_title(&mut self) {
        let won = self
            .play
            .get::<Records>()
            .iter()
            .filter(|(_, record)| record.is_won);
        if let Some((&piece, _)) = won.choose(&mut self.rng) {
            self.quit_and_continue();
            self.step(PlayerCommand::Replay(piece).into());
        }
    }

    /// Walking on in one direction ends against a wall, a door or the sea, and most often in a
    /// corner.
    fn die_by_a_wall(&mut self) {
        let direction = Vec2::from_angle(self.rng.random_range(0.0..TAU));
        for _ in 0..self.rng.random_range(30..180) {
            self.step(Intent::walking(direction));
        }
        let game = self.play.snapshot();
        if game.run.is_some() || game.modal != Modal::Closed || !game.player.is_in_control() {
            return;
        }
        let ground = Reach::clone(self.play.get());
        self.step(PlayerCommand::Cheat(Cheat::Die).into());
        while self.play.snapshot().player.activity == Activity::Dying {
            self.step(default());
        }
        let woke = self.play.snapshot().place;
        assert!(
            woke.island == game.place.island && ground.is_near(woke.at),
            "dying at {:?} led to {woke:?}, which can't be walked to",
            game.place
        );
    }

    fn step(&mut self, intent: Intent) {
        self.ticks += 1;
        let is_paused = intent.paused;
        let reports = self.play.game.step(intent);
        // What appears on top of the player is met by the rules in the next tick that they run.
        let is_running = *self.play.get::<Modal>() == Modal::Closed && !is_paused;
        let is_in_a_wall = self
            .play
            .game
            .world
            .run_system_cached(is_in_a_wall)
            .unwrap();
        self.ticks_in_a_wall = if is_in_a_wall {
            self.ticks_in_a_wall + u32::from(is_running)
        } else {
            0
        };
        let game = self.play.snapshot();
        assert!(
            self.ticks_in_a_wall < 4,
            "in a wall at {:?}, {:?}",
            game.place,
            game.player
        );
        // A set piece gives the pack back as it was when it began.
        match (&mut self.accountant, &game.run) {
            (None, None) => self.accountant = Some(Accountant::opening(&game)),
            (Some(accountant), None) => accountant.audit(&game, &reports),
            (Some(accountant), Some(_)) => {
                let began = reports
                    .iter()
                    .position(|report| *report == Report::SetPieceBegan);
                accountant.hear(&reports[..began.unwrap_or(0)]);
            }
            (None, Some(_)) => {}
        }
    }
}

fn is_in_a_wall(player: Single<(&Player, &Position)>, around: Surroundings) -> bool {
    let body = Convex::circle(player.1.0, around.content.tuning.movement.radius.0 - 0.5);
    !matches!(player.0.activity, Activity::Riding | Activity::OnLine(_))
        && !around.is_clear(&body, f32::MIN)
        && !around.can_cross(player.1.0)
}

/// The bot's game every so many ticks, and at the moments when most is at stake: as a set piece is
/// won, and just inside each puzzle.
fn moments_along_the_story(every: usize) -> Vec<Snapshot> {
    let mut play = Play::of(SHIPPED.clone());
    let mut bot = Bot::default();
    let mut moments = Vec::new();
    let mut puzzles = Vec::new();
    let mut ticks_in_a_puzzle = 0;
    for tick in 0.. {
        if play.knows(Fact::Met("ending".into())) {
            break;
        }
        let intent = bot.play(&mut play.game.world).unwrap();
        let has_won = play
            .game
            .step(intent)
            .contains(&Report::SetPieceEnded { is_won: true });
        let puzzle = play
            .get::<CurrentAttempt>()
            .as_ref()
            .map(|attempt| attempt.puzzle)
            .filter(|puzzle| !puzzles.contains(puzzle));
        ticks_in_a_puzzle = puzzle.map_or(0, |_| ticks_in_a_puzzle + 1);
        let is_inside = ticks_in_a_puzzle == 40;
        puzzles.extend(puzzle.filter(|_| is_inside));
        if tick % every == 0 || has_won || is_inside {
            moments.push(through_a_save(play.snapshot()));
        }
    }
    moments
}

/// It goes on after a spell that fails, so that one run shows every fault.
fn let_loose(moments: &[Snapshot], ticks_each: usize, first_seed: u64) {
    let failures = moments
        .iter()
        .zip(first_seed..)
        .filter_map(|(start, seed)| {
            let failure = panic::catch_unwind(panic::AssertUnwindSafe(|| {
                Spell::cast(start.clone(), ticks_each, seed)
            }))
            .err()?;
            let cause = failure.downcast_ref::<String>().map_or("", String::as_str);
            Some(format!("seed {seed}, from {:?}: {cause:.300}", start.place))
        });
    let failures = Vec::from_iter(failures);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// At every other moment. The two long tests below take them all.
#[test]
fn after_a_monkey_nothing_is_amiss_and_the_bot_can_still_win() {
    let moments = moments_along_the_story(12_000).into_iter().step_by(2);
    let_loose(&Vec::from_iter(moments), 1500, 1);
}

#[test]
#[ignore = "takes minutes"]
fn after_a_million_random_intents_nothing_is_amiss_and_the_bot_can_still_win() {
    let moments = moments_along_the_story(1400);
    let_loose(&moments, 1_000_000usize.div_ceil(moments.len()), 100);
}

/// Many short spells, since what is at stake in a moment is soon past.
#[test]
#[ignore = "takes minutes"]
fn whatever_is_done_first_at_each_win_and_puzzle_the_bot_can_still_win() {
    let moments = moments_along_the_story(usize::MAX);
    let many = Vec::from_iter(
        moments
            .iter()
            .skip(1)
            .cycle()
            .take(8 * moments.len())
            .cloned(),
    );
    let_loose(&many, 900, 1000);
}

/// With every ability, as the last key is found, beside each swim, swing, slope and place to dig.
fn at_each_use_of_an_ability() -> Vec<Snapshot> {
    let mut play = Play::of(SHIPPED.clone());
    play.autoplay(Fact::Found("snow_key".into()));
    play.skip_scenes();
    let mut game = play.snapshot();
    for (id, _) in SHIPPED
        .items
        .iter()
        .filter(|(_, item)| item.ability.is_some())
    {
        game.facts.insert(Fact::Found(id));
        _ = game.pack.add(Stack::new(id, 1), &SHIPPED.items);
    }
    let mut moments = Vec::new();
    for (island, level) in SHIPPED.islands().filter(|(_, level)| !level.is_indoors()) {
        let traversals = level
            .traversals
            .iter()
            .map(|surveyed| match &surveyed.traversal {
                Traversal::Swim(area) => area.bounds().center(),
                Traversal::Swing([end, _]) => *end,
                Traversal::Slope(slope) => slope.line[0],
            });
        for at in traversals.chain(level.dig_sites.iter().map(|site| site.spot.center())) {
            let mut game = game.clone();
            game.place = Place { island, at };
            game.checkpoint.0 = Place {
                island,
                at: level.start,
            };
            moments.push(Play::loaded(SHIPPED.clone(), game).snapshot());
        }
    }
    moments
}

#[test]
#[ignore = "takes minutes"]
fn after_a_monkey_has_swum_swung_sledded_and_dug_the_bot_can_still_win() {
    let_loose(&at_each_use_of_an_ability(), 2000, 3000);
}

/// At home on the second morning, with every recipe and a pack full of pieces, seeds and ingredients.
fn homesteads(count: u64) -> Vec<Snapshot> {
    let mut play = Play::of(SHIPPED.clone());
    play.autoplay(Fact::Met("plant".into()));
    let mut game = play.snapshot();
    for (id, _) in SHIPPED.recipes.iter().filter(|(_, recipe)| !recipe.reward) {
        game.facts.insert(Fact::Discovered(id));
    }
    let stock = |seed| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let ordinary = || {
            SHIPPED
                .items
                .iter()
                .filter(|(_, item)| item.keeping == Keeping::Ordinary && item.members.is_empty())
        };
        let is_held = |item: &Item| {
            matches!(
                item.purpose,
                Some(Purpose::Place(_) | Purpose::Fish | Purpose::Fertilise | Purpose::Feed)
            )
        };
        let held = ordinary()
            .filter(|(_, item)| is_held(item))
            .sample(rng, HOTBAR_SLOTS);
        let carried = ordinary()
            .filter(|(_, item)| item.purpose.is_none())
            .sample(rng, 12);
        let mut game = game.clone();
        game.pack.slots = held
            .into_iter()
            .chain(carried)
            .map(|(id, item)| Stack::new(id, item.stack.get()))
            .collect();
        game
    };
    (0..count).map(stock).collect()
}

#[test]
fn after_a_monkey_has_built_planted_and_cooked_nothing_is_duplicated_or_lost() {
    let_loose(&homesteads(1), 3000, 1);
}

#[test]
#[ignore = "takes minutes"]
fn after_many_monkeys_have_built_planted_and_cooked_nothing_is_duplicated_or_lost() {
    let_loose(&homesteads(30), 10_000, 2000);
}
