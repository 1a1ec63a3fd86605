<script lang="ts">
  import type { JoinRequestView } from '$ui/protocol';
  import JoinRequest from './JoinRequest.svelte';

  const { requests }: { requests: JoinRequestView[] } = $props();
</script>

<p class="hint" role="status">
  {#if requests.length === 0}
    Nobody is waiting. What phones are sent is not encrypted, so use a wifi that you trust.
  {:else}
    {requests.length} waiting. Let in each whose screen shows the same word.
  {/if}
</p>
{#if requests.length > 0}
  <ul aria-label="Waiting to join">
    {#each requests as request, place (request.id)}<JoinRequest {request} {place} />{/each}
  </ul>
{/if}

<style>
  ul {
    max-height: min(15rem, 45vh);
    overflow-y: auto;
  }
</style>
