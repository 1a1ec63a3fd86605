<!-- The main button: pass the laptop to whoever is awaited, or else make the game's next move. -->
<script lang="ts">
  import MainButton from '$ui/components/MainButton.svelte';
  import { characterOf, type Step } from './game';

  const { game, play, pass }: Step = $props();

  const to = $derived(game.settings.real_cup ? null : characterOf(game, game.awaited[0])?.player);
  const next = $derived(game.next);
</script>

{#if to}
  <span class="grow"></span>
  {#if next && !next.blocked}
    <button onclick={() => play(next.move)}>{next.label}</button>
  {/if}
  <MainButton label="Pass to {to.name}" go={() => pass(to.id)} />
{:else if next}
  <MainButton label={next.label} blocked={next.blocked} go={() => play(next.move)} />
{/if}
