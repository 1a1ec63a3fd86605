<!-- Renames a campaign on Enter, or when the form is left. -->
<script lang="ts">
  import type { Entry } from '$ui/protocol';
  import Unsaved from '$ui/components/controls/Unsaved.svelte';
  import { Draft } from '$ui/components/controls/draft.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  const { entry, close }: { entry: Entry; close: () => void } = $props();
  const desk = useDesk();

  const draft = new Draft({
    label: () => `New title for ${entry.title}`,
    value: () => entry.title,
    commit: (title) => desk.manage({ type: 'rename', path: entry.path, title }),
  });

  async function rename(event?: SubmitEvent): Promise<void> {
    event?.preventDefault();
    await draft.save();
    if (!draft.reason) close();
  }

  function cancel(): void {
    draft.discard();
    close();
  }

  function onfocusout({
    currentTarget: form,
    relatedTarget,
  }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (form.contains((relatedTarget as Node | null) ?? document.activeElement)) return;
    queueMicrotask(() => form.isConnected && !draft.reason && rename());
  }
</script>

<form class="grow" onsubmit={rename} {onfocusout}>
  <div class="row">
    <input
      class="grow serif"
      dir="auto"
      aria-label="New title"
      value={draft.text ?? entry.title}
      oninput={(event) => draft.type(event.currentTarget.value)}
      onkeydown={widgetKeys([WIDGET_KEYS.cancel, cancel])}
      {@attach takeFocus}
    />
    <button type="button" class="quiet" onclick={cancel}>Cancel</button>
    <button>Rename</button>
  </div>
  <Unsaved {draft} />
</form>
