<script lang="ts">
  import BackupList from '$ui/gm/widgets/BackupList.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';

  const desk = useDesk();

  const query = new LiveQuery(() => ({ type: 'backups' }));

  async function restore(backup: string): Promise<void> {
    if (await desk.fileRequest({ type: 'restore', backup }))
      desk.news = 'This is the restored copy. The campaign that you were in is unchanged.';
  }
</script>

<section class="stack tight" aria-label="Backups">
  <h2>Backups</h2>
  <p class="hint">
    Made on opening, and every ten minutes while things change. Restoring one opens it as a new
    campaign.
  </p>
  <BackupList backups={query.answer?.backups ?? []} {restore} />
</section>
