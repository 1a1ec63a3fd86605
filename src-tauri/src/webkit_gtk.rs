//! WebKitGTK's settings, which it takes only from the environment.

use std::{env, fs, path::Path};

/// Call this first, before any thread is started.
pub fn configure() {
    if !cfg!(target_os = "linux") {
        return;
    }
    // Otherwise the pages keep about 100 MB of garbage once there has been some play.
    switch_on("JSC_forceMiniVMMode");
    if suits_usual_renderer() {
        return;
    }
    // A WebDriver's screenshots hang without that renderer, so there it only does less.
    switch_on(match env::var_os("TAURI_WEBVIEW_AUTOMATION") {
        Some(_) => "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
        None => "WEBKIT_DISABLE_DMABUF_RENDERER",
    });
}

/// With no graphics card it stalls for seconds compiling shaders, and on NVIDIA's driver it can
/// leave the window blank.
fn suits_usual_renderer() -> bool {
    let has_card = fs::read_dir("/dev/dri").is_ok_and(|devices| {
        devices.flatten().any(|device| device.file_name().to_string_lossy().starts_with("render"))
    });
    has_card && !Path::new("/proc/driver/nvidia").exists()
}

/// Leaves a setting that the user has made.
fn switch_on(setting: &str) {
    if env::var_os(setting).is_none() {
        // SAFETY: there is no other thread yet to be reading the environment.
        #[expect(unsafe_code, reason = "WebKit takes this setting in no other way")]
        unsafe {
            env::set_var(setting, "1");
        }
    }
}
