// The light that falls on each pixel. The canvas is multiplied by twice this.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "assets/shaders/pixels.wgsl"::{dither, map_pixel, noise}

struct Lighting {
    daylight: vec4<f32>,
    lamps: array<vec4<f32>, 16>,
    colours: array<vec4<f32>, 16>,
    lamp_count: u32,
    seconds: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lighting: Lighting;

const RINGS = 5.0;
const LAMP_BRIGHTNESS = 1.3;
const CLOUD_SHADE = vec3(0.8, 0.83, 0.92);
const CLOUD_DRIFT = vec2(5.0, 1.5);

// Rounds to a whole number, dithering only near the steps so that the bands between stay flat.
fn banded(value: f32, threshold: f32) -> f32 {
    return floor(value + 0.5 + (threshold - 0.5) * 0.55);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = map_pixel(in.world_position);
    let threshold = dither(pixel);
    let darkness = saturate(1.25 * (1.0 - lighting.daylight.g));

    let sky = (pixel - floor(CLOUD_DRIFT * lighting.seconds)) / vec2(190.0, 120.0);
    let cloud = noise(sky) * 0.8 + noise(sky * 4.3) * 0.2;
    let cover = saturate(banded((cloud - 0.66) * 22.0, threshold));
    var light = lighting.daylight.rgb * mix(vec3(1.0), CLOUD_SHADE, cover * (1.0 - darkness));

    var glow = 0.0;
    var colour = vec3(0.0);
    let flicker = 1.0 + 0.018 * sin(lighting.seconds * 7.3) + 0.012 * sin(lighting.seconds * 12.7);
    for (var i = 0u; i < lighting.lamp_count; i++) {
        let lamp = lighting.lamps[i];
        let strength = saturate(1.0 - length((pixel - lamp.xy) * vec2(1.0, 1.18)) / max(lamp.z * flicker, 1.0));
        glow += strength * (1.0 - glow);
        colour += lighting.colours[i].rgb * strength;
    }
    if glow > 0.0 {
        let level = saturate(banded(glow * RINGS * 1.15, threshold) / RINGS);
        let warm = colour / max(colour.r, max(colour.g, max(colour.b, 0.001))) * LAMP_BRIGHTNESS;
        light = mix(light, warm, pow(level, 1.5) * darkness);
    }
    return vec4(light * 0.5, 1.0);
}
