// Many pictures from one texture, in one draw. Their corners are already in the world.

// The first field of Bevy's view.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(@location(0) at: vec3<f32>, @location(2) texel: vec2<f32>, @location(4) colour: vec4<f32>) -> Corner {
    return Corner(clip_from_world * vec4(at, 1.0), texel, colour);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    return in.colour * textureLoad(picture, vec2<i32>(in.texel), 0);
}
