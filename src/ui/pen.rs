//! Paints frames, icons and text on whole pixels.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, FontFamily, FontId, Galley, TextureHandle, TextureOptions, text::LayoutJob},
};

use super::{
    Screen,
    buttons::{Buttons, ICON_LETTERS, ROOM, icon_of},
    focus::Focus,
};
use crate::{
    content::{Content, FONT, Id, Item, Sheet, Stack},
    input::Device,
    settings::{InterfaceSize, Settings},
    view::Viewport,
};

pub const LINE: f32 = 12.0;
pub const SLOT: f32 = 22.0;
/// At this size each dot of the font is one pixel.
const FONT_SIZE: f32 = 8.0;
/// At this size a line of the plain font is about as long.
const PLAIN_FONT_SIZE: f32 = 9.5;
/// The least room, in the interface's pixels, for the HUD and speech, and for menus.
const ROOM_FOR_HUD: Vec2 = Vec2::new(320.0, 180.0);
const ROOM_FOR_MENUS: Vec2 = Vec2::new(426.0, 240.0);
/// The side of a frame's corners, and of the tiles that repeat between them.
const SLICE: f32 = 8.0;
const SHEETS: [&str; 6] = ["frames", "hud", "items", "portraits", "dial", "logo"];

pub const TOP_LEFT: Vec2 = Vec2::ZERO;
pub const TOP: Vec2 = Vec2::new(0.5, 0.0);
pub const TOP_RIGHT: Vec2 = Vec2::X;
pub const LEFT: Vec2 = Vec2::new(0.0, 0.5);
pub const CENTRE: Vec2 = Vec2::splat(0.5);
pub const BOTTOM: Vec2 = Vec2::new(0.5, 1.0);

pub const INK: Color32 = Color32::from_rgb(0x1a, 0x14, 0x26);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    // On parchment.
    Dark,
    Faint,
    Lacking,
    // On anything else, with a dark edge.
    Light,
    Gold,
    Dim,
}

impl Ink {
    fn colour(self) -> Color32 {
        let [_, red, green, blue] = u32::to_be_bytes(match self {
            Self::Dark => 0x3a2230,
            Self::Faint => 0x8a5a44,
            Self::Lacking => 0xc1353f,
            Self::Light => 0xfbedbf,
            Self::Gold => 0xfee57a,
            Self::Dim => 0xaab4c2,
        });
        Color32::from_rgb(red, green, blue)
    }
}

#[derive(Resource, Default)]
pub(super) struct Textures(Arc<BTreeMap<Id<Sheet>, TextureHandle>>);

#[derive(Resource, Clone)]
pub struct Pen {
    painter: egui::Painter,
    textures: Arc<BTreeMap<Id<Sheet>, TextureHandle>>,
    pub content: Content,
    pub screen: Rect,
    pub seconds: f32,
    /// The part of the world that the screen shows.
    view: Rect,
    settings: Arc<Settings>,
    device: Device,
    is_pointing: bool,
}

pub(super) fn take_up(
    mut contexts: EguiContexts,
    content: Res<Content>,
    (viewport, time): (Res<Viewport>, Res<Time>),
    (settings, device): (Res<Settings>, Res<Device>),
    (screen, focus): (Res<Screen>, Res<Focus>),
    mut textures: ResMut<Textures>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let pixels = viewport.size * viewport.scale;
    context.set_pixels_per_point(scale_for(*screen, settings.picture.interface, &viewport));
    if content.is_changed() {
        configure(context, content.files.bytes(FONT)?);
        let sheet = |name: &str| {
            let picture = content.files.picture(&content.sheets[Id::new(name)].picture).ok()?;
            Some((Id::new(name), load(context, &picture)))
        };
        textures.0 = Arc::new(SHEETS.into_iter().filter_map(sheet).collect());
    }
    commands.insert_resource(Pen {
        painter: context.layer_painter(egui::LayerId::background()),
        textures: textures.0.clone(),
        content: content.clone(),
        screen: Rect::from_corners(Vec2::ZERO, (pixels / context.pixels_per_point()).floor()),
        seconds: time.elapsed_secs(),
        view: viewport.area(),
        settings: Arc::new(settings.clone()),
        device: *device,
        is_pointing: focus.pointer.is_some(),
    });
    Ok(())
}

/// Always a whole number, so that its pixels stay sharp. It only grows as far as there is room.
fn scale_for(screen: Screen, size: InterfaceSize, viewport: &Viewport) -> f32 {
    let room = if matches!(screen, Screen::World | Screen::Dialogue) { ROOM_FOR_HUD } else { ROOM_FOR_MENUS };
    let fits = |scale: f32| (viewport.size * viewport.scale / scale).round().cmpge(room).all();
    match size {
        InterfaceSize::Small => (viewport.scale - 1.0).max(1.0),
        InterfaceSize::Large if fits(viewport.scale + 1.0) => viewport.scale + 1.0,
        _ => viewport.scale,
    }
}

fn load(context: &egui::Context, picture: &image::RgbaImage) -> TextureHandle {
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    context.load_texture(
        "picture",
        egui::ColorImage::from_rgba_unmultiplied(size, picture),
        TextureOptions::NEAREST,
    )
}

fn configure(context: &egui::Context, font: &[u8]) {
    let mut fonts = egui::FontDefinitions::default();
    fonts.font_data.insert(FONT.into(), Arc::new(egui::FontData::from_owned(font.to_vec())));
    // egui's own fonts are the plain one, and stay behind ours for the letters that it lacks.
    let ours = [vec![FONT.into()], fonts.families[&FontFamily::Proportional].clone()].concat();
    // A family of a new name would be unknown until the next frame, so ours takes one that nothing else uses.
    fonts.families.insert(FontFamily::Monospace, ours);
    context.set_fonts(fonts);
    // It would wake a dozing game after every frame.
    context.set_request_repaint_callback(|_| {});
    context.all_styles_mut(|style| {
        style.visuals.text_options.font_hinting = false;
        style.visuals.text_options.subpixel_binning = false;
    });
    context.options_mut(|options| {
        // A second pass in one frame would send every intent twice.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
        options.tessellation_options.feathering = false;
    });
}

/// A rectangle on whole pixels, with the point `anchor` of it (from 0 to 1 each way) at `at`.
pub fn place(at: Vec2, anchor: Vec2, size: Vec2) -> Rect {
    let min = (at - size * anchor).round();
    Rect { min, max: min + size }
}

/// The point of a rectangle that `anchor` names.
pub fn point(rect: Rect, anchor: Vec2) -> Vec2 {
    rect.min + rect.size() * anchor
}

fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

impl Pen {
    pub fn context(&self) -> &egui::Context {
        self.painter.ctx()
    }

    pub fn buttons(&self) -> Buttons<'_> {
        Buttons {
            settings: &self.settings,
            device: self.device,
            is_pointing: self.is_pointing,
            text: &self.content.text,
        }
    }

    /// Where a point of the world is on the screen.
    pub fn locate(&self, at: Vec2) -> Vec2 {
        (at - self.view.min) * self.screen.height() / self.view.height().floor()
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut pen = self.clone();
        pen.painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        pen
    }

    /// A whole number of pixels, from -1 to 1, that rises and falls.
    pub fn bob(&self) -> f32 {
        bevy::math::ops::sin(self.seconds * 4.0).round()
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.painter.rect_filled(to_egui(rect), 0.0, colour);
    }

    /// A hairline, finer than the world's pixels, for the developer's overlays.
    pub fn line(&self, points: impl IntoIterator<Item = Vec2>, colour: Color32) {
        let points = points.into_iter().map(|point| point.to_array().into()).collect();
        self.painter.line(points, egui::Stroke::new(1.0 / self.painter.pixels_per_point(), colour));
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

    /// A clip's frame, `seconds` after it began.
    pub fn sprite(&self, sheet: &str, clip: &str, seconds: f32, at: Vec2, anchor: Vec2) {
        let source = self.content.sheets[Id::new(sheet)].frame_rect(clip, 0, seconds);
        self.blit(sheet, [(source, place(at, anchor, source.size()))]);
    }

    pub fn icon(&self, clip: &str, centre: Vec2) {
        self.sprite("hud", clip, 0.0, centre, CENTRE);
    }

    pub fn item(&self, item: Id<Item>, centre: Vec2) {
        self.sprite("items", item.as_str(), 0.0, centre, CENTRE);
    }

    /// An item, with its count in the corner of the slot.
    pub fn stack(&self, stack: Stack, slot: Rect) {
        self.item(stack.item, slot.center());
        if stack.count > 1 {
            self.text(&stack.count.to_string(), slot.max + Vec2::new(-1.0, 1.0), Vec2::ONE, Ink::Light);
        }
    }

    /// A nine-slice frame. Its sides and middle repeat, so that its pixels stay square.
    pub fn frame(&self, clip: &str, rect: Rect) {
        let origin = self.content.sheets[Id::new("frames")].frame_rect(clip, 0, 0.0).min;
        let rows = slices(rect.height());
        let pieces = slices(rect.width())
            .into_iter()
            .flat_map(|x| rows.iter().map(move |y| [0, 1, 2].map(|i| Vec2::new(x[i], y[i]))));
        self.blit(
            "frames",
            pieces.map(|[from, to, size]| {
                (place(origin + from, TOP_LEFT, size), place(rect.min + to, TOP_LEFT, size))
            }),
        );
    }

    pub fn width_of(&self, text: &str) -> f32 {
        self.lay_out(text, usize::MAX, f32::INFINITY).size().x.ceil()
    }

    pub fn size_of(&self, text: &str, width: f32) -> Vec2 {
        Vec2::from(<[f32; 2]>::from(self.lay_out(text, usize::MAX, width).size())).ceil()
    }

    /// One line, unless it is too long for the screen.
    pub fn text(&self, text: &str, at: Vec2, anchor: Vec2, ink: Ink) -> Rect {
        let width = self.screen.width() - 2.0 * SLICE;
        let rect = place(at, anchor, self.size_of(text, width));
        self.paragraph(text, rect.min, width, ink);
        rect
    }

    /// Returns the height that it took.
    pub fn paragraph(&self, text: &str, top_left: Vec2, width: f32, ink: Ink) -> f32 {
        self.typed(text, usize::MAX, top_left, width, ink)
    }

    /// The first `letters` of a paragraph, wrapped as the whole of it will be.
    pub fn typed(&self, text: &str, letters: usize, top_left: Vec2, width: f32, ink: Ink) -> f32 {
        let galley = self.lay_out(text, letters, width);
        let paint = |offset: Vec2, colour| {
            self.painter.galley((top_left.round() + offset).to_array().into(), galley.clone(), colour)
        };
        if matches!(ink, Ink::Light | Ink::Gold | Ink::Dim) {
            [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y, Vec2::ONE]
                .into_iter()
                .for_each(|offset| paint(offset, INK));
        }
        paint(Vec2::ZERO, ink.colour());
        // The plain font is light, and this gives it weight.
        if self.settings.picture.plain_font {
            paint(Vec2::X / self.painter.pixels_per_point(), ink.colour());
        }
        let letters = galley.rows.iter().flat_map(|row| row.glyphs.iter().map(|glyph| (row.pos, glyph)));
        for (icon, (row, glyph)) in text.chars().filter(|&letter| letter != '\n').map(icon_of).zip(letters) {
            let middle = Vec2::new(
                row.x + glyph.pos.x + glyph.advance_width * ICON_LETTERS as f32 / 2.0,
                row.y + LINE / 2.0,
            );
            icon.into_iter().for_each(|icon| self.icon(icon, top_left.round() + middle));
        }
        galley.size().y
    }

    fn lay_out(&self, text: &str, letters: usize, width: f32) -> Arc<Galley> {
        let (shown, hidden) =
            text.split_at(text.char_indices().nth(letters).map_or(text.len(), |(index, _)| index));
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        let font = if self.settings.picture.plain_font {
            FontId::proportional(PLAIN_FONT_SIZE)
        } else {
            FontId::new(FONT_SIZE, FontFamily::Monospace)
        };
        for (part, colour) in [(shown, Color32::PLACEHOLDER), (hidden, Color32::TRANSPARENT)] {
            let format = egui::TextFormat {
                line_height: Some(LINE),
                ..egui::TextFormat::simple(font.clone(), colour)
            };
            job.append(&part.replace(|letter| icon_of(letter).is_some(), &ROOM.to_string()), 0.0, format);
        }
        self.painter.layout_job(job)
    }

    fn blit(&self, sheet: &str, pieces: impl IntoIterator<Item = (Rect, Rect)>) {
        let Some(texture) = self.textures.get(&Id::new(sheet)) else { return };
        let size = Vec2::from(texture.size().map(|side| side as f32));
        let mut mesh = egui::Mesh::with_texture(texture.id());
        for (source, target) in pieces {
            mesh.add_rect_with_uv(
                to_egui(target),
                to_egui(Rect { min: source.min / size, max: source.max / size }),
                Color32::WHITE,
            );
        }
        self.painter.add(mesh);
    }
}

/// Along one side of a frame: where each piece starts in the picture and on screen, and its length.
fn slices(length: f32) -> Vec<[f32; 3]> {
    let (first, last) = ((length / 2.0).floor().min(SLICE), (length / 2.0).ceil().min(SLICE));
    let repeats = (0..).map(|n| first + n as f32 * SLICE).take_while(|&start| start < length - last);
    let middle = repeats.map(|start| [SLICE, start, SLICE.min(length - last - start)]);
    middle.chain([[0.0, 0.0, first], [3.0 * SLICE - last, length - last, last]]).collect()
}
