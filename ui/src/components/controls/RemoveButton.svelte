<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { keepFocusNear } from '$ui/lib/browser/focus';

  const { name, remove }: { name: string; remove: () => unknown } = $props();
</script>

<button
  class="quiet icon"
  aria-label="Remove {name}"
  title="Remove"
  onclick={(event) => keepFocusNear(event, remove)}
>
  <X size={16} />
</button>
