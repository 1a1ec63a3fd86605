<!-- A drop-down list. The arrow keys only look through it, and Enter chooses. -->
<script lang="ts" generics="T extends string | number">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { isKeyOf } from '$ui/lib/keys/match';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';

  interface Props extends Pick<HTMLSelectAttributes, 'class' | 'title'> {
    label: string;
    options: readonly (readonly [value: T, name: string])[];
    value: T | undefined;
    choose: (value: T) => unknown;
  }
  const { label, options, value, choose, ...attributes }: Props = $props();

  let list: HTMLSelectElement;
  /** True while the browser handles a key, when a change is only a step through the closed list. */
  let stepping = false;

  const chosenPlace = (): number => options.findIndex(([option]) => option === value);

  function revert(): void {
    if (list?.isConnected) list.selectedIndex = chosenPlace();
  }

  async function take(): Promise<void> {
    const [option] = options[list.selectedIndex] ?? [];
    if (option !== undefined) await choose(option);
    revert();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isKeyOf(event, WIDGET_KEYS.cancel)) revert();
    else if (!isKeyOf(event, WIDGET_KEYS.submit)) {
      stepping = true;
      setTimeout(() => (stepping = false));
    } else if (list.selectedIndex !== chosenPlace()) {
      event.preventDefault();
      void take();
    }
  }
</script>

<!-- eslint-disable-next-line no-restricted-syntax -->
<select
  {...attributes}
  aria-label={label}
  {value}
  bind:this={list}
  {onkeydown}
  onchange={() => stepping || take()}
  onblur={() => queueMicrotask(revert)}
>
  {#each options as [option, name], place (place)}<option value={option}>{name}</option>{/each}
</select>
