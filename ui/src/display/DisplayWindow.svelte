<script lang="ts">
  import type { Look, TableView } from '$ui/protocol';
  import FullStage from './FullStage.svelte';
  import { untrack } from 'svelte';
  import type { Backend } from '$ui/lib/backend';
  import { providePictureAddress } from '$ui/lib/contexts/pictures';
  import { announcePages } from './pageChannel.svelte';
  import { makePagers } from './pagers';

  const props: { backend: Backend } = $props();

  const backend = untrack(() => props.backend);
  providePictureAddress((id) => backend.pictures + id);

  // Nothing is drawn until both have arrived, or the title would flash up during a blackout.
  let view = $state.raw<TableView | null>();
  let look = $state.raw<Look>();
  void backend.watchTable((latest) => (view = latest));
  void backend.watchLook((latest) => (look = latest));

  const pagers = makePagers(() => view ?? null);
  announcePages(pagers);
</script>

{#if look && view !== undefined}<FullStage {view} {look} {pagers} />{/if}
