<!-- A refusal or a message. It stays until it is dismissed or the next request succeeds. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';
  import { useDesk } from './state/desk.svelte';

  const desk = useDesk();

  const dismiss = (): null => (desk.refusal = desk.news = null);
  bindKey(KEYS.dismiss, dismiss);
</script>

<!-- A failure to save has a panel of its own. -->
{#if desk.refusal ? desk.refusal.code !== 'not_saved' || !desk.failure : desk.news}
  <div class={['panel row', { news: !desk.refusal }]} data-refusal={desk.refusal?.code}>
    <p class="grow" role="alert">{desk.refusal?.message ?? desk.news}</p>
    <button class="quiet icon" aria-label="Dismiss" onclick={dismiss}><X size={16} /></button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    top: 0.4rem;
    left: 50%;
    width: max-content;
    max-width: min(40rem, 90vw);
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border-color: var(--ember);
    border-left-width: 0.3rem;
    box-shadow: 0 0.5rem 2rem var(--shade);
    translate: -50%;
  }
  .news {
    border-color: var(--moss);
  }
</style>
