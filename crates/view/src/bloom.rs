//! Bloom settings for the stars of the dune run.

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
};

pub(crate) fn starlight() -> impl Bundle {
    let bloom = Bloom {
        intensity: 0.35,
        prefilter: BloomPrefilter {
            threshold: 1.2,
            threshold_softness: 0.3,
        },
        composite_mode: BloomCompositeMode::Additive,
        max_mip_dimension: 128,
        ..Bloom::NATURAL
    };
    (bloom, Tonemapping::AcesFitted)
}
