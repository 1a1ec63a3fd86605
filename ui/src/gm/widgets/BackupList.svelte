<script lang="ts">
  import type { Backup } from '$ui/protocol';
  import { moment } from '$ui/lib/text/time';

  const { backups, restore }: { backups: Backup[]; restore: (name: string) => unknown } = $props();
</script>

<ul>
  {#each backups as { name, at, holds, last_line } (name)}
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
