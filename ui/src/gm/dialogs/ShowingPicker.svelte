<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Picker from '$ui/components/dialogs/Picker.svelte';
  import { matching } from '$ui/components/dialogs/pickerItems';
  import { showingItem, showings } from '$ui/gm/commands/showings';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { newId } from '$ui/lib/ids';

  const { view, close }: { view: GmView; close: () => void } = $props();
  const backend = useBackend();
  const desk = useDesk();

  let text = $state('');

  async function showPicture(): Promise<void> {
    const [[path], id] = [await backend.chooseFiles({ type: 'picture' }), newId()];
    if (path && (await desk.fileRequest({ type: 'share_picture', note: id, path })))
      await desk.act({ type: 'show', what: { type: 'note', id } });
  }

  const items = $derived([
    ...matching(
      [...showings(desk, view), { name: 'A picture from a file…', run: showPicture }],
      text,
    ),
    ...(text.trim() ? [showingItem(desk, view, { type: 'title', text })] : []),
  ]);
</script>

<Picker
  title="Show on the display"
  label="What to show"
  placeholder="Find something, or type a title"
  bind:text
  {items}
  note="A private note or a hidden card is projected from its own page."
  {close}
/>
