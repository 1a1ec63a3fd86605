<!-- A few options side by side, one of them chosen. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, name: string])[];
    value: T;
    choose: (value: T) => unknown;
  }
  const { label, options, value, choose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, name] (option)}
    <button
      type="button"
      class="quiet small"
      aria-pressed={option === value}
      onclick={() => choose(option)}
    >
      <span class="one-line">{name}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    width: fit-content;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 2px);
  }
  button {
    max-width: 12rem;
  }
  button[aria-pressed='true'] {
    border-color: var(--edge);
    background: var(--raised);
    color: var(--text);
  }
</style>
