//! The program round the rules: the command line, sessions, input, settings and sound.

mod audio;
mod command_line;
mod endings;
mod guides;
mod hot_reload;
mod import_and_trace;
mod input;
mod interface;
mod session;
mod session_slots;
mod settings;
mod shaders;
