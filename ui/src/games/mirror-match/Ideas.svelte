<!-- Asks for an idea on one topic, and shows it. A secret topic belongs in a face-down editor. -->
<script lang="ts">
  import type { CharacterView, IdeaTopic } from '$ui/protocol';
  import { tick, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { stopsIn } from '$ui/components/controls/nextField';
  import { useDrafts } from '$ui/lib/contexts/drafts.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import type { StepProps } from './game';
  import { keys } from './keys';
  import { TOPICS } from './prompts';

  interface Props {
    character: CharacterView;
    topic: IdeaTopic;
    play: StepProps['play'];
    /** Whether the keys are for this topic now. */
    hasKeys?: boolean;
    /** Keeps the idea on offer out of sight, so that it cannot be taken. */
    hidden?: boolean;
    onask?: () => void;
    /** Shares a row with the button that asks. */
    children?: Snippet;
  }
  const { character, topic, play, hasKeys = true, hidden, onask, children }: Props = $props();
  const drafts = useDrafts();

  let root: HTMLElement;
  let offer = $state<HTMLElement>();
  const idea = $derived(hidden ? undefined : character.ideas.find((it) => it.topic === topic));
  const { name, goes } = $derived(TOPICS[topic]);
  const asking = $derived(idea ? 'Another idea' : 'An idea');

  /** Typed text is saved first, here and in `take`, since ideas build on it and are added to it. */
  export async function ask(): Promise<void> {
    drafts.saveAll();
    if (!(await play({ type: 'suggest', player: character.player.id, topic }))) return;
    onask?.();
    await tick();
    offer?.scrollIntoView({ block: 'nearest' });
  }

  function take(): void {
    if (!idea) return;
    drafts.saveAll();
    // The button is about to go, and a face-down card stays up only while it has the focus.
    if (offer?.contains(document.activeElement))
      (stopsIn(root.closest('[data-face-down]'))[0] ?? root.querySelector('button'))?.focus();
    void play(idea.take.move);
  }

  /** A key pressed in a face-down card is only for an idea on that card. */
  function isForThis(): boolean {
    const card = document.activeElement?.closest('[data-face-down] [data-fields]');
    return hasKeys && (!card || card.contains(root));
  }
  bindKey(keys.idea, ask, isForThis);
  bindKey(keys.takeIdea, take, isForThis);

  /** A click leaves the cursor where it is, or it would turn the card face down. */
  const keepCursor = (part: HTMLElement): (() => void) =>
    on(part, 'mousedown', (event) => event.preventDefault());
</script>

<div class="stack tight" bind:this={root}>
  <div class="row">
    {@render children?.()}
    <button class="small ask" aria-label="{asking} for {name}" onclick={ask} {@attach keepCursor}>
      {asking}{#if hasKeys}<kbd data-key={keyHint(keys.idea)}></kbd>{/if}
    </button>
  </div>
  <div class="live" aria-live="polite">
    {#if idea}
      <div class="offer stack tight" bind:this={offer} {@attach keepCursor}>
        <dl>
          {#each idea.parts as { label, text } (label)}
            <div>
              <dt class="eyebrow">{label}</dt>
              <dd dir="auto">{text}</dd>
            </div>
          {/each}
        </dl>
        <div class="row">
          <span class={['hint grow', { public: idea.public }]}>
            {goes}
            {idea.public ? 'The table will see it.' : 'It stays face down.'}
          </span>
          <button class="small" onclick={take}>
            {idea.take.label}<kbd>{keyHint(keys.takeIdea)}</kbd>
          </button>
        </div>
      </div>
    {/if}
  </div>
</div>

<style>
  .ask {
    margin-left: auto;
  }
  .live:not(:has(.offer)) {
    margin-top: -0.35em;
  }
  .offer {
    padding: 0.5rem 0.7rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    /* Clear of the sticky action bar. */
    scroll-margin-bottom: 4rem;
  }
  dt,
  dd {
    display: inline;
  }
  dt {
    margin-right: 0.4em;
  }
  dl > div + div {
    margin-top: 0.25rem;
  }
  .public {
    color: var(--text);
    font-weight: 700;
  }
</style>
