<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  const { name, tick }: { name: string; tick: (by: number) => void } = $props();
</script>

<div class="row">
  <button class="icon" aria-label="Wind back {name}" onclick={() => tick(-1)}>
    <Minus size={15} />
  </button>
  <button class="icon" aria-label="Advance {name}" onclick={() => tick(1)}>
    <Plus size={15} />
  </button>
</div>

<style>
  div {
    flex: none;
    gap: 0.35rem;
  }
</style>
