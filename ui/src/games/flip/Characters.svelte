<!-- The campaign's character sheets, and buttons that add one. -->
<script lang="ts">
  import type { GmView, Id, SheetView } from '$ui/protocol';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import NewPlayer from '$ui/components/players/NewPlayer.svelte';
  import EditableSheet from './EditableSheet.svelte';
  import type { Snippet } from 'svelte';
  import { useGameHost } from '$ui/games/kit/host';
  import { newId } from '$ui/lib/ids';
  import type { TraitHandler } from './sheet';

  interface Props {
    view: GmView;
    sheets: SheetView[];
    touch?: TraitHandler;
    /** Extra buttons for the footer of each sheet. */
    actions?: Snippet<[SheetView]>;
  }
  const { view, sheets, touch, actions }: Props = $props();
  const { act } = useGameHost();

  let newest = $state<Id | null>(null);
  const counts = $derived(view.starting_traits);

  function add(player: Id): void {
    newest = newId();
    void act({ type: 'add_sheet', id: newest, player });
  }

  const start = (column: keyof typeof counts) => (count: number) =>
    act({ type: 'set_starting_traits', counts: { ...counts, [column]: count } });
</script>

<section class="stack" aria-label="Characters">
  <div class="sheets">
    {#each sheets as sheet (sheet.id)}
      <EditableSheet {sheet} {touch} {act} players={view.players} fresh={sheet.id === newest}>
        {@render actions?.(sheet)}
      </EditableSheet>
    {/each}
  </div>
  {#if view.sheets.length === 0}
    <p class="blank">
      A character is a name, a short concept, things that help (Experience) and things that hinder
      (Trials). They belong to the campaign, and grow from game to game.
    </p>
  {/if}
  <div class="row wrap">
    <h2 class="eyebrow">New character for</h2>
    {#each view.players as player (player.id)}
      <button aria-label="New character for {player.label}" onclick={() => add(player.id)}>
        <PlayerName {player} />
      </button>
    {/each}
    <div class="new"><NewPlayer {act} /></div>
  </div>
  <p class="row wrap hint">
    New characters start with
    <NumberField
      label="Starting Experiences"
      value={counts.experience}
      commit={start('experience')}
    />
    Experiences and
    <NumberField label="Starting Trials" value={counts.trials} commit={start('trials')} />
    Trials.
  </p>
</section>

<style>
  .sheets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr));
    align-items: start;
    gap: 0.9rem;
  }
  .sheets:empty {
    display: none;
  }
  .new {
    flex: 0 1 14rem;
  }
</style>
