<!-- Retraces the notes and scenes that were opened: by button, by key and by the mouse's own buttons. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import type { PrepItem } from '$ui/gm/state/routes';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const { view }: { view: GmView } = $props();
  const { router } = useCampaign();

  const WAYS = [
    { name: 'Back', direction: -1, key: KEYS.goBack, mouseButton: 3, Icon: ArrowLeft },
    { name: 'Forward', direction: 1, key: KEYS.goForward, mouseButton: 4, Icon: ArrowRight },
  ] as const;

  const exists = ({ kind, id }: PrepItem): boolean =>
    (kind === 'note' ? view.notes : view.scenes).some((item) => item.id === id);

  function go(direction: -1 | 1): void {
    const place = router.trail.nearest(direction, exists);
    if (place >= 0) router.retrace(place);
  }

  for (const { key, direction } of WAYS) bindKey(key, () => go(direction));

  function onmouseup(event: MouseEvent): void {
    const way = WAYS.find(({ mouseButton }) => mouseButton === event.button);
    if (!way) return;
    event.preventDefault();
    if (!document.querySelector('dialog[open]')) go(way.direction);
  }
</script>

<svelte:window {onmouseup} />

{#if router.trail.current}
  {#each WAYS as { name, direction, key, Icon } (name)}
    <button
      class="quiet icon"
      aria-label={name}
      aria-disabled={router.trail.nearest(direction, exists) < 0}
      title="{name} ({keyHint(key)})"
      onclick={() => go(direction)}
    >
      <Icon size={16} />
    </button>
  {/each}
{/if}

<style>
  button.quiet {
    border-color: transparent;
    color: var(--text);
  }
  button[aria-disabled='true'] {
    opacity: 0.35;
  }
</style>
