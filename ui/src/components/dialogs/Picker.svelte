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
    /** The row that Enter takes until an arrow is pressed, or -1 for none. It is the first unless given. */
    usual?: number;
    note: string;
    /** Resolves once `items` is up to date with `text`. Enter waits for it. */
    ready?: () => Promise<unknown>;
    close: () => void;
  }
  let { text = $bindable(), ...props }: Props = $props();
  const { title, label, placeholder, items, usual = 0, note, ready, close } = $derived(props);

  const id = $props.id();
  let input: HTMLInputElement;
  const keyOf = ({ key, name }: PickerItem): string => key ?? name;
  /** The item reached with the arrows. It is not a row number, since late results move the rows. */
  let reached = $derived<string | null>((void text, null));
  const chosen = $derived(
    reached === null ? usual : items.findIndex((item) => keyOf(item) === reached),
  );

  function take(item?: PickerItem): void {
    if (!item) return;
    if (item.stays) input.focus();
    else close();
    void item.run();
  }

  function moveBy(step: number, event: KeyboardEvent): void {
    if (event.isComposing) return;
    event.preventDefault();
    const item = items[Math.max(0, Math.min(items.length - 1, chosen + step))];
    if (item) reached = keyOf(item);
  }

  async function takeChosen(event: KeyboardEvent): Promise<void> {
    if (event.isComposing) return;
    event.preventDefault();
    if (reached === null) await ready?.();
    if (input?.isConnected) take(items[chosen]);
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
    autocomplete="off"
    bind:this={input}
    bind:value={text}
    {onkeydown}
  />
  <div class="items" role="listbox" aria-label={title} {id}>
    {#each items as item, row (row)}
      {#if item.section !== items[row - 1]?.section}<p class="eyebrow" aria-hidden="true">
          {item.section}
        </p>{/if}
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
  .eyebrow {
    padding: 0.4rem 0.9rem 0.1rem;
  }
  button {
    scroll-margin-top: 1.8rem;
  }
  [aria-selected='true'] {
    border-color: var(--edge);
    background: var(--raised);
  }
  .tag {
    flex: none;
  }
</style>
