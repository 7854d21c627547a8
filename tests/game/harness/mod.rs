//! Small islands to order, and a player to act on them.

use std::{path::Path, sync::LazyLock};

use archipelago::{
    bot::Bot,
    content::{
        Content, Fact, Files, Hour, Id, Keeping, Source, Stack, TICKS_PER_SECOND,
        sketch::{Legend, Sketch},
    },
    save::Save,
    sim::{Command, slots::Slots, *},
};
use bevy::prelude::*;
use image::{Rgba, RgbaImage};

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
/// Where the player starts on an `Island`.
pub const START: Vec2 = Vec2::new(160.0, 160.0);
/// From `START` to the corner of a room, which is the map's tile 12, 8. The start is level with its third row.
pub const ROOM: Vec2 = Vec2::new(32.0, -32.0);

pub static FILES: LazyLock<Files> =
    LazyLock::new(|| Files::read(&Source { folder: Some(CHECKOUT.into()), maps: Vec::new() }).unwrap());
pub static SHIPPED: LazyLock<Content> = LazyLock::new(|| Content::from_files(FILES.clone()).unwrap());

/// From `START` to the middle of a room's tile.
pub fn tile(x: i32, y: i32) -> Vec2 {
    ROOM + (IVec2::new(x, y).as_vec2() + 0.5) * 16.0
}

pub fn stack(item: &str, count: u16) -> Stack {
    Stack { item: item.into(), count }
}

/// The shipped files, with the first `old` in one of them replaced.
pub fn edited(mut files: Files, file: &str, old: &str, new: &str) -> Files {
    let text = files.text(file).unwrap();
    assert!(text.contains(old), "{file} has no `{old}`");
    files.insert(file, text.replacen(old, new, 1));
    files
}

/// A map of 40 by 20 tiles. Objects are placed by their offset from `START`.
pub struct Island {
    map: String,
    next_id: u32,
}

impl Island {
    pub fn meadow() -> Self {
        Self::painted(|_| "5aa84a")
    }

    /// Grass to the west of column 14, then sand, foreshore, flats from column 19, and sea from 28.
    pub fn beach() -> Self {
        Self::painted(|cell| match cell.x {
            ..14 => "5aa84a",
            14..17 => "f0d595",
            17..19 => "dcb276",
            19..28 => "b08850",
            _ => "35a7c0",
        })
    }

    /// With the colour of the legend that `colour_at` gives for each tile.
    pub fn painted(colour_at: impl Fn(UVec2) -> &'static str) -> Self {
        let pixel = |x, y| {
            Rgba((u32::from_str_radix(colour_at(UVec2::new(x, y)), 16).unwrap() << 8 | 0xff).to_be_bytes())
        };
        let legend = Legend::load(&FILES).unwrap();
        let map = Sketch::read(&RgbaImage::from_fn(40, 20, pixel), &legend)
            .unwrap()
            .new_map(Path::new(""))
            .unwrap();
        let next_id = 1 + map.matches("<object ").count() as u32;
        Self { map, next_id }.object("start", "", Vec2::ZERO, Vec2::ZERO, &[])
    }

    pub fn prop(self, kind: &str, x: f32, y: f32) -> Self {
        self.object("prop", "", Vec2::new(x, y), Vec2::ZERO, &[("kind", kind)])
    }

    /// A spawner of just the one. It must be well away from the player.
    pub fn creature(self, kind: &str, x: f32, y: f32) -> Self {
        self.object("spawner", "", Vec2::new(x, y), Vec2::ZERO, &[("creature", kind), ("count", "1")])
    }

    pub fn area(self, class: &str, name: &str, area: Rect, properties: &[(&str, &str)]) -> Self {
        self.object(class, name, area.min, area.size(), properties)
    }

    pub fn object(
        self,
        class: &str,
        name: &str,
        offset: Vec2,
        size: Vec2,
        properties: &[(&str, &str)],
    ) -> Self {
        let properties: String = properties
            .iter()
            .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
            .collect();
        let (id, Vec2 { x, y }, Vec2 { x: width, y: height }) = (self.next_id, START + offset, size);
        let object = format!(
            r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties></object>"#
        );
        Self {
            map: self.map.replace("</objectgroup>", &format!("{object}\n</objectgroup>")),
            next_id: id + 1,
        }
    }

    /// With one more property than its kind.
    pub fn prop_with(self, kind: &str, x: f32, y: f32, property: (&str, &str)) -> Self {
        self.object("prop", "", Vec2::new(x, y), Vec2::ZERO, &[("kind", kind), property])
    }

    /// A puzzle named "Room", drawn a letter to a tile, with its top left corner at `ROOM`.
    pub fn room(mut self, kind: &str, rows: &[&str]) -> Self {
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                let (prop, variant) = match letter {
                    '#' => ("ice_block", "0"),
                    'B' => ("push_block", "0"),
                    'o' => ("plate", "0"),
                    '!' => ("ice_bell", "0"),
                    '>' => ("lamp", "0"),
                    '/' => ("mirror", "0"),
                    'N' => ("mirror", "1"),
                    'T' => ("ice_vault", "0"),
                    _ => continue,
                };
                let feet = tile(x, y) + Vec2::Y * 8.0;
                self = self.prop_with(prop, feet.x, feet.y, ("variant", variant));
            }
        }
        let size = Vec2::new(rows[0].len() as f32, rows.len() as f32) * 16.0;
        self.area("puzzle", "Room", Rect::from_corners(ROOM, ROOM + size), &[("kind", kind)])
    }

    pub fn property(self, name: &str, value: &str) -> Self {
        let properties =
            format!(r#"<properties><property name="{name}" value="{value}"/></properties><tileset"#);
        Self { map: self.map.replacen("<tileset", &properties, 1), ..self }
    }

    /// The shipped data, in a world of this island alone. Its map is `maps/test.tmx`.
    pub fn files(self) -> Files {
        world([("test", self)])
    }

    pub fn play(self) -> Play {
        Play::new(self.files())
    }
}

pub fn world<const N: usize>(islands: [(&str, Island); N]) -> Files {
    let mut files = edited(FILES.clone(), "assets/data/story.ron", r#"opening: "opening","#, "");
    // Reading their courses would slow every test down.
    files.insert("assets/data/set_pieces.ron", "{}");
    let maps = islands.map(|(name, island)| {
        files.insert(&format!("maps/{name}.tmx"), island.map);
        serde_json::json!({ "fileName": format!("{name}.tmx"), "x": 0, "y": 0 })
    });
    files.insert("maps/archipelago.world", serde_json::json!({ "maps": maps[..] }).to_string());
    files
}

/// The same files, with this as the first goal.
pub fn with_goal(files: Files, until: &str) -> Files {
    let goal = format!(r#"goals: {{ "test": (text: "", until: {until}, hints: ["", "", ""]),"#);
    edited(files, "assets/data/story.ron", "goals: {", &goal)
}

pub struct Play {
    pub game: Game,
    pub content: Content,
    /// Everything reported so far.
    pub reports: Vec<Report>,
}

impl Play {
    /// A new game, with the player already on their feet.
    pub fn new(files: Files) -> Self {
        Self::of(Content::from_files(files).unwrap_or_else(|problems| panic!("{problems}")))
    }

    pub fn of(content: Content) -> Self {
        let mut start = Snapshot::new_game(&content, 1);
        (start.player.activity, start.attention) = (Activity::Free, Attention::World);
        let mut play = Self { game: Game::new(content.clone(), start), content, reports: Vec::new() };
        play.step(default());
        play
    }

    // Setting the scene.

    pub fn given(mut self, change: impl FnOnce(&mut Snapshot)) -> Self {
        let mut snapshot = self.snapshot();
        change(&mut snapshot);
        self.game = Game::new(self.content.clone(), snapshot);
        self.step(Intent { paused: true, ..default() });
        self
    }

    /// From the first slot on.
    pub fn carrying(self, stacks: &[(&str, u16)]) -> Self {
        let items = &SHIPPED.items;
        self.given(|game| {
            let stacks = stacks.iter().map(|&(item, count)| stack(item, count));
            let (kept, carried): (Vec<_>, Vec<_>) = stacks.partition(|stack| {
                items.get(stack.item).is_some_and(|item| item.keeping == Keeping::Keepsake)
            });
            (game.pack.keepsakes, game.pack.slots) = (kept, carried.into_iter().collect());
            game.pack.slots.resize(pack::PACK_SLOTS);
        })
    }

    pub fn knowing(self, facts: &[Fact]) -> Self {
        self.given(|game| facts.iter().for_each(|&fact| _ = game.facts.insert(fact)))
    }

    pub fn reloaded(self) -> Self {
        self.given(|game| *game = through_a_save(game.clone()))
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
            let (position, creature) =
                game.islands.values_mut().flat_map(|island| island.creatures.values_mut()).next().unwrap();
            *position = START + at;
            creature.begin(
                if creature.is_about() {
                    creatures::Mood::Idle { until: Clock(game.clock.0 + 60) }
                } else {
                    creature.mood
                },
                game.clock,
            );
            change(creature);
        })
    }

    /// Carries on with edited content, as a hot reload does.
    pub fn reloaded_with(self, files: Files) -> Self {
        Self { content: Content::from_files(files).unwrap(), ..self }.given(|_| {})
    }

    // Acting.

    pub fn step(&mut self, intent: Intent) {
        self.reports.extend(self.game.step(intent));
    }

    pub fn send(&mut self, command: Command) {
        self.step(command.into());
    }

    pub fn hold(&mut self, intent: Intent, seconds: f32) {
        (0..(seconds * TICKS_PER_SECOND as f32).round() as u32).for_each(|_| self.step(intent.clone()));
    }

    pub fn wait(&mut self, seconds: f32) {
        self.hold(default(), seconds);
    }

    pub fn walk(&mut self, direction: Vec2, seconds: f32) {
        self.hold(Intent::walking(direction.normalize()), seconds);
    }

    pub fn swing(&mut self, aim: Vec2) {
        self.send(Command::Use(aim));
        self.wait(1.0);
    }

    /// Leaves every conversation and cutscene that is waiting.
    pub fn skip_scenes(&mut self) {
        self.step(default());
        while *self.get::<Attention>() != Attention::World {
            self.send(Command::Leave);
        }
    }

    /// Talks to what is in reach, and gives the reply that begins like this.
    #[track_caller]
    pub fn reply(&mut self, words: &str) {
        self.send(Command::Interact);
        let Attention::Talk { conversation, .. } = *self.get() else { panic!("nobody answers") };
        let content = self.content.clone();
        for (number, reply) in content.story.conversations[conversation].replies.iter().enumerate() {
            if reply.text.starts_with(words) {
                self.send(Command::Reply(number));
            }
        }
    }

    /// Lets the bot play until something has happened.
    #[track_caller]
    pub fn autoplay(&mut self, until: Fact) {
        let mut bot = Bot::default();
        while !self.knows(until) {
            let intent = bot.play(&mut self.game.world).unwrap_or_else(|cause| panic!("the bot is {cause}"));
            self.step(intent);
        }
    }

    // Looking.

    pub fn snapshot(&mut self) -> Snapshot {
        Snapshot::capture(&mut self.game.world)
    }

    /// From `START`.
    pub fn position(&mut self) -> Vec2 {
        self.game.world.query_filtered::<&Position, With<Player>>().single(&self.game.world).unwrap().0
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

    pub fn lying(&mut self, item: &str) -> Vec<(Vec2, Loose)> {
        let mut loose = self.game.world.query::<(&Position, &Loose)>();
        let of_item = loose.iter(&self.game.world).filter(|(_, loose)| loose.stack.item == Id::new(item));
        of_item.map(|(at, loose)| (at.0 - START, *loose)).collect()
    }

    pub fn count_lying(&mut self, item: &str) -> u32 {
        self.lying(item).iter().map(|(_, loose)| u32::from(loose.stack.count)).sum()
    }

    pub fn props(&mut self, kind: &str) -> Vec<(Vec2, PropState)> {
        let mut props = self.game.world.query::<(&Position, &Standing, &PropState)>();
        let of_kind = props.iter(&self.game.world).filter(|(_, standing, _)| standing.kind == Id::new(kind));
        of_kind.map(|(at, _, state)| (at.0 - START, state.clone())).collect()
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
        assert!(has_come, "it didn't happen in {seconds} seconds: {:?}", self.creatures());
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

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

pub fn write_out(files: &Files, folder: &Path) {
    for (name, bytes) in files.iter() {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), &**bytes).unwrap();
    }
}

pub fn through_a_save(game: Snapshot) -> Snapshot {
    Save::from_text("save", &Save::from(game).to_text()).unwrap().game
}

/// Runs one ignored test of this program in a process of its own, with a folder to work in.
pub fn child_process(test: &str, folder: &Path) -> std::process::Command {
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    command
        .args([test, "--exact", "--ignored", "--nocapture"])
        .env(CHILDS_FOLDER, folder)
        .env("RUST_BACKTRACE", "0");
    command
}

/// None unless this is such a process.
pub fn childs_folder() -> Option<std::path::PathBuf> {
    std::env::var_os(CHILDS_FOLDER).map(Into::into)
}

const CHILDS_FOLDER: &str = "ARCHIPELAGO_TEST_FOLDER";
