// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * One piece of work that is under way. Its label is fixed words, and never quotes the campaign.
 */
export type TaskView = { id: number, label: string, percent: number, cancellable: boolean, cancelled: boolean, };
