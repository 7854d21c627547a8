// Smears the edge of the picture outward from its middle, or makes rows of it waver in patches of hot air.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Lens {
    middle: vec2<f32>,
    rush: f32,
    shimmer: f32,
    seconds: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lens: Lens;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var canvas: texture_2d<f32>;

const LONGEST_SMEAR = 0.09;
// The middle of the view, where the player is, stays clear.
const CLEAR_WITHIN = 70.0;
// In pixels. A row is blended toward its neighbour, since moving it by a whole pixel would kink every upright.
const WIDEST_WAVER = 0.4;

// From -1 to 1, once for each whole number. It is much cheaper than a sine on a software renderer.
fn zigzag(phase: f32) -> f32 {
    return abs(fract(phase) * 4.0 - 2.0) - 1.0;
}

fn texel(at: vec2<f32>, size: vec2<f32>) -> vec3<f32> {
    return textureLoad(canvas, vec2<i32>(clamp(at, vec2(0.0), size - 1.0)), 0).rgb;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(canvas));
    let outward = in.uv - 0.5;
    let smear = smoothstep(0.3, 0.62, length(outward)) * lens.rush * LONGEST_SMEAR;

    let offset = floor(outward * size);
    let pixel = lens.middle + offset;
    let heat = zigzag(pixel.x / 410.0 + lens.seconds * 0.04) * zigzag(pixel.y / 170.0 + lens.seconds * 0.11);
    let clearing = saturate(length(offset) / CLEAR_WITHIN - 0.5);
    let waver = zigzag(pixel.y / 22.0 + lens.seconds * 0.7) * saturate(heat * 1.7) * clearing * lens.shimmer;
    if smear < 0.002 && abs(waver) < 0.1 {
        discard;
    }

    let taps = select(1.0, 5.0, smear > 0.0);
    var sum = vec3(0.0);
    for (var tap = 0.0; tap < taps; tap += 1.0) {
        let at = (in.uv - outward * smear * tap / taps) * size;
        sum += texel(at, size);
    }
    let beside = texel(in.uv * size + vec2(sign(waver), 0.0), size);
    return vec4(mix(sum / taps, beside, abs(waver) * WIDEST_WAVER), 1.0);
}
