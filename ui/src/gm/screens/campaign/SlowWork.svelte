<!-- Progress floats in a corner, so that nothing moves under the GM's hand when it appears. -->
<script lang="ts">
  import { useTasks } from '$ui/gm/state/tasks.svelte';
  import TaskProgress from '$ui/gm/widgets/TaskProgress.svelte';

  const tasks = useTasks();
</script>

<div class="stack tight">
  {#each tasks.running as task (task.id)}<TaskProgress {task} />{/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 9;
    right: 0.6rem;
    bottom: 0.6rem;
    max-width: 90vw;
    box-shadow: 0 0.3rem 1rem var(--shade);
  }
</style>
