//! Saves when the process is ended from outside: by a signal, a closed console, or a library that
//! exits.

use std::{
    process,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{Request, Rescue, Saving, waker};

/// How long the app has to quit cleanly after a signal, before the process exits anyway.
const GRACE: Duration = Duration::from_secs(3);

/// Global, because signal and exit handlers can't capture any state.
static HANDLER: OnceLock<Handler> = OnceLock::new();

struct Handler {
    rescue: Rescue,
    wake: Box<dyn Fn() + Send + Sync>,
    is_signalled: AtomicBool,
}

/// Replaces Bevy's `TerminalCtrlCHandlerPlugin`. Only one app in a process can use it.
pub fn plugin(app: &mut App) {
    let rescue = app.world().resource::<Saving>().rescue();
    HANDLER.get_or_init(|| Handler {
        rescue,
        wake: Box::new(waker(app)),
        is_signalled: false.into(),
    });
    // Xlib calls `exit` when the display goes away, and macOS does on Cmd+Q.
    // SAFETY: the function lives as long as the process, and doesn't call `exit`.
    unsafe { libc::atexit(on_exit) };
    listen_for_signals();
    app.add_systems(First, quit_when_signalled);
}

extern "C" fn on_exit() {
    if let Some(handler) = HANDLER.get() {
        handler.rescue.save();
    }
}

/// Runs on the signal handler's thread. It saves before quitting, since the sender may not wait.
fn on_signal() {
    let Some(handler) = HANDLER.get() else { return };
    handler.rescue.save();
    handler.is_signalled.store(true, Ordering::Relaxed);
    (handler.wake)();
    thread::sleep(GRACE);
    process::exit(1);
}

fn quit_when_signalled(mut requests: MessageWriter<Request>) {
    if HANDLER
        .get()
        .is_some_and(|handler| handler.is_signalled.swap(false, Ordering::Relaxed))
    {
        requests.write(Request::Terminate);
    }
}

/// Handles SIGINT, SIGTERM and SIGHUP.
#[cfg(unix)]
fn listen_for_signals() {
    if let Err(error) = ctrlc::set_handler(on_signal) {
        warn!("signals will end the game unsaved: {error}");
    }
}

/// Handles Ctrl+C and closing the console. `ctrlc` won't do: its handler returns at once, and
/// Windows ends the process as soon as a handler for closing returns.
#[cfg(windows)]
fn listen_for_signals() {
    extern "system" fn handle(_event: u32) -> windows_sys::core::BOOL {
        on_signal();
        1
    }
    // SAFETY: the function lives as long as the process.
    if unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(handle), 1) } == 0 {
        warn!(
            "closing the console will end the game unsaved: {}",
            std::io::Error::last_os_error()
        );
    }
}
