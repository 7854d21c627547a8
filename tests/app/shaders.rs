use archipelago_harness::*;
use archipelago_view::check_shaders;

#[test]
fn the_shaders_compile_and_a_broken_one_is_named_with_its_line() {
    assert_eq!(check_shaders(&FILES), Ok(()));
    let problem = check_shaders(&edited(
        FILES.clone(),
        "assets/shaders/outline.wgsl",
        "return LIGHT;",
        "return LIHGT;",
    ))
    .unwrap_err();
    assert!(
        problem.file == "assets/shaders/outline.wgsl"
            && problem.message.starts_with("line ")
            && problem.message.contains("LIHGT"),
        "{problem}"
    );
}
