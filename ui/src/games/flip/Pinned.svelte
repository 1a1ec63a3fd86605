<!-- The stakes and the coin on a phone. They stay in sight while the sheet scrolls under them. -->
<script lang="ts">
  import type { ConflictView } from '$ui/protocol';
  import Chain from './Chain.svelte';
  import Stakes from './Stakes.svelte';

  const { conflict }: { conflict: ConflictView } = $props();

  /** More would wrap, and leave no room for the sheet. */
  const LATEST = 2;
  /** Stakes that take more of the screen than this scroll away, or they would hide the sheet. */
  const MOST = 0.5;
  let height = $state(0);
  let innerHeight = $state(0);
</script>

<svelte:window bind:innerHeight />

<div class={['stack tight', { pinned: height < innerHeight * MOST }]} bind:clientHeight={height}>
  <Stakes {conflict} />
  <Chain {conflict} size="3em" latest={LATEST} />
</div>

<style>
  div {
    margin: -0.4rem -0.3rem;
    padding: 0.4rem 0.3rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.85rem;
  }
  @media (min-height: 30rem) {
    .pinned {
      position: sticky;
      z-index: 2;
      top: 0;
      background: var(--ground);
    }
  }
</style>
