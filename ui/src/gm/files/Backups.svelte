<script lang="ts">
  import { moment } from '$ui/components/time';
  import { Asked } from '../asked.svelte';
  import { desk } from '../desk.svelte';

  const asked = new Asked(() => ({ type: 'backups' }));

  async function restore(backup: string): Promise<void> {
    if (await desk.errand({ type: 'restore', backup }))
      desk.news = 'This is the restored copy. The campaign that you were in is unchanged.';
  }
</script>

<section class="stack tight" aria-label="Backups">
  <h2>Backups</h2>
  <p class="hint">
    Made on opening, and every ten minutes while things change. Restoring one opens it as a new
    campaign.
  </p>
  <ul>
    {#each asked.answer?.backups ?? [] as { name, at, holds, last_line } (name)}
      <li class="row">
        <time>{moment(at)}</time>
        <div class="grow">
          <p class="one-line">{holds ?? 'It cannot be read.'}</p>
          <p class="hint one-line" data-secret>{last_line}</p>
        </div>
        {#if holds}<button class="small" onclick={() => restore(name)}>
            Restore as a copy
          </button>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    gap: 1rem;
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
  }
  time {
    flex: none;
  }
</style>
