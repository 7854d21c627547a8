// Smears the edge of the picture outward from its middle.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> strength: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var canvas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var nearest: sampler;

const TAPS = 5;
const LONGEST = 0.09;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let outward = in.uv - 0.5;
    let smear = smoothstep(0.3, 0.62, length(outward)) * strength.x * LONGEST;
    if smear < 0.002 {
        discard;
    }
    var sum = vec3(0.0);
    for (var i = 0; i < TAPS; i++) {
        sum += textureSampleLevel(canvas, nearest, in.uv - outward * smear * f32(i) / f32(TAPS), 0.0).rgb;
    }
    return vec4(sum / f32(TAPS), 1.0);
}
