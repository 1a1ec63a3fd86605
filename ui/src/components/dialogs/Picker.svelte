<!-- A list that is narrowed by typing, and chosen from with the arrows and Enter. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import type { PickerItem } from './pickerItems';

  interface Props {
    title: string;
    label: string;
    placeholder: string;
    text: string;
    items: PickerItem[];
    note: string;
    /** Resolves once `items` is up to date with `text`. Enter waits for it. */
    ready?: () => Promise<void>;
    close: () => void;
  }
  let { text = $bindable(), ...props }: Props = $props();
  const { title, label, placeholder, items, note, ready, close } = $derived(props);

  const id = $props.id();
  let chosen = $derived((void text, 0));

  function take(item?: PickerItem): void {
    if (!item) return;
    close();
    void item.run();
  }

  function moveBy(step: number, event: KeyboardEvent): void {
    if (event.isComposing) return;
    event.preventDefault();
    chosen = Math.max(0, Math.min(items.length - 1, chosen + step));
  }

  async function takeChosen(event: KeyboardEvent): Promise<void> {
    if (event.isComposing) return;
    moveBy(0, event);
    if (chosen === 0) await ready?.();
    take(items[chosen]);
  }

  const onkeydown = widgetKeys(
    [WIDGET_KEYS.up, (event) => moveBy(-1, event)],
    [WIDGET_KEYS.down, (event) => moveBy(1, event)],
    [WIDGET_KEYS.submit, takeChosen],
  );
</script>

<Dialog {title} {close}>
  <input
    dir="auto"
    role="combobox"
    aria-label={label}
    aria-controls={id}
    aria-expanded={items.length > 0}
    aria-activedescendant={items[chosen] && `${id}-${chosen}`}
    {placeholder}
    bind:value={text}
    {onkeydown}
  />
  <div class="items" role="listbox" aria-label={title} {id}>
    {#each items as item, row (row)}
      <button
        id="{id}-{row}"
        role="option"
        tabindex="-1"
        aria-selected={row === chosen}
        onclick={() => take(item)}
        {@attach (option) => void (row === chosen && option.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="row">
          <bdi class="grow one-line">{item.name}</bdi><span class="hint tag">{item.tag}</span>
        </span>
        {#if item.hint}<span class="hint one-line">{item.hint}</span>{/if}
      </button>
    {/each}
  </div>
  <p class="hint" role="status">{note}</p>
</Dialog>

<style>
  .items {
    height: min(21rem, 48vh);
    overflow-y: auto;
  }
  button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    border-color: transparent;
    text-align: start;
  }
  [aria-selected='true'] {
    border-color: var(--edge);
    background: var(--raised);
  }
  .tag {
    flex: none;
  }
</style>
