//! Choosing how WebKitGTK draws.

use std::{env, fs, path::Path};

/// With no graphics card its usual renderer stalls for seconds compiling shaders, and on NVIDIA's
/// driver it can leave the window blank. Call this first, before any thread is started.
pub fn choose_renderer() {
    let has_card = fs::read_dir("/dev/dri").is_ok_and(|devices| {
        devices.flatten().any(|device| device.file_name().to_string_lossy().starts_with("render"))
    });
    let unsuited = !has_card || Path::new("/proc/driver/nvidia").exists();
    // A WebDriver's screenshots hang without that renderer, so there it only does less.
    let switch = match env::var_os("TAURI_WEBVIEW_AUTOMATION") {
        Some(_) => "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
        None => "WEBKIT_DISABLE_DMABUF_RENDERER",
    };
    if cfg!(target_os = "linux") && unsuited && env::var_os(switch).is_none() {
        // SAFETY: there is no other thread yet to be reading the environment.
        #[expect(unsafe_code, reason = "WebKit takes this setting in no other way")]
        unsafe {
            env::set_var(switch, "1");
        }
    }
}
