// Sand under a moon in the east. Whatever slopes down toward it is bright, so riding east, light is
// downhill and dark is uphill. Wind ripples run the same way, and rise and fall with the dunes.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "assets/shaders/pixels.wgsl"::{dither, hash, noise}
#import "assets/shaders/waves.wgsl"::surface

struct Sand {
    waves: array<vec4<f32>, 6>,
    relief: f32,
    moon: f32,
    seconds: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> sand: Sand;

// From the steepest climb to the steepest fall, in linear colour before tone mapping.
const SHADES = array(
    vec3(0.03, 0.035, 0.12), vec3(0.052, 0.052, 0.17), vec3(0.085, 0.075, 0.23), vec3(0.13, 0.105, 0.28),
    vec3(0.29, 0.2, 0.33), vec3(0.41, 0.27, 0.35), vec3(0.54, 0.35, 0.35), vec3(0.68, 0.45, 0.36),
);
const MOONSET = vec3(1.05, 0.72, 0.62);
const RIPPLE_PITCH = 13.0;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // The ground that is drawn here lies further down the map by its own height.
    let seen = vec2(in.world_position.x, -in.world_position.y);
    var at = seen;
    var ground = vec3(0.0);
    for (var i = 0; i < 3; i++) {
        ground = surface(sand.waves, at, 0.0);
        at = seen + vec2(0.0, ground.z * sand.relief);
    }

    let normal = normalize(vec3(-ground.xy, 1.0));
    let lit = dot(normal, normalize(vec3(1.0, -0.2, 0.6))) - 0.507 * normal.z;
    let grain = (dither(floor(in.position.xy)) - 0.5) * 0.5;
    var shade = clamp(4.0 + lit * 10.0 + grain * min(abs(lit) * 14.0, 1.0), 0.0, 7.9);

    let row = (at.y + 5.0 * noise(at / vec2(70.0, 40.0))) / RIPPLE_PITCH;
    if fract(row) < 1.1 / RIPPLE_PITCH && noise(vec2(at.x / 46.0, floor(row) * 3.0)) > 0.36 {
        shade += select(1.0, -1.0, shade >= 5.0);
    }
    var shades = SHADES;
    var colour = shades[i32(shade)];
    let speck = hash(floor(at));
    if speck > 0.9985 && lit > 0.0 {
        colour += vec3(0.9, 0.85, 0.8) * saturate(sin(sand.seconds * 3.0 + speck * 9000.0));
    }
    return vec4(colour * mix(MOONSET * 0.7, vec3(1.0), smoothstep(0.0, 0.35, sand.moon)), 1.0);
}
