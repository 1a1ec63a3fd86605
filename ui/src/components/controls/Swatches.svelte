<script lang="ts">
  import type { Colour } from '$ui/protocol';
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    /** The name of the player or clock that is being coloured. */
    name: string;
    /** Undefined marks none of them. */
    value: Colour | undefined;
    choose: (colour: Colour) => unknown;
  }
  const { name, value, choose }: Props = $props();

  const COLOURS: Colour[] = ['brass', 'teal', 'ember', 'violet', 'moss', 'sky', 'rose', 'bone'];
</script>

<div role="group" aria-label="Colour of {name}">
  {#each COLOURS as colour (colour)}
    <button
      aria-label={colour}
      title={colour}
      aria-pressed={colour === value}
      style:background="var(--{colour})"
      onclick={() => choose(colour)}
    >
      {#if colour === value}<Check size={13} strokeWidth={3.5} />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
  }
  button {
    width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 3px solid var(--panel);
    border-radius: 50%;
    color: var(--on-colour);
  }
  button[aria-pressed='true'] {
    border-width: 0;
  }
</style>
