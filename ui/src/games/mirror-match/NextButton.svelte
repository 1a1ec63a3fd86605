<!-- The main button: pass the laptop to whoever is awaited, or else make the game's next move. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import { characterOf, type StepProps } from './game';

  const { game, play, pass, hasPhone }: StepProps = $props();

  const awaited = $derived(game.settings.real_cup ? [] : game.awaited);
  const to = $derived(
    characterOf(
      game,
      awaited.find((id) => !hasPhone(id)),
    )?.player,
  );
  const late = $derived(characterOf(game, awaited[0])?.player);
  const next = $derived(game.next);
  const call = $derived(game.cup?.call);

  /** Passing to a judge also calls the conflict, so that the display says how to judge. */
  function handOver(player: Id): Promise<boolean> {
    if (call) void play(call.move);
    return pass(player);
  }
</script>

{#if to}
  <span class="grow"></span>
  {#if call}
    <button class="quiet" onclick={() => play(call.move)}>{call.label}</button>
  {:else if next && !next.blocked}
    <button onclick={() => play(next.move)}>{next.label}</button>
  {/if}
  <MainButton label="Pass to {to.label}" go={() => handOver(to.id)} />
{:else if late && next}
  <!-- Enter must not roll without someone who is still choosing on their phone. -->
  <span class="grow"></span>
  <button class="quiet" onclick={() => handOver(late.id)}>Pass to {late.label}</button>
  {#if !next.blocked}<button onclick={() => play(next.move)}>{next.label}</button>{/if}
  {#if call}
    <MainButton label={call.label} go={() => play(call.move)} />
  {:else}
    <p class="chip">Waiting for phones</p>
  {/if}
{:else if next}
  <MainButton label={next.label} blocked={next.blocked} go={() => play(next.move)} />
{/if}
