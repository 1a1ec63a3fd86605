<!-- Editing one of the campaign's presets, beside how it fares against itself. -->
<script lang="ts">
  import type { PresetEdit, PresetView } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import ModulesForm from './ModulesForm.svelte';
  import Odds from './Odds.svelte';
  import type { Play } from '$ui/games/kit/game';
  import { useGameHost } from '$ui/games/kit/host';
  import { untrack } from 'svelte';
  import { isSame, PresetLibrary } from './presetLibrary.svelte';

  const { preset, close }: { preset: PresetView; close: () => void } = $props();
  const { act, settled } = useGameHost();
  const library = new PresetLibrary();

  const PLAYERS = [2, 3, 4, 5, 6].map((count) => [count, String(count)] as const);
  // A field saves as it is removed, when `preset` may be gone.
  const id = untrack(() => preset.id);
  const edit: Play<PresetEdit> = (edit, typing) => act({ type: 'edit_preset', id, edit }, typing);

  const design = $derived(preset.design);
  const several = $derived(preset.players > 2);
  const who = (seat: number): string =>
    several ? (seat === 0 ? 'The lone player' : `Opponent ${seat}`) : `Player ${seat + 1}`;

  const kept = $derived(library.presets?.some((entry) => isSame(entry.design, design)));
  const namesake = $derived(library.presets?.find((entry) => entry.design?.title === design.title));
  let replacing = $state(false);

  async function keep(): Promise<void> {
    await settled();
    if (namesake) replacing = !kept;
    else await library.keep(design);
  }
</script>

<div class="workshop">
  <div class="stack">
    <div class="stack tight" data-fields>
      <h2 class="eyebrow">The workshop</h2>
      <Field
        required
        label="Title"
        placeholder="A title"
        value={design.title}
        commit={(title, typing) => edit({ type: 'set_title', title }, typing)}
      />
      <Field
        rows={3}
        lines
        label="House rules"
        placeholder="House rules, which everyone can read during play"
        value={design.house_rules}
        commit={(text, typing) => edit({ type: 'set_house_rules', text }, typing)}
      />
    </div>
    <div class="row wrap">
      <h3 class="eyebrow">Players</h3>
      <Choice
        label="Players"
        options={PLAYERS}
        value={preset.players}
        choose={(players) => edit({ type: 'set_players', players })}
      />
    </div>
    <div class="row wrap clocks">
      <h3 class="eyebrow">Segments</h3>
      {#snippet size(name: string, value: number, opponent?: number)}
        <span class="row">
          {name}
          <NumberField
            label="Segments: {name}"
            {value}
            commit={(segments) => edit({ type: 'size_clock', segments, opponent })}
          />
        </span>
      {/snippet}
      {#each design.lone_clocks as segments, opponent (opponent)}
        {@render size(several ? `Against opponent ${opponent + 1}` : who(0), segments, opponent)}
      {/each}
      {@render size(several ? 'The opponents’ clock' : who(1), design.shared_clock)}
    </div>
    <ModulesForm rules={design} {edit} />
    <div class="columns" data-fields>
      {#each design.characters as character, seat (seat)}
        <CharacterForm
          {character}
          {seat}
          who={who(seat)}
          scope={id}
          special={design.modules.special}
          {edit}
        />
      {/each}
    </div>
    <section class="stack tight">
      <h3 class="eyebrow">Extra clocks</h3>
      {#each design.extra_clocks as { name, segments }, place (place)}
        <p class="row">
          <bdi>{name}</bdi><span class="hint">{segments} segments</span>
          <RemoveButton {name} remove={() => edit({ type: 'remove_extra', place })} />
        </p>
      {/each}
      <AddLine
        label="New extra clock"
        scope={id}
        placeholder="Health, a countdown: “Bomb 4”"
        add={(line) => edit({ type: 'add_extra', line })}
      />
    </section>
  </div>
  <div class="panel odds"><Odds {design} /></div>
</div>

<ActionBar>
  <button aria-disabled={kept} onclick={keep}>
    {kept ? 'In your library' : 'Keep in your library'}
  </button>
  <button onclick={() => library.saveToFile(() => design)}>Save to a file…</button>
  <span class="grow"></span>
  <MainButton label="Done" go={close} />
</ActionBar>

{#if replacing && namesake}
  <Confirm
    final
    title="Replace {design.title} in your library?"
    yes="Replace"
    confirm={() => void library.keep(design, namesake.file)}
    close={() => (replacing = false)}
  >
    <p>Your library has another version with this title. To keep both, change this one’s title.</p>
  </Confirm>
{/if}

<style>
  .workshop {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1rem;
  }
  .workshop > :first-child {
    flex: 99 1 19rem;
    min-width: 0;
  }
  .odds {
    position: sticky;
    top: 0;
    flex: 1 1 17rem;
  }
  .clocks {
    gap: 0.5rem 1.25rem;
  }
</style>
