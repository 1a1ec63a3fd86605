<!-- The attack in words, for a phone that has no room for its dice. -->
<script lang="ts">
  import type { RoundView } from '$ui/protocol';
  import { percent } from '$ui/lib/text/percent';

  const { round }: { round: RoundView } = $props();
</script>

<ul aria-label="The attack">
  {#each round.clash.intentions as { id, label, says, odds } (id)}
    <li>
      <p><bdi>{label}</bdi> · <b>{says}</b></p>
      <span class="muted">{odds && round.pool > 0 ? percent(odds.thwart) : ''}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    font-size: 0.875rem;
    line-height: 1.25;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.9em;
  }
  b {
    color: var(--brass);
    font-weight: 400;
  }
  span {
    text-align: end;
  }
</style>
