//! Normalises attributes to the one spelling that the `tiled` crate reads. Like Tiled, it treats an
//! unreadable value as absent, but it adds a warning.

use super::{Rewriter, element::Element};

#[derive(Clone, Copy)]
enum AttributeKind {
    Whole,
    /// A whole number that isn't negative.
    Count,
    Real,
    Flag,
    Colour,
    Points,
    OneOf(&'static [&'static str]),
}

const ALIGNMENTS: &[&str] = &[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];
/// Attributes that the game doesn't use. They are removed, so a bad value can't stop a map loading.
const UNUSED: [&str; 14] = [
    "backgroundcolor",
    "color",
    "probability",
    "staggeraxis",
    "staggerindex",
    "hexsidelength",
    "skewx",
    "skewy",
    "parallaxoriginx",
    "parallaxoriginy",
    "tile",
    "columns",
    "version",
    "xmlns",
];

fn kind_of(element: &str, key: &str) -> Option<AttributeKind> {
    Some(match (element, key) {
        ("property" | "item", _) => return None,
        ("object", "x" | "y" | "width" | "height" | "rotation") | ("imagelayer", "x" | "y") => {
            AttributeKind::Real
        }
        (_, "offsetx" | "offsety" | "opacity" | "parallaxx" | "parallaxy") => AttributeKind::Real,
        (_, "x" | "y" | "width" | "height" | "gid") => AttributeKind::Whole,
        (_, "id" | "tileid" | "duration" | "nextobjectid" | "firstgid" | "tilecount") => {
            AttributeKind::Count
        }
        (_, "tilewidth" | "tileheight" | "margin" | "spacing") => AttributeKind::Count,
        (_, "visible" | "infinite" | "repeatx" | "repeaty") => AttributeKind::Flag,
        (_, "tintcolor" | "trans") => AttributeKind::Colour,
        (_, "points") => AttributeKind::Points,
        (_, "renderorder") => {
            AttributeKind::OneOf(&["right-down", "right-up", "left-down", "left-up"])
        }
        (_, "draworder") => AttributeKind::OneOf(&["topdown", "index"]),
        (_, "tilerendersize") => AttributeKind::OneOf(&["tile", "grid"]),
        (_, "fillmode") => AttributeKind::OneOf(&["stretch", "preserve-aspect-fit"]),
        (_, "objectalignment") => AttributeKind::OneOf(ALIGNMENTS),
        _ => return None,
    })
}

pub(super) fn rewrite(root: &mut Element, rewriter: &mut Rewriter) {
    root.visit(&mut |element| {
        element
            .children
            .retain(|child| !["transformations", "editorsettings"].contains(&child.name.as_str()));
        if element.name == "text" {
            element.attributes.clear();
        }
        if !["data", "chunk", "property", "item"].contains(&element.name.as_str()) {
            element.text.clear();
        }
        let mut unreadable = Vec::new();
        element.attributes.retain_mut(|(key, value)| {
            let Some(kind) = kind_of(&element.name, key) else {
                // The crate would take `editor:x` for `x`.
                return !UNUSED.contains(&key.as_str()) && !key.contains(':');
            };
            let read = kind.read(value.trim());
            if read.is_none() && !value.trim().is_empty() {
                let found = String::from_iter(value.chars().take(24));
                unreadable.push(format!(
                    "the {}'s {key} is ignored: expected {}, found `{found}`",
                    element.name,
                    kind.name()
                ));
            }
            read.map(|read| *value = read).is_some()
        });
        for cause in unreadable {
            rewriter.warn(element, cause);
        }
        element.children.retain(|child| {
            let points = child
                .get("points")
                .and_then(|points| AttributeKind::Points.read(points));
            points.is_some() || !["polygon", "polyline"].contains(&child.name.as_str())
        });
    });
}

impl AttributeKind {
    fn read(self, text: &str) -> Option<String> {
        let real = |text: &str| text.parse::<f32>().ok().filter(|number| number.is_finite());
        let whole = |lowest: f64| {
            let number = text
                .parse::<f64>()
                .ok()
                .filter(|number| (lowest..=u32::MAX.into()).contains(number))?;
            Some((number as i64).to_string())
        };
        match self {
            Self::Whole => whole(i32::MIN.into()),
            Self::Count => whole(0.0),
            Self::Real => real(text).map(|_| text.into()),
            Self::Flag => {
                let flag = text
                    .to_lowercase()
                    .parse()
                    .ok()
                    .or(real(text).map(|number| number != 0.0))?;
                Some(u8::from(flag).to_string())
            }
            Self::Colour => {
                let digits = text.trim_start_matches('#');
                let doubled = || digits.chars().flat_map(|digit| [digit; 2]).collect();
                let digits: String = if digits.len() == 3 {
                    doubled()
                } else {
                    digits.into()
                };
                digits.parse::<tiled::Color>().is_ok().then_some(digits)
            }
            Self::Points => {
                let numbers = text.split(|letter: char| letter == ',' || letter.is_whitespace());
                let numbers = numbers
                    .filter(|number| !number.is_empty())
                    .map(real)
                    .collect::<Option<Vec<_>>>()?;
                let (points, []) = numbers.as_chunks() else {
                    return None;
                };
                (!points.is_empty()).then(|| {
                    Vec::from_iter(points.iter().map(|[x, y]| format!("{x},{y}"))).join(" ")
                })
            }
            Self::OneOf(choices) => choices
                .iter()
                .find(|choice| choice.eq_ignore_ascii_case(text))
                .map(|&choice| choice.into()),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Whole => "a whole number".into(),
            Self::Count => "a whole number from 0".into(),
            Self::Real => "a number".into(),
            Self::Flag => "0 or 1".into(),
            Self::Colour => "a colour such as #ff8000".into(),
            Self::Points => "points such as `0,0 16,8`".into(),
            Self::OneOf(choices) => format!("one of {}", choices.join(", ")),
        }
    }
}
