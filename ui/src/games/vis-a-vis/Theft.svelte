<script lang="ts">
  import type { RivalView, VisAVisMove } from '$ui/protocol';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import type { Play } from '$ui/games/kit/game';

  const { rivals, play }: { rivals: RivalView[]; play: Play<VisAVisMove> } = $props();

  let open = $state(false);
  const thefts = $derived(
    rivals
      .flatMap(({ player: thief }) =>
        rivals.map(({ player: owner, resources }) => ({
          thief,
          owner,
          stealable: resources.filter(({ thieves }) => thieves.includes(thief.id)),
        })),
      )
      .filter(({ stealable }) => stealable.length > 0),
  );

  function steal(player: string, resource: string): void {
    open = false;
    void play({ type: 'steal', player, resource });
  }
</script>

{#if thefts.length > 0}<button onclick={() => (open = true)}>Steal…</button>{/if}

{#if open}
  <Dialog title="Steal a resource" close={() => (open = false)}>
    {#each thefts as { thief, owner, stealable }, place (place)}
      <section class="stack tight" aria-label="{thief.label} takes from {owner.label}">
        <h3 class="eyebrow">{thief.label} takes from {owner.label}</h3>
        <div class="row wrap">
          {#each stealable as { id, label, spent } (id)}
            <button class="small" onclick={() => steal(thief.id, id)}>
              {label}{spent ? ' (spent)' : ''}
            </button>
          {/each}
        </div>
      </section>
    {/each}
  </Dialog>
{/if}
