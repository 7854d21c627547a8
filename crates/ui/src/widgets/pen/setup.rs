//! Configures egui, and creates each frame's `Pen`.

use std::{collections::BTreeMap, sync::Arc};

use archipelago_content::{Content, FONT, Id, SheetId};
use archipelago_input::Device;
use archipelago_settings::{InterfaceSize, Settings};
use archipelago_view::Viewport;
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{
        FontFamily, TextureHandle, {self},
    },
};

use super::{Pen, load, text::FONT_SIZE};
use crate::{Screen, widgets::focus::Focus};

/// The least screen size, in UI pixels, for the HUD and dialogue. Menus need `ROOM_FOR_MENUS`.
const ROOM_FOR_HUD: Vec2 = Vec2::new(320.0, 180.0);
const ROOM_FOR_MENUS: Vec2 = Vec2::new(426.0, 240.0);
const SHEETS: [&str; 6] = ["frames", "hud", "items", "portraits", "dial", "logo"];

pub fn begin_frame(
    mut contexts: EguiContexts,
    content: Res<Content>,
    viewport: Res<Viewport>,
    time: Res<Time>,
    settings: Res<Settings>,
    device: Res<Device>,
    screen: Res<State<Screen>>,
    focus: Res<Focus>,
    mut textures: Local<Arc<BTreeMap<SheetId, TextureHandle>>>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let pixels = viewport.size * viewport.scale;
    context.set_pixels_per_point(scale_for(**screen, settings.picture.interface, &viewport));
    if content.is_changed() {
        configure(context, &content)?;
        let sheet = |name: &str| {
            let picture = content
                .files
                .picture(&content.sheets[Id::new(name)].picture)
                .ok()?;
            Some((Id::new(name), load(context, &picture)))
        };
        *textures = Arc::new(SHEETS.into_iter().filter_map(sheet).collect());
    }
    commands.insert_resource(Pen {
        painter: context.layer_painter(egui::LayerId::background()),
        textures: textures.clone(),
        content: content.clone(),
        // Clamp the size: a minimised window has none, which would give layouts negative sizes.
        screen: Rect::from_corners(
            Vec2::ZERO,
            (pixels / context.pixels_per_point())
                .floor()
                .max(ROOM_FOR_HUD),
        ),
        seconds: time.elapsed_secs(),
        view: viewport.area(),
        settings: Arc::new(settings.clone()),
        device: *device,
        is_pointing: focus.mouse.is_some(),
    });
    Ok(())
}

/// The UI scale: a whole number, to keep pixels sharp. The large size only applies where it fits.
fn scale_for(screen: Screen, size: InterfaceSize, viewport: &Viewport) -> f32 {
    let room = if matches!(screen, Screen::World | Screen::Dialogue) {
        ROOM_FOR_HUD
    } else {
        ROOM_FOR_MENUS
    };
    let fits = |scale: f32| {
        (viewport.size * viewport.scale / scale)
            .round()
            .cmpge(room)
            .all()
    };
    match size {
        InterfaceSize::Small => (viewport.scale - 1.0).max(1.0),
        InterfaceSize::Large if fits(viewport.scale + 1.0) => viewport.scale + 1.0,
        _ => viewport.scale,
    }
}

fn configure(context: &egui::Context, content: &Content) -> Result {
    let mut fonts = egui::FontDefinitions::default();
    let mut add = |file: &str, tweak| -> Result<String> {
        let data = egui::FontData::from_owned(content.files.bytes(file)?.to_vec());
        fonts
            .font_data
            .insert(file.into(), Arc::new(data.tweak(tweak)));
        Ok(file.into())
    };
    // A narrow space of half a space would put what follows it between pixels.
    let pixel_font = add(
        FONT,
        egui::FontTweak {
            thin_space_width: 2.0 / 3.0,
            ..default()
        },
    )?;
    // Every language's font is loaded, for its name in the settings. The chosen one's comes first.
    let mut brought = Vec::new();
    for language in content.language.iter().chain(&content.languages) {
        if let Some(font) = &language.font {
            brought.push(add(
                font,
                egui::FontTweak {
                    scale: language.font_size / FONT_SIZE,
                    ..default()
                },
            )?);
        }
    }

    // egui's default fonts serve as the plain font, and as fallbacks for glyphs that ours lacks.
    let plain = fonts.families.entry(FontFamily::Proportional).or_default();
    let ours = [&[pixel_font], &brought[..], plain].concat();
    plain.extend(brought);
    // A new font family would be unknown until the next frame, so ours replaces the unused
    // monospace one.
    fonts.families.insert(FontFamily::Monospace, ours);
    context.set_fonts(fonts);
    // The default repaint callback would wake an idle app after every frame.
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
    Ok(())
}
