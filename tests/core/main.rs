//! Tests of the real core against real files, without a window.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a failing helper should fail its test")]

mod backup_places;
mod backups;
mod cli;
mod clock_lines;
mod clock_prep;
mod clocks;
mod conformance;
mod display;
mod facts;
mod fairness;
mod faults;
mod flip;
mod imports;
mod journal;
mod json_import;
mod laptop;
mod library;
mod mirror_match;
mod namesakes;
mod network;
mod note_secrets;
mod notebook;
mod pictures;
mod players;
mod prep;
mod purge;
mod recap;
mod recap_evenings;
mod released;
mod saves;
mod search;
mod size;
mod slow_work;
mod steps;
mod support;
mod systems;
mod table_mode;
mod take_back;
mod undo;
mod vis_a_vis;
mod vis_a_vis_modules;
mod vis_a_vis_rounds;
mod vis_a_vis_workshop;
mod workbooks;
