//! The home island's scenery.

mod flotsam;
mod hut;
mod landmarks;
mod palm;
mod plants;
mod rocks;
mod ruins;
mod trees;
mod wreck;
mod yard;

pub fn save() -> anyhow::Result<()> {
    flotsam::save()?;
    hut::save()?;
    landmarks::save()?;
    palm::save()?;
    plants::save()?;
    rocks::save()?;
    ruins::save()?;
    trees::save()?;
    wreck::save()?;
    yard::save()
}
