//! Bringing a page back when the process that draws it has died. Nothing is lost with it.

use tauri::WebviewWindow;

/// macOS has a hook on the app for this instead, and Tauri offers none on Windows.
pub fn reload_on_crash(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|_page| {
        #[cfg(target_os = "linux")]
        {
            use webkit2gtk::WebViewExt;

            _page.inner().connect_web_process_terminated(|page, reason| {
                log::error!("a page's process ended: {reason:?}");
                page.reload();
            });
        }
    })
}
