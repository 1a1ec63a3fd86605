<!-- Fills its parent, and sets its text as large as fits. Unlike `Fit`, the text wraps afresh.
     Large type gives way first: size it as `calc(1em + 3em * var(--grand))`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepFitted } from './keepFitted';

  const { align = 'center', children }: { align?: 'start' | 'center' | 'end'; children: Snippet } =
    $props();
</script>

<div class="room" style:justify-content={align} {@attach keepFitted}>
  <div class="content">{@render children()}</div>
</div>

<style>
  .room {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .content {
    --grand: 1;
    flex: none;
  }
</style>
