//! Reads a translation, and puts it into the content.

use std::{collections::BTreeSet, sync::Arc};

use ferrocat_po::{PoFile, PoItem, SerializeOptions, parse_po, stringify_po};

use super::{
    Phrase,
    plural::{self, PluralRule},
    visiting::{TextMut, visit_all},
    words::{Fragment, fragments},
};
use crate::{
    Catalogue, Files, LookupMap, LookupSet, Problem, file_kinds::describe, files::extension,
    id::intern,
};

const FOLDER: &str = "assets/languages/";
pub(super) const NAME_HEADER: &str = "X-Language-Name";
const FONT_SIZE_HEADER: &str = "X-Font-Size";
/// In the interface's pixels. A line is 12 high.
const FONT_SIZE: f32 = 10.0;

/// A language that the content has a translation into.
#[derive(Clone, Debug)]
pub struct Language {
    /// Such as `pt-BR`.
    pub code: String,
    /// Its name for itself.
    pub name: String,
    /// The file of the font that it brings, for the letters that the game's own lacks.
    pub font: Option<String>,
    pub font_size: f32,
    pub(super) file: String,
}

impl Language {
    /// The best match for a locale such as `de_AT.UTF-8`: the same code, else the plain language, else
    /// the same language from elsewhere.
    pub fn best<'a>(locale: &str, languages: &'a [Self]) -> Option<&'a Self> {
        let wanted = locale
            .split(['.', '@'])
            .next()?
            .replace('_', "-")
            .to_lowercase();
        let rank = |language: &Self| {
            let code = language.code.to_lowercase();
            let shared = code
                .split('-')
                .zip(wanted.split('-'))
                .take_while(|(own, wanted)| own == wanted)
                .count();
            (shared, std::cmp::Reverse(code.len()))
        };
        languages
            .iter()
            .filter(|language| rank(language).0 > 0)
            .max_by_key(|language| rank(language))
    }
}

pub(super) struct Translation {
    pub language: Language,
    /// `None` if its `Plural-Forms` can't be read.
    pub plurals: Option<Arc<PluralRule>>,
    /// The finished entries, by context and English.
    entries: LookupMap<(String, String), PoItem>,
}

pub(super) fn parse(file: &str, text: &str) -> Result<PoFile, Problem> {
    let error = |cause: String| Problem::error(file, cause);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(error("it isn't in UTF-8; save it again as that".into()));
    }
    let po = parse_po(text).map_err(|cause| {
        error(match cause.position() {
            Some(position) => format!("line {}: {}", position.line(), cause.message()),
            None => cause.message().into(),
        })
    })?;
    if po.headers.is_empty() && po.items.is_empty() && !text.trim().is_empty() {
        return Err(error(format!(
            "expected a PO file, found {}",
            describe(text.as_bytes())
        )));
    }
    Ok(po)
}

pub(super) fn to_text(po: &PoFile) -> String {
    stringify_po(po, &SerializeOptions::default())
}

pub(super) fn header<'a>(po: &'a PoFile, key: &str) -> Option<&'a str> {
    let mut headers = po
        .headers
        .iter()
        .rev()
        .filter(|header| header.key.eq_ignore_ascii_case(key));
    headers.find_map(|header| Some(header.value.trim()).filter(|value| !value.is_empty()))
}

/// One file with the lines of both. Where both have a line, the one above counts.
pub(crate) fn merge_translations(file: &str, below: &str, above: &str) -> Result<String, Problem> {
    let above_po = parse(file, above)?;
    let Some(mut po) = parse(file, below).ok().filter(|po| !po.items.is_empty()) else {
        return Ok(above.into());
    };
    // The first translation of a language names it, and says how it counts.
    let headers = Vec::from_iter(
        above_po
            .headers
            .into_iter()
            .filter(|own| header(&po, &own.key).is_none()),
    );
    po.headers.extend(headers);
    po.items.extend(above_po.items);
    Ok(to_text(&po))
}

impl Translation {
    pub fn read_all(files: &Files) -> impl Iterator<Item = Result<Self, Problem>> {
        let names = files.iter().map(|(name, _)| name);
        names
            .filter(|name| name.starts_with(FOLDER) && extension(name) == "po")
            .map(|name| Self::read(name, files))
    }

    fn read(file: &str, files: &Files) -> Result<Self, Problem> {
        let po = parse(file, files.text(file)?)?;
        let stem = &file[FOLDER.len()..file.len() - ".po".len()];
        let code = stem.replace('_', "-");
        let font = ["ttf", "otf"]
            .into_iter()
            .find_map(|kind| files.resolve(file, &format!("{stem}.{kind}")));
        let is_a_font = |&font: &&str| {
            files
                .bytes(font)
                .is_ok_and(|bytes| skrifa::FontRef::new(bytes).is_ok())
        };
        if let Some(font) = font.filter(|font| !is_a_font(font)) {
            return Err(Problem::error(font, "it is not a font"));
        }
        let size = header(&po, FONT_SIZE_HEADER).and_then(|size| size.parse().ok());
        let language = Language {
            name: header(&po, NAME_HEADER).unwrap_or(&code).into(),
            code,
            font: font.map(Into::into),
            font_size: size
                .filter(|size| (6.0..=16.0).contains(size))
                .unwrap_or(FONT_SIZE),
            file: file.into(),
        };
        let plurals =
            PluralRule::parse(header(&po, "Plural-Forms").unwrap_or(plural::ENGLISH)).map(Arc::new);

        let is_finished = |item: &PoItem| {
            !item.obsolete
                && !item.flags.iter().any(|flag| flag == "fuzzy")
                && item.msgstr.iter().any(|form| !form.is_empty())
        };
        let entries = po.items.into_iter().filter(is_finished).map(|item| {
            (
                (item.msgctxt.clone().unwrap_or_default(), item.msgid.clone()),
                item,
            )
        });
        Ok(Self {
            language,
            plurals,
            entries: entries.collect(),
        })
    }

    /// A phrase's forms, or what is wrong with them. `None` if it isn't translated.
    pub fn forms_of(&self, phrase: &Phrase) -> Option<Result<Vec<&str>, String>> {
        let item = self
            .entries
            .get(&(phrase.context.clone(), phrase.english.into()))?;
        let forms = Vec::from_iter(item.msgstr.iter());
        let wanted = if phrase.plural.is_some() {
            self.plurals.as_ref()?.forms
        } else {
            1
        };
        if forms.iter().filter(|form| !form.is_empty()).count() != wanted || forms.len() != wanted {
            return Some(Err(format!("it needs {wanted} forms, all filled in")));
        }
        let english = placeholders(phrase.plural.unwrap_or(phrase.english));
        for form in &forms {
            let own = placeholders(form);
            if let Some(extra) = own.difference(&english).next() {
                return Some(Err(format!(
                    "it has {}, which the English doesn't",
                    shown(extra)
                )));
            }
            // A form for one number, such as "a star", needn't say the number.
            if let Some(lacking) = english.difference(&own).next()
                && (wanted == 1
                    || forms
                        .iter()
                        .all(|form| !placeholders(form).contains(lacking)))
            {
                return Some(Err(format!("it lacks {}", shown(lacking))));
            }
        }
        Some(Ok(forms))
    }
}

fn placeholders(text: &str) -> BTreeSet<Fragment<'_>> {
    fragments(text)
        .into_iter()
        .filter(|fragment| !matches!(fragment, Fragment::Plain(_)))
        .collect()
}

fn shown(placeholder: &Fragment) -> String {
    match placeholder {
        Fragment::Value(number) => format!("`{{{number}}}`"),
        Fragment::Button(name) | Fragment::Plain(name) => format!("`{{{name}}}`"),
    }
}

/// Lists the content's phrases and languages, and shows its words in the chosen one. A line that is
/// missing or wrong stays in English.
pub(crate) fn translate(content: &mut Catalogue) {
    let translations = Vec::from_iter(Translation::read_all(&content.files).flatten());
    let languages = Vec::from_iter(
        translations
            .iter()
            .map(|translation| translation.language.clone()),
    );
    let language = content
        .files
        .language
        .as_ref()
        .and_then(|locale| Language::best(locale, &languages))
        .cloned();
    let chosen = translations.iter().find(|translation| {
        language
            .as_ref()
            .is_some_and(|language| language.file == translation.language.file)
    });

    let mut phrases = Vec::new();
    let mut seen = LookupSet::default();
    visit_all(content, &mut |place, text| {
        let (english, plural) = match &text {
            TextMut::Words(words) => (words.english, None),
            TextMut::Counted(counted) => (counted.english[0], Some(counted.english[1])),
        };
        let phrase = Phrase {
            context: place.context.into(),
            english,
            plural,
            file: place.file.into(),
            entry: place.entry.into(),
        };
        let forms = chosen.and_then(|chosen| chosen.forms_of(&phrase)?.ok());
        let forms = forms.map(|forms| Vec::from_iter(forms.into_iter().map(intern)));
        match text {
            TextMut::Words(words) => words.shown = forms.map_or(english, |forms| forms[0]),
            TextMut::Counted(counted) => {
                counted.translation = chosen.and_then(|chosen| chosen.plurals.clone()).zip(forms)
            }
        }
        if !["", "{}"].contains(&english) && seen.insert((phrase.context.clone(), english)) {
            phrases.push(phrase);
        }
    });
    content.phrases = phrases;
    content.languages = languages;
    content.language = language;
}
