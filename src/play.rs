//! Plays the game in a window.

use std::path::PathBuf;

use archipelago_content::{Content, Difficulty, Hour, Level, LevelId, unknown};
use archipelago_dev as dev;
use archipelago_input as input;
use archipelago_save::{self as save, Save};
use archipelago_session::{self as session, FixedSeed, Notice, Saving, modding::Modding};
use archipelago_settings as settings;
use archipelago_sim::{Activity, Modal, Place, Player, Snapshot};
use archipelago_ui::{Opened, Screen, idle};
use bevy::math::Vec2;
use clap::Args;

use crate::{
    Failure, Folders, ensure_distinct, logs, screenshot,
    window::{self, WindowArgs},
};

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    /// Start on this Tiled map, without the title screen
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Go on from this saved game, without the title screen
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// The seed of a new game [default: a random one]
    #[arg(long, value_name = "N", conflicts_with = "load")]
    seed: Option<u64>,
    /// The difficulty of a new game: gentle, usual or harsh [default: usual]
    #[arg(long, value_name = "NAME", conflicts_with = "load")]
    difficulty: Option<Difficulty>,
    /// Save one frame, once everything is ready, and exit
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
    /// Add the developer's keys: F1 to F4 overlays, F5 to F8 freezing and stepping, F9 god mode,
    /// F10 skip an hour, F11 die, F12 let the bot play
    #[arg(long)]
    dev: bool,
    /// Start at the map object with this name, or with this id on the map that the game starts on
    #[arg(long, value_name = "OBJECT", requires = "dev")]
    at: Option<String>,
    /// Start at this hour, from 0 to 24
    #[arg(long, value_name = "H", requires = "dev", value_parser = parse_hour)]
    hour: Option<Hour>,
    /// Start on this screen
    #[arg(long, value_name = "NAME", requires = "dev", ignore_case = true)]
    screen: Option<Screen>,
}

pub fn run(options: PlayArgs, folders: &Folders) -> Result<(), Failure> {
    if options.window.offscreen && options.screenshot.is_none() {
        return Err(Failure::Usage(
            "--offscreen is for --screenshot, `autoplay` and `replay`".into(),
        ));
    }
    ensure_distinct(
        ("--load", &options.load),
        ("--screenshot", &options.screenshot),
    )?;
    ensure_distinct(
        ("--map", &options.map),
        ("--screenshot", &options.screenshot),
    )?;
    let data_dir = folders.data_dir()?;
    let chosen = settings::file::peek(&data_dir);
    let mut base = folders.source(options.map.clone());
    base.language = base.language.or(chosen.locale());
    let mut modding = Modding {
        folder: base.folder.is_none().then(|| data_dir.join("mods")),
        base,
        base_id: folders.base_id(),
        broken: Default::default(),
    };
    let (content, source) = modding.load(&chosen.mods)?;
    let library = folders.save_library(&content)?;
    let start = options
        .skips_title()
        .then(|| options.starting_game(&content))
        .transpose()?;
    let is_foreign = start
        .as_ref()
        .is_some_and(|save| !save.is_of(&library.content, &content));

    let mut app = window::open(content, &library.data_dir, options.window)?;
    let crashes = session::crashes::plugin(library.data_dir.clone(), logs::full(&library.data_dir));
    match options.screenshot.clone() {
        Some(path) => app
            .insert_resource(Saving::never(library))
            .add_plugins(screenshot::plugin(path)),
        None => app.insert_resource(Saving::new(library)).add_plugins((
            crashes,
            #[cfg(any(unix, windows))]
            session::termination::plugin,
            settings::file::plugin,
            input::away::plugin,
            idle::plugin,
        )),
    };
    app.insert_resource(source)
        .insert_resource(modding)
        .add_plugins(dev::reload::plugin);
    app.insert_resource(Opened(
        options
            .screen
            .filter(|screen| !matches!(screen, Screen::World | Screen::Title)),
    ));
    if let Some(seed) = options.seed {
        app.insert_resource(FixedSeed(seed));
    }
    if let Some(difficulty) = options.difficulty {
        app.insert_resource(session::NewGameDifficulty(difficulty));
    }
    if options.dev {
        app.add_plugins(dev::shortcuts::plugin);
    }

    let world = app.world_mut();
    session::modding::report_broken(world);
    match start {
        Some(save) => session::play(world, save),
        None => session::show_title(world),
    }
    if options.map.is_some() {
        session::restock(world);
    }
    if options.load.is_some() && options.screenshot.is_none() && options.screen.is_none() {
        session::pause_if_in_danger(world);
        if is_foreign {
            session::tell(world, Notice::OtherContent);
        }
    }
    let rescue = world.resource::<Saving>().rescue();
    let exit = app.run();
    // Bevy also ends the app by itself, such as when the graphics device is lost.
    rescue.save();
    if exit.is_success() {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

impl PlayArgs {
    fn skips_title(&self) -> bool {
        let names_a_start =
            self.map.is_some() || self.load.is_some() || self.at.is_some() || self.hour.is_some();
        self.screen
            .map_or(names_a_start, |screen| !screen.is_title_menu())
    }

    fn starting_game(&self, content: &Content) -> Result<Save, Failure> {
        let mut save = match &self.load {
            Some(path) => save::read(path)?,
            None => Snapshot::new_game(content, self.seed.unwrap_or_else(session::random_seed))
                .at(self.difficulty.unwrap_or(Difficulty::Usual))
                .into(),
        };
        let game = &mut save.game;
        if self.load.is_none() {
            // Whoever names a place to start has not come to watch the opening.
            game.modal = Modal::Closed;
        }
        if let Some(island) = content
            .files
            .extra_maps
            .first()
            .map(|map| Level::id_of(map.as_ref()))
            .filter(|&island| island != game.place.island)
        {
            game.arrive_at(Place {
                island,
                at: content.levels[island].start,
            });
            game.checkpoint.0 = game.place;
        }
        // Tiled leaves its variable as it is when no object is selected.
        if let Some(name) = self.at.as_deref().filter(|&name| name != "%objectid") {
            game.arrive_at(place_named(name, game.place.island, content)?);
            game.checkpoint.0 = game.place;
        }
        if let Some(hour) = self
            .hour
            .filter(|hour| hour.0 != game.clock.hour(&content.tuning.day))
        {
            game.clock = game.clock.next(hour, &content.tuning.day);
        }
        if (self.at.is_some() || self.hour.is_some() || self.screen.is_some()) && game.run.is_none()
        {
            game.player = Player::new(Activity::Free, game.clock);
            (game.modal, game.scenes) = Default::default();
        }
        Ok(save)
    }
}

/// Just in front of the object.
fn place_named(name: &str, here: LevelId, content: &Content) -> Result<Place, Failure> {
    let numbered = || Some((here, content.levels.get(here)?.object(name.parse().ok()?)?));
    let found = content
        .find(name.into())
        .or_else(numbered)
        .map(|(island, object)| Place {
            island,
            at: object.position + Vec2::Y * content.tuning.actions.reach.0 * 0.75,
        });
    let names = content
        .levels
        .values()
        .flat_map(|level| &level.objects)
        .map(|object| object.name.as_str());
    found.ok_or_else(|| {
        Failure::Fault(unknown(
            "object",
            name,
            names.filter(|name| !name.is_empty()),
        ))
    })
}

fn parse_hour(text: &str) -> Result<Hour, String> {
    text.parse::<f32>()
        .map_err(|error| error.to_string())?
        .try_into()
}
