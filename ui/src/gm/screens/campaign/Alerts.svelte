<!-- Warnings that appear at the top of every page. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS } from '$ui/lib/keys/registry';

  const { view }: { view: GmView } = $props();
  const backend = useBackend();
  const desk = useDesk();
  const { perform } = useCommands();

  async function rescue(): Promise<void> {
    const [path] = await backend.chooseFiles({
      type: 'place',
      name: view.title,
      extension: 'obverse',
    });
    if (path) await desk.rescue(path);
  }
</script>

{#if view.trouble}<p class="warning" role="alert">{view.trouble}</p>{/if}
{#if view.notices}
  <section class="panel row" aria-label="About this file">
    <ul class="grow stack tight">
      {#each view.notices as notice (notice)}<li data-secret>{notice}</li>{/each}
    </ul>
    <button onclick={() => desk.fileRequest({ type: 'dismiss_notices' })}>Got it</button>
  </section>
{/if}
{#if desk.failure}
  <div class="panel row wrap grave" role="alert">
    <p class="grow"><b>Nothing more is being saved.</b> {desk.failure}</p>
    <button onclick={rescue}>Carry on in a copy…</button>
  </div>
{/if}
{#if desk.display.mirrored}
  <div class="panel row grave" role="alert">
    <p class="grow">
      <b>This screen is mirrored, so the table can see your secrets.</b> Extend it in your system’s settings,
      or use table mode.
    </p>
    <button onclick={() => perform('table_mode')}>Table mode</button>
  </div>
{/if}
{#if view.paused}
  <div class="panel row paused" role="alert">
    <p class="grow">
      <b>The pause card is played.</b> Stop the scene. Ask what should change, and not who played it or
      why.
    </p>
    <button onclick={() => perform('pause')}>Resume<kbd>{keyHint(COMMANDS.pause)}</kbd></button>
  </div>
{/if}

<style>
  div {
    position: sticky;
    z-index: 4;
    top: 0.4rem;
    border-width: 2px;
    box-shadow: 0 0.3rem 1rem var(--shade);
  }
  div p {
    min-width: 14rem;
  }
  section {
    border-color: var(--brass);
    overflow-wrap: anywhere;
  }
  section button {
    flex: none;
  }
  .grave {
    border-color: var(--ember);
  }
  .paused {
    border-color: var(--sky);
  }
  /* The top bar stays in view here, so this stays under it. */
  @media (width < 56rem) {
    div {
      top: 2.3rem;
    }
  }
</style>
