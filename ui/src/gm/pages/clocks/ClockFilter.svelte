<script lang="ts">
  import { takeFocus } from '$ui/lib/browser/focus';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  let { filter = $bindable() }: { filter: string } = $props();

  let input: HTMLInputElement;
  bindKey(KEYS.findInNote, () => takeFocus(input));
</script>

<span data-secret={!!filter || null}>
  <input
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    aria-label="Filter the clocks"
    placeholder="Filter by name, group, owner or “hidden”"
    data-idle={filter ? undefined : ''}
    bind:value={filter}
    bind:this={input}
    onkeydown={widgetKeys([WIDGET_KEYS.cancel, () => input.blur()])}
  />
</span>

<style>
  span {
    flex: 0 1 20rem;
  }
  input {
    width: 100%;
  }
</style>
