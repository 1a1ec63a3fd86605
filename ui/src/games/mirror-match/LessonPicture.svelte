<script lang="ts">
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import Die from '$ui/components/dice/Die.svelte';
  import Arrow from '$ui/games/kit/Arrow.svelte';
  import Captioned from '$ui/games/kit/Captioned.svelte';
  import DiceCup from './stage/DiceCup.svelte';
  import Fire from './stage/Fire.svelte';
  import Twins from './stage/Twins.svelte';
  import { GM_DIE, PLAYER_DIE } from './stage/slides';

  const { picture }: { picture: string } = $props();

  const GREED = { high: 'GREED', low: 'generosity' };
  // Not a likely SECRET, or a player might take it for their own.
  const EXAMPLE = { high: 'TIDY', low: 'messy' };
</script>

{#snippet back(name: string, turn = 0)}
  <div class="card card-back back" style:transform="rotate({turn}deg)">
    <span class="serif">{name}</span><span class="eyebrow">SECRET</span>
  </div>
{/snippet}

<div class="stack lesson">
  {#if picture === 'dream'}
    <div class="twins"><Twins /></div>
  {:else if picture === 'institution'}
    <div class="large"><TraitCard label="Your INSTITUTION" poles={GREED} /></div>
    <div class="row ends"><span>none of it</span><Arrow /><span>all of it</span></div>
  {:else if picture === 'secret'}
    <div class="row top">
      <Captioned caption="What you see">{@render back('Your', -3)}</Captioned>
      <Captioned caption="What its holder sees">
        <div class="face"><TraitCard label="For example" poles={EXAMPLE} /></div>
      </Captioned>
    </div>
  {:else if picture === 'cup'}
    <div class="row">
      <div class="stack">
        <Captioned caption={['Player die:', 'how you acted']}>
          <Die die="d8" {...PLAYER_DIE} size="3.8em" />
        </Captioned>
        <Captioned caption={['GM die:', 'what you faced']}>
          <Die die="d6" {...GM_DIE} size="3.5em" />
        </Captioned>
      </div>
      <Arrow />
      <div class="cup"><DiceCup /></div>
    </div>
  {:else if picture === 'roll'}
    <span class="serif verdict">Success</span>
    <div class="row top">
      <Captioned caption="Player dice">
        <Die die="d4" face={3} {...PLAYER_DIE} size="2.2em" />
        <Die die="d6" face={5} {...PLAYER_DIE} size="2.2em" />
        <Die die="d8" face={8} {...PLAYER_DIE} size="4.4em" />
      </Captioned>
      <Captioned caption="GM dice">
        <Die die="d10" face={6} {...GM_DIE} size="4.4em" />
        <Die die="d6" face={4} {...GM_DIE} size="2.2em" />
        <Die die="d6" face={2} {...GM_DIE} size="2.2em" />
      </Captioned>
    </div>
  {:else if picture === 'votes'}
    <Captioned caption="Each “impeded” makes the dice smaller">
      <Die die="d10" {...PLAYER_DIE} size="3.8em" /><Arrow />
      <Die die="d8" {...PLAYER_DIE} size="3.4em" /><Arrow />
      <Die die="d6" {...PLAYER_DIE} size="3.2em" /><Arrow />
      <Die die="d4" {...PLAYER_DIE} size="3.1em" />
    </Captioned>
    <Captioned caption="Each “same” adds another">
      <Die die="d8" {...PLAYER_DIE} size="3.3em" /><b class="serif plus">+</b>
      <Die die="d8" {...PLAYER_DIE} size="3.3em" /><b class="serif plus">+</b>
      <Die die="d8" {...PLAYER_DIE} size="3.3em" />
    </Captioned>
  {:else}
    <div class="row">{@render back('Her', -8)}{@render back('Your')}{@render back('His', 8)}</div>
    <div class="fire"><Fire /></div>
  {/if}
</div>

<style>
  .lesson {
    --own: var(--brass);
    --player-die: var(--brass);
    align-items: center;
    gap: 1.4em;
  }
  .twins {
    width: 18.5em;
  }
  .large {
    --eyebrow: 0.8em;
    width: 15em;
    font-size: 1.3em;
    text-align: start;
  }
  .ends {
    justify-content: space-between;
    width: 18em;
    margin-top: -0.5em;
  }
  .top {
    align-items: end;
    gap: 1em;
  }
  .back {
    justify-content: center;
    gap: 0.1em;
    width: 6.4em;
    height: 8.8em;
    padding: 0;
    border-width: 0.12em;
  }
  .back .serif,
  .plus {
    font-size: 1.6em;
  }
  .face {
    width: 14.5em;
    text-align: start;
  }
  .cup {
    width: 12em;
  }
  .verdict {
    color: var(--player-die);
    font-size: 3.4em;
  }
  .fire {
    z-index: 1;
    width: 22em;
    height: 4.2em;
    margin-top: -2.8em;
  }
</style>
