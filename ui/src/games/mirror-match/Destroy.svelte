<script lang="ts">
  import type { Id } from '$ui/protocol';
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import { onMount } from 'svelte';
  import { useBackend } from '$ui/lib/contexts/backend';
  import type { StepProps } from './game';

  const { id, game, play, close }: StepProps & { id: Id; close: () => void } = $props();
  const backend = useBackend();

  const early = $derived(game.phase !== 'burning' || game.unfinished.length > 0);
  let copies = $state<string[]>();

  onMount(async () => {
    // Without an answer, the sentence about copies still warns of them.
    const answer = await backend.lookUp({ type: 'secret_copies', game: id }).catch(() => null);
    copies = answer?.type === 'secret_copies' ? answer.titles : [];
  });
</script>

<!-- It waits for the list, or the buttons would move as it arrived. -->
{#if copies}
  <Confirm
    final
    title={early ? 'Abandon the game?' : 'Destroy the SECRETs?'}
    yes="Destroy them for good"
    confirm={() => play({ type: early ? 'abandon' : 'destroy_secrets' })}
    {close}
  >
    <p>
      Every SECRET, your scene prep and any tied notes will be wiped from this campaign and from the
      backups that Obverse keeps. The campaign’s undo history goes too, so this cannot be taken
      back.
    </p>
    <p>
      Collect any paper cards face down, and tear them up. Copies, exports and printouts that you
      made are out of Obverse’s reach too.
    </p>
    {#if copies.length > 0}
      <div class="warning">
        These campaigns hold the same SECRETs. Erase them, or abandon this game in each:
        <ul>
          {#each copies as title, place (place)}<li dir="auto">“{title}”</li>{/each}
        </ul>
      </div>
    {/if}
    {#if early}<p class="muted">To stop just for tonight, cancel and put the game away.</p>{/if}
  </Confirm>
{/if}
