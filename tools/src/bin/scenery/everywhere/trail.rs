//! What was left on every island for the player to find: notes, tablets and treasure.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Size, drawn, grid, tone},
    palette::{FIRE, INK, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::prop::{framed, idle, looping, save_looks, save_stills};

const CHEST: Size = (20, 22);

const PAPER: &str = "
    aaaaabbaaaa4
    a4444cc44444
    a44444344444
    a41141114144
    a44444444443
    a41114114443
    a44444444443
    a41411141433
    a44444444222
    a4444114432.
    4443333332..";
const TABLET: &str = "
    .44444444444443.....
    4444444444444433....
    43333333333333234...
    43222222222222223432
    43233333333333333321
    4323bb31131113133321
    4323bb34434443433321
    43233333333333333321
    43231113131131113321
    43234443434434443321
    43231131113131133321
    43234434443434433321
    23233333333333333321
    42334444444444444221
    33322222222222222111";
const TABLET_FOOT: &str = "
    ..111111111111111111..
    4443333333333222222221
    3333333333333333222221
    2222221222222221111111";
const CHEST_BOX: &str = "
    edd000000000ddcc
    d3222222222222c1
    d2222212222221c1
    d1111111111111c1
    ed22222222221dc1
    dcc1111111111cc1";
const CHEST_LID: &str = "
    ..ed44444444dd..
    .4ed44333334dc3.
    43dc33333333dc32
    33dc33322333dc22
    32dc22222222dc21
    21dc11111111dc11
    eeeddddddddddccc";
const CHEST_OPEN: &str = "
    ..eeddddddddcc..
    .ed1111111111cc.
    ed122222222221c1
    d11111111111111c
    d01222222222110c
    dccccccccccccccc
    e00000000000000c
    e0aaaaaaaaaaaa0c
    e0aaaaaaaaaaaa0c
    eeeddddddddddccc";

pub fn save() -> Result<()> {
    save_looks("note", [looping(note)])?;
    save_stills("tablet", [tablet()])?;
    save_looks(
        "treasure_chest",
        [idle(chest(CHEST_LID, 15.)).still("open", chest(CHEST_OPEN, 6.))],
    )
}

/// The ribbon is the red of the sailor's headscarf.
fn note(phase: f32) -> Picture {
    drawn((24, 28), |note| {
        note.layer(WOOD[0], |stake| {
            stake.stamp(
                &grid(&format!("443 {}", "432 ".repeat(24)), &WOOD, &[]),
                10,
                2,
            )
        });
        note.layer(FIRE[0], |ribbon| {
            ribbon.paint(|x, y| {
                let out = ((x - 13.) / 9.).max(0.);
                let wave = out * 6. - phase;
                let across = y - 5. - 1.6 * out * wave.sin();
                ((10.0..22.).contains(&x) && across.abs() < 1.2 - 0.5 * out)
                    .then(|| tone(&FIRE, 1.8 + 0.7 * wave.cos()))
            });
        });
        note.layer(WOOD[1], |paper| {
            paper.stamp(&grid(PAPER, &SAND, &[SNOW[3], FIRE[2], FIRE[0]]), 6, 9)
        });
    })
}

fn tablet() -> Picture {
    drawn((24, 21), |tablet| {
        tablet.layer(STONE[0], |stone| {
            stone.stamp(&grid(TABLET, &STONE, &SEA[1..]), 2, 1);
            stone.stamp(&grid(TABLET_FOOT, &STONE, &[]), 1, 16);
        });
    })
}

fn chest(lid: &str, clasp_height: f32) -> Picture {
    let brass = [INK[0], FIRE[0], FIRE[2], FIRE[3], FIRE[4]];
    let mut chest = framed(
        CHEST,
        &grid(&format!("{lid} {CHEST_BOX}"), &WOOD, &brass),
        WOOD[0],
    );
    chest.place(
        &grid("eeed eaad dadc .dc.", &WOOD, &brass),
        (10., clasp_height),
    );
    chest
}
