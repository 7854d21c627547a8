//! Plays the game in a window.

use std::path::PathBuf;

use bevy::math::{UVec2, Vec2};
use clap::Args;

use super::{Failure, Folders, logs, screenshot, window};
use crate::{
    content::{Content, Hour, Id, Level, unknown},
    dev, input, save,
    session::{self, Saving},
    settings,
    sim::{Activity, Attention, Player, Snapshot, islands::Place},
    ui::{Opened, Screen, dozing},
};

#[derive(Args, Default, PartialEq)]
pub struct Options {
    /// Start on this Tiled map, without the title screen
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Go on from this saved game, without the title screen
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// The seed of a new game [default: a random one]
    #[arg(long, value_name = "N", conflicts_with = "load")]
    seed: Option<u64>,
    /// Save one frame, once everything is ready, and exit
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// The size of the window
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = window::parse_size)]
    window: Option<UVec2>,
    /// Add the developer's keys: F1 to F4 overlays, F5 to F8 freezing and stepping, F9 god mode, F10 skip an hour, F11 die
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

pub fn run(options: Options, folders: &Folders) -> Result<(), Failure> {
    let (source, data_dir) = (folders.source(options.map.clone()), folders.data_dir()?);
    let content = Content::load(&source)?;
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let game = options.skips_title().then(|| options.starting_game(&content, seed)).transpose()?;

    let mut app = window::open(content, &data_dir, options.window)?;
    let crashes = session::crashes::plugin(data_dir.clone(), logs::full(&data_dir));
    match options.screenshot {
        Some(path) => {
            app.insert_resource(Saving::never(data_dir, seed)).add_plugins(screenshot::plugin(path))
        }
        None => app.insert_resource(Saving::new(data_dir, seed)).add_plugins((
            crashes,
            settings::file::plugin,
            input::away::plugin,
            dozing::plugin,
        )),
    };
    app.add_plugins(dev::reload::plugin(source));
    app.insert_resource(Opened(
        options.screen.filter(|screen| !matches!(screen, Screen::World | Screen::Title)),
    ));
    if options.dev {
        app.add_plugins(dev::shortcuts::plugin);
    }

    match game {
        Some(game) => session::play(app.world_mut(), game),
        None => session::show_title(app.world_mut()),
    }
    if options.map.is_some() {
        session::settle(app.world_mut());
    }
    if app.run().is_success() { Ok(()) } else { Err(Failure::Reported) }
}

impl Options {
    fn skips_title(&self) -> bool {
        let names_a_start =
            self.map.is_some() || self.load.is_some() || self.at.is_some() || self.hour.is_some();
        self.screen.map_or(names_a_start, |screen| !screen.is_of_the_title())
    }

    fn starting_game(&self, content: &Content, seed: u64) -> Result<Snapshot, Failure> {
        let mut game = self.load.as_deref().map_or_else(
            || Ok(Snapshot::new_game(content, seed)),
            |path| save::read(path).map(|save| save.game),
        )?;
        if self.load.is_none() {
            // Whoever names a place to start has not come to watch the opening.
            game.attention = Attention::World;
        }
        if let Some(island) = content
            .files
            .extra_maps
            .first()
            .map(|map| Level::id_of(map.as_ref()))
            .filter(|&island| island != game.place.island)
        {
            game.place = Place { island, at: content.levels[island].start };
            game.checkpoint.0 = game.place;
        }
        // Tiled leaves its variable as it is when no object is selected.
        if let Some(name) = self.at.as_deref().filter(|&name| name != "%objectid") {
            game.place = place_named(name, game.place.island, content)?;
        }
        if let Some(hour) = self.hour.filter(|hour| hour.0 != game.clock.hour(&content.tuning.day)) {
            game.clock = game.clock.next(hour, &content.tuning.day);
        }
        if (self.at.is_some() || self.hour.is_some() || self.screen.is_some()) && game.run.is_none() {
            game.player = Player::new(Activity::Free, game.clock);
            (game.attention, game.scenes) = Default::default();
        }
        Ok(game)
    }
}

/// Just in front of the object.
fn place_named(name: &str, here: Id<Level>, content: &Content) -> Result<Place, Failure> {
    let numbered = || Some((here, content.levels.get(here)?.object(name.parse().ok()?)?));
    let found = content.find(name.into()).or_else(numbered).map(|(island, object)| Place {
        island,
        at: object.position + Vec2::Y * content.tuning.actions.reach.0 * 0.75,
    });
    let names = content.levels.values().flat_map(|level| &level.objects).map(|object| object.name.as_str());
    found.ok_or_else(|| Failure::Fault(unknown("object", name, names.filter(|name| !name.is_empty()))))
}

fn parse_hour(text: &str) -> Result<Hour, String> {
    text.parse::<f32>().map_err(|error| error.to_string())?.try_into()
}
