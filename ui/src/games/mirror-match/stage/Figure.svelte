<!-- A picture over a few words, in a mirror's frame, a window's or none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fit from '$ui/components/layout/Fit.svelte';

  interface Props {
    frame?: 'dream' | 'mirror' | 'window';
    /** How many ems of height the words may take. */
    room?: number;
    picture?: Snippet;
    children?: Snippet;
  }
  const { frame, room = 16, picture, children }: Props = $props();
</script>

<div class={['figure', frame, { framed: frame }]} style:--room="{room}em">
  <div class="picture" aria-hidden="true">{@render picture?.()}</div>
  {#if children}
    <div class="words">
      <Fit align={frame ? 'end' : 'start'}>
        <div class="stack">{@render children()}</div>
      </Fit>
    </div>
  {/if}
</div>

<style>
  .figure {
    display: flex;
    flex-direction: column;
    height: 100%;
    text-align: center;
  }
  .picture {
    position: relative;
    flex: 1;
  }
  .picture > :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .words {
    height: min(var(--room), 82%);
    padding-top: 0.7em;
  }
  .stack {
    gap: calc(0.2em + 0.6em * var(--grand));
  }
  .framed {
    overflow: hidden;
  }
  .framed .words {
    padding: 0.5em 6cqw 6cqw;
  }
  .dream,
  .mirror {
    border: 0.4em double var(--glass-rim);
    border-radius: 50cqw 50cqw 1em 1em;
  }
  .dream {
    border-color: var(--violet);
    background: var(--night);
    box-shadow: 0 0 3.5em -1.2em var(--violet);
  }
  .mirror {
    --muted: var(--glass-rim);
    background:
      linear-gradient(
        125deg,
        transparent 27%,
        var(--glass-shine) 27% 34%,
        transparent 34% 41%,
        var(--glass-shine) 41% 43%,
        transparent 43%
      ),
      linear-gradient(125deg, var(--glass-shine), var(--glass) 55%);
    background-origin: border-box;
    box-shadow: 0 0 3.5em -1em var(--teal);
  }
  .window {
    border: 0.3em solid var(--edge);
    border-radius: 0.5em;
    background: var(--panel);
  }
  .window .picture {
    border-bottom: 0.5em solid var(--edge);
  }
  /* Upright, the figure is a banner: its picture goes behind its words, or beside them. */
  :global([data-upright]) .figure {
    position: relative;
    flex-direction: row;
    border-radius: 1em;
  }
  :global([data-upright]) .picture {
    flex: 0 0 5em;
    min-height: 5em;
    margin-right: 0.5em;
  }
  :global([data-upright]) .picture :global(text) {
    display: none;
  }
  :global([data-upright]) .framed .picture {
    position: absolute;
    width: 100%;
    height: 100%;
    min-height: 0;
    border: 0;
    opacity: 0.3;
  }
  :global([data-upright]) .figure .words {
    position: relative;
    flex: 1;
    align-self: center;
    height: auto;
    max-height: 9em;
    padding: 0;
  }
  :global([data-upright]) .framed .words {
    margin: 0.3em 0.6em 0.5em;
  }
</style>
