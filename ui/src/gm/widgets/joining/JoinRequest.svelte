<!-- One phone or television that is waiting, and the GM's two answers. -->
<script lang="ts">
  import type { JoinRequestView } from '$ui/protocol';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { SECOND_PRESS } from '$ui/lib/browser/controls';

  const props: { request: JoinRequestView; place: number } = $props();
  const { id, name, word, claim } = $derived(props.request);
  const place = $derived(props.place);
  const phones = usePhones();

  const MEANINGS = {
    display: 'It gets only what the projector shows.',
    new_player: 'A new player.',
    free_seat: '',
    old_seat: 'This ends the link that they had before.',
    taken_seat: 'This seat is taken. Moving it ends the other phone’s link.',
  };
  const replace = $derived(claim === 'taken_seat');

  // A row that has just come under the pointer, or changed its meaning, is not what was aimed at.
  let isSteady = $state(false);
  $effect(() => {
    void [place, replace];
    isSteady = false;
    const timer = setTimeout(() => (isSteady = true), SECOND_PRESS);
    return () => clearTimeout(timer);
  });
</script>

<li class="row" aria-label="{name ?? 'A television'}, {word}">
  <b class="word">{word}</b>
  <div class="grow">
    <bdi class="serif one-line">{name ?? 'A television'}</bdi>
    <span class={replace ? 'taken' : 'hint'}>{MEANINGS[claim]}</span>
  </div>
  <button
    class={['small answer', replace ? 'danger' : 'main']}
    aria-disabled={!isSteady}
    onclick={() => isSteady && phones.ask({ type: 'admit', request: id, replace })}
  >
    {replace ? 'Move the seat' : 'Let in'}
  </button>
  <button class="small" onclick={() => phones.ask({ type: 'refuse', request: id })}>Refuse</button>
</li>

<style>
  li {
    min-height: 2.9rem;
    border-top: 1px solid var(--line);
    line-height: 1.2;
  }
  .word {
    flex: 0 0 6.6rem;
    color: var(--brass);
    font-size: 1.1rem;
    text-transform: uppercase;
  }
  bdi {
    display: block;
    font-size: 1.1rem;
    text-align: left;
  }
  .taken {
    color: var(--ember);
    font-size: 0.85rem;
  }
  .answer {
    min-width: 5rem;
  }
</style>
