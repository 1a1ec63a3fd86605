<script lang="ts">
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    label: string;
    value: number;
    commit: (value: number) => Promise<boolean>;
  }
  const { label, value, commit }: Props = $props();

  async function onchange({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const typed = Math.round(input.valueAsNumber);
    if (!Number.isSafeInteger(typed) || !(await commit(typed))) input.value = String(value);
  }
</script>

<input
  type="number"
  aria-label={label}
  {value}
  {onchange}
  onkeydown={widgetKeys([WIDGET_KEYS.submit, (event) => event.currentTarget.blur()])}
/>

<style>
  input[type='number'] {
    flex: none;
    width: 4rem;
    min-height: 2rem;
    padding: 0.2rem 0.3rem 0.2rem 0.55rem;
  }
</style>
