//! Starting, continuing, copying and deleting games.

use archipelago_content::{Difficulty, SetPieceId};
use archipelago_save::{self as save, Claim, Contents, Retention, Save};
use archipelago_sim::{PlayerCommand, Snapshot};
use bevy::{prelude::*, window::WindowCloseRequested};

use crate::{
    NextIntent, Notice, Saving,
    leaving::{self, ExitKind, Leaving},
    open, pause_if_in_danger, tell,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<WindowCloseRequested>()
        .init_resource::<NewGameDifficulty>()
        .init_resource::<Leaving>();
    app.add_systems(
        PreUpdate,
        (quit_on_closing, handle_requests, leaving::finish).chain(),
    );
}

/// A message that asks the session to start, save, delete or leave a game. Slots count from 0.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// Start a game in a slot that has none.
    NewGame(usize),
    Continue(usize),
    /// Continue the slot's game and replay a set piece that has been won.
    Replay(usize, SetPieceId),
    /// Continue a copy of the slot's `SaveLibrary::foreign_game`, in an empty slot.
    OpenCopy(usize),
    Delete(usize),
    Save,
    ToTitle,
    Quit,
    /// Quit, with no warning if the game can't be saved.
    Terminate,
}

/// The difficulty of the next new game.
#[derive(Resource)]
pub struct NewGameDifficulty(pub Difficulty);

impl Default for NewGameDifficulty {
    fn default() -> Self {
        Self(Difficulty::Usual)
    }
}

/// If present, the seed of every new game. Otherwise each gets a random one.
#[derive(Resource)]
pub struct FixedSeed(pub u64);

#[expect(
    clippy::disallowed_methods,
    reason = "it is where the rules' chance starts"
)]
pub fn random_seed() -> u64 {
    // Short enough to read out and type.
    rand::random::<u32>().into()
}

fn quit_on_closing(
    mut closings: MessageReader<WindowCloseRequested>,
    mut requests: MessageWriter<Request>,
) {
    requests.write_batch(closings.read().map(|_| Request::Quit));
}

fn handle_requests(world: &mut World) {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        handle_request(request, world).unwrap_or_else(|notice| tell(world, notice));
    }
}

fn handle_request(request: Request, world: &mut World) -> Result<(), Notice> {
    match request {
        Request::NewGame(slot) => {
            let seed = world
                .get_resource::<FixedSeed>()
                .map_or_else(random_seed, |seed| seed.0);
            let game = Snapshot::new_game(world.resource(), seed)
                .at(world.resource::<NewGameDifficulty>().0);
            start_in(slot, game.into(), world)?;
        }
        Request::Continue(slot) => {
            continue_in(slot, world)?;
            pause_if_in_danger(world);
        }
        Request::Replay(slot, piece) => {
            continue_in(slot, world)?;
            world
                .resource_mut::<NextIntent>()
                .send(PlayerCommand::Replay(piece));
        }
        Request::OpenCopy(slot) => {
            let library = &world.resource::<Saving>().library;
            // Another instance may have filled the slot or deleted that save since the menu read
            // it.
            let (_, save) = library
                .foreign_game(slot, world.resource())
                .ok_or(Notice::SlotInUse)?;
            start_in(
                library.free_slot(slot).ok_or(Notice::SlotsFull)?,
                save,
                world,
            )?;
            pause_if_in_danger(world);
        }
        Request::Delete(slot) => claim(slot, world)?.delete().map_err(Notice::DeleteFailed)?,
        Request::Save => world.resource_mut::<Saving>().save_soon(Retention::Lasting),
        Request::ToTitle => leaving::begin(ExitKind::ToTitle, world),
        Request::Quit => leaving::begin(ExitKind::Quit, world),
        Request::Terminate => leaving::begin(ExitKind::Terminate, world),
    }
    Ok(())
}

fn start_in(slot: usize, save: Save, world: &mut World) -> Result<(), Notice> {
    let claim = claim(slot, world)?;
    // Another instance may have filled the slot since the menu read it.
    let (Contents::Empty | Contents::Damaged(_)) = look_in(&claim, world) else {
        return Err(Notice::SlotInUse);
    };
    open(world, Some(claim), save);
    Ok(())
}

fn continue_in(slot: usize, world: &mut World) -> Result<(), Notice> {
    let claim = claim(slot, world)?;
    let save = look_in(&claim, world)
        .into_save(claim.slot.folder())
        .map_err(Notice::LoadFailed)?;
    if !save.is_of(
        &world.resource::<Saving>().library.content,
        world.resource(),
    ) {
        return Err(Notice::OtherContent);
    }
    open(world, Some(claim), save);
    Ok(())
}

fn claim(slot: usize, world: &World) -> Result<Claim, Notice> {
    world
        .resource::<Saving>()
        .library
        .slot(slot)
        .claim()
        .ok_or(Notice::SlotInUse)
}

fn look_in(claim: &Claim, world: &mut World) -> Contents {
    let contents = claim.slot.contents();
    for path in contents.damaged() {
        tell(
            world,
            Notice::SetAside(save::set_aside(path).unwrap_or(path.clone())),
        );
    }
    contents
}
