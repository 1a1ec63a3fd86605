<script lang="ts">
  import BackupList from '$ui/gm/widgets/BackupList.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { useTasks } from '$ui/gm/state/tasks.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';

  const backend = useBackend();
  const desk = useDesk();
  const tasks = useTasks();

  const query = new LiveQuery(() => (void tasks.finished, { type: 'backups' }));
  const storage = new LiveQuery(() => ({ type: 'storage' }));
  const second = $derived(storage.answer?.second_folder);

  async function restore(backup: string): Promise<void> {
    if (await desk.fileRequest({ type: 'restore', backup }))
      desk.news = 'This is the restored copy. The campaign that you were in is unchanged.';
  }

  async function chooseSecond(): Promise<void> {
    const [path] = await backend.chooseFiles({ type: 'folder' });
    if (path) await desk.fileRequest({ type: 'set_second_folder', path });
  }

  async function stopSecond(): Promise<void> {
    const folder = second;
    if (await desk.fileRequest({ type: 'set_second_folder', path: null }))
      desk.news = `The backups in ${folder} stay there, with any SECRETs in them.`;
  }
</script>

<section class="stack tight" aria-label="Backups">
  <div class="row wrap">
    <h2 class="grow">Backups</h2>
    <button class="small" onclick={chooseSecond}>Choose a second folder…</button>
  </div>
  <p class="hint">
    Made every ten minutes while things change, and on closing. Restoring one opens it as a new
    campaign.
  </p>
  {#if second}
    <div class="row">
      <p class="hint grow path">They also go to <bdi>{second}</bdi></p>
      <button class="small" onclick={stopSecond}>Stop using it</button>
    </div>
  {/if}
  <BackupList backups={query.answer?.backups ?? []} {restore} />
</section>

<style>
  .path {
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
</style>
