<!-- A table of each player's progress, with a column for each phase. -->
<script lang="ts">
  import type { CharacterView, Id, MirrorMatchPhase, SceneView } from '$ui/protocol';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import type { StepProps } from './game';

  const { game, play, open }: StepProps & { open: (player: Id) => void } = $props();

  function result({ act, progress, rolls }: SceneView): string | undefined {
    if (progress === 'skipped') return 'Skipped';
    if (progress !== 'played') return undefined;
    if (act === 'ending') return 'Told';
    const [won, lost] = act === 'interlude' ? ['Crushed', 'Survives'] : ['Success', 'Failure'];
    return rolls.at(-1)?.outcome === 'win' ? won : lost;
  }

  // Someone who left before their dream has no story to show.
  const rows = $derived(
    game.characters.filter(({ presence, dreamt }) => dreamt || presence !== 'left'),
  );

  type Cell = (character: CharacterView) => string | number | false | undefined;
  const COLUMNS: [MirrorMatchPhase, string, Cell][] = [
    ['dreams', 'Dream', ({ dreamt, institution }) => dreamt && institution.high],
    ['deal', 'Holder', ({ holder }) => holder?.label],
    ['first_scenes', 'First', ({ scenes }) => result(scenes[0])],
    ['second_scenes', 'Second', ({ scenes }) => result(scenes[1])],
    [
      'impeded_votes',
      'Impeded',
      ({ impeded }) => impeded?.closed && `${impeded.ayes} of ${impeded.of}`,
    ],
    ['same_votes', 'Same', ({ same }) => same?.closed && `${same.ayes} of ${same.of}`],
    ['interludes', 'Threat', ({ scenes }) => result(scenes[2])],
    ['endings', 'Ending', ({ scenes }) => result(scenes[3])],
  ];
</script>

<section class="panel" aria-label="Players by phase">
  <table>
    <thead>
      <tr>
        <th class="eyebrow" scope="col">Player</th>
        {#each COLUMNS as [, name] (name)}<th class="eyebrow" scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as character (character.player.id)}
        {const { player, presence, turn } = $derived(character)}
        <tr class={{ muted: presence !== 'present' }}>
          <th scope="row">
            <button
              class="small"
              aria-label="{player.label}’s story"
              title="Read or correct their story, prepare scenes, or mark them away"
              onclick={() => open(player.id)}
            >
              <PlayerName {player} />
            </button>
            {#if character.name}<bdi class="one-line name" title={character.name}>
                {character.name}
              </bdi>{/if}
          </th>
          {#each COLUMNS as [phase, name, cell] (name)}
            {const now = $derived(phase === game.phase)}
            <td class={{ serif: phase === 'dreams' && character.dreamt }}>
              {#if now && player.id === game.active}
                <span class="now">Now</span>
              {:else if now && turn}
                <button
                  class="quiet small"
                  aria-label="{player.label}: {turn.label}"
                  onclick={() => play(turn.move)}
                >
                  {turn.label}
                </button>
              {:else if now && presence !== 'present' && !cell(character)}
                {presence === 'left' ? 'Left' : 'Away'}
              {:else}
                <bdi class="one-line">{cell(character) || '–'}</bdi>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .panel {
    flex: none;
    padding: 0.5rem 0.6rem;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0.15rem 0.3rem;
    text-align: start;
  }
  thead th {
    letter-spacing: 0.03em;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  bdi {
    display: block;
    max-width: 8.5em;
  }
  button.small {
    max-width: 9em;
    min-height: 1.6rem;
    padding-inline: 0.4rem;
    font-weight: 400;
  }
  td button.small {
    margin-left: -0.45rem;
    text-decoration: underline;
  }
  .name {
    padding-left: 0.45rem;
    color: var(--muted);
    font-weight: 400;
  }
  .now {
    color: var(--teal);
    font-weight: 700;
  }
  @media (width < 72rem) {
    table {
      --eyebrow: 0.75rem;
      font-size: 0.8rem;
    }
    thead th {
      letter-spacing: 0;
      text-transform: none;
    }
    th,
    td {
      padding-inline: 0.15rem;
    }
    bdi,
    button.small {
      max-width: 6.5em;
    }
  }
</style>
