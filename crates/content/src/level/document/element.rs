//! A minimal XML tree, which Tiled's files are parsed into and rewritten in.

use std::str::FromStr;

use quick_xml::{
    Reader, XmlVersion,
    escape::{escape, unescape},
    events::{BytesStart, Event},
};

pub const MAX_NESTING: usize = 40;

#[derive(Clone, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// The line on which the element starts, or `None` if it came from JSON.
    pub line: Option<usize>,
}

pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let attribute = element.try_get_attribute(name).ok()??;
    attribute
        .normalized_value(XmlVersion::Implicit1_0)
        .ok()
        .map(Into::into)
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut open = Vec::new();
        let mut line = 1;
        let mut counted = 0;
        loop {
            let event = reader.read_event();
            let position = (reader.buffer_position() as usize).clamp(counted, text.len());
            line += text.as_bytes()[counted..position]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            counted = position;
            let root = event
                .map_err(|error| error.to_string())
                .and_then(|event| read(event, line, &mut open));
            if let Some(root) = root.map_err(|cause| format!("line {line}: {cause}"))? {
                return Ok(root);
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.parse().ok()
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.remove(key);
        self.attributes.push((key.into(), value.to_string()));
    }

    pub fn set_default(&mut self, key: &str, value: impl ToString) {
        if self.get(key).is_none() {
            self.set(key, value);
        }
    }

    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, value);
        self
    }

    pub fn remove(&mut self, key: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(known, _)| known == key)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn named<'a>(&'a mut self, name: &'a str) -> impl Iterator<Item = &'a mut Self> {
        self.children
            .iter_mut()
            .filter(move |child| child.name == name)
    }

    pub fn take(&mut self, name: &str) -> Vec<Self> {
        self.children
            .extract_if(.., |child| child.name == name)
            .collect()
    }

    /// Visits this element and then all of its descendants, depth first.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        visit(self);
        for child in &mut self.children {
            child.visit(visit);
        }
    }

    /// Parses an integer attribute and checks its range. A missing attribute gives 0.
    pub fn limited(&self, key: &str, lowest: i64, highest: u64) -> Result<i64, String> {
        let Some(value) = self.get(key) else {
            return Ok(0);
        };
        let number = value
            .parse()
            .ok()
            .filter(|number| (lowest..=highest as i64).contains(number));
        number.ok_or_else(|| {
            format!(
                "the {}'s {key} is {value}, and must be from {lowest} to {highest}",
                self.name
            )
        })
    }

    /// Prefixes a message with this element's line number and object id.
    pub fn locate(&self, cause: &str) -> String {
        let line = self.line.map(|line| format!("line {line}: "));
        let object = self
            .get("id")
            .filter(|_| self.name == "object")
            .map(|id| format!("object {id}: "));
        format!(
            "{}{}{cause}",
            line.unwrap_or_default(),
            object.unwrap_or_default()
        )
    }

    pub fn to_xml(&self) -> Vec<u8> {
        let mut xml = String::new();
        self.write(&mut xml);
        xml.into_bytes()
    }

    fn write(&self, xml: &mut String) {
        xml.extend(["<", &self.name]);
        for (key, value) in &self.attributes {
            xml.extend([" ", key, "=\"", &escape(value), "\""]);
        }
        // The `tiled` crate takes the end tag of an external tileset for the map's.
        if self.children.is_empty() && self.text.is_empty() {
            return xml.push_str("/>");
        }
        xml.extend([">", &escape(&self.text)]);
        for child in &self.children {
            child.write(xml);
        }
        xml.extend(["</", &self.name, ">"]);
    }
}

/// Applies a parser event to the stack of open elements. Returns the root once that is closed.
fn read(event: Event, line: usize, open: &mut Vec<Element>) -> Result<Option<Element>, String> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    match (event, open.last_mut()) {
        (Event::Start(tag), _) => {
            if open.len() == MAX_NESTING {
                return Err(format!("elements are nested more than {MAX_NESTING} deep"));
            }
            let mut element = Element {
                line: Some(line),
                ..Element::new(&text(tag.local_name().as_ref()))
            };
            for attribute in tag.attributes() {
                let attribute = attribute.map_err(|error| error.to_string())?;
                let value = attribute
                    .normalized_value(XmlVersion::Implicit1_0)
                    .map_err(|error| error.to_string())?;
                element
                    .attributes
                    .push((text(attribute.key.as_ref()), value.into()));
            }
            open.push(element);
        }
        (Event::End(_), _) => match (open.pop(), open.last_mut()) {
            (Some(closed), Some(parent)) => parent.children.push(closed),
            (root, _) => return Ok(root),
        },
        (Event::Text(content), Some(element)) => element.text += &text(&content),
        (Event::CData(content), Some(element)) => element.text += &text(&content),
        (Event::GeneralRef(name), Some(element)) => {
            element.text +=
                &unescape(&format!("&{};", text(&name))).map_err(|error| error.to_string())?;
        }
        (Event::Eof, _) => return Err("the file ends too soon".into()),
        _ => {}
    }
    Ok(None)
}
