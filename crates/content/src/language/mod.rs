//! Words and their translations, which are gettext PO files in `assets/languages/`.

mod checking;
mod extracting;
mod plural;
mod translation;
mod visiting;
mod words;

pub use self::{
    checking::check,
    extracting::po_file,
    translation::Language,
    words::{Counted, Words, fill},
};
pub(crate) use self::{
    translation::{merge_translations, translate},
    visiting::Translatable,
};

/// One text that can be translated.
#[derive(Clone, Debug)]
pub struct Phrase {
    /// What tells it from the same English in another sense.
    pub context: String,
    pub english: &'static str,
    pub plural: Option<&'static str>,
    /// The file that it is in.
    pub file: String,
    /// The entry that it belongs to, for the translator.
    pub entry: String,
}
