//! The game's one palette: ten ramps, each from dark to light.

pub type Colour = image::Rgba<u8>;

pub const CLEAR: Colour = image::Rgba([0; 4]);

pub const INK: [Colour; 3] = ramp([0x1a1426, 0x2e2440, 0x463a5c]);
pub const SEA: [Colour; 6] = ramp([0x14305a, 0x1b4f86, 0x2478a8, 0x35a7c0, 0x6fd6cf, 0xd8f7ea]);
pub const SAND: [Colour; 5] = ramp([0x8a5a44, 0xb9855a, 0xdcb276, 0xf0d595, 0xfbedbf]);
pub const LEAF: [Colour; 6] = ramp([0x142f38, 0x1f5a41, 0x357f45, 0x5aa84a, 0x93cc56, 0xcfe67a]);
pub const WOOD: [Colour; 5] = ramp([0x3a2230, 0x5e3532, 0x8a5236, 0xb7793f, 0xdba55c]);
pub const STONE: [Colour; 5] = ramp([0x34334f, 0x545875, 0x7d859c, 0xaab4c2, 0xdde4e8]);
pub const SNOW: [Colour; 4] = ramp([0x7c8fc4, 0xa9c0e4, 0xd6e6f5, 0xfbfdff]);
pub const FIRE: [Colour; 5] = ramp([0x7a1f3a, 0xc1353f, 0xec6b34, 0xf9a93a, 0xfee57a]);
pub const SKIN: [Colour; 3] = ramp([0x9c5a48, 0xdc9770, 0xf7c9a0]);
pub const BLOOM: [Colour; 4] = ramp([0x4a2a6e, 0x8144a3, 0xc870c0, 0xf5b0d0]);

/// The ramps by the names that sources give them.
pub const RAMPS: [(&str, &[Colour]); 10] = [
    ("ink", &INK),
    ("sea", &SEA),
    ("sand", &SAND),
    ("leaf", &LEAF),
    ("wood", &WOOD),
    ("stone", &STONE),
    ("snow", &SNOW),
    ("fire", &FIRE),
    ("skin", &SKIN),
    ("bloom", &BLOOM),
];

/// The colour written `0xRRGGBB`.
pub const fn opaque(code: u32) -> Colour {
    image::Rgba((code << 8 | 0xff).to_be_bytes())
}

const fn ramp<const N: usize>(codes: [u32; N]) -> [Colour; N] {
    let mut colours = [CLEAR; N];
    let mut i = 0;
    while i < N {
        colours[i] = opaque(codes[i]);
        i += 1;
    }
    colours
}
