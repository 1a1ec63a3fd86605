<!-- The main button: pass the laptop to whoever is awaited, or else make the game's next move. -->
<script lang="ts">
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
</script>

{#if to}
  <span class="grow"></span>
  {#if next && !next.blocked}
    <button onclick={() => play(next.move)}>{next.label}</button>
  {/if}
  <MainButton label="Pass to {to.label}" go={() => pass(to.id)} />
{:else if late && next}
  <!-- Enter must not roll without someone who is still choosing on their phone. -->
  <span class="grow"></span>
  <button class="quiet" onclick={() => pass(late.id)}>Pass to {late.label}</button>
  {#if !next.blocked}<button onclick={() => play(next.move)}>{next.label}</button>{/if}
  <p class="chip">Waiting for phones</p>
{:else if next}
  <MainButton label={next.label} blocked={next.blocked} go={() => play(next.move)} />
{/if}
