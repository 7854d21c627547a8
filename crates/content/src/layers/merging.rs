//! Lays RON files over each other. Structs and maps merge key by key, and any other value replaces
//! the one below it.

use ron::value::RawValue;
use serde::Deserialize;

use super::ron_tree::{Brackets, Member, bare, is_same_key, is_same_value, members, root};
use crate::{
    Problem,
    id::intern,
    ron_text::{LineOrigin, syntax_error},
};

/// Keeps the merged text small when a whole file is on one line.
const MAX_INDENT: usize = 400;

/// What a file can say in place of a value.
#[derive(Deserialize)]
enum Directive<'a> {
    Remove,
    Append(#[serde(borrow)] Vec<&'a RawValue>),
    /// Adds to a list after this many of its values.
    Insert(usize, #[serde(borrow)] Vec<&'a RawValue>),
    After(&'a str, #[serde(borrow)] &'a RawValue),
    Before(&'a str, #[serde(borrow)] &'a RawValue),
}

/// One file of the stack.
pub struct RonLayer<'a> {
    /// Its name in messages.
    pub file: String,
    pub text: &'a str,
}

pub struct Merged {
    pub text: String,
    /// Where each line of `text` came from.
    pub origins: Vec<LineOrigin>,
    pub overrides: Vec<Override>,
}

/// A value that one layer set and a later one changed. Layers are counted from the bottom.
pub struct Override {
    pub lower: usize,
    pub upper: usize,
    /// Keys joined by dots.
    pub path: String,
}

struct MergeNode<'a> {
    key: &'a str,
    /// The text and the layer that last changed it.
    text: &'a str,
    layer: usize,
    /// Its members, once a higher layer has reached inside it.
    inside: Option<(Brackets, Vec<MergeNode<'a>>)>,
}

/// Merges two texts that go by the same name.
pub fn merge_two(file: &str, below: &str, above: &str) -> Result<Merged, Problem> {
    merge(&[below, above].map(|text| RonLayer {
        file: file.into(),
        text,
    }))
}

pub fn merge(layers: &[RonLayer]) -> Result<Merged, Problem> {
    let mut tree = MergeNode::new(Member { key: "", text: "" }, 0);
    let mut merger = Merger {
        layer: 0,
        path: Vec::new(),
        overrides: Vec::new(),
    };
    for (index, RonLayer { file, text }) in layers.iter().enumerate() {
        let value = root(text).map_err(|error| syntax_error(file, &error, text))?;
        merger.layer = index;
        if index == 0 {
            tree.text = value;
        } else {
            merger
                .apply(&mut tree, value)
                .map_err(|cause| Problem::error(file, cause))?;
        }
    }

    let mut writer = MergeWriter {
        layers: layers
            .iter()
            .map(|layer| (layer, line_starts(layer.text)))
            .collect(),
        merged: Merged {
            text: String::new(),
            origins: Vec::new(),
            overrides: merger.overrides,
        },
    };
    writer.node(&tree, "");
    Ok(writer.merged)
}

impl<'a> MergeNode<'a> {
    fn new(Member { key, text }: Member<'a>, layer: usize) -> Self {
        Self {
            key,
            text,
            layer,
            inside: None,
        }
    }

    /// Its members. A value that isn't there yet has none, and one of another kind gives `None`.
    fn open(&mut self, wanted: Brackets) -> Option<&mut Vec<Self>> {
        if self.inside.is_none() {
            let (brackets, members) = if self.text.is_empty() {
                (wanted, Vec::new())
            } else {
                members(self.text)?
            };
            let nodes = members
                .into_iter()
                .map(|member| Self::new(member, self.layer));
            self.inside = Some((brackets, nodes.collect()));
        }
        let (brackets, nodes) = self.inside.as_mut()?;
        (*brackets == wanted).then_some(nodes)
    }
}

struct Merger<'a> {
    layer: usize,
    path: Vec<&'a str>,
    overrides: Vec<Override>,
}

impl<'a> Merger<'a> {
    fn apply(&mut self, node: &mut MergeNode<'a>, patch: &'a str) -> Result<(), String> {
        match ron::from_str(patch) {
            Ok(Directive::Append(values)) => self.insert(node, usize::MAX, values)?,
            Ok(Directive::Insert(index, values)) => self.insert(node, index, values)?,
            _ if let Some((brackets @ (Brackets::Struct | Brackets::Map), members)) =
                members(patch)
                && let Some(nodes) = node.open(brackets) =>
            {
                for (index, &member) in members.iter().enumerate() {
                    self.path.push(member.key.trim_matches('"'));
                    if members[..index]
                        .iter()
                        .any(|earlier| is_same_key(earlier.key, member.key))
                    {
                        return Err(self.fault("the name is used twice"));
                    }
                    self.apply_member(nodes, member)?;
                    self.path.pop();
                }
            }
            _ => {
                if node.inside.is_some() || !is_same_value(node.text, patch) {
                    self.note_override(node);
                }
                node.inside = None;
            }
        }
        node.text = patch;
        node.layer = self.layer;
        Ok(())
    }

    fn apply_member(
        &mut self,
        nodes: &mut Vec<MergeNode<'a>>,
        member: Member<'a>,
    ) -> Result<(), String> {
        let find =
            |nodes: &[MergeNode], key| nodes.iter().position(|node| is_same_key(node.key, key));
        let old_index = find(nodes, member.key);
        let mut node = old_index.map_or(
            MergeNode::new(Member { text: "", ..member }, self.layer),
            |index| nodes.remove(index),
        );
        let beside = |other| {
            find(nodes, other)
                .ok_or_else(|| self.fault(&format!("there is no `{other}` to put it beside")))
        };

        let (index, patch) = match ron::from_str(member.text) {
            Ok(Directive::Remove) => {
                self.note_override(&node);
                return Ok(());
            }
            Ok(Directive::After(other, value)) => (beside(other)? + 1, bare(value)),
            Ok(Directive::Before(other, value)) => (beside(other)?, bare(value)),
            _ => (old_index.unwrap_or(nodes.len()), member.text),
        };
        self.apply(&mut node, patch)?;
        nodes.insert(index, node);
        Ok(())
    }

    fn insert(
        &self,
        node: &mut MergeNode<'a>,
        index: usize,
        values: Vec<&'a RawValue>,
    ) -> Result<(), String> {
        let list = node
            .open(Brackets::List)
            .ok_or_else(|| self.fault("it isn't a list, so nothing can be added to it"))?;
        let index = index.min(list.len());
        let added = values.into_iter().map(|value| {
            MergeNode::new(
                Member {
                    key: "",
                    text: bare(value),
                },
                self.layer,
            )
        });
        list.splice(index..index, added);
        Ok(())
    }

    fn note_override(&mut self, node: &MergeNode) {
        if node.layer != self.layer {
            self.overrides.push(Override {
                lower: node.layer,
                upper: self.layer,
                path: self.path.join("."),
            });
        }
    }

    fn fault(&self, cause: &str) -> String {
        format!("in `{}`: {cause}", self.path.join("."))
    }
}

/// Writes each value on a line of its own and at its own column, so that a message about the merged
/// text can point into the right file.
struct MergeWriter<'a> {
    layers: Vec<(&'a RonLayer<'a>, Vec<usize>)>,
    merged: Merged,
}

impl MergeWriter<'_> {
    fn node(&mut self, node: &MergeNode, ending: &str) {
        let (layer, starts) = &self.layers[node.layer];
        let offset = node.text.as_ptr().addr() - layer.text.as_ptr().addr();
        let line = starts.partition_point(|&start| start <= offset);
        let column = (offset - starts[line - 1]).min(MAX_INDENT);
        let first = LineOrigin {
            file: intern(&layer.file),
            line,
        };
        let key = if node.key.is_empty() {
            String::new()
        } else {
            format!("{}: ", node.key)
        };

        let Some((brackets, nodes)) = &node.inside else {
            return self.lines(&format!("{key:>column$}{}{ending}", node.text), first);
        };
        let (opening, closing) = brackets.pair();
        self.lines(&format!("{key:>column$}{opening}"), first);
        for node in nodes {
            self.node(node, ",");
        }
        let line = line + node.text.matches('\n').count();
        self.lines(&format!("{closing}{ending}"), LineOrigin { line, ..first });
    }

    fn lines(&mut self, text: &str, first: LineOrigin) {
        for (text, line) in text.split('\n').zip(first.line..) {
            self.merged.text.extend([text, "\n"]);
            self.merged.origins.push(LineOrigin { line, ..first });
        }
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    let after_newlines = text.match_indices('\n').map(|(index, _)| index + 1);
    [0].into_iter().chain(after_newlines).collect()
}
