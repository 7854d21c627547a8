//! Finds the patch that `merging` needs to turn one RON file into another.

use super::ron_tree::{Brackets, Member, is_same_key, is_same_value, members};

const INDENT: &str = "    ";

/// The patch from one value to another, or `None` if they are the same.
pub fn diff(before: &str, after: &str, depth: usize) -> Option<String> {
    if is_same_value(before, after) {
        return None;
    }
    match (members(before), members(after)) {
        (Some((Brackets::List, old)), Some((Brackets::List, new))) => {
            Some(insertion(&old, &new, depth).unwrap_or(after.into()))
        }
        (Some((brackets, old)), Some((same, new))) if brackets == same => {
            let changes = changed_members(brackets, &old, &new, depth);
            (!changes.is_empty()).then(|| bracketed(brackets, &changes, depth))
        }
        _ => Some(after.into()),
    }
}

fn changed_members(
    brackets: Brackets,
    old: &[Member],
    new: &[Member],
    depth: usize,
) -> Vec<String> {
    let find = |members: &[Member], key| {
        members
            .iter()
            .position(|member| is_same_key(member.key, key))
    };
    let (kept, removed): (Vec<Member>, Vec<Member>) = old
        .iter()
        .partition(|member| find(new, member.key).is_some());
    let mut changes = Vec::from_iter(
        removed
            .iter()
            .map(|member| format!("{}: Remove", member.key)),
    );

    // The order as the merge will have it, when it comes to each member.
    let mut order = kept.clone();
    for (index, &member) in new.iter().enumerate() {
        let patch = match find(&kept, member.key) {
            Some(old) => diff(kept[old].text, member.text, depth + 1),
            None => Some(member.text.into()),
        };
        let place = find(&order, member.key);
        // Only named entries have an order that matters.
        let is_in_place = brackets == Brackets::Struct
            || !member.key.starts_with('"')
            || place.unwrap_or(order.len()) == index;
        let patch = match index.checked_sub(1) {
            _ if is_in_place => patch,
            Some(previous) => Some(format!(
                "After({}, {})",
                new[previous].key,
                patch.unwrap_or(member.text.into())
            )),
            None => Some(format!(
                "Before({}, {})",
                order[0].key,
                patch.unwrap_or(member.text.into())
            )),
        };
        changes.extend(patch.map(|patch| format!("{}: {patch}", member.key)));

        if let Some(place) = place {
            order.remove(place);
        }
        order.insert(index, member);
    }
    changes
}

/// The patch for a list that has only gained values, all in one place.
fn insertion(old: &[Member], new: &[Member], depth: usize) -> Option<String> {
    let is_same = |(old, new): (&Member, &Member)| is_same_value(old.text, new.text);
    let count = new.len().checked_sub(old.len())?;
    let index = old
        .iter()
        .zip(new)
        .take_while(|&pair| is_same(pair))
        .count();
    let added = Vec::from_iter(
        new[index..index + count]
            .iter()
            .map(|member| member.text.to_owned()),
    );
    let added = bracketed(Brackets::List, &added, depth);
    if index == old.len() {
        Some(format!("Append({added})"))
    } else {
        let is_rest_kept = old[index..].iter().zip(&new[index + count..]).all(is_same);
        is_rest_kept.then(|| format!("Insert({index}, {added})"))
    }
}

fn bracketed(brackets: Brackets, lines: &[String], depth: usize) -> String {
    let (opening, closing) = brackets.pair();
    let indent = INDENT.repeat(depth);
    let lines = String::from_iter(
        lines
            .iter()
            .map(|line| format!("{indent}{INDENT}{line},\n")),
    );
    format!("{opening}\n{lines}{indent}{closing}")
}
