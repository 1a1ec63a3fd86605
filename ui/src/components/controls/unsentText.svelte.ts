import { onDestroy, untrack } from 'svelte';
import { useDrafts, type OpenDraft, type Reason } from '$ui/lib/contexts/drafts.svelte';

interface Options {
  label: string;
  /** Tells apart fields with one label, such as by the id of the scene that each is in. */
  scope?: string;
  /** What to say when the field is left with text in it. */
  waiting: string;
}

/**
 * Text that is used only when the user says so, such as a line to add. It outlives its field, and
 * comes back to it. Make it during a component's initialisation.
 */
export class UnsentText implements OpenDraft {
  text = $state('');
  /** Whether the focus is in the field, or in the controls that go with it. */
  attended = $state(false);
  refusal = $state.raw<Reason | null>(null);

  #drafts = useDrafts();
  #options: Options;
  #destroyed = false;

  constructor(options: Options) {
    this.#options = options;
    const { open, stranded } = this.#drafts;
    $effect(() => {
      if (this.text.trim()) untrack(() => open.add(this));
      else untrack(() => open.delete(this));
    });
    $effect(() => {
      const kept = [...stranded].find(({ key }) => key === this.#key);
      if (!kept || untrack(() => this.text)) return;
      stranded.delete(kept);
      [this.text, this.refusal] = [kept.text, kept.reason.code ? kept.reason : null];
    });
    onDestroy(() => {
      this.#destroyed = true;
      open.delete(this);
      // While components are being destroyed, state must not change, and reads as it was before.
      queueMicrotask(() => this.#strand(this.text, this.refusal));
    });
  }

  get reason(): Reason | null {
    if (!this.text.trim()) return null;
    return this.refusal ?? (this.attended ? null : { message: this.#options.waiting });
  }

  /** Spread these on a lone field, to keep `attended` up to date. */
  readonly focusHandlers = {
    onfocus: (): boolean => (this.attended = true),
    onblur: (): void => queueMicrotask(() => (this.attended = false)),
  };

  discard = (): void => {
    [this.text, this.refusal] = ['', null];
  };

  forgive(code: Reason['code']): void {
    if (this.refusal?.code === code) this.refusal = null;
  }

  /** Empties the field at once, so that more can be typed, and puts the text back if it is refused. */
  async send(use: (text: string) => Promise<boolean>): Promise<boolean> {
    const { text } = this;
    this.discard();
    if (await use(text)) return true;
    const refusal = text.trim() ? this.#drafts.takeRefusal() : null;
    if (this.#destroyed || this.text) this.#strand(text, refusal);
    else [this.text, this.refusal] = [text, refusal];
    return false;
  }

  get #key(): string {
    return `${this.#options.label} ${this.#options.scope}`;
  }

  #strand(text: string, refusal: Reason | null): void {
    if (!text.trim()) return;
    const reason = refusal ?? { message: 'It is waiting where you typed it.' };
    const draft = { label: this.#options.label, text, reason, faceDown: false, key: this.#key };
    this.#drafts.stranded.add(draft);
  }
}
