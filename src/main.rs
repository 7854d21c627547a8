fn main() -> std::process::ExitCode {
    archipelago::main()
}
