//! Starts the tweens with which props and items answer what happens to them.

use archipelago_content::level::{Class, Pose};
use archipelago_sim::{Position, PropInstance, Report, Surroundings, ThingId};
use bevy::prelude::*;

use super::{ground_items::item_sprite, props::prop_sprite};
use crate::{
    DrawLayer, DrawSet, Smooth,
    camera::CHEST_OFFSET,
    draw_list::SpriteDraw,
    tweens::{Playing, Tweens},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, start_tweens.in_set(DrawSet::React));
}

fn start_tweens(
    mut reports: MessageReader<Report>,
    things: Query<(&ThingId, &Position, Option<(&PropInstance, &Pose)>)>,
    smooth: Smooth,
    around: Surroundings,
    mut tweens: ResMut<Tweens>,
) {
    let content = around.content.clone();
    let look = &around.content.tuning.look;
    let find = |thing: ThingId| things.iter().find(|(id, ..)| **id == thing);
    for report in reports.read() {
        match *report {
            Report::ItemPickedUp { stack, at } => tweens.play_detached(
                item_sprite(&content, stack.item, at).on(DrawLayer::Glowing),
                look.pick_up,
            ),
            Report::FishCaught { fish, at } => {
                let mut flight = Playing::from(look.pick_up);
                flight.from = at - smooth.player();
                tweens.play_detached(
                    item_sprite(&content, fish, smooth.player() + 2.0 * CHEST_OFFSET)
                        .on(DrawLayer::Glowing),
                    flight,
                );
            }
            Report::LootCollected { stack, at } => {
                let player = smooth.player() + CHEST_OFFSET;
                let mut flight = Playing::from(look.glide);
                flight.from = at - player;
                tweens.play_detached(
                    item_sprite(&content, stack.item, player).on(DrawLayer::Glowing),
                    flight,
                );
            }
            Report::PropGathered { thing, stack, at } => {
                tweens.play_detached(
                    item_sprite(&content, stack.item, at + CHEST_OFFSET).on(DrawLayer::Glowing),
                    look.pick_up,
                );
                tweens.start(thing, look.shake);
            }
            Report::ItemDropped { thing, from } | Report::BlockPushed { thing, from } => {
                let mut playing = Playing::from(if matches!(report, Report::BlockPushed { .. }) {
                    look.glide
                } else {
                    look.appear
                });
                playing.from = find(thing).map_or(Vec2::ZERO, |(_, at, _)| from - at.0);
                tweens.start(thing, playing);
            }
            Report::PropVanished { object, at } => {
                if let Some(&Class::Prop {
                    kind,
                    variant,
                    pose,
                    says,
                    ..
                }) = around.level().object(object).map(|object| &object.class)
                {
                    let sprite = prop_sprite(
                        &content,
                        &PropInstance {
                            lock: None,
                            kind,
                            variant,
                            says,
                        },
                        "idle",
                        0.0,
                        at,
                        &pose,
                    );
                    tweens.play_detached(
                        SpriteDraw {
                            depth: at.y + 0.5,
                            has_shadow: false,
                            ..sprite
                        },
                        look.vanish,
                    );
                }
            }
            Report::PropAppeared { thing, .. }
            | Report::PropPlaced { thing, .. }
            | Report::CreatureAppeared { thing, .. } => tweens.start(thing, look.appear),
            Report::PropStruck { thing, .. }
            | Report::PieceBattered { thing, .. }
            | Report::PieceWorked { thing, .. } => tweens.start(thing, look.shake),
            Report::PropFelled { thing, kind, at } => {
                if let (Some((_, _, Some((instance, pose)))), Some(manner)) =
                    (find(thing), content.manner_of(kind))
                {
                    let mut playing = Playing::from(manner.tween);
                    playing.is_mirrored = smooth.player().x > at.x;
                    let sprite = prop_sprite(&content, instance, "idle", 0.0, at, pose);
                    tweens.play_detached(
                        SpriteDraw {
                            depth: at.y + 0.5,
                            has_shadow: false,
                            ..sprite
                        },
                        playing,
                    );
                }
            }
            _ => {}
        }
    }
}
