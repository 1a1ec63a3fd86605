<!-- A note as the GM reads it, with its secrets marked and its links and controls working. -->
<script lang="ts">
  import type { Action, Id } from '$ui/protocol';
  import Prose from '$ui/components/text/Prose.svelte';
  import MakeNote from './MakeNote.svelte';
  import NoteWidget from './NoteWidget.svelte';
  import { getAllContexts, mount, onDestroy, unmount } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';
  import { prepareControls, spotOf } from './controls';

  interface Props {
    /** The note, and the `html` of its `note_page`. */
    id: Id;
    html: string;
    /** Resolves once `html` is up to date. */
    refresh: () => Promise<void>;
    /** Called after each drawing. What it returns is called before the next. */
    ondraw?: (root: HTMLElement) => () => void;
    /** Follows a link to a note. Without it, the note opens in Prep. */
    openNote?: (id: Id, heading?: string) => void;
  }
  const { id, html, refresh, ondraw, openNote }: Props = $props();
  const desk = useDesk();
  const { router } = useCampaign();
  const context = getAllContexts();

  /** The title in a link to no note, while the GM is asked whether to make it. */
  let missing = $state<string>();

  function follow({ note, heading, url, missing: title }: DOMStringMap): void {
    if (note && openNote) openNote(note, heading);
    else if (note) router.goToNote(note, heading ? { heading } : undefined);
    else if (url) void desk.openLink(url);
    else missing = title;
  }

  /** Controls whose last press has not been drawn yet. Another would be made on old text. */
  const waiting = new WeakSet<Element>();

  async function act(control: Element, action: Action): Promise<boolean> {
    if (waiting.has(control)) return false;
    waiting.add(control);
    const done = await desk.act(action);
    await refresh();
    waiting.delete(control);
    return done;
  }

  function tickBox(event: MouseEvent): void {
    const box = event.target;
    if (!(box instanceof HTMLInputElement)) return;
    // A box is ticked only once Rust says so.
    event.preventDefault();
    const { note, at, text } = spotOf(box);
    const { clue, revealed } = box.dataset;
    if (revealed) void act(box, { type: 'hide_clue', id: revealed });
    else if (clue !== undefined) void act(box, { type: 'reveal_clue', id: newId(), note, text });
    else void act(box, { type: 'tick_box', note, at, text, done: !box.defaultChecked });
  }

  let widgets: { slot: HTMLElement; key?: string; widget: object }[] = [];

  function mountWidgets(root: HTMLElement): (() => void) | undefined {
    const stale = widgets.filter(
      ({ slot, key }) => !root.contains(slot) || slot.dataset.live !== key,
    );
    for (const { widget } of stale) void unmount(widget);
    widgets = widgets.filter((mounted) => !stale.includes(mounted));
    for (const slot of root.querySelectorAll<HTMLElement>('[data-live]:empty')) {
      const props = { slot, act: (action: Action) => act(slot, action) };
      const widget = mount(NoteWidget, { target: slot, props, context });
      widgets.push({ slot, key: slot.dataset.live, widget });
    }
    return ondraw?.(root);
  }
  onDestroy(() => widgets.forEach(({ widget }) => void unmount(widget)));
</script>

<!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (the clicks are those of its boxes) -->
<div class="reader" onclick={tickBox}>
  <Prose {html} {follow} prepare={prepareControls} ondraw={mountWidgets} />
</div>
{#if missing}<MakeNote name={missing} beside={id} close={() => (missing = undefined)} />{/if}

<style>
  .reader {
    -webkit-user-select: text;
    user-select: text;
  }
  /* A secret lies on felt, as the back of a card does. */
  .reader :global {
    .secret {
      --text: var(--on-felt);
      --muted: var(--muted-on-felt);
      --link: var(--brass);
      --deep: var(--felt);
      --raised: var(--felt-stripe);
      --edge: var(--felt-edge);
      --line: var(--felt-edge);
      background: var(--felt);
      color: var(--text);
    }
    div.secret {
      padding: 0.55em 0.85em 0.7em;
      border: 1px solid var(--felt-edge);
      border-radius: var(--radius);
    }
    div.secret:not(.secret *)::before,
    div.secret.has-clues::before {
      content: 'Yours alone';
      display: block;
      margin-bottom: 0.3em;
      color: var(--teal);
      font: 600 0.75rem / 1.4 var(--sans);
      letter-spacing: 0.07em;
      text-transform: uppercase;
    }
    div.secret.has-clues::before,
    div.secret.has-clues:not(.secret *)::before {
      content: 'Yours alone · Ticking a line shows it to the table';
    }
    span.secret {
      padding: 0.05em 0.15em;
      box-shadow: inset 0 -1px var(--felt-edge);
      -webkit-box-decoration-break: clone;
      box-decoration-break: clone;
    }
    span.secret:not(.continued)::before {
      content: 'Yours: ';
      color: var(--teal);
      font-size: 0.8em;
      font-weight: 600;
    }
    span.secret.has-clues::before {
      content: 'Tick to show the table: ';
    }
    span.secret input {
      margin-inline-start: 0;
    }
    .secret > .callout {
      padding: 0;
      border: 0;
      background: none;
    }
    .embed[data-secret] > .embed-title::after {
      content: ' Private: the table gets none of it';
      color: var(--muted);
      font: 0.8rem var(--sans);
    }
    a[data-missing],
    .missing > span {
      color: var(--muted);
      text-decoration: underline dotted;
    }
    .missing > span::after {
      content: ' (not found)';
    }
    .ticked-item {
      padding-inline-start: 0.2em;
      list-style: none;
    }
    .ticked-item + .ticked-item {
      margin-top: 0.25em;
    }
    input {
      margin-inline: -1.6em 0.45em;
      vertical-align: -0.18em;
      cursor: pointer;
    }
    .revealed::after {
      content: ' Revealed';
      color: var(--teal);
      font-size: 0.85em;
    }
    .rollable {
      position: relative;
    }
    /* Buttons that cannot be seen lie over the line above, and must not take its clicks. */
    .rollable:not(.numbered, :hover, :focus-within) > [data-live] > .buttons {
      opacity: 0;
      pointer-events: none;
    }
    button {
      -webkit-user-select: none;
      user-select: none;
    }
  }
</style>
