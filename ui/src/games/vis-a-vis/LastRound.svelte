<script lang="ts">
  import type { ClashView, Die } from '$ui/protocol';
  import Clash from './Clash.svelte';

  const { clash, die }: { clash: ClashView; die: Die } = $props();
</script>

<section class="stack tight">
  <h2 class="eyebrow clamp">
    Round {clash.number}: {clash.attacker.label}
    {clash.intentions.length > 0 ? 'attacked' : 'passed'}
  </h2>
  <Clash {clash} size={die} />
</section>
