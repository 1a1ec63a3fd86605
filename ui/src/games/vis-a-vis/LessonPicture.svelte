<script lang="ts">
  import type { Colour } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Die from '$ui/components/dice/Die.svelte';
  import Arrow from '$ui/games/kit/Arrow.svelte';
  import Captioned from '$ui/games/kit/Captioned.svelte';

  const { picture }: { picture: string } = $props();

  const ATTACK = { die: 'd6', colour: 'var(--ember)', size: '2.9em' } as const;
  const DEFENCE = { ...ATTACK, colour: 'var(--teal)', hollow: true };
  const USED = [
    ['Lockpick', 2],
    ['Old friend', 6],
    ['Fast car', 3],
  ] as const;
  const KEPT = ['Charm', 'Cash', 'Disguise'];
  const INTENTIONS = [
    { name: 'Crack the safe', attack: [2, 6], defence: [4, 4], says: '8 ties 8:\nit stands' },
    { name: 'Get away', attack: [3], defence: [5], says: '5 beats 3:\nthwarted' },
  ];
</script>

{#snippet dial(colour: Colour, filled: number)}
  <Clock
    clock={{
      id: colour,
      name: '',
      segments: 8,
      filled,
      colour,
      visibility: 'shown',
      kind: 'progress',
    }}
    size="8.2em"
  />
{/snippet}

{#if picture === 'race'}
  <div class="row apart">
    <Captioned caption="Steal the diamond">{@render dial('ember', 5)}</Captioned>
    <Captioned caption="Catch the thief">{@render dial('teal', 3)}</Captioned>
  </div>
{:else if picture === 'resources'}
  <div class="resources">
    {#each KEPT as name (name)}<span class="paper resource">{name}</span>{/each}
    {#each USED as [name, face] (name)}
      <div class="stack tight">
        <span class="resource activated">{name}</span>
        <Arrow down />
        <Die {...ATTACK} {face} size="4.2em" />
      </div>
    {/each}
  </div>
{:else if picture === 'intentions' || picture === 'defence'}
  {#each INTENTIONS as { name, attack, defence, says } (name)}
    <div class="intention">
      <span class="serif name">{name}</span>
      <div class="row tight">
        {#each attack as face, place (place)}<Die {...ATTACK} {face} />{/each}
      </div>
      {#if picture === 'defence'}
        <span class="says">{says}</span>
        <div class="row tight against">
          {#each defence as face, place (place)}<Die {...DEFENCE} {face} />{/each}
        </div>
      {:else}
        <Arrow />
        <span class="serif">Strength {attack.reduce((sum, face) => sum + face)}</span>
      {/if}
    </div>
  {/each}
{:else if picture === 'score'}
  <div class="row">
    <span class="resource activated">Crack the safe</span>
    <span class="resource spent">Get away</span>
  </div>
  <div class="row ticked">{@render dial('ember', 5)}<Arrow />{@render dial('ember', 6)}</div>
{:else}
  {#each ['resource spent', 'resource paper'] as look, place (look)}
    {#if place > 0}<Arrow down />{/if}
    <div class="resources">
      {#each [...KEPT, ...USED.map(([name]) => name)] as name (name)}
        <span class={look}>{name}</span>
      {/each}
    </div>
  {/each}
{/if}

<style>
  .apart {
    gap: 2.4em;
  }
  .resources {
    display: grid;
    grid-template-columns: repeat(3, 6.6em);
    gap: 0.5em;
  }
  .resources .stack {
    align-items: center;
  }
  .resource {
    padding: 0.55em 0.7em;
    border: 0.07em solid transparent;
    border-radius: 0.5em;
  }
  .resources .resource {
    width: 100%;
    padding-inline: 0;
  }
  .activated {
    background: var(--ember);
    color: var(--on-colour);
    font-weight: 700;
  }
  .spent {
    border-color: var(--muted);
    color: var(--muted);
    text-decoration: line-through;
  }
  .ticked {
    gap: 1em;
    margin-top: 0.6em;
  }
  .intention {
    display: grid;
    grid-template-columns: 6.3em 1fr 6.3em;
    align-items: center;
    justify-items: center;
    gap: 0.5em;
    width: 21.5em;
    padding: 0.6em 0.9em 0.9em;
    border: 0.07em solid var(--line);
    border-radius: 0.8em;
    background: var(--panel);
  }
  .says {
    white-space: pre-line;
  }
  .name {
    grid-column: 1 / -1;
    font-size: 1.35em;
  }
  .intention .row {
    justify-self: start;
  }
  .intention .against {
    justify-self: end;
  }
</style>
