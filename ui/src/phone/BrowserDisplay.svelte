<!-- Any browser as the display. With `?clear`, it is an overlay for a stream. -->
<script lang="ts">
  import FullStage from '$ui/display/FullStage.svelte';
  import NoSeat from './NoSeat.svelte';
  import { untrack } from 'svelte';
  import { providePictureAddress } from '$ui/lib/contexts/pictures';
  import { provideConnection, type Connection } from './connection.svelte';

  const props: { connection: Connection } = $props();

  const connection = provideConnection(untrack(() => props.connection));
  providePictureAddress((id) => connection.pictures + id);

  const clear = new URLSearchParams(location.search).has('clear');
  if (clear) document.documentElement.style.cssText = '--ground: transparent; color-scheme: normal';

  // A player's link must not put their view on a television.
  const frame = $derived(connection.frame?.view.viewer === 'table' ? connection.frame : null);
</script>

{#if frame}
  <FullStage view={frame.view} look={frame.look} {clear} />
  {#if connection.state === 'lost' && !clear}
    <aside aria-label="Connection">Reconnecting…</aside>
  {/if}
{:else if !clear}
  <NoSeat wrong={!!connection.frame} />
{/if}

<style>
  aside {
    position: fixed;
    bottom: 0;
    padding: 0.3em 0.8em;
    background: var(--ground);
    font-size: 2.5vh;
  }
</style>
