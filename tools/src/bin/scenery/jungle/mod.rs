//! The jungle island's scenery.

mod beast;
mod blight;
mod boatyard;
mod court;
mod falls;
mod fungi;
mod giants;
mod leaf;
mod plants;
mod statues;
mod stone;
mod temple;
mod trees;

pub fn save() -> anyhow::Result<()> {
    trees::save()?;
    giants::save()?;
    plants::save()?;
    fungi::save()?;
    blight::save()?;
    beast::save()?;
    stone::save()?;
    statues::save()?;
    temple::save()?;
    court::save()?;
    falls::save()?;
    boatyard::save()
}
