//! Links Microsoft's C runtime into the program, as Tauri does for the app. A GM's Windows may have
//! no VCRUNTIME140.dll.

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    static_vcruntime::metabuild();
}
