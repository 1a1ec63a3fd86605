<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Source } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useTasks } from '$ui/gm/state/tasks.svelte';
  import TaskProgress from '$ui/gm/widgets/TaskProgress.svelte';
  import { asRefusal } from '$ui/lib/backend';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { progressText } from '$ui/lib/text/clocks';

  const { sources, close }: { sources: Source[]; close: () => void } = $props();
  const backend = useBackend();
  const { imports } = useCampaign();

  const MAX_LISTED = 50;
  markAsPreview();

  const tasks = useTasks();
  const reading = $derived(tasks.running.filter(({ label }) => label === 'Reading the import'));
  onDestroy(() => reading.forEach((task) => void tasks.cancel(task)));
</script>

<Dialog title="Import" {close}>
  {#await backend.preview(sources)}
    <p class="muted">Reading…</p>
    {#each reading as task (task.id)}<TaskProgress {task} />{/each}
  {:then reports}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="stack reports" tabindex="0">
      {#each reports as { name, format, clocks, others, left_out }, place (place)}
        <section class="stack tight">
          <h3>
            {#if name === format.toLowerCase()}{format}{:else}{name}
              <span class="hint">{format}</span>{/if}
          </h3>
          {#each clocks.slice(0, MAX_LISTED) as clock (clock.id)}
            <div class="row">
              <Clock {clock} size="1.7rem" figures={false} />
              <bdi class="grow one-line">{clock.name}</bdi>
              <span class="hint">
                {[progressText(clock), clock.group, clock.visibility].filter(Boolean).join(' · ')}
              </span>
            </div>
          {/each}
          {#each others.slice(0, MAX_LISTED) as other, place (place)}<p class="one-line">
              {other}
            </p>{/each}
          {#if Math.max(clocks.length, others.length) > MAX_LISTED}
            <p class="hint">{clocks.length + others.length} things in all.</p>
          {:else if clocks.length + others.length === 0}
            <p class="muted">Nothing to import.</p>
          {/if}
          {#if left_out.length > 0}<p class="warning">Left out: {left_out.join('; ')}</p>{/if}
        </section>
      {/each}
    </div>
    <div class="row">
      <p class="hint grow">It adds to this campaign, as one step that you can undo.</p>
      <button onclick={close}>Cancel</button>
      <button class="main" onclick={() => imports.accept()} {@attach takeFocus}>Import</button>
    </div>
  {:catch error}
    <p class="warning" role="alert">{asRefusal(error).message}</p>
    <div class="row">
      <p class="hint grow">Nothing was imported.</p>
      <button onclick={close} {@attach takeFocus}>Close</button>
    </div>
  {/await}
</Dialog>

<style>
  .reports {
    max-height: 55vh;
    padding-right: 0.8rem;
    overflow-y: auto;
  }
  section,
  section > * {
    flex: none;
  }
  h3 .hint {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
