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

interface Saving {
  text: string;
  done?: Promise<void>;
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
  #label = '';
  #focused = false;
  #destroyed = false;
  /** Why the present text was refused. `reason` stays up while that text is being corrected. */
  #refusal: Reason | null = null;
  /** The save that is under way, so that the same text is not sent twice. */
  #saving: Saving | null = null;

  constructor(subject: Subject) {
    this.#subject = subject;
    const value = $derived(subject.value());
    $effect(() => {
      const saved = value;
      untrack(() => this.#follow(saved));
    });
    $effect(() => void (this.#label = subject.label()));
    onDestroy(() => void this.#close());
  }

  get #unsaved(): boolean {
    return this.#drafts.open.has(this);
  }

  type(text: string): void {
    [this.text, this.#refusal] = [text, null];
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
      if (this.#unsaved) void this.save();
      else if (!this.#focused) this.text = null;
    });
  }

  discard = (): void => {
    this.text = this.reason = this.#refusal = null;
    this.#drafts.open.delete(this);
  };

  save = async (): Promise<void> => {
    const { text } = this;
    if (text === null || !this.#unsaved) return;
    if (this.#saving?.text !== text) {
      // It is recorded first, since a commit may ask every draft to save.
      const saving: Saving = (this.#saving = { text });
      saving.done = this.#send(text);
    }
    await this.#saving?.done;
  };

  flush = async (): Promise<void> => {
    if (!this.#refusal) await this.save();
  };

  forgive(code: Reason['code']): void {
    if (this.#refusal?.code === code) this.reason = this.#refusal = null;
  }

  async #send(text: string): Promise<void> {
    // Reading the props of a field whose subject has just been removed can throw.
    const commit = async (): Promise<boolean> => this.#subject.commit(text);
    const reason = await commit().then(
      (saved) => (saved ? null : this.#drafts.takeRefusal()),
      () => GONE,
    );
    // `#follow` must see the new value while it is still known to be this field's own.
    await tick();
    if (this.#saving?.text === text) this.#saving = null;
    if (this.#destroyed) this.#refusal = reason;
    else if (this.text === text) this.#settle(text, reason);
  }

  #settle(text: string, reason: Reason | null): void {
    this.reason = this.#refusal = reason;
    if (reason?.code === 'stale') this.#strand(text);
    if (reason) return;
    this.#drafts.open.delete(this);
    if (!this.#focused) this.text = null;
  }

  /** Shows another device's change. A focused field keeps its own spacing, which saving trims. */
  #follow(saved: string): void {
    if (this.text === null) return;
    if (this.#refusal && !this.#saving) this.#strand(this.text);
    else if (!this.#unsaved && saved.trim() !== this.text.trim()) this.text = null;
  }

  /** Moves refused text out of the field, so that the field can show what is really saved. */
  #strand(text: string): void {
    const reason = this.#refusal;
    if (reason && text.trim())
      this.#drafts.stranded.add({ label: this.#label, text, reason, faceDown: !!this.card });
    this.discard();
  }

  async #close(): Promise<void> {
    const { text } = this;
    this.#destroyed = true;
    if (text === null || !this.#unsaved) return;
    await this.flush();
    this.#strand(text);
  }
}
