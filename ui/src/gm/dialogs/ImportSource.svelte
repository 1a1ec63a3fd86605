<!-- What one file, folder or list would bring, and the GM's choices about it. -->
<script lang="ts">
  import type { SourcePreview } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import ImportRows from './ImportRows.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { progressText } from '$ui/lib/text/clocks';

  const { preview, place }: { preview: SourcePreview; place: number } = $props();
  const { name, format, clocks, others, left_out, changes, offers, is_table } = $derived(preview);
  const { imports } = useCampaign();

  const ticked = $derived(new Set(imports.ticked(place)));
  const allTicked = $derived(ticked.size === offers.length);

  function tick(key: string, on: boolean): void {
    imports.tick(place, on ? [...ticked, key] : [...ticked].filter((other) => other !== key));
  }
</script>

{#snippet line(text: string)}<p dir="auto">{text}</p>{/snippet}
{#snippet aside(text: string)}<p class="hint" dir="auto">{text}</p>{/snippet}

<section class="stack tight" aria-label={name}>
  <h3>
    {#if name === format.toLowerCase()}{format}{:else}{name}
      <span class="hint">{format}</span>{/if}
  </h3>
  {#if is_table !== null}
    <Choice
      label="Read {name} as"
      options={[
        [false, 'As a note'],
        [true, 'As clocks'],
      ]}
      value={is_table}
      choose={(asTable) => imports.readAs(place, asTable)}
    />
  {/if}
  <ImportRows items={others} row={line} />
  <!-- They may be out of sight, and Import has the focus. -->
  {#if offers.length > 0}
    <p>Clocks offered below: {ticked.size} of {offers.length} ticked</p>
  {/if}
  <ImportRows items={clocks}>
    {#snippet row(clock)}
      <div class="row">
        <Clock {clock} size="1.7rem" figures={false} />
        <bdi class="grow one-line">{clock.name}</bdi>
        <span class="hint one-line beside">
          {[progressText(clock), clock.visibility, clock.group].filter(Boolean).join(' · ')}
        </span>
      </div>
    {/snippet}
  </ImportRows>
  {#if clocks.length + others.length + changes.length === 0}
    <p class="muted">Nothing to import.</p>
  {/if}
  {#each changes as { heading, names, needs_attention } (heading)}
    <h4 class={{ warning: needs_attention }}>{heading}</h4>
    <ImportRows items={names} row={aside} first={4} />
  {/each}
  {#if left_out.length > 0}
    <h4 class="warning">Left out:</h4>
    <ImportRows items={left_out} row={aside} first={5} />
  {/if}
  {#if offers.length > 0}
    <div class="row">
      <h4 class="grow">Make these list items hidden clocks?</h4>
      <button
        class="small"
        onclick={() => imports.tick(place, allTicked ? [] : offers.map(({ key }) => key))}
      >
        {allTicked ? 'Tick none' : `Tick all ${offers.length}`}
      </button>
    </div>
    <ImportRows items={offers}>
      {#snippet row({ key, name, filled, segments, note })}
        <label class="row">
          <input
            type="checkbox"
            aria-label="{name}, in {note}"
            checked={ticked.has(key)}
            onchange={({ currentTarget }) => tick(key, currentTarget.checked)}
          />
          <bdi class="grow">{name}</bdi>
          <span class="hint one-line beside">{filled} of {segments} · <bdi>{note}</bdi></span>
        </label>
      {/snippet}
    </ImportRows>
  {/if}
</section>

<style>
  section {
    flex: none;
  }
  h3 .hint {
    font-family: var(--sans);
    font-weight: 400;
  }
  h4 {
    margin-top: 0.4rem;
    font-weight: 600;
  }
  .beside {
    max-width: 40%;
  }
</style>
