<!-- One player's sheets, and the current conflict. -->
<script lang="ts">
  import Chain from './Chain.svelte';
  import Conflict from './Conflict.svelte';
  import EditableSheet from './EditableSheet.svelte';
  import Sheet from './Sheet.svelte';
  import Stakes from './Stakes.svelte';
  import type { SeatProps } from '$ui/games/kit/game';
  import { newId } from '$ui/lib/ids';
  import { nameOf, type TraitHandler } from './sheet';

  const { game, summary, you, play, act }: SeatProps<'flip'> = $props();

  const touch: TraitHandler = ({ move }) => play(move);
  const { conflict, last } = $derived(game);
  const own = $derived(game.sheets.filter(({ player }) => player.id === you));
  const others = $derived(game.sheets.filter((sheet) => !own.includes(sheet) && !sheet.lacks));
  const active = $derived(own.find(({ id }) => id === conflict?.sheet));
  const shown = $derived(conflict ?? last);
</script>

<h1>{conflict ? `A conflict for ${conflict.name}` : game.scene_title || summary.headline}</h1>
{#if conflict && active}
  <Conflict {game} {conflict} sheet={active} {play}>
    {#snippet drawSheet(drawn)}<EditableSheet {...drawn} {act} />{/snippet}
  </Conflict>
{:else}
  {#if conflict}<Stakes {conflict} play={conflict.agreed ? undefined : play} />{/if}
  {#if shown && (shown.agreed || !conflict)}
    <div class="panel stack tight">
      {#if conflict || shown.tosses.length > 0}<Chain tosses={shown.tosses} size="3em" />{/if}
      <p class="says" dir="auto">{shown.says}</p>
    </div>
  {/if}
  {#each own as sheet (sheet.id)}
    {const call = $derived(sheet.call)}
    <EditableSheet {sheet} {touch} {act}>
      {#if call}<button class="main small" onclick={() => play(call.move)}>
          {call.label}
        </button>{/if}
    </EditableSheet>
  {:else}
    <p class="blank">A character is a name, a concept, things that help and things that hinder.</p>
    <button class="main" onclick={() => act({ type: 'add_sheet', id: newId(), player: you })}>
      Write a character
    </button>
  {/each}
  {#each others as sheet (sheet.id)}
    <details>
      <summary>{nameOf(sheet)}’s sheet</summary>
      <Sheet {sheet} {touch} />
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
