//! The content is embedded in the program, so a file added to it must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=maps");
}
