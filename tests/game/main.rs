//! The game's behaviour, without a window. Each test is a short story told through `harness`.

mod harness;

mod audio;
mod bot;
mod collision;
mod combat;
mod command_line;
mod content;
mod crafting;
mod creatures;
mod gates;
mod gathering;
mod input;
mod inventory;
mod islands;
mod layers;
mod maps;
mod mazes;
mod monkey;
mod movement;
mod paths;
mod placing;
mod proof;
mod puzzles;
mod saves;
mod session;
mod set_pieces;
mod settings;
mod sketches;
mod slots;

mod soak;
mod spawners;
mod story;
mod stranding;
mod tides;
mod vitals;
mod voyage;
