import type { Id } from '$ui/protocol';
import { onDestroy, tick, untrack } from 'svelte';
import { Draft } from '$ui/components/controls/draft.svelte';
import { useDesk } from '$ui/gm/state/desk.svelte';
import { useBackend } from '$ui/lib/contexts/backend';
import { useDrafts } from '$ui/lib/contexts/drafts.svelte';
import { newId } from '$ui/lib/ids';
import { exposesSecret, isMarkHalfTyped } from './exposure';
import { merged, placeIn, withEndingsOf, withPlainEndings } from './textChange';

export const LABEL = 'The note’s text';
export const PLACEHOLDER = 'Write here. [[ links to a note, and %% begins a secret.';

const SAVE_AFTER = 700;
/** Saving a long note holds up the keys, so it waits for a pause in them, though not for ever. */
const LONG_NOTE = { length: 20_000, pause: 400, mostWaits: 6 };
const HELD = { message: 'Not saved yet: the table would see words that were secret.' };

type Pictures =
  { type: 'insert_pictures'; paths: string[] } | { type: 'paste_pictures'; pictures: string[] };

interface Subject {
  id: Id;
  body: () => string;
  isShared: () => boolean;
  commit: (body: string, typing: string) => Promise<boolean>;
}

/** What is typed over a note's body, and when it is saved. Make it as a component initialises. */
export class NoteDraft {
  readonly draft: Draft;
  /** Where the caret was last, in `text`. Null until it has been put somewhere. */
  caret: number | null = null;

  #desk = useDesk();
  #backend = useBackend();
  #drafts = useDrafts();
  #subject: Subject;
  #typing = newId();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #typedAt = 0;
  #destroyed = false;
  // Copies, since the last save comes when the props may belong to another note.
  #body = '';
  #shared = false;
  #saved = $state('');
  /** The saves that are under way, to tell them from changes made elsewhere. */
  #sent: string[] = [];
  /** Rust is putting pictures at a place in the saved text, which must not move meanwhile. */
  #awaitsPictures = false;
  #pictures: Promise<unknown> = Promise.resolve();
  /** The text that the GM has agreed to show, secrets and all, until that one save is done. */
  #agreed: string | null = null;
  /** The last check for exposed secrets, which reads the whole note. */
  #checked?: { saved: string; text: string; exposes: boolean };

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#keep(untrack(subject.body));
    this.draft = new Draft({
      label: () => LABEL,
      value: () => this.#saved,
      commit: (text) => this.#commit(text),
    });
    const body = $derived(subject.body());
    $effect.pre(() => {
      const latest = body;
      untrack(() => this.#receive(latest));
    });
    $effect.pre(() => {
      this.#shared = subject.isShared();
      if (!this.#shared && this.isHeld) this.#saveSoon();
    });
    onDestroy(() => {
      this.#destroyed = true;
      clearTimeout(this.#timer);
    });
  }

  /** What the editor shows. Its lines end in LF, whatever the body's do. */
  get text(): string {
    return this.draft.text ?? this.#saved;
  }

  /** Whether saving waits for the GM to put a mark back, or to agree. */
  get isHeld(): boolean {
    return this.draft.reason === HELD;
  }

  get #isUnsaved(): boolean {
    return this.#drafts.open.has(this.draft);
  }

  type(text: string): void {
    this.draft.type(text);
    this.#typedAt = performance.now();
    this.#saveSoon();
  }

  enter = (): void => {
    this.draft.enter();
    this.#typing = newId();
  };

  leave = (): void => {
    if (!this.#mustWait()) this.draft.leave();
  };

  showTable = (): void => {
    this.#agreed = this.text;
    void this.draft.save().then(() => (this.#agreed = null));
  };

  /** Has Rust put pictures at the caret. Typing goes on meanwhile. */
  insertPictures = (paths: string[]): void => {
    if (paths.length > 0) this.#inTurn({ type: 'insert_pictures', paths });
  };

  pastePictures = (reading: Promise<string[]>): void =>
    void reading.then(
      (pictures) => pictures.length > 0 && this.#inTurn({ type: 'paste_pictures', pictures }),
      () => this.#refusePictures('the clipboard could not be read'),
    );

  #inTurn(pictures: Pictures): void {
    this.#pictures = this.#pictures.then(() => this.#addPictures(pictures));
  }

  #keep(body: string): void {
    this.#body = body;
    this.#saved = withPlainEndings(body);
  }

  /** A change from elsewhere joins what is being typed, so that saving does not undo it. */
  #receive(body: string): void {
    if (body === this.#body) return;
    const base = this.#saved;
    this.#keep(body);
    if (this.#sent.includes(body)) return;
    if (this.#isUnsaved) this.type(merged(base, this.text, this.#saved));
    else this.draft.discard();
    this.#typing = newId();
  }

  #saveSoon(waits = 0): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      const { length, pause, mostWaits } = LONG_NOTE;
      const isBusy = this.text.length > length && performance.now() - this.#typedAt < pause;
      if (isBusy && waits < mostWaits) return this.#saveSoon(waits + 1);
      if (this.#mustWait()) return;
      if (!this.#shared || !isMarkHalfTyped(this.text, this.caret ?? 0)) void this.draft.save();
    }, SAVE_AFTER);
  }

  #exposes(text: string): boolean {
    if (!this.#shared || text === this.#agreed) return false;
    const saved = this.#saved;
    if (this.#checked?.saved !== saved || this.#checked.text !== text)
      this.#checked = { saved, text, exposes: exposesSecret(saved, text) };
    return this.#checked.exposes;
  }

  #mustWait(): boolean {
    if (!this.#isUnsaved) return false;
    if (this.#exposes(this.text)) this.draft.reason = HELD;
    else if (this.isHeld) this.draft.reason = null;
    return this.isHeld || this.#awaitsPictures;
  }

  async #commit(text: string): Promise<boolean> {
    const body = withEndingsOf(this.#body, text);
    this.#sent.push(body);
    try {
      const saved = await (this.#exposes(text)
        ? this.#savePrivately(body)
        : this.#subject.commit(body, this.#typing));
      if (saved && this.#destroyed) this.#keep(body);
      await tick();
      return saved;
    } finally {
      this.#sent.splice(this.#sent.indexOf(body), 1);
    }
  }

  /** Held text that can wait no longer, as when its page is left, is neither dropped nor shown. */
  async #savePrivately(body: string): Promise<boolean> {
    const { id } = this.#subject;
    if (!(await this.#desk.act({ type: 'edit_note', id, body, shared: false }))) return false;
    this.#keep(body);
    if (this.#desk.campaign)
      this.#desk.news = 'The note is saved, and now private: a secret in it had lost its mark.';
    return true;
  }

  async #addPictures(pictures: Pictures): Promise<void> {
    while (this.#isUnsaved && !this.#mustWait()) {
      await this.draft.save();
      if (this.draft.reason || this.#destroyed) break;
    }
    const text = this.#saved;
    const caret = Math.min(this.caret ?? Infinity, text.length);
    if (this.draft.reason) return this.#refusePictures('the note’s text is not saved');
    if (this.#exposes(`${text.slice(0, caret)}![]()${text.slice(caret)}`))
      return this.#refusePictures('it would split the mark of a secret');

    this.#awaitsPictures = true;
    const [{ id }, at] = [this.#subject, placeIn(this.#body, caret)];
    const isAdded = await this.#desk.fileRequest({ ...pictures, note: id, at });
    const query = { type: 'note', id } as const;
    const answer = isAdded ? await this.#backend.lookUp(query).catch(() => null) : null;
    this.#awaitsPictures = false;
    if (this.#destroyed) return;
    if (answer?.type === 'note') this.#receive(answer.note.body);
    this.#saveSoon();
  }

  #refusePictures(why: string): void {
    this.#desk.refusal = { code: 'invalid', message: `No picture was added, since ${why}.` };
  }
}
