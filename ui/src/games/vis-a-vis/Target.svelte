<!-- The lone attacker's choice of defender, which stays open until the intentions are declared. -->
<script lang="ts">
  import type { RoundView, VisAVisMove, VisAVisView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import type { Play } from '$ui/games/kit/game';

  interface Props {
    game: VisAVisView;
    round: RoundView;
    play: Play<VisAVisMove>;
  }
  const { game, round, play }: Props = $props();

  const targets = $derived(
    game.sides[1].rivals
      .filter(({ player }) => round.targets.includes(player.id))
      .map(({ player }) => [player.id, player.label] as const),
  );
</script>

{#if targets.length > 1}
  <div class="row wrap">
    <span class="eyebrow">Against</span>
    <Choice
      label="Who is attacked"
      options={targets}
      value={round.clash.defender.id}
      choose={(player) => play({ type: 'aim', player })}
    />
  </div>
{/if}
