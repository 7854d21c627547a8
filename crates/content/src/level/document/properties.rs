//! Turns custom properties of every type into text, which is all that the game reads them as.

use std::collections::BTreeMap;

use super::{Rewriter, element::Element};

pub(super) fn rewrite(root: &mut Element, rewriter: &mut Rewriter) {
    // The game refers to objects by name, so one that is referred to by its id goes by `#` and that
    // id.
    let mut names = BTreeMap::new();
    root.visit(&mut |element| {
        if let Some(id) = element
            .number::<u32>("id")
            .filter(|_| element.name == "object")
        {
            let name = element.get("name").filter(|name| !name.trim().is_empty());
            names.insert(id, name.map_or_else(|| format!("#{id}"), String::from));
        }
    });
    root.visit(&mut |element| {
        // Tiled adds a second list to the first, and the crate would keep only the second.
        let lists = element.take("properties");
        if lists.is_empty() {
            return;
        }
        let mut all = Element::new("properties");
        for property in lists.into_iter().flat_map(|mut list| list.take("property")) {
            let plain = Element::new("property")
                .with("name", property.get("name").unwrap_or_default().trim());
            all.children
                .push(match text_of(&property, &names, rewriter) {
                    Some(text) => plain.with("value", text),
                    None => plain.with("type", "class"),
                });
        }
        element.children.push(all);
    });
}

/// A property's value as text, or `None` for a class, which has members instead of a value.
fn text_of(
    property: &Element,
    names: &BTreeMap<u32, String>,
    rewriter: &mut Rewriter,
) -> Option<String> {
    let text = property.get("value").unwrap_or(&property.text);
    Some(match property.get("type").unwrap_or_default() {
        "class" => return None,
        "list" => {
            let items = property
                .children
                .iter()
                .map(|item| text_of(item, names, rewriter));
            items.collect::<Option<Vec<_>>>()?.join(" ")
        }
        "bool" => (!["", "0", "false"].contains(&text.trim().to_lowercase().as_str())).to_string(),
        "int" | "float" => text
            .trim()
            .parse::<f64>()
            .map_or(text.into(), |number| number.to_string()),
        "object" => match text.trim().parse().unwrap_or(0) {
            0 => String::new(),
            id => names.get(&id).cloned().unwrap_or_else(|| {
                rewriter.warn(
                    property,
                    format!("a property refers to object {id}, and there is none"),
                );
                String::new()
            }),
        },
        _ => text.into(),
    })
}
