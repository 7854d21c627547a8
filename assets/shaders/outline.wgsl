// A light line round a picture, and a dark one round that, so that it shows on any ground.
// Its rectangle is the frame, grown by two pixels all round.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> frame: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;

const LIGHT = vec4(0.96, 0.98, 1.0, 1.0);
const DARK = vec4(0.027, 0.018, 0.051, 0.7);

fn is_opaque(pixel: vec2<f32>) -> bool {
    return all(pixel >= frame.xy) && all(pixel < frame.zw) && textureLoad(picture, vec2<i32>(pixel), 0).a > 0.5;
}

// Whether the picture has a pixel at this offset, in any of its four quarter turns.
fn is_near(pixel: vec2<f32>, offset: vec2<f32>) -> bool {
    let turned = vec2(-offset.y, offset.x);
    return is_opaque(pixel + offset) || is_opaque(pixel - offset) || is_opaque(pixel + turned) || is_opaque(pixel - turned);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = floor(mix(frame.xy - 2.0, frame.zw + 2.0, in.uv));
    if is_opaque(pixel) {
        return vec4(0.0);
    }
    if is_near(pixel, vec2(1.0, 0.0)) {
        return LIGHT;
    }
    return select(vec4(0.0), DARK, is_near(pixel, vec2(2.0, 0.0)) || is_near(pixel, vec2(1.0, 1.0)));
}
