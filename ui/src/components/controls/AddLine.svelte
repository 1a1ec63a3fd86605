<!-- One line that adds something on Enter, and keeps its text if that is refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    label: string;
    placeholder: string;
    add: (text: string) => Promise<boolean>;
    /** The button's label. Null leaves the button out, so that only Enter adds. */
    button?: string | null;
    /** Called when Enter is pressed on an empty line. */
    goNext?: () => void;
    children?: Snippet;
  }
  const { label, placeholder, add, button = 'Add', goNext, children }: Props = $props();

  let text = $state('');
  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    input.focus();
    // The field is cleared at once, so that the next line can be typed while this one is saved.
    const line = text;
    text = '';
    if (!line.trim()) goNext?.();
    else if (!(await add(line))) text ||= line;
  }
</script>

<form class="row" {onsubmit}>
  <input
    class="grow"
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    aria-label={label}
    {placeholder}
    bind:value={text}
    bind:this={input}
    onkeydown={widgetKeys([WIDGET_KEYS.cancel, () => input.blur()])}
  />
  {@render children?.()}
  {#if button}<button>{button}</button>{/if}
</form>
