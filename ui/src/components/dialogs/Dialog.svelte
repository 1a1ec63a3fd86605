<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import { useOpenDialogs } from '$ui/lib/contexts/dialogs';
  import { keyHint } from '$ui/lib/keys/definition';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';

  interface Props {
    title: string;
    wide?: boolean;
    /** Any CSS length, for a dialog that suits neither usual width. */
    width?: string;
    close: () => void;
    children: Snippet;
  }
  const { title, wide = false, width, close, children }: Props = $props();
  const dialogs = useOpenDialogs();

  /** Opens the dialog. Browsers do not restore the focus when one is removed, so this does. */
  function open(dialog: HTMLDialogElement): () => void {
    const before = document.activeElement;
    // One that is opened from a sheet of paper would inherit its ink, which is dark in every theme.
    if (dialog.closest('.paper')) dialog.dataset.theme = document.documentElement.dataset.theme;
    dialog.showModal();
    untrack(() => dialogs?.add(dialog));
    return () => {
      dialogs?.delete(dialog);
      const lost = (): boolean => document.activeElement === document.body;
      queueMicrotask(() => lost() && before instanceof HTMLElement && before.focus());
    };
  }
</script>

<dialog class={['panel', { wide }]} style:width aria-label={title} onclose={close} {@attach open}>
  <div class="stack">
    <h2>{title}</h2>
    {@render children()}
  </div>
  <button class="quiet icon" aria-label="Close" title={keyHint(WIDGET_KEYS.cancel)} onclick={close}>
    <X size={16} />
  </button>
</dialog>

<style>
  dialog {
    width: 32rem;
    margin: auto;
    padding: 1.4rem;
    border-color: var(--edge);
    box-shadow: 0 0.5rem 2rem var(--shade);
    color: var(--text);
    text-align: start;
  }
  .wide {
    width: 58rem;
  }
  h2 {
    padding-right: 1.5rem;
  }
  button {
    position: absolute;
    top: 1.1rem;
    right: 1rem;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 60%);
  }
</style>
