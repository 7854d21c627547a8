//! Starting, continuing, deleting and leaving games.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{NextIntent, Notice, Saving, play, saving::save_before_leaving, show_title, tell};
use crate::{
    content::{Id, SetPiece},
    save::{self, Claim, Contents, Save},
    sim::{Command, Snapshot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<WindowCloseRequested>();
    app.add_systems(PreUpdate, (quit_on_closing, answer).chain());
}

/// Slots are numbered from 0.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// In a slot that has no game.
    NewGame(usize),
    Continue(usize),
    /// Continue, in a set piece that has been won.
    Replay(usize, Id<SetPiece>),
    Delete(usize),
    Save,
    ToTitle,
    Quit,
}

fn quit_on_closing(mut closings: MessageReader<WindowCloseRequested>, mut requests: MessageWriter<Request>) {
    requests.write_batch(closings.read().map(|_| Request::Quit));
}

fn answer(world: &mut World) {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        grant(request, world).unwrap_or_else(|notice| tell(world, notice));
    }
}

fn grant(request: Request, world: &mut World) -> Result<(), Notice> {
    match request {
        Request::NewGame(slot) => {
            let claim = claim(slot, world)?;
            // Another copy of the game may have filled the slot since the menu looked.
            let (Contents::Empty | Contents::Damaged(_)) = look_in(&claim, world) else {
                return Err(Notice::SlotInUse);
            };
            let game = Snapshot::new_game(world.resource(), world.resource::<Saving>().seed);
            begin(world, claim, game.into());
        }
        Request::Continue(slot) => {
            let claim = claim(slot, world)?;
            let save = look_in(&claim, world).into_save(claim.slot.folder()).map_err(Notice::LoadFailed)?;
            begin(world, claim, save);
        }
        Request::Replay(slot, piece) => {
            grant(Request::Continue(slot), world)?;
            world.resource_mut::<NextIntent>().send(Command::Replay(piece));
        }
        Request::Delete(slot) => claim(slot, world)?.delete().map_err(Notice::DeleteFailed)?,
        Request::Save => world.resource_mut::<Saving>().save_soon(),
        Request::ToTitle if save_before_leaving(world) => {
            world.resource_mut::<Saving>().begin(None, 0);
            show_title(world);
        }
        Request::Quit if save_before_leaving(world) => _ = world.write_message(AppExit::Success),
        Request::ToTitle | Request::Quit => {}
    }
    Ok(())
}

fn claim(slot: usize, world: &World) -> Result<Claim, Notice> {
    world.resource::<Saving>().slot(slot).claim().ok_or(Notice::SlotInUse)
}

fn look_in(claim: &Claim, world: &mut World) -> Contents {
    let contents = claim.slot.contents();
    for path in contents.damaged() {
        tell(world, Notice::SetAside(save::set_aside(path).unwrap_or(path.clone())));
    }
    contents
}

fn begin(world: &mut World, claim: Claim, save: Save) {
    world.resource_mut::<Saving>().begin(Some(claim), save.seconds_played);
    play(world, save.game);
}
