//! A Wine of the project's own, in the target folder.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::tools;

/// Makes `sh`'s cargo run Windows programs under it.
pub fn set_up(sh: &Shell) -> Result<()> {
    let prefix = sh.create_dir(tools(sh).join("wine"))?;
    sh.set_var("WINEPREFIX", &prefix);
    sh.set_var("WINEDEBUG", "-all");
    // Or Wine offers to download .NET and a browser, and adds itself to the desktop's menus.
    sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    sh.set_var("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    // Or the snapshot test would ask cargo, which Wine cannot start.
    sh.set_var("INSTA_WORKSPACE_ROOT", sh.current_dir());

    let random = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !random.exists() {
        cmd!(sh, "wine wineboot --init").run()?;
        // Wine calls every dot file hidden, and then no test could tell whether ours is.
        cmd!(sh, "wine reg add 'HKCU\\Software\\Wine' /v ShowDotFiles /d Y /f").run()?;
    }
    if !random.exists() {
        cmd!(
            sh,
            "x86_64-w64-mingw32-gcc -shared -o {random} xtask/src/cross/process_prng.c -ladvapi32"
        )
        .run()?;
    }
    Ok(())
}
