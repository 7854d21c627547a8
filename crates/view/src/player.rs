//! Draws the player, the held tool and weapon swings.

use std::f32::consts::{FRAC_PI_4, TAU};

use archipelago_content::{Content, Id, Item, ItemId};
use archipelago_settings::Settings;
use archipelago_sim::{
    Activity, Player, Progress, Report, Surroundings,
    sailing::Fleet,
    set_pieces::{SetPieceRun, has_hands_free},
};
use bevy::prelude::*;

use crate::{
    Attackers, DrawLayer, DrawSet, Smooth, boats,
    camera::CHEST_OFFSET,
    creatures::{FLASH_SECONDS, THROUGH_COVER, darkness_at},
    draw_list::{DrawList, SpriteDraw, WHITEN, clip_facing, side_seen},
    things::FadedCover,
    traversals::lift,
};

/// Below this speed the idle animation plays instead of the walk.
const WALKING_SPEED: f32 = 8.0;
/// An attacker that shoots may be this far off.
const UNDER_ATTACK: f32 = 160.0;
/// The opacity of the player drawn over the darkness, with or without a lamp.
const GLEAM: f32 = 0.45;
/// How many pixel rows of the legs the deepest wadeable water hides.
const WADING_ROWS: f32 = 5.0;
/// How many of them a boat hides.
const SEATED_ROWS: f32 = 4.0;
/// The offset from the feet to the hand that carries a tool, before mirroring.
const HAND: Vec2 = Vec2::new(5.0, -6.0);
/// The offset from the hand to the tip of a rod.
const ROD: Vec2 = Vec2::new(6.0, -11.0);
/// The pixel of a tool's icon that the hand holds. Icons point to the upper right.
const GRIP: Vec2 = Vec2::new(3.0, 12.0);
/// A swing's start and end angles, in radians from the aim.
const SWEEP: (f32, f32) = (-1.7, 0.9);
const SWEEP_SECONDS: f32 = 0.1;
/// The distance from the slash sprite's centre to its edge, which is drawn at the weapon's reach.
const SLASH_RADIUS: f32 = 11.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>();
    app.add_systems(
        Update,
        (
            gesture.in_set(DrawSet::React),
            draw.in_set(DrawSet::Sprites),
        ),
    );
}

/// A cosmetic one-shot animation, such as eating: the clip's name and the seconds it has played.
#[derive(Resource, Default)]
struct Gesture(Option<(&'static str, f32)>);

fn gesture(mut reports: MessageReader<Report>, time: Res<Time>, mut gesture: ResMut<Gesture>) {
    for (_, seconds) in gesture.0.iter_mut() {
        *seconds += time.delta_secs();
    }
    for report in reports.read() {
        let clip = match report {
            Report::ItemPickedUp { .. }
            | Report::PropGathered { .. }
            | Report::PropPlaced { .. }
            | Report::WorkCollected(_)
            | Report::WaterDrunk { .. } => "gather",
            Report::ItemConsumed(_) => "eat",
            Report::HoleDug { .. } => "dig",
            Report::PlayerHurt => "hurt",
            _ => continue,
        };
        gesture.0 = Some((clip, 0.0));
    }
}

fn draw(
    player: Single<&Player>,
    gesture: Res<Gesture>,
    settings: Res<Settings>,
    progress: Progress,
    smooth: Smooth,
    attackers: Attackers,
    cover: Res<FadedCover>,
    fleet: Fleet,
    around: Surroundings,
    run: Option<Res<SetPieceRun>>,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
) {
    let guise = progress.situation().guise();
    let content = &*around.content;
    let feet = smooth.player();
    let sheet = progress.situation().player_sheet();
    let since = smooth.seconds_since(player.since);
    let now = time.elapsed_secs_wrapped();
    let spin = |item| content.weapon(Some(item)).spin;
    let heading = match player.activity {
        Activity::Spinning(item) if let Some(spin) = spin(item) => player
            .facing
            .rotate(Vec2::from_angle(TAU * since / spin.lasts.get())),
        _ => player.facing,
    };
    let layout = &content.sheets[sheet];
    let length = |name| {
        layout
            .clip(&clip_facing(layout, name, heading))
            .map_or(0.0, |clip| clip.seconds())
    };
    let getting_up = since - (content.tuning.actions.waking.get() - length("wake"));
    let (name, seconds) = match player.activity {
        Activity::Waking if getting_up > 0.0 => ("wake", getting_up),
        Activity::Waking | Activity::Resting(_) => ("asleep", now),
        Activity::Dying => ("death", since),
        Activity::Dodging => ("dodge", since),
        Activity::Reeling => ("hurt", since),
        Activity::Swinging(item) => (
            "swing",
            since * length("swing") / content.weapon(item).swing.get(),
        ),
        Activity::Charging(_) => ("swing", 0.0),
        Activity::Spinning(_) => ("swing", length("swing") / 2.0),
        Activity::Sliding => ("walk", 0.0),
        Activity::Fishing(_) | Activity::Sailing(_) => ("idle", now),
        Activity::Swimming if player.velocity.length() > WALKING_SPEED => ("swim", since),
        Activity::Swimming => ("swim", since / 3.0),
        Activity::Sledding => ("sled", since),
        Activity::OnLine(_) => ("hang", since),
        Activity::Riding => return,
        Activity::Free | Activity::Leaving(_) => match gesture.0 {
            Some((name, seconds)) if seconds < length(name) => (name, seconds),
            _ if player.velocity.length() > WALKING_SPEED => ("walk", since),
            _ => ("idle", now),
        },
    };
    // A sheet needs no clips for the abilities.
    let name = if layout.clip(&clip_facing(layout, name, heading)).is_some() {
        name
    } else {
        "idle"
    };
    let mut body = SpriteDraw::facing(content, sheet, name, heading, seconds, feet);
    body.at.y -= lift(&player, feet, &around);
    let colour = match player.activity {
        Activity::Reeling if since < FLASH_SECONDS && !settings.assists.no_flashes => WHITEN,
        // Translucent while invulnerable.
        _ if *around.clock < player.invulnerable_until && player.is_in_control() => {
            Color::WHITE.with_alpha(0.6)
        }
        _ => Color::WHITE,
    };
    body.has_shadow = !matches!(name, "asleep" | "swim" | "hang");
    body.is_reflected = guise.is_reflected;
    if let Some(boat) = fleet.manned(&around) {
        (body.at, body.depth) = boats::seat(&boat, feet);
        body.rect.max.y -= SEATED_ROWS;
        body.has_shadow = false;
    } else if !matches!(name, "swim" | "hang") {
        body = wading(body, &around);
    }
    draw_list.push(SpriteDraw { colour, ..body });
    let gleam = GLEAM * darkness_at(feet, &around) * colour.alpha();
    draw_list.extend((gleam > 0.0).then(|| SpriteDraw {
        colour: colour.with_alpha(gleam),
        ..body.on(DrawLayer::Glowing)
    }));
    // A translucent copy on top. An attacker, a cow or a low plant in front doesn't fade as a tree does,
    // and several faded trees together hide as much as one that isn't.
    let is_in_action = around.sky.is_in_set_piece() || attackers.are_within(UNDER_ATTACK, feet);
    let showing = if is_in_action { 1.0 } else { cover.0.min(1.0) };
    draw_list.extend((showing > 0.0).then(|| SpriteDraw {
        colour: Color::WHITE.with_alpha(THROUGH_COVER * showing),
        ..body.on(DrawLayer::Air)
    }));
    match player.activity {
        Activity::Swinging(item) => draw_list.extend(swing(content, item, feet, heading, since)),
        Activity::Charging(item) => {
            let is_charged = spin(item).is_some_and(|spin| since >= spin.charge.get());
            let blade = swing(content, Some(item), feet, heading, 0.0).next();
            draw_list.extend(blade.map(|blade| {
                if is_charged {
                    SpriteDraw {
                        colour: WHITEN,
                        ..blade.on(DrawLayer::Glowing)
                    }
                } else {
                    blade
                }
            }));
        }
        Activity::Spinning(item) => {
            draw_list.extend(
                swing(
                    content,
                    Some(item),
                    feet,
                    heading,
                    content.weapon(Some(item)).wind_up.get(),
                )
                .next(),
            );
            draw_list.push(
                SpriteDraw::new(
                    content,
                    Id::new("spin"),
                    "spin",
                    0,
                    since,
                    feet + CHEST_OFFSET / 2.0,
                )
                .on(DrawLayer::Glowing),
            );
        }
        _ if matches!(name, "idle" | "walk")
            && (!progress.is_at_peace(feet) || matches!(player.activity, Activity::Fishing(_)))
            && has_hands_free(run) =>
        {
            let tool = progress.pack.held().filter(|item| {
                content.sheets[Id::new("held")]
                    .clip(item.as_str())
                    .is_some()
            });
            draw_list.extend(tool.map(|tool| carried(content, tool, feet, heading)));
        }
        _ => {}
    }
}

/// -1 on x if the carried tool is mirrored.
fn tool_mirror(heading: Vec2) -> Vec2 {
    let side = side_seen(heading);
    let is_mirrored = side == "down" || (side == "right" && heading.x < 0.0);
    Vec2::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0)
}

pub(crate) fn rod_tip(feet: Vec2, heading: Vec2) -> Vec2 {
    feet.round() + (HAND + ROD) * tool_mirror(heading)
}

fn carried(content: &Content, tool: ItemId, feet: Vec2, heading: Vec2) -> SpriteDraw {
    let side = side_seen(heading);
    let is_mirrored = tool_mirror(heading).x < 0.0;
    let hand = feet.round() + HAND * tool_mirror(heading);
    let sprite = SpriteDraw::new(content, Id::new("held"), tool.as_str(), 0, 0.0, hand)
        .mirrored_if(is_mirrored);
    SpriteDraw {
        depth: feet.y + if side == "down" { 0.5 } else { -0.5 },
        has_shadow: false,
        ..sprite
    }
}

fn wading(mut body: SpriteDraw, around: &Surroundings) -> SpriteDraw {
    let depth =
        around.depth_at(body.at) / around.content.tuning.movement.wading_depth.get().max(0.01);
    if depth > 0.0 {
        body.rect.max.y = body.rect.min.y + body.pivot.y - (depth.min(1.0) * WADING_ROWS).ceil();
        body.has_shadow = false;
    }
    body
}

fn swing(
    content: &Content,
    item: Option<ItemId>,
    feet: Vec2,
    aim: Vec2,
    seconds: f32,
) -> impl Iterator<Item = SpriteDraw> {
    let weapon = content.weapon(item);
    let sweeping = seconds - weapon.wind_up.get() + SWEEP_SECONDS / 2.0;
    // Drawn as if aimed to the right and then mirrored, so that a swing always comes from above.
    let is_left = aim.x < 0.0;
    let heading = Vec2::new(aim.x.abs(), aim.y).to_angle();
    let pointing = |sprite: SpriteDraw, angle: f32| {
        sprite
            .transformed(Mat2::from_angle(angle))
            .mirrored_if(is_left)
    };
    let depth = feet.y + if aim.y < -0.5 { -0.5 } else { 0.5 };

    let held = item
        .filter(|&item| content.items.get(item).is_some_and(Item::is_swung))
        .map(|item| {
            let angle = heading
                + SWEEP
                    .0
                    .lerp(SWEEP.1, (sweeping / SWEEP_SECONDS).clamp(0.0, 1.0));
            let hand = Vec2::from_angle(angle) * Vec2::new(if is_left { -4.0 } else { 4.0 }, 3.0);
            let icon = SpriteDraw::new(
                content,
                Id::new("items"),
                item.as_str(),
                0,
                0.0,
                feet + CHEST_OFFSET + hand,
            );
            pointing(
                SpriteDraw {
                    pivot: GRIP,
                    depth,
                    has_shadow: false,
                    ..icon
                },
                angle + FRAC_PI_4,
            )
        });
    let slash = Id::new("slash");
    let slash_seconds = content.sheets[slash]
        .clip("idle")
        .map_or(0.0, |clip| clip.seconds());
    let slash = (weapon.shot.is_none() && (0.0..slash_seconds).contains(&sweeping)).then(|| {
        pointing(
            SpriteDraw::new(
                content,
                slash,
                "idle",
                0,
                sweeping,
                feet + CHEST_OFFSET + aim * (weapon.reach.0 - SLASH_RADIUS),
            )
            .on(DrawLayer::Glowing),
            heading,
        )
    });
    held.into_iter().chain(slash)
}
