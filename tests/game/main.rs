//! The game's behaviour, without a window. Each test is a short story told through `harness`.

mod harness;

mod audio;
mod bot;
mod collision;
mod command_line;
mod content;
mod crafting;
mod gathering;
mod input;
mod inventory;
mod islands;
mod layers;
mod maps;
mod movement;
mod placing;
mod saves;
mod session;
mod sketches;
mod story;
mod tides;
mod vitals;
