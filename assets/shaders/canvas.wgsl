// The canvas, enlarged. It covers every pixel of the window, so it does as little as it can for each.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> tint: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var canvas: texture_2d<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let texel = vec2<i32>(in.uv * vec2<f32>(textureDimensions(canvas)));
    return vec4(tint.rgb * textureLoad(canvas, texel, 0).rgb, 1.0);
}
