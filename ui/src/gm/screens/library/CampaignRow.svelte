<script lang="ts">
  import type { Entry } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { moment } from '$ui/lib/text/time';

  const { entry, latest }: { entry: Entry; latest: boolean } = $props();
  const desk = useDesk();

  const path = $derived(entry.path);
  const facts = $derived(
    [moment(entry.used / 1000), entry.players.join(', ')].filter(Boolean).join(' · '),
  );
  let newTitle = $state<string | null>(null);

  const open = (): Promise<boolean> => desk.manage({ type: 'open', path });

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await desk.manage({ type: 'rename', path, title: newTitle ?? '' })) newTitle = null;
  }
</script>

<li class="panel row" aria-label={entry.title}>
  {#if newTitle !== null}
    <form class="row grow" onsubmit={rename}>
      <input
        class="grow serif"
        dir="auto"
        aria-label="New title"
        bind:value={newTitle}
        onkeydown={widgetKeys([WIDGET_KEYS.cancel, () => (newTitle = null)])}
        {@attach takeFocus}
      />
      <button type="button" class="quiet" onclick={() => (newTitle = null)}>Cancel</button>
      <button>Rename</button>
    </form>
  {:else}
    <div class="grow">
      <h3 class="one-line"><bdi>{entry.title}</bdi></h3>
      {#if entry.problem}<p class="hint problem">{entry.problem}</p>{:else}<p class="hint one-line">
          {facts}
        </p>{/if}
      {#if entry.elsewhere}<p class="hint one-line" title={path}>{path}</p>{/if}
    </div>
    {#if !entry.problem}
      <button class="quiet small" onclick={() => (newTitle = entry.title)}>Rename</button>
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
