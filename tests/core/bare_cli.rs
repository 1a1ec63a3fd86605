//! `obverse-cli`, as the core's tests run it.

fn main() -> std::process::ExitCode {
    obverse_cli::main()
}
