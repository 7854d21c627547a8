//! Composites one frame of a cutscene's shot on the CPU, and dithers it to the cutscene's two
//! tones.

use std::{collections::BTreeMap, f32::consts::TAU};

use archipelago_content::{Content, Cutscene, SheetId, Shot, ShotLayer, ShotLook};
use archipelago_geometry::grid::cells_between;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage};
use image::RgbaImage;

pub const STAGE: IVec2 = IVec2::new(320, 160);
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const LUMA: Vec3 = Vec3::new(0.299, 0.587, 0.114);
const DRIFT_SECONDS: f32 = 8.0;
const DISSOLVE_SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.5;

/// Paints cutscene frames, and caches the sprite sheets that it has decoded.
#[derive(Default)]
pub struct Stage(BTreeMap<SheetId, RgbaImage>);

impl Stage {
    pub fn paint(
        &mut self,
        cutscene: &Cutscene,
        shot: &Shot,
        seconds: f32,
        content: &Content,
    ) -> ColorImage {
        let dark = cutscene.tones.0.0.to_vec3();
        let light = cutscene.tones.1.0.to_vec3();
        let mut colours = vec![dark; STAGE.element_product() as usize];
        for layer in shot.layers.iter() {
            self.lay(layer, seconds, content, &mut colours);
        }

        let coloured = match shot.look {
            ShotLook::Dithered => 0.0,
            ShotLook::Dissolving => seconds / DISSOLVE_SECONDS,
            ShotLook::Coloured => 1.0,
        };
        // A dissolve continues from the previous shot. Any other shot fades in from the dark tone.
        let risen = if matches!(shot.look, ShotLook::Dissolving) {
            1.0
        } else {
            seconds / FADE_SECONDS
        };
        let pixels = cells_between(IVec2::ZERO, STAGE - 1)
            .zip(colours)
            .map(|(at, colour)| {
                let threshold =
                    (f32::from(BAYER[at.y as usize % 4][at.x as usize % 4]) + 0.5) / 16.0;
                let from_middle =
                    (at - STAGE / 2).as_vec2().length() / (STAGE / 2).as_vec2().length();
                let shown = match colour {
                    _ if risen < threshold => dark,
                    _ if coloured > threshold.midpoint(from_middle) => colour,
                    _ if colour.dot(LUMA) > threshold => light,
                    _ => dark,
                };
                let [red, green, blue] = Srgba::from_vec3(shown).to_u8_array_no_alpha();
                Color32::from_rgb(red, green, blue)
            });
        ColorImage::new(STAGE.to_array().map(|side| side as usize), pixels.collect())
    }

    fn lay(&mut self, layer: &ShotLayer, seconds: f32, content: &Content, colours: &mut [Vec3]) {
        let sheet = &content.sheets[layer.sheet];
        let picture = self
            .0
            .entry(layer.sheet)
            .or_insert_with(|| content.files.picture(&sheet.picture).unwrap_or_default());
        let frame = sheet.frame_rect(&layer.clip, 0, seconds).as_irect();
        let drifted = EaseFunction::QuadraticOut.sample_clamped(seconds / DRIFT_SECONDS);
        let swung = layer
            .period
            .map_or(0.0, |period| ops::sin(TAU * seconds / period.get()));
        let corner = (layer.at + layer.drift * drifted + layer.sway * swung)
            .round()
            .as_ivec2()
            .saturating_sub(sheet.feet);
        for at in cells_between(
            corner.max(IVec2::ZERO),
            corner
                .saturating_add(frame.size())
                .min(STAGE)
                .saturating_sub(IVec2::ONE),
        ) {
            let source = (frame.min + (at - corner)).as_uvec2();
            if let Some(&image::Rgba([red, green, blue, 128..=255])) =
                picture.get_pixel_checked(source.x, source.y)
            {
                colours[(at.y * STAGE.x + at.x) as usize] =
                    Srgba::rgb_u8(red, green, blue).to_vec3();
            }
        }
    }
}
