//! Finds what is wrong with the shapes that a frame of the interface painted.

use archipelago_ui::{Screen, UiLayer, widgets::pen::Pen};
use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, LayerId, Shape},
};

/// Text has an outline, and its rows a little room above and below.
const SLACK: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    for (layer, next) in [
        (UiLayer::World, UiLayer::Status),
        (UiLayer::Hud, UiLayer::Backdrop),
        (UiLayer::Menu, UiLayer::Overlay),
        (UiLayer::Overlay, UiLayer::Alarm),
    ] {
        let record = move |pen: Res<Pen>, mut layout: ResMut<Layout>| layout.record(layer, &pen);
        app.add_systems(EguiPrimaryContextPass, record.after(layer).before(next));
    }
}

struct Part {
    /// None for a frame.
    text: Option<String>,
    rect: Rect,
    layer: UiLayer,
}

#[derive(Resource, Default)]
pub struct Layout {
    screen: Rect,
    /// In the order of painting.
    parts: Vec<Part>,
    shapes_seen: usize,
}

fn from_egui(rect: egui::Rect) -> Rect {
    Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

fn overlap(one: Rect, other: Rect) -> bool {
    !one.inflate(-SLACK)
        .intersect(other.inflate(-SLACK))
        .is_empty()
}

fn is_within(inner: Rect, outer: Rect) -> bool {
    outer.inflate(SLACK).union(inner) == outer.inflate(SLACK)
}

impl Layout {
    fn record(&mut self, layer: UiLayer, pen: &Pen) {
        if layer == UiLayer::World {
            *self = Self {
                screen: pen.screen,
                ..default()
            };
        }
        let shapes = pen.context().graphics(|layers| {
            let entries = layers
                .get(LayerId::background())
                .into_iter()
                .flat_map(|list| list.all_entries());
            Vec::from_iter(
                entries
                    .skip(self.shapes_seen)
                    .map(|entry| entry.shape.clone()),
            )
        });
        self.shapes_seen += shapes.len();
        for shape in shapes {
            let (text, rect) = match shape {
                Shape::Text(shape) if !shape.galley.text().is_empty() => {
                    let rect = shape.galley.rect.translate(shape.pos.to_vec2());
                    (Some(shape.galley.text().to_owned()), from_egui(rect))
                }
                // An icon is one quad.
                Shape::Mesh(mesh) if mesh.vertices.len() > 4 => {
                    (None, from_egui(mesh.calc_bounds()))
                }
                _ => continue,
            };
            // The outline is the same text again, a pixel away.
            self.parts.retain(|other| {
                text.is_none() || other.text != text || other.rect.min.distance(rect.min) >= 3.0
            });
            self.parts.push(Part { text, rect, layer });
        }
    }

    pub fn shows_part(&self, words: &str) -> bool {
        self.parts
            .iter()
            .any(|part| part.text.as_ref().is_some_and(|text| text.contains(words)))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.parts
            .iter()
            .any(|part| part.text.as_deref() == Some(words))
    }

    /// In the made-up language every phrase starts with `¡`. A key's name has three letters at most.
    pub fn untranslated(&self) -> impl Iterator<Item = String> {
        let has_a_word = |text: &str| {
            text.split(|letter: char| !letter.is_alphabetic())
                .any(|word| word.len() > 3)
        };
        let texts = self.parts.iter().filter_map(|part| part.text.as_deref());
        texts
            .filter(move |text| has_a_word(text) && !text.contains('¡'))
            .map(|text| format!("{text:?} isn't translated"))
    }

    /// What sits on things in the world goes wherever they do, so it is left out.
    pub fn faults(&self, screen: Screen) -> Vec<String> {
        let is_playing = screen == Screen::World;
        // The credits roll up from below.
        let mut room = self.screen;
        if screen == Screen::Credits {
            room.max.y = f32::MAX;
        }
        let parts = Vec::from_iter(
            self.parts
                .iter()
                .filter(|part| part.layer != UiLayer::World),
        );
        let name = |part: &Part| {
            format!(
                "{:?} at {}",
                part.text.as_deref().unwrap_or("a frame"),
                part.rect.min
            )
        };
        let mut faults = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            // A menu lies over the HUD on purpose.
            let earlier = parts[..index]
                .iter()
                .filter(|other| is_playing || other.layer == part.layer);
            let mut beneath = earlier.filter(|other| overlap(other.rect, part.rect));
            if !is_within(part.rect, room) {
                faults.push(format!("{} runs off the screen", name(part)));
            }
            let clash = if part.text.is_some() {
                // It may only lie on a frame that has room for it.
                beneath
                    .rfind(|other| {
                        other.text.is_some()
                            || other.rect.contains(part.rect.center())
                            || is_playing
                    })
                    .filter(|other| other.text.is_some() || !is_within(part.rect, other.rect))
            } else {
                beneath.find(|other| {
                    is_playing && (other.text.is_some() || !is_within(part.rect, other.rect))
                })
            };
            faults
                .extend(clash.map(|other| format!("{} clashes with {}", name(part), name(other))));
        }
        faults
    }
}
