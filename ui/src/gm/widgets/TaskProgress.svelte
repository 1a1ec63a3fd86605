<!-- One piece of slow work. It appears only once it has taken a second. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { TaskView } from '$ui/protocol';
  import { useTasks } from '$ui/gm/state/tasks.svelte';

  const { task }: { task: TaskView } = $props();
  const tasks = useTasks();

  let isSlow = $state(false);
  const timer = setTimeout(() => (isSlow = true), 1000);
  onDestroy(() => clearTimeout(timer));
</script>

{#if isSlow}
  <div class="panel row" role="status">
    <span>{task.cancelled ? 'Cancelling' : task.label}…</span>
    <progress class="grow" max="100" value={task.percent} aria-label={task.label}></progress>
    {#if task.cancellable}
      <button
        class="small"
        aria-label="Cancel: {task.label}"
        disabled={task.cancelled}
        onclick={() => tasks.cancel(task)}
      >
        Cancel
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 0.45rem 0.5rem 0.45rem 0.9rem;
  }
  progress {
    width: 7rem;
    height: 0.45rem;
    border: 0;
    border-radius: 1rem;
    overflow: hidden;
    background: var(--line);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--brass);
  }
</style>
