<!-- A face-down card. Its secret is in the DOM only while someone peeks at it or edits it. -->
<script lang="ts">
  import Unsaved from '$ui/components/controls/Unsaved.svelte';
  import { flushSync, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { stopsIn, WRITE_EVENT } from '$ui/components/controls/nextField';
  import { provideFaceDownCard, useDrafts } from '$ui/lib/contexts/drafts.svelte';
  import { keyHint, type KeyDefinition } from '$ui/lib/keys/definition';
  import { bindKey, onKeyRelease } from '$ui/lib/keys/keyboard';
  import { KEYS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    label: string;
    /** Nothing is written on the card yet, so peeking is off. */
    blank?: boolean;
    /** Draws the card as a single line. */
    slim?: boolean;
    /** The keys are read once, when the card is made. */
    peekKey?: KeyDefinition;
    writeKey?: KeyDefinition;
    children: Snippet;
    /** While its text is unsaved it stays mounted face down, so it is told whether it is up. */
    editor?: Snippet<[up: boolean]>;
    /** Public content for the card's back. */
    back?: Snippet;
    /** Buttons beside Write. */
    tools?: Snippet;
    onpeek?: () => void;
  }
  const { label, blank, slim, peekKey, writeKey, children, editor, back, tools, onpeek }: Props =
    $props();
  const drafts = useDrafts();
  const card = provideFaceDownCard();

  let side = $state<'down' | 'peek' | 'write'>('down');
  let editing = $state(false);
  let root: HTMLElement;
  const unsaved = $derived([...drafts.open].filter((draft) => draft.card === card));
  const reason = $derived(unsaved.find((draft) => draft.reason)?.reason ?? null);

  // The editor stays mounted but hidden until its text is saved, so a failed save loses nothing.
  $effect(() => {
    if (side !== 'write' && unsaved.length === 0) editing = false;
  });

  function peek(): void {
    if (side !== 'down' || blank) return;
    side = 'peek';
    onpeek?.();
  }

  function release(): void {
    if (side === 'peek') side = 'down';
  }

  function turnDown(): void {
    side = 'down';
  }

  export function write(): void {
    [side, editing] = ['write', true];
    // The field must have the focus before the next key comes.
    flushSync();
    stopsIn(root)[0]?.focus();
  }

  bindKey(KEYS.dismiss, turnDown);
  untrack(() => {
    if (peekKey) bindKey(peekKey, peek);
    if (writeKey) bindKey(writeKey, write, () => editor);
    onKeyRelease([WIDGET_KEYS.stopPeeking, ...(peekKey ? [peekKey] : [])], release);
  });

  function onfocusout(event: FocusEvent & { currentTarget: Element }): void {
    if (!event.currentTarget.contains(event.relatedTarget as Node | null)) queueMicrotask(turnDown);
  }
</script>

<svelte:window onblur={turnDown} />
<svelte:document onvisibilitychange={turnDown} />

<div
  class={['secret', { slim }]}
  data-face-down={editor && ''}
  bind:this={root}
  {@attach (root) => on(root, WRITE_EVENT, write)}
>
  {#if side !== 'write'}
    <button
      class="hold"
      data-repeats
      aria-label="{blank && editor ? 'Start on' : 'Peek at'} {label}"
      onclick={() => blank && editor && write()}
      onpointerdown={(event) => event.button === 0 && peek()}
      onpointerup={release}
      onpointerleave={release}
      onpointercancel={release}
      onkeydown={widgetKeys([WIDGET_KEYS.peek, (event) => !event.repeat && peek()])}
      onblur={release}
      oncontextmenu={(event) => event.preventDefault()}
    ></button>
  {/if}
  <div class="face" aria-live="polite">
    {#if side === 'peek'}{@render children()}{/if}
  </div>
  {#if editing}
    <div hidden={side !== 'write'} data-fields {onfocusout}>
      {@render editor?.(side === 'write')}
    </div>
  {/if}
  <div class={['card card-back face', { turned: side !== 'down' }]}>
    <p class="eyebrow one-line">{label}</p>
    {#if back}
      {@render back()}
    {:else if !slim}
      <p class="serif title">{blank ? 'Not written' : 'Face down'}</p>
    {/if}
    {#if reason && side === 'down'}<div class="reason"><Unsaved draft={{ reason }} /></div>{/if}
    <div class="row how">
      <span class="hint">
        {#if blank}
          {editor ? 'Turn the screen away first' : ''}
        {:else}
          Hold here {#if peekKey}<span class="with-keys">or {keyHint(peekKey)}</span>{/if} to peek
        {/if}
      </span>
      {@render tools?.()}
      {#if editor}
        <button class="small" aria-label="Write {label}" onclick={write}>
          Write{#if writeKey}<kbd data-key={keyHint(writeKey)}></kbd>{/if}
        </button>
      {/if}
    </div>
  </div>
</div>

<style>
  .secret,
  .secret > div:not([hidden], .card) {
    display: grid;
    grid-template-columns: 100%;
  }
  .secret > * {
    grid-area: 1 / 1;
  }
  .hold,
  .hold:hover {
    border: 0;
    background: none;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  .face {
    pointer-events: none;
  }
  .turned {
    visibility: hidden;
  }
  .title {
    font-size: 1.4em;
  }
  .how {
    justify-content: center;
    gap: 0.75em;
  }
  .how :global(button) {
    background: var(--deep);
    pointer-events: auto;
  }
  .slim .card {
    flex-direction: row;
    align-items: center;
    min-height: 2.6em;
    padding-block: 0.25em;
  }
  .slim .card:has(.reason) {
    flex-wrap: wrap;
  }
  .slim .reason {
    order: 1;
    width: 100%;
  }
</style>
