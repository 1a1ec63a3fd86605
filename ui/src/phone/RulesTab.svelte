<script lang="ts">
  import type { GameKind } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Rules from '$ui/games/kit/Rules.svelte';
  import { gameOf } from '$ui/games';

  /** `kinds` are the games at the table, with the one that is being played or taught first. */
  const { kinds }: { kinds: GameKind[] } = $props();

  let chosen = $state<GameKind>();
  const kind = $derived(kinds.find((kind) => kind === chosen) ?? kinds[0]);
</script>

{#if kind}
  {const game = $derived(gameOf(kind))}
  <h1>{game.name}</h1>
  {#if kinds.length > 1}
    <Choice
      label="Which game’s rules"
      options={kinds.map((kind) => [kind, gameOf(kind).name])}
      value={kind}
      choose={(kind) => (chosen = kind)}
    />
  {/if}
  <h2 class="unseen">The rules</h2>
  <Rules {game} />
{/if}
