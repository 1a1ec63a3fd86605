<!-- The dice and coins of a roll in the tray. Dropped dice are dimmed, and misses are hollow. -->
<script lang="ts">
  import type { Thrown, TrayRoll } from '$ui/protocol';
  import Coin from './Coin.svelte';
  import Die from './Die.svelte';
  import FateDie from './FateDie.svelte';
  import { onMount } from 'svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';

  interface Props {
    roll: TrayRoll;
    /** A CSS colour. */
    colour: string;
    /** A die's width. Without one, each is a tile with its number in ordinary type. */
    size?: string;
    moves?: boolean;
  }
  const { roll, colour, size, moves = false }: Props = $props();

  const cue = useSoundCues();
  onMount(() => void (moves && !size && cue('roll')));

  function onTile(piece: Thrown): string {
    if ('coin' in piece) return piece.coin.charAt(0).toUpperCase();
    return 'fate' in piece ? '−0+'.charAt(piece.fate + 1) : String(piece.face);
  }
</script>

<ul class={['row wrap', { tiles: !size }]} aria-label="The dice" style:--colour={colour}>
  {#each roll.thrown as piece, place (place)}
    {const dropped = $derived(roll.dropped?.includes(place))}
    {const hollow = $derived(dropped || roll.missed?.includes(place))}
    {const shade = $derived(dropped ? 'var(--muted)' : colour)}
    <li class={{ dropped, hollow }} title={dropped ? 'Dropped' : null}>
      {#if roll.subtracted?.includes(place)}<b>−</b>{/if}
      {#if !size}
        <span class="tile">{onTile(piece)}</span>
      {:else if 'coin' in piece}
        <Coin face={piece.coin} {size} spin={moves} />
      {:else if 'fate' in piece}
        <FateDie face={piece.fate} colour={shade} {size} tumble={moves} />
      {:else}
        <Die
          die={`d${piece.sides}`}
          face={piece.face}
          colour={shade}
          {hollow}
          {size}
          tumble={moves}
        />
      {/if}
      {#if roll.exploded?.includes(place)}<b title="It exploded">!</b>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    justify-content: var(--justify, center);
    gap: 0.4em;
  }
  .tiles {
    gap: 0.25em;
  }
  li {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.1em;
  }
  b {
    color: var(--colour);
  }
  .dropped :global(svg) {
    opacity: 0.55;
  }
  .tile {
    min-width: 1.6em;
    padding: 0 0.2em;
    border: 0.08em solid var(--colour);
    border-radius: 0.3em;
    background: var(--colour);
    color: var(--ground);
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }
  .hollow .tile {
    background: none;
    color: var(--text);
  }
  .dropped .tile {
    border-color: var(--line);
    color: var(--muted);
    font-weight: 400;
  }
</style>
