//! What the set pieces are played with, and among.

mod boat;
mod buoy;
mod kraken;
mod reef;
mod sailor;
mod skiff;
mod slam;
mod sled;
mod stack;
mod surf;
mod tentacle;

pub fn save() -> anyhow::Result<()> {
    boat::save()?;
    skiff::save()?;
    sled::save()?;
    tentacle::save()?;
    kraken::save()?;
    slam::save()?;
    buoy::save()?;
    reef::save()
}
