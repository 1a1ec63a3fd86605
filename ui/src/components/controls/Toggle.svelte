<!-- A checkbox that goes back to the saved value if a change is refused. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    on: boolean;
    set: (on: boolean) => unknown;
  }
  const { label, hint, on, set }: Props = $props();

  async function onchange({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    await set(currentTarget.checked);
    currentTarget.checked = on;
  }
</script>

<label class="row">
  <input type="checkbox" aria-label={label} checked={on} {onchange} />
  <span>
    {label}{#if hint}<br /><span class="hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    align-items: flex-start;
    line-height: 1.25;
  }
</style>
