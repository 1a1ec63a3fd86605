<!-- A recap as its readers will get it, with a box beside each line to keep or drop it. -->
<script lang="ts">
  import type { RecapView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { day } from '$ui/lib/text/time';

  const { recap }: { recap: RecapView } = $props();
  const { recap: draft } = useCampaign();
  markAsPreview();

  const drawn = new ProgressiveList(() => recap.chapters.length, 2);
</script>

{#snippet box(key: string, name: string, disabled = false)}
  <input
    type="checkbox"
    aria-label={name}
    {disabled}
    bind:checked={() => !disabled && !draft.dropped.has(key), (kept) => draft.keep(key, kept)}
  />
{/snippet}

<div class="sheet" role="group" aria-label="The recap">
  {#each recap.chapters.slice(0, drawn.count) as { began, sections }, place (place)}
    <h3>{began === null ? 'Over all these evenings' : day(began)}</h3>
    {#each sections as section (section.key)}
      {const gone = $derived(draft.dropped.has(section.key))}
      {#if section.heading}
        <label class={['heading serif', { dropped: gone }]}>
          {@render box(section.key, section.heading)}
          <bdi>{section.heading}</bdi>
        </label>
      {/if}
      {#each section.lines as { key, text, is_clue, note, clock } (key)}
        {const dropped = $derived(gone || draft.dropped.has(key))}
        <label class={['line', { dropped, strong: is_clue || note }]}>
          {@render box(key, text, gone)}
          {#if clock}<Clock {clock} size="1.4rem" figures={false} />{/if}
          <bdi>{text}</bdi>
        </label>
        {#if note?.html}
          <div class={['note', { dropped }]}><Prose html={note.html} /></div>
        {/if}
      {/each}
    {/each}
  {/each}
</div>

<style>
  .sheet {
    height: clamp(7rem, 100vh - 21rem, 40rem);
    padding: 0 1.1rem 1rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  h3 {
    margin-top: 1rem;
    border-bottom: 1px solid var(--line);
    font-size: 1.2rem;
  }
  label {
    display: flex;
    align-items: flex-start;
    gap: 0.55rem;
    padding-block: 0.15rem;
    cursor: pointer;
  }
  label > :global(:not(bdi)) {
    flex: none;
  }
  .heading {
    margin-top: 0.6rem;
    font-size: 1.05rem;
  }
  .heading,
  .strong {
    font-weight: 600;
  }
  .line {
    margin-inline-start: 1.6rem;
  }
  .note {
    --picture: 9rem;
    margin: 0.1rem 0 0.4rem 3.2rem;
    padding-inline-start: 0.7rem;
    border-inline-start: 2px solid var(--line);
    font-size: 0.9rem;
  }
  .dropped {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
