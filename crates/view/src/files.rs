//! An in-memory asset source of the content's files, so that Bevy only loads validated content.

use archipelago_content::{Content, Files};
use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader, Value},
    },
    prelude::*,
};

/// Add this before Bevy's own plugins.
pub fn source_plugin(app: &mut App) {
    let root = Dir::default();
    app.insert_resource(Served {
        root: root.clone(),
        files: Files::default(),
    });
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, serve);
    app.add_systems(
        Update,
        serve
            .run_if(resource_changed::<Content>)
            .before(crate::DrawSet::Camera),
    );
}

#[derive(Resource)]
pub(crate) struct Served {
    pub root: Dir,
    files: Files,
}

fn serve(content: Res<Content>, assets: Res<AssetServer>, mut served: ResMut<Served>) {
    for (name, bytes) in content.files.iter() {
        let before = served.files.bytes(name).ok();
        if before != Some(bytes) {
            served
                .root
                .insert_asset(name.as_ref(), Value::Vec(bytes.clone()));
            if before.is_some() {
                assets.reload(path_of(name));
            }
        }
    }
    served.files = content.files.clone();
}

/// An asset path for a file name, without parsing `#` as a label or `://` as a source.
pub fn path_of(name: &str) -> bevy::asset::AssetPath<'static> {
    std::path::PathBuf::from(name).into()
}
