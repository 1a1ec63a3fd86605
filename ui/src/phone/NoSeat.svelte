<script lang="ts">
  import { useConnection } from './connection.svelte';

  /** `wrong` means a valid link on the wrong page, such as a player's link on the display's. */
  const { wrong }: { wrong: boolean } = $props();
  const connection = useConnection();
</script>

<main class="stack" aria-live="polite">
  {#if wrong || connection.state === 'refused'}
    <h1>This link has no seat</h1>
    <p class="muted">Scan the GM’s code, or <a href="/join">type its letters</a>.</p>
  {:else}
    <h1>Looking for the table…</h1>
    {#if connection.state === 'lost'}<p class="muted">Check that you are on the GM’s wifi.</p>{/if}
  {/if}
</main>

<style>
  a {
    color: var(--brass);
  }
  main {
    justify-content: center;
    height: 100%;
    padding: 1.5rem;
    text-align: center;
  }
</style>
