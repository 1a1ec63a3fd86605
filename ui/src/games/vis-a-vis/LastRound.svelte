<script lang="ts">
  import type { ClashView } from '$ui/bindings/ClashView';
  import type { Die } from '$ui/bindings/Die';
  import Clash from './Clash.svelte';

  const { clash, die }: { clash: ClashView; die: Die } = $props();
</script>

<section class="stack tight">
  <h2 class="eyebrow clamp">
    Round {clash.number}: {clash.attacker.name}
    {clash.intentions.length > 0 ? 'attacked' : 'passed'}
  </h2>
  <Clash {clash} size={die} />
</section>
