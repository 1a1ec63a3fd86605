<!-- Every player and what they stand against, with a bar over whoever has the turn. -->
<script lang="ts">
  import type { CharacterView, Id } from '$ui/protocol';
  import FitText from '$ui/components/layout/FitText.svelte';

  const { cast, active }: { cast: CharacterView[]; active: Id | null } = $props();
</script>

<ul>
  {#each cast as { player, institution, presence } (player.id)}
    <li aria-current={player.id === active}>
      <FitText align="start">
        <p dir="auto">{player.label}{presence === 'absent' ? ' · away' : ''}</p>
        <p class="serif" dir="auto">{institution.high}</p>
      </FitText>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.6em 1em;
    padding-inline: max(0em, (100cqw - 62em) / 2);
  }
  li {
    flex: 1;
    height: 3.1em;
    padding-top: 0.35em;
    border-top: 0.18em solid var(--edge);
    color: var(--muted);
    text-align: center;
  }
  p {
    line-height: 1.25;
  }
  .serif {
    text-transform: uppercase;
  }
  [aria-current='true'] {
    border-color: var(--own);
    color: var(--text);
  }
  @container (orientation: portrait) {
    ul {
      flex-wrap: wrap;
    }
    li {
      flex: 0 0 31%;
    }
  }
</style>
