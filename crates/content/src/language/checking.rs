//! Finds wrong placeholders in translations, and letters that no font has.

use std::collections::BTreeSet;

use skrifa::{FontRef, MetadataProvider};

use super::translation::Translation;
use crate::{Catalogue, FONT, Files, Problem};

const MAX_QUOTED: usize = 40;

pub fn check(content: &Catalogue) -> Vec<Problem> {
    let mut problems = Vec::new();
    for phrase in &content.phrases {
        if let Some(letters) = lacking([phrase.english], &[FONT], &content.files) {
            problems.push(Problem::warning(
                &phrase.file,
                format!(
                    "in \"{}\": the font lacks {letters}",
                    quoted(phrase.english)
                ),
            ));
        }
    }
    for translation in Translation::read_all(&content.files) {
        match translation {
            Ok(translation) => problems.extend(check_translation(&translation, content)),
            Err(problem) => problems.push(problem),
        }
    }
    problems
}

fn check_translation(translation: &Translation, content: &Catalogue) -> Vec<Problem> {
    let language = &translation.language;
    let mut causes = Vec::new();
    if translation.plurals.is_none() {
        causes.push("its `Plural-Forms` can't be read".to_owned());
    }

    let mut texts = vec![language.name.as_str()];
    for phrase in &content.phrases {
        match translation.forms_of(phrase) {
            Some(Ok(forms)) => texts.extend(forms),
            Some(Err(cause)) => causes.push(format!(
                "in the translation of \"{}\": {cause}",
                quoted(phrase.english)
            )),
            None => {}
        }
    }
    let fonts = Vec::from_iter([FONT].into_iter().chain(language.font.as_deref()));
    if let Some(letters) = lacking(texts, &fonts, &content.files) {
        causes.push(format!(
            "the font lacks {letters}; a font named `{}.ttf` beside it can supply them",
            language.code
        ));
    }
    causes
        .into_iter()
        .map(|cause| Problem::error(&language.file, cause))
        .collect()
}

/// The letters of the texts that none of the fonts has, if there are any.
fn lacking<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    fonts: &[&str],
    files: &Files,
) -> Option<String> {
    let letters = BTreeSet::from_iter(
        texts
            .into_iter()
            .flat_map(str::chars)
            .filter(|letter| !letter.is_ascii()),
    );
    let fonts = fonts
        .iter()
        .filter_map(|font| FontRef::new(files.bytes(font).ok()?).ok());
    let maps = Vec::from_iter(fonts.map(|font| font.charmap()));
    let lacking = String::from_iter(
        letters
            .into_iter()
            .filter(|&letter| maps.iter().all(|map| map.map(letter).is_none())),
    );
    (!lacking.is_empty()).then(|| format!("`{}`", quoted(&lacking)))
}

fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
