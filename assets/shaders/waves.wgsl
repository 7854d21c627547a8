// The sum of sine waves of `geometry/waves.rs`: its slope along x and y, and its height.
// Each wave is its radians a pixel along x and y, its amplitude, and its radians a second.
fn surface(waves: array<vec4<f32>, 6>, at: vec2<f32>, seconds: f32) -> vec3<f32> {
    var terms = waves;
    var sum = vec3(0.0);
    for (var i = 0; i < 6; i++) {
        let phase = dot(terms[i].xy, at) - terms[i].w * seconds;
        sum += vec3(terms[i].xy * cos(phase), sin(phase)) * terms[i].z;
    }
    return sum;
}
