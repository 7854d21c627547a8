//! Scenery that belongs to no one island.

pub mod harbour;
mod litter;
mod trail;

pub fn save() -> anyhow::Result<()> {
    harbour::save()?;
    litter::save()?;
    trail::save()
}
