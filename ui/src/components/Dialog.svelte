<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    close: () => void;
    children: Snippet;
  }
  const { title, close, children }: Props = $props();
</script>

<dialog class="panel" aria-label={title} onclose={close} {@attach (dialog) => dialog.showModal()}>
  <div class="stack">
    <h2>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 32rem;
    margin: auto;
    padding: 1.4rem;
    border-color: var(--edge);
    box-shadow: var(--shadow);
    color: var(--text);
    text-align: start;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 60%);
  }
</style>
