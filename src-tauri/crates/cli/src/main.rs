//! The program is a library too, so that the core's tests can build it without the phones' pages.

fn main() -> std::process::ExitCode {
    obverse_cli::main()
}
