<!-- How to choose the two dice. It shows who has judged, but never with what. -->
<script lang="ts">
  import type { CupView, MirrorMatchSettings } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import DiceCup from './DiceCup.svelte';
  import Figure from './Figure.svelte';
  import Headline from './Headline.svelte';
  import Spread from './Spread.svelte';
  import { AXIS } from '$ui/components/cards/axis';
  import { caption, nameOf, GM_DIE, PLAYER_DIE, type SceneProps } from './slides';

  interface Props extends SceneProps {
    cup: CupView;
    settings: MirrorMatchSettings;
  }
  const { character, scene, headline, cup, settings }: Props = $props();

  const { player, institution } = $derived(character);
  const full = $derived(!settings.real_cup && cup.judges.every(({ given }) => given));
  const title = $derived.by(() => {
    if (full) return `Shake it, ${player.label}`;
    return scene.rolls.length > 0 ? 'Judge what followed' : 'Fill the cup';
  });
  const foe = $derived(settings.own_institution ? 'your own INSTITUTION' : institution.high);
  const scales = $derived([
    {
      name: 'Player die',
      question: `How well does the SECRET you hold fit what ${nameOf(character)} did?`,
      look: PLAYER_DIE,
      ends: ['not at all', 'through and through'],
    },
    {
      name: 'GM die',
      question: `How much of ${foe} stood in the way?`,
      look: GM_DIE,
      ends: ['a trace', 'all its weight'],
    },
  ]);
</script>

<Spread>
  {#snippet figure()}
    <Figure room={settings.real_cup ? 7 : 3 + cup.judges.length * 2.2}>
      {#snippet picture()}<DiceCup />{/snippet}
      {#if settings.real_cup}
        <p class="serif pass">Two dice from each judge, unseen. Then {player.label} shakes.</p>
      {:else}
        <ul class="row wrap judges" aria-live="polite">
          {#each cup.judges as { player, given } (player.id)}
            <li class={{ given }}>
              <p>{given ? `${player.label} is in` : `Waiting for ${player.label}`}</p>
            </li>
          {/each}
        </ul>
      {/if}
    </Figure>
  {/snippet}
  <Headline
    eyebrow={caption(scene.goal) ? `At stake · ${scene.goal}` : headline}
    {title}
    size={3.8}
  />
  {#each scales as { name, question, look, ends } (name)}
    <div class="stack scale">
      <p class="question"><b style:color={look.colour}>{name}.</b> {question}</p>
      <div class="axis">
        <p class="muted low">{ends[0]}</p>
        <div class="row dice">
          {#each AXIS as die (die)}<Die {die} {...look} size="1em" />{/each}
        </div>
        <p class="muted">{ends[1]}</p>
      </div>
    </div>
  {/each}
</Spread>

<style>
  .judges {
    justify-content: center;
    font-size: calc(1em + 0.15em * var(--grand));
  }
  .judges li {
    padding: 0.2em 0.8em;
    border: 0.07em dashed var(--muted);
    border-radius: 1em;
    color: var(--muted);
  }
  .judges .given {
    border: 0.07em solid var(--text);
    background: var(--text);
    color: var(--ground);
  }
  .pass {
    font-size: calc(1em + 0.4em * var(--grand));
    font-weight: 400;
    text-wrap: balance;
  }
  .scale {
    gap: 0.5em;
    padding: calc(0.9em * var(--grand)) 1em;
    border: 0.06em solid var(--line);
    border-radius: 0.7em;
    background: var(--panel);
  }
  .question {
    font-size: calc(1em + 0.35em * var(--grand));
    line-height: 1.25;
  }
  .axis {
    display: grid;
    grid-template-columns: 3.2em 1fr 5.6em;
    align-items: center;
    gap: 0.7em;
    line-height: 1.15;
    text-align: start;
  }
  .low {
    text-align: end;
  }
  .dice {
    justify-content: space-between;
    gap: 0;
    background: linear-gradient(var(--edge), var(--edge)) center / 90% 0.04em no-repeat;
    font-size: 3.1em;
  }
  /* The two ends go under the dice, which need the whole width. */
  :global([data-upright]) .axis {
    grid-template-columns: auto auto;
    justify-content: stretch;
    gap: 0.1em;
    text-align: end;
  }
  :global([data-upright]) .dice {
    grid-area: 1 / 1 / 2 / 3;
  }
  :global([data-upright]) .low {
    text-align: start;
  }
  :global([data-crowded]) .judges {
    gap: 0.2em;
  }
  :global([data-crowded]) .judges li {
    padding: 0 0.4em;
  }
</style>
