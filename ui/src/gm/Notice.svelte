<!-- A refusal or a message. It stays until it is dismissed or the next request succeeds. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useOpenDialogs } from '$ui/lib/contexts/dialogs';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';
  import { useDesk } from './state/desk.svelte';

  const desk = useDesk();

  const dismiss = (): null => (desk.refusal = desk.news = null);
  bindKey(KEYS.dismiss, dismiss);

  const dialogs = useOpenDialogs();

  /** Whatever is outside an open dialog is dimmed and cannot be pressed, so the notice goes inside. */
  function stayOnTop(home: HTMLElement): () => void {
    const notice = home.children[0] as HTMLElement;
    [...(dialogs ?? [])].at(-1)?.append(notice);
    return () => home.append(notice);
  }
</script>

<div {@attach stayOnTop}>
  <div>
    <!-- A failure to save has a panel of its own. -->
    {#if desk.refusal ? desk.refusal.code !== 'not_saved' || !desk.failure : desk.news}
      <div class={['panel row', { news: !desk.refusal }]} data-refusal={desk.refusal?.code}>
        <p class="grow" role="alert">{desk.refusal?.message ?? desk.news}</p>
        <button class="quiet icon" aria-label="Dismiss" onclick={dismiss}><X size={16} /></button>
      </div>
    {/if}
  </div>
</div>

<style>
  /* It lies over the campaign's title, and leaves room for the top bar's buttons. */
  .panel {
    position: fixed;
    z-index: 10;
    top: 0.3rem;
    left: 0.5rem;
    width: max-content;
    max-width: max(12rem, min(60vw - 16rem, 100vw - 34rem));
    padding: 0.2rem 0.3rem 0.2rem 0.8rem;
    line-height: 1.2;
    border-color: var(--ember);
    border-left-width: 0.3rem;
    box-shadow: 0 0.5rem 2rem var(--shade);
  }
  .news {
    border-color: var(--moss);
  }
  @media (width < 56rem) {
    .panel {
      max-width: max(12rem, 100vw - 25rem);
    }
  }
</style>
