<!-- The stakes and the coin on a phone. They stay in sight while the sheet scrolls under them. -->
<script lang="ts">
  import type { ConflictView } from '$ui/protocol';
  import Chain from './Chain.svelte';
  import Stakes from './Stakes.svelte';

  const { conflict }: { conflict: ConflictView } = $props();

  /** More would wrap, and leave no room for the sheet. */
  const LATEST = 2;
</script>

<div class="stack tight">
  <Stakes {conflict} />
  <Chain {conflict} size="3em" latest={LATEST} />
</div>

<style>
  div {
    --stake-lines: 4;
    font-size: 0.85rem;
  }
  @media (min-height: 30rem) {
    div {
      position: sticky;
      z-index: 2;
      top: 0;
      margin: -0.4rem -0.3rem;
      padding: 0.4rem 0.3rem;
      border-bottom: 1px solid var(--line);
      background: var(--ground);
    }
  }
</style>
