<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Picker from '$ui/components/dialogs/Picker.svelte';
  import { matching } from '$ui/components/dialogs/pickerItems';
  import { showingItem, showings } from '$ui/gm/commands/showings';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { newId } from '$ui/lib/ids';

  const { view, close }: { view: GmView; close: () => void } = $props();
  const backend = useBackend();
  const desk = useDesk();

  const { secrets } = useCampaign();

  let text = $state('');
  let titling = $state(false);

  async function showPicture(): Promise<void> {
    const [[path], id] = [await backend.chooseFiles({ type: 'picture' }), newId()];
    if (path && (await desk.fileRequest({ type: 'share_picture', note: id, path })))
      await desk.act({ type: 'show', what: { type: 'note', id } });
  }

  // A title is a step of its own, so that a search that finds nothing is never projected.
  const others = [
    { name: 'A picture from a file…', run: showPicture },
    { name: 'A title of your own…', stays: true, run: () => ([titling, text] = [true, '']) },
  ];
  const items = $derived.by(() => {
    if (!titling) return matching([...showings(desk, view, secrets.covered), ...others], text);
    return text.trim() ? [showingItem(desk, view, { type: 'title', text })] : [];
  });
</script>

<Picker
  title="Show on the display"
  label={titling ? 'The title' : 'What to show'}
  placeholder={titling ? 'A title for the table to read' : 'Find something'}
  bind:text
  {items}
  note={titling
    ? 'Enter puts exactly these words on the display.'
    : 'A private note or a hidden card is projected from its own page.'}
  {close}
/>
