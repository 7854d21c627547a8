//! A trader's wares and their prices, shown over the dialogue box.

use archipelago_content::{ConversationId, Stack, Ware, fill};
use archipelago_sim::{PlayerCommand, Progress};
use bevy::prelude::*;

use crate::widgets::{
    focus::Press,
    menu::{Menu, height_of_rows},
    pen::{LEFT, Pen, TextColour, place, point},
};

const ICON: f32 = 17.0;
const GAP: f32 = 5.0;

/// Paints the conversation's wares and other replies, up and to the left of `corner`.
pub fn show(
    menu: &mut Menu,
    id: ConversationId,
    progress: &Progress,
    corner: Vec2,
) -> Option<PlayerCommand> {
    let pen = menu.pen();
    let situation = progress.situation();
    let text = &progress.content.text;
    let replies = progress.content.story.conversations[id]
        .replies
        .iter()
        .enumerate();
    let mut shown = Vec::from_iter(replies.filter(|(_, reply)| {
        situation.holds(reply.ware.as_ref().map_or(&reply.when, |ware| &ware.when))
    }));
    shown.sort_by_key(|(_, reply)| reply.ware.is_none());

    let widths = shown.iter().map(|(_, reply)| match &reply.ware {
        Some(ware) => {
            ICON + pen.width_of(&name_of(ware.sells, &pen))
                + 4.0 * GAP
                + ware
                    .price
                    .iter()
                    .map(|&cost| width_of_cost(cost, progress, &pen))
                    .sum::<f32>()
        }
        None => pen.width_of(&reply.text) + 4.0 * GAP,
    });
    let size = Vec2::new(
        widths.fold(menu.button_size([&text.leave], 104.0).x, f32::max),
        height_of_rows(shown.len() + 1, corner.y - 4.0),
    );

    let mut command = None;
    menu.rows(
        place(corner, Vec2::ONE, size),
        shown.len() + 1,
        |menu, row, rect| {
            let Some(&(number, reply)) = shown.get(row) else {
                if menu.choice(rect, &text.leave) {
                    command = Some(PlayerCommand::Continue);
                }
                return;
            };
            let label = if reply.ware.is_some() {
                ""
            } else {
                &reply.text
            };
            if menu.button(rect, label, situation.holds(&reply.when)) == Some(Press::Confirm) {
                command = Some(PlayerCommand::Reply(number));
            }
            if let Some(ware) = &reply.ware {
                paint_ware(&pen, ware, rect, progress);
                if menu.focus.rect() == Some(rect) {
                    describe(&pen, ware, progress, rect);
                }
            }
        },
    );
    command
}

fn paint_ware(pen: &Pen, ware: &Ware, row: Rect, progress: &Progress) {
    let left = point(row, LEFT) + Vec2::X * GAP;
    pen.item(ware.sells.item, left + Vec2::X * (ICON / 2.0).floor());
    pen.text(
        &name_of(ware.sells, pen),
        left + Vec2::X * (ICON + 1.0),
        LEFT,
        TextColour::Light,
    );

    let mut at = left.with_x(row.max.x - GAP);
    for &cost in ware.price.iter().rev() {
        at.x -= width_of_cost(cost, progress, pen);
        pen.item(cost.item, at + Vec2::X * (ICON / 2.0).floor());
        let colour = if progress.pack.has(cost) {
            TextColour::Gold
        } else {
            TextColour::Dim
        };
        pen.text(&count_of(cost, progress), at + Vec2::X * ICON, LEFT, colour);
    }
}

/// Names what the ware is for and what its price is paid in, in the room to the left of its row.
fn describe(pen: &Pen, ware: &Ware, progress: &Progress, row: Rect) {
    let items = &progress.content.items;
    let price = Vec::from_iter(ware.price.iter().map(|&cost| name_of(cost, pen))).join(", ");
    let words = format!(
        "{}\n{}",
        items[ware.sells.item].about,
        fill(&progress.content.text.price, &[&price])
    );
    let width = (row.min.x - 7.0 * GAP).min(150.0);
    if width >= 60.0 {
        let size = pen.size_of(&words, width) + Vec2::new(2.0 * GAP, 7.0);
        let rect = place(
            Vec2::new(row.min.x - 4.0 * GAP, row.max.y.max(size.y + 2.0)),
            Vec2::ONE,
            size,
        );
        pen.frame("tooltip", rect);
        pen.paragraph(
            &words,
            rect.min + Vec2::new(GAP, 4.0),
            width,
            TextColour::Light,
        );
    }
}

fn name_of(stack: Stack, pen: &Pen) -> String {
    let name = &pen.content.items[stack.item].name;
    if stack.count == 1 {
        name.to_string()
    } else {
        fill(&pen.content.text.several, &[name, &stack.count])
    }
}

/// How many the player has, of how many it costs.
fn count_of(cost: Stack, progress: &Progress) -> String {
    format!("{}/{}", progress.pack.count(cost.item), cost.count)
}

fn width_of_cost(cost: Stack, progress: &Progress, pen: &Pen) -> f32 {
    ICON + pen.width_of(&count_of(cost, progress)) + 2.0
}
