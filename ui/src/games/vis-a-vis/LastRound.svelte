<script lang="ts">
  import type { ClashView, Die } from '$ui/protocol';
  import Clash from './Clash.svelte';

  const { clash, die }: { clash: ClashView; die: Die } = $props();
</script>

<section class="stack tight">
  <h2 class="eyebrow">
    Round {clash.number}:
    {#if clash.intentions.length > 0}{clash.attacker.label} attacked {clash.defender.label} ·{/if}
    {clash.result}
  </h2>
  <Clash {clash} size={die} />
</section>
