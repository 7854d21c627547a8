//! What the set pieces are played with, and among.

mod boat;
mod reef;
mod sailor;
mod sled;
mod stack;
mod surf;
mod tentacle;

pub fn save() -> anyhow::Result<()> {
    boat::save()?;
    sled::save()?;
    tentacle::save()?;
    reef::save()
}
