//! What differs on Windows and macOS, decided with those systems' own numbers.

mod data_folder;
mod desktops;
mod files;
