<!-- The size of a large campaign's file, and a way to make it smaller. -->
<script lang="ts">
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { takeFocus } from '$ui/lib/browser/focus';

  const desk = useDesk();

  /** A smaller file has too little to free. */
  const LARGE = 10_000_000;

  const storage = new LiveQuery(() => ({ type: 'storage' }));
  const bytes = $derived(storage.answer?.bytes ?? 0);
  const megabytes = $derived(`${Math.ceil(bytes / 1e6)} MB`);
  let isFreeing = $state(false);

  async function free(): Promise<void> {
    isFreeing = false;
    if (!(await desk.fileRequest({ type: 'free_space' }))) return;
    await storage.refresh();
    desk.news = `The file now takes ${megabytes}.`;
  }
</script>

{#if bytes > LARGE}
  <div class="row">
    <p class="hint grow">
      The file takes {megabytes}. It keeps deleted pictures for as long as Undo could bring them
      back.
    </p>
    <button class="small" onclick={() => (isFreeing = true)}>Free the space…</button>
  </div>
{/if}
{#if isFreeing}
  <Dialog title="Free the space" close={() => (isFreeing = false)}>
    <p>
      Nothing that you have done so far can be undone afterwards. The campaign itself stays as it
      is.
    </p>
    <div class="row">
      <span class="grow"></span>
      <button onclick={() => (isFreeing = false)} {@attach takeFocus}>Cancel</button>
      <button class="main" onclick={free}>Forget the undo history</button>
    </div>
  </Dialog>
{/if}
