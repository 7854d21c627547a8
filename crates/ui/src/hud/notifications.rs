//! Toast notifications for game events and session notices.

use archipelago_content::{
    Content, ItemId, SideTask, Stack, WeatherId, Words, fill, level::Hazard,
};
use archipelago_session::Notice;
use archipelago_sim::{Need, Refusal, Report, Surroundings};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::vitals::sign_of,
    widgets::pen::{Pen, TextColour, place},
};

const MAX_TOASTS: usize = 5;
const MOST_RECIPES_NAMED: usize = 3;
const WIDTH: f32 = 150.0;
/// How long a toast stays: a base time, and the extra for each letter.
const READING_SECONDS: (f32, f32) = (2.2, 0.05);
const BELOW_THE_VITALS: f32 = 88.0;
const FADE_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>();
    app.add_systems(
        EguiPrimaryContextPass,
        (add_toasts, show).chain().in_set(UiLayer::Overlay),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Badge {
    Icon(&'static str),
    Item(ItemId),
    Weather(WeatherId),
    /// Items gained. More of the same item adds to the count instead of making another toast.
    Gain(Stack),
}

struct Toast {
    badge: Badge,
    text: String,
    age: f32,
}

#[derive(Resource, Default)]
struct Toasts {
    /// The toasts, newest last.
    list: Vec<Toast>,
}

impl Toasts {
    fn add(&mut self, badge: Badge, text: String) {
        let repeated = self.list.extract_if(.., |toast| toast.text == text).count();
        self.list.push(Toast {
            badge,
            text,
            age: if repeated > 0 {
                FADE_SECONDS / 2.0
            } else {
                0.0
            },
        });
    }

    fn gain(&mut self, mut stack: Stack, content: &Content) {
        self.list.retain(|toast| match toast.badge {
            Badge::Gain(earlier) if earlier.item == stack.item => {
                stack.count = stack.count.saturating_add(earlier.count);
                false
            }
            _ => true,
        });
        self.add(
            Badge::Gain(stack),
            fill(
                &content.text.gained,
                &[&content.items[stack.item].name, &stack.count],
            ),
        );
    }
}

fn add_toasts(
    mut reports: MessageReader<Report>,
    mut notices: MessageReader<Notice>,
    around: Surroundings,
    mut toasts: ResMut<Toasts>,
) {
    let content = &*around.content;
    let mut recipes = Vec::new();
    for &report in reports.read() {
        match report {
            Report::RecipeDiscovered(recipe) => {
                let item = content.recipes[recipe].makes.item;
                recipes.extend((!recipes.contains(&item)).then_some(item));
            }
            Report::ItemPickedUp { stack, .. }
            | Report::LootCollected { stack, .. }
            | Report::PropGathered { stack, .. }
            | Report::WorkCollected(stack)
            | Report::ItemReceived(stack) => toasts.gain(stack, content),
            _ => {
                if let Some((badge, text)) = toast_of(report, &around) {
                    toasts.add(badge, text);
                }
            }
        }
    }
    let text = &content.text;
    if let [first, more @ ..] = &recipes[..] {
        let names = text.list(recipes.iter().map(|&item| &*content.items[item].name));
        let words = match more.len() {
            0 => fill(&text.new_recipe, &[&names]),
            1..MOST_RECIPES_NAMED => fill(&text.new_recipes, &[&names]),
            _ => fill(
                text.many_new_recipes.of(recipes.len() as u64),
                &[&recipes.len()],
            ),
        };
        toasts.add(Badge::Item(*first), words);
    }
    for notice in notices.read() {
        let (icon, words) = match notice {
            Notice::Saved => ("saved", text.saved.to_string()),
            Notice::Reloaded => ("tick", text.reloaded.to_string()),
            Notice::SaveFailed(problem) => ("warning", fill(&text.save_failed, &[problem])),
            Notice::NotLeft => ("warning", text.not_left.to_string()),
            Notice::OtherContent => ("warning", text.other_content.to_string()),
            Notice::SlotsFull => ("warning", text.slots_full.to_string()),
            Notice::LoadFailed(problem) => ("warning", fill(&text.load_failed, &[problem])),
            Notice::SetAside(path) => ("warning", fill(&text.set_aside, &[&path.display()])),
            Notice::DeleteFailed(problem) => ("warning", fill(&text.delete_failed, &[problem])),
            Notice::ModsLeftOff(names) => {
                ("warning", fill(&text.mods_left_off, &[&names.join(", ")]))
            }
            Notice::Warned(problem) => ("warning", problem.to_string()),
            Notice::SlotInUse => ("warning", text.slot_in_use.to_string()),
            Notice::SettingsBroken(problem) => ("warning", fill(&text.settings_broken, &[problem])),
            Notice::SettingsNotSaved(problem) => {
                ("warning", fill(&text.settings_not_saved, &[problem]))
            }
            Notice::LeftOut(names) => (
                "warning",
                fill(
                    &text.left_out,
                    &[&Vec::from_iter(names.iter().copied()).join(", ")],
                ),
            ),
        };
        toasts.add(Badge::Icon(icon), words);
    }
}

fn toast_of(report: Report, around: &Surroundings) -> Option<(Badge, String)> {
    let content = &around.content;
    let text = &content.text;
    let naming = |template: &Words, item| {
        Some((
            Badge::Item(item),
            fill(template, &[&content.items[item].name]),
        ))
    };
    let (icon, words): (_, &str) = match report {
        Report::ItemCrafted(stack) => return naming(&text.made, stack.item),
        Report::Refused(Refusal::Locked(key)) => return naming(&text.locked, key),
        Report::Refused(Refusal::NoAmmo(ammo)) => return naming(&text.no_ammo, ammo),
        Report::Refused(Refusal::NeedsStation(kind)) => {
            return naming(&text.needs_station, content.props[kind].packs_to?);
        }
        Report::CheckpointPassed => ("saved", &text.checkpoint),
        Report::FishCaught { fish, .. } => return naming(&text.caught, fish),
        Report::WorkStarted(stack) => return naming(&text.work_started, stack.item),
        Report::FoodSpoiled {
            stack,
            is_carried: true,
            ..
        } => return naming(&text.spoiled, stack.item),
        Report::WeatherComing(id) => {
            let weather = &content.survival.weather[id];
            return Some((Badge::Weather(id), weather.warning.to_string()));
        }
        Report::FishEscaped { .. } => ("cross", &text.fish_escaped),
        Report::PieceBattered {
            is_broken: true, ..
        } => ("warning", &text.piece_damaged),
        Report::FireWentOut { .. } => ("fire", &text.fire_went_out),
        Report::PlayerSoaked => ("wet", &text.soaked),
        Report::RestCutShort => ("warning", &text.rest_cut_short),
        Report::EventHappened(event) => {
            let mut tasks = content.story.tasks.iter();
            let (id, task) =
                tasks.find(|&(id, _)| event == id || event == SideTask::beginning(id))?;
            let (icon, template) = if event == id {
                ("tick", &text.task_done)
            } else {
                ("note", &text.task_begun)
            };
            return Some((Badge::Icon(icon), fill(template, &[&task.text])));
        }
        Report::DawnBroke => {
            return Some((
                Badge::Icon("sun"),
                fill(&text.daybreak, &[&around.clock.day(&content.tuning.day)]),
            ));
        }
        Report::IslandReached(island) => {
            let hazard = content.levels[island].hazard?;
            let words = match hazard {
                Hazard::Heat => &text.heat,
                Hazard::Rain => &text.rain,
                Hazard::Cold => &text.frost,
            };
            (sign_of(hazard).1, words)
        }
        Report::NightFell => ("moon_2", &text.nightfall),
        Report::NeedRanLow(Need::Food) => ("food", &text.hungry),
        Report::NeedRanLow(Need::Water) => ("water", &text.thirsty),
        Report::NeedRanLow(Need::Warmth) => ("warmth", &text.cold),
        Report::NeedRanOut(Need::Food) => ("warning", &text.starving),
        Report::NeedRanOut(Need::Water) => ("warning", &text.parched),
        Report::NeedRanOut(Need::Warmth) => ("warning", &text.freezing),
        Report::PlayerWoke { left_bundle: true } => ("map_bundle", &text.died_with_bundle),
        Report::PlayerWoke { left_bundle: false } => ("heart_half", &text.died),
        Report::PuzzleSolved(_) => ("tick", &text.puzzle_solved),
        Report::PuzzleFailed => ("cross", &text.puzzle_failed),
        Report::PuzzleSketched(_) => ("note", &text.sketched),
        Report::HeartWon => ("heart_full", &text.heart_won),
        Report::PackGrew => ("tick", &text.pack_grew),
        Report::MazeEntered => ("fire", &text.draught),
        Report::PlayerRescued => ("tide_rising", &text.rescued),
        Report::Refused(refusal) => ("warning", reason(refusal, content)?),
        _ => return None,
    };
    Some((Badge::Icon(icon), words.to_string()))
}

fn reason(refusal: Refusal, content: &Content) -> Option<&str> {
    let text = &content.text;
    Some(match refusal {
        Refusal::Locked(_) | Refusal::NoAmmo(_) | Refusal::NeedsStation(_) => return None,
        Refusal::Guarded => &text.guarded,
        Refusal::StationBusy => &text.station_busy,
        Refusal::NeedsFuel => &text.needs_fuel,
        Refusal::FireIsFull => &text.fire_is_full,
        Refusal::TooWetToBurn => &text.too_wet_to_burn,
        Refusal::NeedsWater => &text.needs_water,
        Refusal::NeedsTidalGround => &text.needs_tidal_ground,
        Refusal::WrongGround => &text.wrong_ground,
        Refusal::NothingGrowing => &text.nothing_growing,
        Refusal::KeptForStory => &text.kept_for_story,
        Refusal::TooWeakToRest => &text.too_weak_to_rest,
        Refusal::PackFull => &text.pack_full,
        Refusal::MissingIngredients => &text.missing_ingredients,
        Refusal::NeedsFire => &text.needs_fire,
        Refusal::NeedsNight => &text.needs_night,
        Refusal::NotNeeded => &text.not_needed,
        Refusal::WrongTool(kind) => &content.manner_of(kind)?.hint,
        Refusal::TideIsIn => &text.tide_is_in,
        Refusal::GroundIsTidal => &text.ground_is_tidal,
        Refusal::NoRoom => &text.no_room,
        Refusal::KeepClear => &text.keep_clear,
        Refusal::AlreadyMade => &text.already_made,
        Refusal::TooPrecious => &text.too_precious,
        Refusal::InASetPiece => &text.not_during,
    })
}

fn show(pen: Res<Pen>, time: Res<Time>, screen: Res<State<Screen>>, mut toasts: ResMut<Toasts>) {
    if matches!(**screen, Screen::Cutscene | Screen::Credits | Screen::Map) {
        return;
    }
    let life =
        |toast: &Toast| READING_SECONDS.0 + READING_SECONDS.1 * toast.text.chars().count() as f32;
    let excess = toasts.list.len().saturating_sub(MAX_TOASTS);
    toasts.list.drain(..excess);
    toasts.list.retain(|toast| toast.age < life(toast));

    // With a menu open there is only room for the newest toast, under the menu.
    let (count, mut bottom) = match **screen {
        // On a narrow screen they would reach the name of the held item.
        Screen::World if pen.screen.width() < 3.0 * WIDTH => (MAX_TOASTS, pen.screen.max.y - 43.0),
        Screen::World | Screen::Title => (MAX_TOASTS, pen.screen.max.y - 31.0),
        Screen::Dialogue => (MAX_TOASTS, pen.screen.max.y - 80.0),
        _ => (1, pen.screen.max.y - 17.0),
    };
    for (number, toast) in toasts.list.iter_mut().rev().enumerate() {
        let size = pen.size_of(&toast.text, WIDTH) + Vec2::new(27.0, 7.0);
        // Older toasts wait until there is room, so that none covers the vitals or runs off the
        // screen.
        if number > 0 && number < count && bottom - size.y < BELOW_THE_VITALS {
            break;
        }
        toast.age += time.delta_secs();
        if number >= count {
            continue;
        }
        let presence = (toast.age.min(life(toast) - toast.age) / FADE_SECONDS).min(1.0);
        let pen = pen.faded(presence);
        let rect = place(Vec2::new(4.0 * presence, bottom), Vec2::Y, size);
        pen.faded(0.9).frame("tooltip", rect);
        let badge = Vec2::new(rect.min.x + 11.0, rect.center().y);
        match toast.badge {
            Badge::Icon(icon) => pen.icon(icon, badge),
            Badge::Weather(id) => {
                if let Some(weather) = pen.content.survival.weather.get(id) {
                    pen.icon(&weather.icon, badge)
                }
            }
            Badge::Item(item) | Badge::Gain(Stack { item, .. }) => pen.item(item, badge),
        }
        pen.paragraph(
            &toast.text,
            rect.min + Vec2::new(22.0, 4.0),
            WIDTH,
            if matches!(toast.badge, Badge::Item(_)) {
                TextColour::Gold
            } else {
                TextColour::Light
            },
        );
        bottom = rect.min.y - 1.0;
    }
}
