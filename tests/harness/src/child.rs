//! Tests that need a process of their own.

use std::path::Path;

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
