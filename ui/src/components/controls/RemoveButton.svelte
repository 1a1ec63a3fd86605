<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { name, remove }: { name: string; remove: () => unknown } = $props();
</script>

<button class="quiet icon" aria-label="Remove {name}" title="Remove" onclick={remove}>
  <X size={16} />
</button>
