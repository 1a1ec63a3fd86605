<!-- A screen's title, edited in place. `unnamed` is shown while the title is empty. -->
<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: string;
    unnamed: string;
    commit: (text: string, typing: string) => Promise<boolean>;
  }
  const { label, value, unnamed, commit }: Props = $props();
</script>

<h1 aria-label={value || unnamed} title="Click to name it. The table can read it.">
  <Field bare {label} placeholder={unnamed} {value} {commit} />
</h1>

<style>
  h1 {
    margin-left: -0.4rem;
  }
  h1 :global(input:not(:focus)::placeholder) {
    color: var(--text);
    font: inherit;
    opacity: 1;
  }
</style>
