<!-- Why a file did not open, and what can be opened instead. -->
<script lang="ts">
  import type { Trouble } from '$ui/protocol';
  import BackupList from '$ui/gm/widgets/BackupList.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { trouble }: { trouble: Trouble } = $props();
  const desk = useDesk();

  const recover = (backup: string | null): Promise<boolean> =>
    desk.manage({ type: 'recover', path: trouble.path, backup });
</script>

<section class="panel stack" aria-label="Not opened">
  <p role="alert">{trouble.message}</p>
  {#if trouble.copyable}
    <div><button onclick={() => recover(null)}>Open a copy</button></div>
  {:else if trouble.backups.length > 0}
    <h2 class="eyebrow">Its backups</h2>
    <BackupList backups={trouble.backups} restore={recover} />
  {:else}
    <p class="hint">This computer has no backup of it.</p>
  {/if}
</section>

<style>
  section {
    border-color: var(--ember);
  }
</style>
