<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { onAnyKey } from '$ui/lib/keys/keyboard';
  import { isKeyOf } from '$ui/lib/keys/match';
  import { COMMANDS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { MAX_MATCHES } from '$ui/lib/text/marks';
  import type { Finder } from './finder.svelte';

  const { finder, close }: { finder: Finder; close: () => void } = $props();

  let input: HTMLInputElement;
  export const focus = (): void => takeFocus(input);

  // From anywhere, since the words that were sought may be a secret's.
  onAnyKey((event) => isKeyOf(event, COMMANDS.cover) && close());

  const count = $derived.by(() => {
    const { length } = finder.matches;
    if (length === 0) return finder.text.trim() && 'Not found';
    return `${finder.current + 1} of ${length}${length === MAX_MATCHES ? ' or more' : ''}`;
  });
</script>

<div class="row" role="search">
  <input
    class="grow"
    dir="auto"
    aria-label="Words to find"
    placeholder="Find in this note"
    autocomplete="off"
    spellcheck="false"
    data-repeats
    bind:this={input}
    bind:value={() => finder.text, (text) => finder.search(text)}
    onkeydown={widgetKeys([
      WIDGET_KEYS.submit,
      (event) => event.isComposing || finder.step(event.shiftKey ? -1 : 1),
    ])}
  />
  <span class="hint" role="status">{count}</span>
  <button class="icon" data-repeats aria-label="Previous match" onclick={() => finder.step(-1)}>
    <ChevronUp size={16} />
  </button>
  <button class="icon" data-repeats aria-label="Next match" onclick={() => finder.step(1)}>
    <ChevronDown size={16} />
  </button>
  <button class="quiet icon" aria-label="Stop finding" onclick={close}><X size={16} /></button>
</div>

<style>
  .row input {
    min-height: 1.9rem;
    padding-block: 0;
  }
  span {
    flex: none;
    min-width: 4rem;
    text-align: center;
  }
</style>
