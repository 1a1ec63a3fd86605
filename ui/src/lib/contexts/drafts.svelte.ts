// All the text that has been typed on one screen and is not saved, so that none of it is dropped.
import type { Refusal } from '$ui/protocol';
import { createContext, getContext, setContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

/** Why text is not saved. It has a code if Rust refused it. */
export type Reason = Pick<Refusal, 'message'> & Partial<Refusal>;

/** Unsaved text in a field that is on the screen. */
export interface OpenDraft {
  /** Null while the text is still on its way to being saved. */
  readonly reason: Reason | null;
  /** The face-down card that the field is on. */
  readonly card?: symbol;
  /** Saves the text now, unless it was refused. A field that waits for Enter has no such method. */
  flush?: () => unknown;
  /** Forgets the refusal, if it has this code. */
  forgive: (code: Refusal['code']) => void;
}

/** Unsaved text whose field has left the screen. */
export interface StrandedDraft {
  label: string;
  text: string;
  reason: Reason;
  faceDown: boolean;
  /** A field with this key takes the text back when it next appears. */
  key?: string;
}

export class Drafts {
  readonly open = new SvelteSet<OpenDraft>();
  readonly stranded = new SvelteSet<StrandedDraft>();
  /** Returns the last refusal, and takes it out of the page's notice so that it is said once. */
  readonly takeRefusal: () => Reason;

  constructor(takeRefusal: () => Reason) {
    this.takeRefusal = takeRefusal;
  }

  /** Whether some text will stay unsaved until the user sees to it. */
  get stuck(): boolean {
    return this.stranded.size > 0 || [...this.open].some(({ reason }) => reason);
  }

  /** Call it before the screen moves on, while each field still saves to what it was typed for. */
  saveAll(): void {
    for (const draft of [...this.open]) void draft.flush?.();
  }

  /** As `saveAll`, once there is a file to save to again. */
  saveAgain(): void {
    for (const draft of this.open) draft.forgive('not_saved');
    this.saveAll();
  }
}

export const [useDrafts, provideDrafts] = createContext<Drafts>();

const CARD = Symbol('card');

/** Marks the fields inside this component as face down, and returns the mark. */
export const provideFaceDownCard = (): symbol => setContext(CARD, Symbol());
export const useFaceDownCard = (): symbol | undefined => getContext(CARD);
