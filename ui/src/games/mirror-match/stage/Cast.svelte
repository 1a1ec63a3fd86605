<!-- Every player and what they stand against, with a bar over whoever has the turn. -->
<script lang="ts">
  import type { CharacterView, Id } from '$ui/protocol';
  import Fit from '$ui/components/layout/Fit.svelte';

  const { cast, active }: { cast: CharacterView[]; active: Id | null } = $props();
</script>

<div class="cast">
  <Fit>
    <ul>
      {#each cast as { player, institution, presence } (player.id)}
        <li aria-current={player.id === active}>
          <p dir="auto">{player.label}{presence === 'absent' ? ' · away' : ''}</p>
          <p class="serif spare" dir="auto">{institution.high}</p>
        </li>
      {/each}
    </ul>
  </Fit>
</div>

<style>
  .cast {
    flex: none;
    max-height: 5.6em;
    padding-inline: max(0em, (100cqw - 62em) / 2);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
  }
  li {
    flex: 1 1 0;
    min-width: min-content;
    padding-top: 0.25em;
    border-top: 0.18em solid var(--edge);
    color: var(--muted);
    text-align: center;
  }
  p {
    line-height: 1.25;
  }
  .serif {
    min-height: 1.25em;
    text-transform: uppercase;
  }
  [aria-current='true'] {
    border-color: var(--own);
    color: var(--text);
  }
  :global([data-crowded]) li {
    flex-basis: auto;
  }
</style>
