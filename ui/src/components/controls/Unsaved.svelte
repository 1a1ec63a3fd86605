<!-- Says beside a field why its text is not saved. -->
<script lang="ts">
  import type { Reason } from '$ui/lib/contexts/drafts.svelte';

  const { draft }: { draft: { reason: Reason | null; discard?: () => void } } = $props();
</script>

{#if draft.reason}
  <span class="unsaved" data-refusal={draft.reason.code}>
    <span role="alert">{draft.reason.message}</span>
    {#if draft.discard}
      <!-- A click must not move the focus, which would save the text or turn its card face down. -->
      <button type="button" onmousedown={(event) => event.preventDefault()} onclick={draft.discard}>
        Discard
      </button>
    {/if}
  </span>
{/if}

<style>
  .unsaved {
    display: block;
    margin-top: 0.2rem;
    padding-left: 0.5em;
    border-left: 2px solid var(--ember);
    color: var(--text);
    font: 400 0.85rem / 1.3 var(--sans);
    text-align: start;
    text-transform: none;
  }
  button {
    min-height: 1.5rem;
    padding: 0 0.3rem;
    border: 0;
    color: var(--muted);
    text-decoration: underline;
  }
</style>
