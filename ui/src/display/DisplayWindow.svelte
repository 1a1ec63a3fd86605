<script lang="ts">
  import { backend } from '$backend';
  import type { Look } from '$ui/bindings/Look';
  import type { TableView } from '$ui/bindings/TableView';
  import FullStage from './FullStage.svelte';

  // Nothing is drawn until both have come, so that a blackout does not begin with a title.
  let view = $state.raw<TableView | null>();
  let look = $state.raw<Look>();
  void backend.watchTable((latest) => (view = latest));
  void backend.watchLook((latest) => (look = latest));
</script>

{#if look && view !== undefined}<FullStage {view} {look} />{/if}
