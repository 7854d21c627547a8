//! What the HUD and the screens are painted with, and how menus take input.

pub mod buttons;
pub(crate) mod focus;
pub(crate) mod key_caps;
pub(crate) mod menu;
pub mod pen;
