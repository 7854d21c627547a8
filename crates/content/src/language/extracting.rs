//! Writes a translation's PO file, with a line for each of the content's phrases.

use std::collections::BTreeMap;

use ferrocat_po::{Header, MsgStr, PoItem};

use super::{
    plural::{self, PluralRule},
    translation::{NAME_HEADER, header, parse, to_text},
};
use crate::{Catalogue, Problem};

/// Brings a PO file up to date, or starts one from an empty text. No translation is lost: one whose
/// English is gone is kept at the end, as obsolete.
pub fn po_file(content: &Catalogue, file: &str, code: &str, old: &str) -> Result<String, Problem> {
    let mut po = parse(file, old)?;
    let headers = [
        ("Project-Id-Version", content.text.title.english),
        ("Language", code),
        (NAME_HEADER, code),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", plural::ENGLISH),
    ];
    for (key, value) in headers {
        if !po
            .headers
            .iter()
            .any(|header| header.key.eq_ignore_ascii_case(key))
        {
            po.headers.push(Header {
                key: key.into(),
                value: value.into(),
            });
        }
    }
    let forms = header(&po, "Plural-Forms")
        .and_then(PluralRule::parse)
        .map_or(2, |rule| rule.forms);

    let is_translated = |item: &PoItem| item.msgstr.iter().any(|form| !form.is_empty());
    let old_items = po
        .items
        .drain(..)
        .filter(|item| is_translated(item) || !item.comments.is_empty());
    let mut old_items = BTreeMap::from_iter(
        old_items.map(|item| ((item.msgctxt.clone(), item.msgid.clone()), item)),
    );
    for phrase in &content.phrases {
        let msgctxt = Some(phrase.context.clone());
        let old = old_items
            .remove(&(msgctxt.clone(), phrase.english.into()))
            .unwrap_or_default();
        let mut translations = Vec::from_iter(old.msgstr.iter().map(String::from));
        let msgstr = if phrase.plural.is_some() {
            translations.resize(forms.max(translations.len()), String::new());
            MsgStr::Plural(translations)
        } else {
            MsgStr::Singular(translations.into_iter().next().unwrap_or_default())
        };
        let entry = Some(phrase.entry.clone()).filter(|entry| !entry.is_empty());
        po.items.push(PoItem {
            msgctxt,
            msgid: phrase.english.into(),
            msgid_plural: phrase.plural.map(Into::into),
            msgstr,
            references: [phrase.file.clone()].into_iter().collect(),
            extracted_comments: entry.into_iter().collect(),
            obsolete: false,
            nplurals: forms,
            ..old
        });
    }
    po.items.extend(old_items.into_values().map(|item| PoItem {
        obsolete: true,
        ..item
    }));
    Ok(to_text(&po))
}
