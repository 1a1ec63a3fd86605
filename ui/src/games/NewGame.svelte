<script lang="ts">
  import type { GameKind } from '$ui/bindings/GameKind';
  import type { GmView } from '$ui/bindings/GmView';
  import Flip from './flip/New.svelte';
  import MirrorMatch from './mirror-match/New.svelte';
  import VisAVis from './vis-a-vis/New.svelte';

  const { kind, view }: { kind: GameKind; view: GmView } = $props();
</script>

{#if kind === 'mirror_match'}
  <MirrorMatch players={view.players} />
{:else if kind === 'flip'}
  <Flip {view} />
{:else}
  <VisAVis players={view.players} presets={view.presets} />
{/if}
