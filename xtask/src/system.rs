//! The system packages that building and testing need.

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Build,
    Test,
    Cross,
}

const TO_BUILD: &[&str] =
    &["build-essential", "pkg-config", "libwebkit2gtk-4.1-dev", "librsvg2-dev"];

/// A WebDriver, a browser for phones, a virtual laptop with a projector, tools to use and photograph them, and fonts
/// for other scripts.
const TO_TEST: &[&str] = &[
    "webkit2gtk-driver",
    "xserver-xorg-core",
    "xserver-xorg-video-dummy",
    "x11-xserver-utils",
    "openbox",
    "dbus-x11",
    "xdotool",
    "imagemagick",
    "chromium",
    "zbar-tools",
    "fonts-dejavu-core",
    "fonts-wqy-microhei",
    "fonts-noto-color-emoji",
];

/// It makes the browser tests quicker. Debian has it, and Ubuntu does not.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

/// Wine, and a compiler for the programs that it runs.
const TO_CROSS: &[&str] = &["wine", "wine64", "gcc-mingw-w64-x86-64"];

pub fn provide(sh: &Shell, need: Need) -> Result<()> {
    ensure!(
        works(sh, "node", &["--version"]),
        "Node is not installed. Install Node 20.19 or later."
    );
    if cfg!(target_os = "macos") {
        ensure!(
            works(sh, "xcode-select", &["-p"]),
            "Install Apple's command line tools with `xcode-select --install`."
        );
    } else if cfg!(windows) {
        println!("Obverse needs the Microsoft C++ Build Tools and the WebView2 runtime.");
    } else if works(sh, "apt-get", &["--version"]) {
        install_missing(sh, need)?;
    } else {
        name_missing(sh, need)?;
    }
    Ok(())
}

fn works(sh: &Shell, program: &str, arguments: &[&str]) -> bool {
    cmd!(sh, "{program} {arguments...}").quiet().output().is_ok()
}

fn install_missing(sh: &Shell, need: Need) -> Result<()> {
    let installed = |package: &str| {
        let format = "--showformat=${db:Status-Status}";
        let status = cmd!(sh, "dpkg-query --show {format} {package}").ignore_stderr().read();
        status.is_ok_and(|status| status.starts_with("installed"))
    };
    let more = match need {
        Need::Build => &[],
        Need::Test => TO_TEST,
        Need::Cross => TO_CROSS,
    };
    let wanted = TO_BUILD.iter().chain(more).copied();
    let mut missing: Vec<&str> = wanted.filter(|package| !installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    println!("Installing these system packages with apt-get: {}", missing.join(" "));
    let is_root = cmd!(sh, "id -u").read()? == "0";
    let runner = if is_root { "env" } else { "sudo" };
    cmd!(sh, "{runner} apt-get update").run()?;
    if need == Need::Test && works(sh, "apt-cache", &["show", HEADLESS_SHELL]) {
        missing.push(HEADLESS_SHELL);
    }
    let install = ["install", "--yes", "--no-install-recommends"];
    Ok(cmd!(sh, "{runner} DEBIAN_FRONTEND=noninteractive apt-get {install...} {missing...}")
        .run()?)
}

fn name_missing(sh: &Shell, need: Need) -> Result<()> {
    if !works(sh, "pkg-config", &["--exists", "webkit2gtk-4.1", "librsvg-2.0"]) {
        bail!(
            "Install a C compiler, pkg-config, and the development files of WebKitGTK 4.1 and librsvg.\n  \
             Fedora: dnf install gcc pkgconf webkit2gtk4.1-devel librsvg2-devel\n  \
             Arch:   pacman -S base-devel webkit2gtk-4.1 librsvg"
        );
    }
    let programs: &[&str] = match need {
        Need::Build => &[],
        Need::Test => &[
            "WebKitWebDriver",
            "Xorg",
            "xrandr",
            "openbox",
            "dbus-daemon",
            "xdotool",
            "import",
            "chromium",
            "zbarimg",
        ],
        Need::Cross => &["wine", "x86_64-w64-mingw32-gcc"],
    };
    let absent = |program: &&str| !works(sh, "sh", &["-c", &format!("command -v {program}")]);
    let missing: Vec<&str> = programs.iter().copied().filter(absent).collect();
    ensure!(
        missing.is_empty(),
        "Install these programs, and with Xorg its dummy video driver: {}",
        missing.join(", ")
    );
    Ok(())
}
