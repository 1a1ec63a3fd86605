<!-- How the votes make the mirror-self's dice. -->
<script lang="ts">
  import type { CharacterView } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import { percent } from '$ui/lib/text/percent';
  import { GM_DIE, PLAYER_DIE } from './game';

  const { character }: { character: CharacterView } = $props();
  const { mirror, impeded, same } = $derived(character);
</script>

{#if mirror}
  {const { die, count, against, odds } = $derived(mirror)}
  <div class="stack tight">
    <div class="row wrap dice">
      <p class="grow">
        {impeded?.ayes} said impeded, so the dice are <b>{die}s</b>.<br />
        {same?.ayes} said same, so there {count === 1 ? 'is' : 'are'} 1 + {same?.ayes} =
        <b>{count}</b>.
      </p>
      <div class="row wrap">
        {#each { length: count }, place (place)}<Die {die} {...PLAYER_DIE} />{/each}
        <span class="muted">against</span>
        <Die die={against} {...GM_DIE} />
      </div>
    </div>
    <div class="bar">
      <span style:flex={odds.win} style:background={PLAYER_DIE.colour}></span>
      <span style:flex={odds.tie} style:background="var(--edge)"></span>
      <span style:flex={odds.loss} style:background={GM_DIE.colour}></span>
    </div>
    <p class="row odds muted">
      <span>Crushed {percent(odds.win)}</span>
      <span>Tie {percent(odds.tie)}</span>
      <span>Survives {percent(odds.loss)}</span>
    </p>
  </div>
{/if}

<style>
  .grow {
    min-width: max-content;
    text-align: start;
  }
  .bar {
    display: flex;
    gap: 0.15em;
    height: 0.45em;
    margin-top: 0.3em;
    overflow: hidden;
    border-radius: 1em;
  }
  .odds {
    justify-content: space-between;
  }
</style>
