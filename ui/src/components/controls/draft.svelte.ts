import { onDestroy, tick, untrack } from 'svelte';
import {
  useDrafts,
  useFaceDownCard,
  type OpenDraft,
  type Reason,
} from '$ui/lib/contexts/drafts.svelte';

interface Subject {
  label: () => string;
  /** The saved text. */
  value: () => string;
  commit: (text: string) => Promise<boolean>;
}

const GONE = { message: 'What it was typed for is no longer there.' };

/** What is typed over a saved value. Make it during a component's initialisation. */
export class Draft implements OpenDraft {
  /** Null while the field shows the saved value. */
  text = $state<string | null>(null);
  reason = $state.raw<Reason | null>(null);
  readonly card = useFaceDownCard();

  #drafts = useDrafts();
  #subject: Subject;
  #focused = false;
  #destroyed = false;
  /** Why the last save failed. Unlike `reason`, it can be read after the field is destroyed. */
  #failure: Reason | null = null;
  /** The save that is under way, so that the same text is not sent twice. */
  #saving: { text: string; done: Promise<void> } | null = null;

  constructor(subject: Subject) {
    this.#subject = subject;
    // A focused field keeps its own spelling, such as a trailing space, until someone else edits it.
    const value = $derived(subject.value());
    $effect(() => {
      const saved = value.trim();
      untrack(() => {
        if (!this.#drafts.open.has(this) && saved !== this.text?.trim()) this.text = null;
      });
    });
    let label = '';
    $effect(() => void (label = subject.label()));
    onDestroy(() => void this.#close(label));
  }

  type(text: string): void {
    this.text = text;
    this.#failure = null;
    this.#drafts.open.add(this);
  }

  enter(): void {
    this.#focused = true;
  }

  leave(): void {
    this.#focused = false;
    // A field also loses the focus as it is removed, when its props already belong to what follows.
    queueMicrotask(() => {
      if (this.#destroyed) return;
      if (this.#drafts.open.has(this)) void this.save();
      else if (!this.#focused) this.text = null;
    });
  }

  discard = (): void => {
    this.text = this.reason = null;
    this.#drafts.open.delete(this);
  };

  save = async (): Promise<void> => {
    const { text } = this;
    if (text === null || !this.#drafts.open.has(this)) return;
    if (this.#saving?.text !== text) {
      // It is recorded first, since a commit may ask every draft to save.
      const saving = (this.#saving = { text, done: Promise.resolve() });
      saving.done = this.#send(text);
    }
    await this.#saving?.done;
  };

  async #send(text: string): Promise<void> {
    // Reading the props of a field whose subject has just been removed can throw.
    const commit = async (): Promise<boolean> => this.#subject.commit(text);
    const reason = await commit().then(
      (saved) => (saved ? null : this.#drafts.takeRefusal()),
      () => GONE,
    );
    // The effect above must see the new value while it is still known to be this field's own.
    await tick();
    if (this.#saving?.text === text) this.#saving = null;
    this.#failure = reason;
    if (this.#destroyed || this.text !== text) return;
    this.reason = reason;
    if (reason) return;
    this.#drafts.open.delete(this);
    if (!this.#focused) this.text = null;
  }

  async #close(label: string): Promise<void> {
    const { text } = this;
    this.#destroyed = true;
    if (text === null || !this.#drafts.open.has(this)) return;
    // Text that was refused is not sent again, since the game may have moved to another step.
    if (!this.#failure) await this.save();
    const reason = this.#failure;
    if (reason && text.trim())
      this.#drafts.stranded.add({ label, text, reason, faceDown: !!this.card });
    this.#drafts.open.delete(this);
  }
}
