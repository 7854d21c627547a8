//! The lit bell buoy that marks the storm's checkpoint.

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid},
    palette::{FIRE, INK, SAND, SNOW, STONE},
    picture::Picture,
};

use super::surf::{foam, submerge};
use crate::prop::{bobbing, save_looks};

const FRAME: Size = (32, 42);
const FEET: Point = (16., 35.);
const TOWER: &str = "
    .......11.......
    ......2110......
    .....221100.....
    ......4aa4......
    ......aaaa......
    ......4aa3......
    .....221100.....
    .....2....1.....
    ....22111111....
    ....2......1....
    ....2......1....
    ...2........1...
    ...2........1...
    ...2........1...
    ...2........1...
    ..2..........1..
    ..2..........1..
    ..2..........1..
    .22222211111110.
    2221111111111000
    bbbbbbbbbbccccdd
    bbbbbbbbbcccccdd
    2211111111110000
    .21111111110000.
    .11111111100000.
    ..111111000000..";
const BELL: &str = "..43.. .4a33. .4433. .4332. 443322 ..22..";

pub fn save() -> anyhow::Result<()> {
    save_looks(
        "buoy",
        [bobbing(130, buoy).feet(FEET.0 as i32, FEET.1 as i32)],
    )
}

fn buoy(phase: f32) -> Picture {
    let accents = [SAND[4], SNOW[3], SNOW[2], STONE[3]];
    let mut upright = grid(TOWER, &FIRE, &accents);
    upright.place(&grid(BELL, &FIRE, &accents), (8.5 - phase.sin(), 13.));
    let top = 11 + (1.2 * phase.cos()).round() as i32;
    let mut buoy = drawn(FRAME, |buoy| {
        for (x, y) in upright.points() {
            let roll = (phase.sin() * (20 - y).max(0) as f32 / 9.).round() as i32;
            buoy.put(8 + x + roll, top + y, upright.get(x, y));
        }
    })
    .outlined(INK[0]);
    submerge(&mut buoy, FEET, (9., 2.), phase);
    drawn(FRAME, |picture| {
        foam(picture, FEET, (14., 6.5), phase);
        picture.stamp(&buoy, 0, 0);
    })
}
