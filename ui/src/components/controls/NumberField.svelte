<script lang="ts">
  import Unsaved from './Unsaved.svelte';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { Draft } from './draft.svelte';

  interface Props {
    label: string;
    /** Undefined leaves the field empty. */
    value: number | undefined;
    commit: (value: number) => Promise<boolean>;
  }
  const { label, value, commit }: Props = $props();

  const draft = new Draft({
    label: () => label,
    value: () => String(value ?? ''),
    // The browser gives an empty string for anything that is not a number.
    commit: async (text) => !text || commit(Math.round(Number(text))),
  });
  const leave = ({ currentTarget }: { currentTarget: HTMLElement }): void => currentTarget.blur();
</script>

<input
  type="number"
  aria-label={label}
  aria-invalid={!!draft.reason}
  value={draft.text ?? value ?? ''}
  oninput={(event) => draft.type(event.currentTarget.value)}
  onchange={draft.save}
  onfocus={() => draft.enter()}
  onblur={() => draft.leave()}
  onkeydown={widgetKeys([WIDGET_KEYS.submit, leave], [WIDGET_KEYS.cancel, leave])}
/>
<Unsaved {draft} />

<style>
  input[type='number'] {
    flex: none;
    width: 4rem;
    min-height: 2rem;
    padding: 0.2rem 0.3rem 0.2rem 0.55rem;
  }
</style>
