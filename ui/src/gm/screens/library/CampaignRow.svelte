<script lang="ts">
  import type { Entry } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import RenameForm from './RenameForm.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { entry, facts, latest }: { entry: Entry; facts: string; latest: boolean } = $props();
  const desk = useDesk();

  const path = $derived(entry.path);
  let renaming = $state(false);

  const open = (): Promise<boolean> => desk.manage({ type: 'open', path });
</script>

<li class="panel row" aria-label={entry.title}>
  {#if renaming}
    <RenameForm {entry} close={() => (renaming = false)} />
  {:else}
    <div class="grow">
      <h3><bdi>{entry.title}</bdi></h3>
      {#if entry.problem}<p class="hint problem">{entry.problem}</p>{:else}<p class="hint one-line">
          {facts}
        </p>{/if}
      {#if entry.elsewhere}<p class="hint one-line" title={path}>{path}</p>{/if}
    </div>
    {#if !entry.problem}
      <button class="quiet small" onclick={() => (renaming = true)}>Rename</button>
      <button class="quiet small" onclick={() => desk.manage({ type: 'duplicate', path })}>
        Duplicate
      </button>
    {/if}
    {#if entry.elsewhere}
      <button
        class="quiet small"
        title="Takes it off this list and leaves the file alone"
        onclick={() => desk.manage({ type: 'forget', path })}
      >
        Forget
      </button>
    {/if}
    {#if !entry.elsewhere || !entry.problem}
      <button class="quiet small" onclick={() => desk.manage({ type: 'delete', path })}>
        Delete
      </button>
    {/if}
    {#if latest}
      <MainButton label="Open" go={open} />
    {:else}
      <button onclick={open}>Open</button>
    {/if}
  {/if}
</li>

<style>
  li {
    min-height: 4.6rem;
    gap: 0.2rem;
  }
  h3 {
    font-size: 1.25rem;
    line-height: 1.4;
  }
  .problem {
    color: var(--ember);
  }
</style>
