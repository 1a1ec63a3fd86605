<!-- Asks before an action. Use it only where undo cannot take the action back unnoticed. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    yes: string;
    /** The action can never be undone, so Enter presses Cancel. */
    final?: boolean;
    confirm: () => void;
    close: () => void;
    children: Snippet;
  }
  const { title, yes, final = false, confirm, close, children }: Props = $props();

  function agree(): void {
    confirm();
    close();
  }
</script>

<Dialog {title} {close}>
  {@render children()}
  <div class={['row', { safe: !final }]}>
    {#if !final}<button class="main" onclick={agree}>{yes}</button>{/if}
    <button onclick={close}>Cancel</button>
    {#if final}<button class="danger" onclick={agree}>{yes}</button>{/if}
  </div>
</Dialog>

<style>
  .row {
    justify-content: flex-end;
  }
  .safe {
    flex-direction: row-reverse;
    justify-content: flex-start;
  }
</style>
