// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Id } from './base';

/**
 * A note that links to another.
 */
export type Backlink = { id: Id, title: string, 
/**
 * The words around the link.
 */
snippet: string, };

/**
 * A revealed clue. It does not say which note it came from.
 */
export type ClueView = { id: Id, text: string, };

/**
 * One line of a note's outline.
 */
export type Heading = { level: number, text: string, };

/**
 * A note that a link being typed may mean.
 */
export type LinkSuggestion = { id: Id, title: string, folder: string, 
/**
 * The alias that matched, if the title did not.
 */
alias: string | null, 
/**
 * What to put between `[[` and `]]`.
 */
link: string, };

/**
 * Where a link leads.
 */
export type LinkTarget = { id: Id, 
/**
 * Empty if the link names no heading.
 */
heading: string, };

/**
 * A new note, or changes to one. A field that is left out stays as it is.
 */
export type NoteEdit = { id: Id, title?: string, body?: string, shared?: boolean, };

/**
 * One note, for the GM.
 */
export type NotePage = { id: Id, title: string, body: string, 
/**
 * Safe to put in a page. A picture's `src` is `picture:ID`.
 */
html: string, 
/**
 * What the table gets of it, or would if it were shared.
 */
table_html: string, 
/**
 * Whether it has front matter or a secret passage.
 */
has_secrets: boolean, 
/**
 * The names and values in its front matter.
 */
properties: Array<[string, Array<string>]>, tags: Array<string>, headings: Array<Heading>, backlinks: Array<Backlink>, 
/**
 * The clues that the table has from it.
 */
revealed: Array<ClueView>, };

/**
 * A note's text, as Markdown and as HTML. Anyone but the GM gets only its public part.
 */
export type NoteText = { id: Id, title: string, body: string, 
/**
 * Safe to put in a page. A picture's `src` is `picture:ID`.
 */
html: string, };

/**
 * A note in a list. Its text is asked for when it is needed.
 */
export type NoteView = { id: Id, 
/**
 * A tied note gets a stand-in title, since the list of notes is never covered.
 */
title: string, shared: boolean, tied_to: Id | null, 
/**
 * An opaque string that changes with the title or text that players read. Null if none can.
 */
edition: string | null, 
/**
 * The names of its folders, with `/` between them. Only the GM's view has it.
 */
folder?: string, 
/**
 * The clocks that are linked to it. Only the GM's view has them.
 */
clocks?: Array<Id>, 
/**
 * The players whom it has been sent to. Only the GM's view has them.
 */
sent_to?: Array<Id>, };

/**
 * A tag, and the notes that have it.
 */
export type TagView = { name: string, notes: Array<Id>, };
