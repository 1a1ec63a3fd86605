<!-- One player's sheets, and the current conflict. -->
<script lang="ts">
  import type { SheetView } from '$ui/protocol';
  import Chain from './Chain.svelte';
  import Conflict from './Conflict.svelte';
  import EditableSheet from './EditableSheet.svelte';
  import Pinned from './Pinned.svelte';
  import Sheet from './Sheet.svelte';
  import Stakes from './Stakes.svelte';
  import type { SeatProps } from '$ui/games/kit/game';
  import { scrollToTop } from '$ui/lib/browser/scroll';
  import { newId } from '$ui/lib/ids';
  import { nameOf, type TraitHandler } from './sheet';

  const { game, summary, you, play, act }: SeatProps<'flip'> = $props();

  const touch: TraitHandler = ({ move }) => play(move);
  const { conflict, last } = $derived(game);
  const own = $derived(game.sheets.filter(({ player }) => player.id === you));
  const others = $derived(game.sheets.filter((sheet) => !own.includes(sheet) && !sheet.lacks));
  const active = $derived(own.find(({ id }) => id === conflict?.sheet));
</script>

{#snippet caller({ call }: SheetView)}
  {#if call}<button class="main small" onclick={() => play(call.move)}>{call.label}</button>{/if}
{/snippet}

{#key conflict?.sheet}
  <h1 {@attach scrollToTop}>
    {conflict ? `A conflict for ${conflict.name}` : game.scene_title || summary.headline}
  </h1>
{/key}
{#if conflict && active}
  <Conflict {game} {conflict} sheet={active} {play} pinned>
    {#snippet drawSheet(drawn)}<EditableSheet {...drawn} {act} />{/snippet}
  </Conflict>
{:else}
  {#if conflict?.agreed}
    <Pinned {conflict} />
    <p class="says" dir="auto">{conflict.says}</p>
  {:else if conflict}
    <Stakes {conflict} {play} />
  {:else if last}
    <div class="panel stack tight">
      {#if last.tosses.length > 0}<Chain conflict={last} size="3em" />{/if}
      <p class="says" dir="auto">{last.says}</p>
    </div>
  {/if}
  {#each own as sheet (sheet.id)}
    <EditableSheet {sheet} {touch} {act}>{@render caller(sheet)}</EditableSheet>
  {:else}
    <p class="blank">A character is a name, a concept, things that help and things that hinder.</p>
    <button class="main" onclick={() => act({ type: 'add_sheet', id: newId(), player: you })}>
      Write a character
    </button>
  {/each}
  {#each others as sheet (sheet.id)}
    <details>
      <summary>{nameOf(sheet)}’s sheet</summary>
      <Sheet {sheet} {touch}>{@render caller(sheet)}</Sheet>
    </details>
  {/each}
{/if}

<style>
  .says {
    text-align: center;
  }
  summary {
    padding-block: 0.5rem;
  }
</style>
