//! Tests of the real core against real files, without a window.

#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a failing helper should fail its test"
)]

mod cli;
mod clocks;
mod conformance;
mod fairness;
mod flip;
mod laptop;
mod library;
mod mirror_match;
mod players;
mod purge;
mod saves;
mod support;
mod undo;
mod vis_a_vis;
mod vis_a_vis_modules;
