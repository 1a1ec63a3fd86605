<script lang="ts">
  import type { GameKind } from '$ui/bindings/GameKind';
  import type { GmView } from '$ui/bindings/GmView';
  import VisAVis from './vis-a-vis/New.svelte';

  const { kind, view }: { kind: GameKind; view: GmView } = $props();
</script>

{#if kind === 'vis_a_vis'}
  <VisAVis players={view.players} presets={view.presets} />
{/if}
