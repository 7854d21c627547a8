//! The RON beside a sprite sheet, which tells the game how to cut it into clips.

use ron::ser::PrettyConfig;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Layout<'a> {
    pub frame: (i32, i32),
    pub feet: (i32, i32),
    pub variants: usize,
    #[serde(serialize_with = "by_name")]
    pub clips: Vec<&'a Clip>,
}

#[derive(Serialize)]
pub struct Clip {
    #[serde(skip)]
    pub name: String,
    pub frames: Vec<usize>,
    pub ms: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub once: bool,
}

impl Layout<'_> {
    pub fn save(&self, name: &str) -> anyhow::Result<()> {
        let text =
            ron::ser::to_string_pretty(self, PrettyConfig::new().depth_limit(2).new_line("\n"))?;
        crate::write(format!("assets/sprites/{name}.ron"), text + "\n")
    }
}

fn by_name<S: Serializer>(clips: &[&Clip], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(clips.iter().map(|clip| (&clip.name, clip)))
}
