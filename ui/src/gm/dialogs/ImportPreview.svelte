<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Source, SourcePreview } from '$ui/protocol';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import ImportSource from './ImportSource.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useTasks } from '$ui/gm/state/tasks.svelte';
  import TaskProgress from '$ui/gm/widgets/TaskProgress.svelte';
  import { asRefusal } from '$ui/lib/backend';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { markAsPreview } from '$ui/lib/contexts/preview';

  const { sources, close }: { sources: Source[]; close: () => void } = $props();
  const backend = useBackend();
  const { imports } = useCampaign();

  markAsPreview();

  const tasks = useTasks();
  const reading = $derived(tasks.running.filter(({ label }) => label === 'Reading the import'));
  onDestroy(() => reading.forEach((task) => void tasks.cancel(task)));

  /** The last answer stays up while the next is read, so that a choice keeps the focus. */
  let answer = $state.raw<{ to: Source[]; previews?: SourcePreview[]; refusal?: string }>();
  const isCurrent = $derived(answer?.to === sources);

  $effect(() => {
    const to = sources;
    let isWanted = true;
    void backend.preview(to).then(
      (previews) => isWanted && (answer = { to, previews }),
      (error: unknown) => isWanted && (answer = { to, refusal: asRefusal(error).message }),
    );
    return () => (isWanted = false);
  });
</script>

<Dialog title="Import" {close}>
  {#if !answer}
    <p class="muted">Reading…</p>
  {:else if answer.previews}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="stack sources" tabindex="0">
      {#each answer.previews as preview, place (place)}
        <ImportSource {preview} {place} />
      {/each}
    </div>
    <div class="row">
      <p class="hint grow">It adds to this campaign, as one step that you can undo.</p>
      <button onclick={close}>Cancel</button>
      <button
        class="main"
        aria-disabled={!isCurrent}
        onclick={() => isCurrent && imports.accept()}
        {@attach takeFocus}
      >
        Import
      </button>
    </div>
  {:else}
    <p class="warning" role="alert">{answer.refusal}</p>
    <div class="row">
      <p class="hint grow">Nothing was imported.</p>
      <button onclick={close} {@attach takeFocus}>Close</button>
    </div>
  {/if}
  {#each reading as task (task.id)}<TaskProgress {task} />{/each}
</Dialog>

<style>
  .sources {
    max-height: 60vh;
    padding: 0.25rem 0.8rem 0.25rem 0.25rem;
    margin: -0.25rem 0 -0.25rem -0.25rem;
    overflow-y: auto;
  }
</style>
