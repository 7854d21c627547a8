//! The settings screen, with tabs for sound and picture, assists and controls.

mod controls;
mod rows;

use archipelago_content::{Content, UiText};
use archipelago_input::Pressed;
use archipelago_session::Phase;
use archipelago_settings::{InterfaceSize, SLOWEST, Settings};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::{controls::Rebinding, rows::Rows};
use crate::{
    Opened, Screen, UiLayer,
    widgets::{
        menu::{BUTTON_HEIGHT, Menu},
        pen::place,
    },
};

const SIZE: Vec2 = Vec2::new(350.0, 190.0);
const BUTTON: Vec2 = Vec2::new(84.0, BUTTON_HEIGHT);
const GAP: f32 = 5.0;
const TABS: [Screen; 3] = [Screen::Settings, Screen::Assists, Screen::Controls];

pub(super) fn plugin(app: &mut App) {
    let is_open = |screen: Res<State<Screen>>| screen.is_settings_tab();
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open).in_set(UiLayer::Menu),
    );
}

fn show(
    mut menu: Menu,
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
    pressed: Res<Pressed>,
    mut settings: ResMut<Settings>,
    mut opened: ResMut<Opened>,
    mut tab: Local<Option<Screen>>,
    mut rebinding: Local<Rebinding>,
) {
    if screen.is_changed() {
        (*tab, *rebinding) = default();
    }
    let content = menu.pen().content;
    let tab = tab.get_or_insert(**screen);
    let mut edited = settings.clone();
    let text = &content.text;
    let room = menu.panel(SIZE);
    menu.tabs(
        room,
        &Vec::from_iter(text.settings_tabs.iter().map(|name| &**name).zip(TABS)),
        tab,
    );
    let body = Rect {
        min: room.min + Vec2::Y * (BUTTON_HEIGHT + GAP),
        max: room.max - Vec2::Y * (BUTTON_HEIGHT + GAP),
    };
    match tab {
        Screen::Controls => rebinding.show(&mut menu, &mut edited.bindings, &pressed, body),
        Screen::Assists => assists(Rows::new(&mut menu, body), &mut edited, text),
        _ => sound_and_picture(Rows::new(&mut menu, body), &mut edited, &content),
    }
    if menu.choice(place(room.max, Vec2::ONE, BUTTON), &text.back) {
        opened.0 = (*phase == Phase::Playing).then_some(Screen::Pause);
    }
    settings.set_if_neq(edited);
}

fn sound_and_picture(
    mut rows: Rows,
    Settings {
        volumes,
        picture,
        language,
        ..
    }: &mut Settings,
    content: &Content,
) {
    let text = &content.text;
    let mut languages = vec![(&*text.system_language, None), ("English", Some("en"))];
    languages.extend(
        content
            .languages
            .iter()
            .filter(|known| known.code != "en")
            .map(|known| (known.name.as_str(), Some(known.code.as_str()))),
    );
    let mut chosen = language.as_deref();
    rows.one_of(&text.language, &mut chosen, &languages);
    *language = chosen.map(Into::into);
    rows.slider(&text.master_volume, &mut volumes.master, 0.0);
    rows.slider(&text.music_volume, &mut volumes.music, 0.0);
    rows.slider(&text.effects_volume, &mut volumes.effects, 0.0);
    rows.switch(&text.full_screen, &mut picture.full_screen);
    rows.switch(&text.vertical_sync, &mut picture.vertical_sync);
    let sizes = [
        InterfaceSize::Small,
        InterfaceSize::Normal,
        InterfaceSize::Large,
    ];
    rows.one_of(
        &text.interface_size,
        &mut picture.interface,
        &Vec::from_iter(text.interface_sizes.iter().map(|name| &**name).zip(sizes)),
    );
    rows.switch(&text.plain_font, &mut picture.plain_font);
}

fn assists(mut rows: Rows, Settings { assists, .. }: &mut Settings, text: &UiText) {
    rows.switch(&text.slower_needs, &mut assists.rules.slower_needs);
    rows.switch(&text.less_damage, &mut assists.rules.less_damage);
    rows.switch(&text.no_time_limits, &mut assists.rules.no_time_limits);
    rows.slider(&text.game_speed, &mut assists.speed, SLOWEST);
    rows.switch(&text.steady_view, &mut assists.steady_view);
    rows.switch(&text.no_flashes, &mut assists.no_flashes);
    rows.switch(&text.show_captions, &mut assists.captions);
    let mut shown = (assists.goal_line, assists.goal_arrow);
    let choices = [(true, true), (true, false), (false, true), (false, false)];
    rows.one_of(
        &text.guidance,
        &mut shown,
        &Vec::from_iter(text.guidances.iter().map(|name| &**name).zip(choices)),
    );
    (assists.goal_line, assists.goal_arrow) = shown;
    rows.menu.help(&text.assists_help);
}
