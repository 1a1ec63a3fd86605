<script lang="ts">
  import type { MirrorMatchPhase } from '$ui/protocol';
  import { scrollToTop } from '$ui/lib/browser/scroll';

  const { phase }: { phase: MirrorMatchPhase } = $props();

  const PHASES: [string, ...MirrorMatchPhase[]][] = [
    ['Dreams', 'dreams'],
    ['Deal', 'deal'],
    ['First scenes', 'first_scenes'],
    ['Second scenes', 'second_scenes'],
    ['Votes', 'impeded_votes', 'same_votes'],
    ['Interludes', 'interludes'],
    ['Endings', 'endings'],
  ];
  const now = $derived(PHASES.findIndex((phases) => phases.includes(phase)));
</script>

<ol aria-label="Phases" {@attach scrollToTop}>
  {#each PHASES as [name], place (name)}
    <li class={['hint', { past: now < 0 || place < now }]} aria-current={place === now && 'step'}>
      {name}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.7rem;
  }
  li {
    flex: 1;
    min-width: max-content;
    padding-top: 0.3rem;
    border-top: 3px solid var(--line);
  }
  .past {
    border-color: var(--muted);
  }
  [aria-current='step'] {
    border-color: var(--teal);
    color: var(--text);
    font-weight: 700;
  }
</style>
