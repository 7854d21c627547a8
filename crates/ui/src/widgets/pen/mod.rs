//! `Pen`, the UI's painter: draws frames, icons and bars through egui, snapped to whole pixels.

mod setup;
mod text;
mod wrapping;

use std::{collections::BTreeMap, f32::consts::FRAC_PI_4, sync::Arc};

use archipelago_content::{Content, Id, ItemId, SheetId, Stack};
use archipelago_input::Device;
use archipelago_settings::Settings;
use bevy::prelude::*;
use bevy_egui::egui::{
    Color32, TextureHandle, TextureOptions, {self},
};

pub(crate) use self::setup::begin_frame;
pub use self::text::TextColour;
use crate::widgets::buttons::Buttons;

pub const LINE: f32 = 12.0;
pub const SLOT: f32 = 22.0;
/// The size of a nine-slice frame's corners, and of the tiles that repeat between them.
const SLICE: f32 = 8.0;

pub const TOP_LEFT: Vec2 = Vec2::ZERO;
pub const TOP: Vec2 = Vec2::new(0.5, 0.0);
pub const TOP_RIGHT: Vec2 = Vec2::X;
pub const LEFT: Vec2 = Vec2::new(0.0, 0.5);
pub const CENTRE: Vec2 = Vec2::splat(0.5);
pub const BOTTOM: Vec2 = Vec2::new(0.5, 1.0);

pub const OUTLINE: Color32 = Color32::from_rgb(0x1a, 0x14, 0x26);

/// For food in the last quarter of its life, in the quarter before that, and fresher.
const FRESHNESS: [Color32; 3] = [
    Color32::from_rgb(0xec, 0x6b, 0x34),
    Color32::from_rgb(0xfe, 0xe5, 0x7a),
    Color32::from_rgb(0x8c, 0xc8, 0x50),
];

/// This frame's painter for the UI, which works in UI pixels.
#[derive(Resource, Clone)]
pub struct Pen {
    painter: egui::Painter,
    textures: Arc<BTreeMap<SheetId, TextureHandle>>,
    pub content: Content,
    pub screen: Rect,
    pub seconds: f32,
    /// The part of the world that the screen shows.
    view: Rect,
    settings: Arc<Settings>,
    device: Device,
    is_pointing: bool,
}

fn load(context: &egui::Context, picture: &image::RgbaImage) -> TextureHandle {
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    context.load_texture(
        "picture",
        egui::ColorImage::from_rgba_unmultiplied(size, picture),
        TextureOptions::NEAREST,
    )
}

/// A rectangle on whole pixels, with the point `anchor` of it (from 0 to 1 each way) at `at`.
pub fn place(at: Vec2, anchor: Vec2, size: Vec2) -> Rect {
    let min = (at - size * anchor).round();
    Rect {
        min,
        max: min + size,
    }
}

/// The point of a rectangle at `anchor`, which runs from 0 to 1 on each axis.
pub fn point(rect: Rect, anchor: Vec2) -> Vec2 {
    rect.min + rect.size() * anchor
}

/// The name of the arrow icon, out of eight, that is closest to `heading`.
pub(crate) fn arrow(heading: Vec2) -> String {
    format!(
        "arrow_{}",
        ((heading.to_angle() / FRAC_PI_4).round() as i32).rem_euclid(8)
    )
}

fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

impl Pen {
    pub fn context(&self) -> &egui::Context {
        self.painter.ctx()
    }

    pub fn is_pointed_at(&self, rect: Rect) -> bool {
        self.context()
            .pointer_latest_pos()
            .is_some_and(|at| rect.contains(Vec2::new(at.x, at.y)))
    }

    pub fn buttons(&self) -> Buttons<'_> {
        Buttons {
            settings: &self.settings,
            device: self.device,
            is_pointing: self.is_pointing,
            text: &self.content.text,
        }
    }

    /// Converts a world position to UI coordinates.
    pub fn locate(&self, at: Vec2) -> Vec2 {
        (at - self.view.min) * self.screen.height() / self.view.height().floor()
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut pen = self.clone();
        pen.painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        pen
    }

    pub fn within(&self, rect: Rect) -> Self {
        Self {
            painter: self.painter.with_clip_rect(to_egui(rect)),
            ..self.clone()
        }
    }

    /// An oscillating offset of -1, 0 or 1 pixels, for bobbing icons.
    pub fn bob(&self) -> f32 {
        bevy::math::ops::sin(self.seconds * 4.0).round()
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.painter.rect_filled(to_egui(rect), 0.0, colour);
    }

    /// Fills the fraction `share` of a bar from the left, inside its border. Returns the filled
    /// area.
    pub fn gauge(&self, bar: Rect, share: f32, colour: Color32) -> Rect {
        let inside = bar.inflate(-1.0);
        let filled = place(
            inside.min,
            TOP_LEFT,
            (inside.size() * Vec2::new(share.clamp(0.0, 1.0), 1.0)).ceil(),
        );
        self.fill(filled, colour);
        filled
    }

    /// A polyline one window pixel wide, for the debug overlays.
    pub fn line(&self, points: impl IntoIterator<Item = Vec2>, colour: Color32) {
        let points = points
            .into_iter()
            .map(|point| point.to_array().into())
            .collect();
        self.painter.line(
            points,
            egui::Stroke::new(1.0 / self.painter.pixels_per_point(), colour),
        );
    }

    pub fn load(&self, picture: &image::RgbaImage) -> TextureHandle {
        load(self.context(), picture)
    }

    pub fn picture(&self, texture: &TextureHandle, rect: Rect) {
        self.painter.image(
            texture.id(),
            to_egui(rect),
            to_egui(Rect::new(0.0, 0.0, 1.0, 1.0)),
            Color32::WHITE,
        );
    }

    /// Paints the frame `seconds` into an animation clip.
    pub fn sprite(&self, sheet: &str, clip: &str, seconds: f32, at: Vec2, anchor: Vec2) {
        let source = self.content.sheets[Id::new(sheet)].frame_rect(clip, 0, seconds);
        self.blit(sheet, [(source, place(at, anchor, source.size()))]);
    }

    /// Paints the game's logo or, if it has none, its title in large letters.
    pub fn logo(&self, seconds: f32, top: Vec2) {
        if self.content.has_logo {
            self.sprite("logo", "idle", seconds, top, TOP);
        } else {
            self.heading(&self.content.text.title, top + Vec2::Y * 2.0 * LINE);
        }
    }

    pub fn icon(&self, clip: &str, centre: Vec2) {
        self.sprite("hud", clip, 0.0, centre, CENTRE);
    }

    pub fn item(&self, item: ItemId, centre: Vec2) {
        self.sprite("items", item.as_str(), 0.0, centre, CENTRE);
    }

    /// An item, with its count in the corner of the slot and, once it has begun to go stale, its freshness.
    pub fn stack(&self, stack: Stack, slot: Rect) {
        self.item(stack.item, slot.center());
        if stack.staleness > 0 {
            let bar = place(
                Vec2::new(slot.min.x + 2.0, slot.max.y - 5.0),
                TOP_LEFT,
                Vec2::new(slot.width() - 4.0, 4.0),
            );
            let colour = FRESHNESS[((stack.freshness() * 4.0) as usize).min(2)];
            self.fill(bar, OUTLINE);
            self.gauge(bar, stack.freshness(), colour);
        }
        if stack.count > 1 {
            self.text(
                &stack.count.to_string(),
                slot.max + Vec2::new(-1.0, 1.0),
                Vec2::ONE,
                TextColour::Light,
            );
        }
    }

    /// A nine-slice frame. Its sides and middle repeat, so that its pixels stay square.
    pub fn frame(&self, clip: &str, rect: Rect) {
        let origin = self.content.sheets[Id::new("frames")]
            .frame_rect(clip, 0, 0.0)
            .min;
        let rows = slices(rect.height());
        let pieces = slices(rect.width()).into_iter().flat_map(|x| {
            rows.iter()
                .map(move |y| [0, 1, 2].map(|i| Vec2::new(x[i], y[i])))
        });
        self.blit(
            "frames",
            pieces.map(|[from, to, size]| {
                (
                    place(origin + from, TOP_LEFT, size),
                    place(rect.min + to, TOP_LEFT, size),
                )
            }),
        );
    }

    fn blit(&self, sheet: &str, pieces: impl IntoIterator<Item = (Rect, Rect)>) {
        let Some(texture) = self.textures.get(&Id::new(sheet)) else {
            return;
        };
        let size = Vec2::from(texture.size().map(|side| side as f32));
        let mut mesh = egui::Mesh::with_texture(texture.id());
        for (source, target) in pieces {
            mesh.add_rect_with_uv(
                to_egui(target),
                to_egui(Rect {
                    min: source.min / size,
                    max: source.max / size,
                }),
                Color32::WHITE,
            );
        }
        self.painter.add(mesh);
    }
}

/// Nine-slice pieces along one axis: each one's source offset, screen offset and length.
fn slices(length: f32) -> Vec<[f32; 3]> {
    let first = (length / 2.0).floor().min(SLICE);
    let last = (length / 2.0).ceil().min(SLICE);
    let repeats = (0..)
        .map(|n| first + n as f32 * SLICE)
        .take_while(|&start| start < length - last);
    let middle = repeats.map(|start| [SLICE, start, SLICE.min(length - last - start)]);
    middle
        .chain([[0.0, 0.0, first], [3.0 * SLICE - last, length - last, last]])
        .collect()
}
