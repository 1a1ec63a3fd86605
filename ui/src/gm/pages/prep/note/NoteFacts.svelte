<!-- Beside a note: its outline, revealed clues, backlinks and properties, where it has any. -->
<script lang="ts">
  import type { NotePage } from '$ui/protocol';
  import PropertyValue from './PropertyValue.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  interface Props {
    page: NotePage;
    /** Narrow notes have their outline in the bar instead. */
    outline: boolean;
    goToHeading: (index: number) => void;
  }
  const { page, outline, goToHeading }: Props = $props();
  const desk = useDesk();
  const { notebook, router } = useCampaign();

  const { headings, revealed, backlinks, tags } = $derived(page);
  const properties = $derived(page.properties.filter(([key]) => !/^tags?$/i.test(key)));
  const top = $derived(headings.reduce((top, { level }) => Math.min(top, level), 6));

  const FIRST = 12;
  let count = $state(FIRST);
</script>

{#if outline}
  <section aria-label="Outline" data-secret>
    <h2 class="eyebrow">Outline</h2>
    {#each headings as { level, text }, index (index)}
      <button style:--depth={level - top} onclick={() => goToHeading(index)}>
        <bdi class="clamp">{text}</bdi>
      </button>
    {/each}
  </section>
{/if}
{#if revealed.length > 0}
  <section aria-label="Revealed clues">
    <h2 class="eyebrow">Revealed clues</h2>
    {#each revealed as { id, text } (id)}
      <div class="row">
        <bdi class="grow">{text}</bdi>
        <button
          class="hide"
          aria-label="Hide {text}"
          title="Takes it off the display, phones and recap"
          onclick={() => desk.act({ type: 'hide_clue', id })}
        >
          Hide
        </button>
      </div>
    {/each}
  </section>
{/if}
{#if backlinks.length > 0}
  <section aria-label="Linked from" data-secret>
    <h2 class="eyebrow">Linked from</h2>
    {#each backlinks.slice(0, count) as { id, title, snippet }, place (place)}
      <button class="backlink" onclick={() => router.goToNote(id)}>
        <bdi class="clamp">{title}</bdi>
        <bdi class="hint clamp">{snippet}</bdi>
      </button>
    {/each}
    {#if backlinks.length > count}
      <button class="quiet" onclick={() => (count = Infinity)}>
        {backlinks.length - count} more
      </button>
    {/if}
  </section>
{/if}
{#if properties.length + tags.length > 0}
  <section aria-label="Properties" data-secret>
    <h2 class="eyebrow">Properties</h2>
    {#each properties as [key, values], place (place)}
      <p>
        <bdi class="muted">{key}</bdi>
        {#each values as value, at (at)}{at ? ', ' : ''}<PropertyValue
            note={page.id}
            {value}
          />{/each}
      </p>
    {/each}
    <div class="row wrap tags">
      {#each tags as tag (tag)}
        <button
          aria-pressed={notebook.tag === tag}
          title="Lists the notes with this tag"
          onclick={() => (notebook.tag = notebook.tag === tag ? '' : tag)}
        >
          #{tag}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    font-size: 0.875rem;
    line-height: 1.3;
  }
  h2,
  p,
  .row {
    padding: 0.15rem 0.4rem;
  }
  button {
    min-height: 1.6rem;
    padding: 0.15rem 0.4rem;
    outline-offset: -2px;
  }
  section > button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    padding-inline-start: calc(0.4rem + var(--depth, 0) * 0.7rem);
    border: 0;
    text-align: start;
  }
  .backlink {
    padding-block: 0.3rem;
    font-weight: 600;
  }
  .backlink .hint {
    font-weight: 400;
  }
  .tags {
    gap: 0.25rem;
  }
  .tags button {
    border-color: var(--line);
  }
  [aria-pressed='true'] {
    background: var(--raised);
  }
</style>
