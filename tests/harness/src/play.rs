//! A player to act on an island, and what they can see of it.

use archipelago_bot::Bot;
use archipelago_content::{Content, Fact, Files, Hour, Id, Keeping, TICKS_PER_SECOND};
use archipelago_sim::{
    Activity, Cheat, Clock, Creature, Facts, Game, GroundItem, Intent, Modal, PACK_SLOTS, Pack,
    Player, PlayerCommand, Position, PropInstance, PropState, Refusal, Report, Slots, Snapshot,
    ThingId, Vitals, creatures::CreatureState,
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;

use crate::{SHIPPED, START, stack, through_a_save, tile};

pub struct Play {
    pub game: Game,
    pub content: Content,
    /// Everything reported so far.
    pub reports: Vec<Report>,
}

impl Play {
    /// A new game, with the player already on their feet.
    pub fn new(files: Files) -> Self {
        Self::of(
            SHIPPED
                .edited(files)
                .unwrap_or_else(|problems| panic!("{problems}")),
        )
    }

    pub fn of(content: Content) -> Self {
        let mut start = Snapshot::new_game(&content, 1);
        start.player.activity = Activity::Free;
        start.modal = Modal::Closed;
        let mut play = Self {
            game: Game::new(content.clone(), start),
            content,
            reports: Vec::new(),
        };
        play.step(default());
        play
    }

    pub fn loaded(content: Content, saved: Snapshot) -> Self {
        Self {
            game: Game::load(content.clone(), saved),
            content,
            reports: Vec::new(),
        }
    }

    // Setting the scene.

    pub fn given(mut self, change: impl FnOnce(&mut Snapshot)) -> Self {
        let mut snapshot = self.snapshot();
        change(&mut snapshot);
        self.game = Game::new(self.content.clone(), snapshot);
        self.step(Intent {
            paused: true,
            ..default()
        });
        self
    }

    /// From the first slot on.
    pub fn carrying(self, stacks: &[(&str, u16)]) -> Self {
        let items = &SHIPPED.items;
        self.given(|game| {
            let stacks = stacks.iter().map(|&(item, count)| stack(item, count));
            let (kept, carried): (Vec<_>, Vec<_>) = stacks.partition(|stack| {
                items
                    .get(stack.item)
                    .is_some_and(|item| item.keeping == Keeping::Keepsake)
            });
            game.pack.keepsakes = kept;
            game.pack.slots = carried.into_iter().collect();
            game.pack.slots.resize(PACK_SLOTS);
        })
    }

    pub fn knowing(self, facts: &[Fact]) -> Self {
        self.given(|game| {
            for &fact in facts {
                game.facts.insert(fact);
            }
        })
    }

    pub fn reloaded(self) -> Self {
        self.given(|game| *game = through_a_save(game.clone()))
    }

    /// As opening a save does, with these files.
    pub fn loaded_with(mut self, files: Files) -> Self {
        Self::loaded(
            SHIPPED.edited(files).unwrap(),
            through_a_save(self.snapshot()),
        )
    }

    pub fn on_tile(self, x: i32, y: i32) -> Self {
        let mut play = self.standing_at(tile(x, y).x, tile(x, y).y);
        play.step(default());
        play
    }

    pub fn at_hour(self, hour: f32) -> Self {
        let content = self.content.clone();
        self.given(|game| game.clock = game.clock.next(Hour(hour), &content.tuning.day))
    }

    pub fn standing_at(self, x: f32, y: f32) -> Self {
        self.given(|game| game.place.at = START + Vec2::new(x, y))
    }

    /// With the first creature changed, and put at a place.
    pub fn with_creature(self, at: Vec2, change: impl FnOnce(&mut Creature)) -> Self {
        self.given(|game| {
            let (position, creature) = game
                .islands
                .values_mut()
                .flat_map(|island| island.creatures.values_mut())
                .next()
                .unwrap();
            *position = START + at;
            creature.begin(
                if creature.is_tangible() {
                    CreatureState::Idle {
                        until: Clock(game.clock.0 + 60),
                    }
                } else {
                    creature.state
                },
                game.clock,
            );
            change(creature);
        })
    }

    /// Carries on with edited content, as a hot reload does.
    pub fn reloaded_with(self, files: Files) -> Self {
        Self {
            content: SHIPPED.edited(files).unwrap(),
            ..self
        }
        .given(|_| {})
    }

    // Acting.

    pub fn step(&mut self, intent: Intent) {
        self.reports.extend(self.game.step(intent));
    }

    pub fn send(&mut self, command: PlayerCommand) {
        self.step(command.into());
    }

    pub fn hold(&mut self, intent: Intent, seconds: f32) {
        for _ in 0..(seconds * TICKS_PER_SECOND as f32).round() as u32 {
            self.step(intent.clone());
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.hold(default(), seconds);
    }

    pub fn walk(&mut self, direction: Vec2, seconds: f32) {
        self.hold(Intent::walking(direction.normalize()), seconds);
    }

    pub fn swing(&mut self, aim: Vec2) {
        self.send(PlayerCommand::Use(aim));
        self.wait(1.0);
    }

    /// And waits to wake.
    pub fn die(&mut self) {
        self.send(PlayerCommand::Cheat(Cheat::Die));
        self.wait(6.0);
    }

    /// Leaves every conversation and cutscene that is waiting.
    pub fn skip_scenes(&mut self) {
        self.step(default());
        while *self.get::<Modal>() != Modal::Closed {
            self.send(PlayerCommand::Leave);
        }
    }

    /// Talks to what is in reach, and gives the reply that begins like this.
    #[track_caller]
    pub fn reply(&mut self, words: &str) {
        self.send(PlayerCommand::Interact);
        let Modal::Talk { conversation, .. } = *self.get() else {
            panic!("nobody answers")
        };
        let content = self.content.clone();
        for (number, reply) in content.story.conversations[conversation]
            .replies
            .iter()
            .enumerate()
        {
            if reply.text.starts_with(words) {
                self.send(PlayerCommand::Reply(number));
            }
        }
    }

    /// Lets the bot play until something has happened.
    #[track_caller]
    pub fn autoplay(&mut self, until: Fact) {
        let mut bot = Bot::default();
        while !self.knows(until) {
            let intent = bot
                .play(&mut self.game.world)
                .unwrap_or_else(|cause| panic!("the bot is {cause}"));
            self.step(intent);
        }
    }

    // Looking.

    pub fn snapshot(&mut self) -> Snapshot {
        Snapshot::capture(&mut self.game.world)
    }

    /// From `START`.
    pub fn position(&mut self) -> Vec2 {
        self.game
            .world
            .query_filtered::<&Position, With<Player>>()
            .single(&self.game.world)
            .unwrap()
            .0
            - START
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.game.world.resource()
    }

    pub fn slots(&self) -> &Slots {
        &self.get::<Pack>().slots
    }

    pub fn count(&self, item: &str) -> u32 {
        self.get::<Pack>().count(item.into())
    }

    pub fn lying(&mut self, item: &str) -> Vec<(Vec2, GroundItem)> {
        let mut ground_items = self.game.world.query::<(&Position, &GroundItem)>();
        let of_item = ground_items
            .iter(&self.game.world)
            .filter(|(_, ground_item)| ground_item.stack.item == Id::new(item));
        of_item
            .map(|(at, ground_item)| (at.0 - START, *ground_item))
            .collect()
    }

    pub fn count_lying(&mut self, item: &str) -> u32 {
        self.lying(item)
            .iter()
            .map(|(_, ground_item)| u32::from(ground_item.stack.count))
            .sum()
    }

    pub fn props(&mut self, kind: &str) -> Vec<(Vec2, PropState)> {
        let mut props = self
            .game
            .world
            .query::<(&Position, &PropInstance, &PropState)>();
        let of_kind = props
            .iter(&self.game.world)
            .filter(|(_, instance, _)| instance.kind == Id::new(kind));
        of_kind
            .map(|(at, _, state)| (at.0 - START, state.clone()))
            .collect()
    }

    /// In order of id.
    pub fn creatures(&mut self) -> Vec<(Vec2, Creature)> {
        let mut creatures = self.game.world.query::<(&ThingId, &Position, &Creature)>();
        creatures
            .iter(&self.game.world)
            .sort::<&ThingId>()
            .map(|(_, at, creature)| (at.0 - START, creature.clone()))
            .collect()
    }

    pub fn creature(&mut self) -> (Vec2, Creature) {
        self.creatures().remove(0)
    }

    /// From the player to the first creature.
    pub fn offset(&mut self) -> Vec2 {
        self.creature().0 - self.position()
    }

    pub fn half_hearts(&self) -> u8 {
        self.get::<Vitals>().half_hearts
    }

    /// Ticks until `is_so`, which must be within `seconds`.
    #[track_caller]
    pub fn wait_until(&mut self, seconds: f32, is_so: impl Fn(&mut Self) -> bool) {
        let has_come = (0..(seconds * TICKS_PER_SECOND as f32) as u32).any(|_| {
            self.step(default());
            is_so(self)
        });
        assert!(
            has_come,
            "it didn't happen in {seconds} seconds: {:?}",
            self.creatures()
        );
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.get::<Facts>().contains(&fact)
    }

    pub fn heard(&self, report: Report) -> bool {
        self.reports.contains(&report)
    }

    pub fn was_refused(&self, refusal: Refusal) -> bool {
        self.heard(Report::Refused(refusal))
    }

    pub fn hour(&self) -> f32 {
        self.get::<Clock>().hour(&self.content.tuning.day)
    }
}
