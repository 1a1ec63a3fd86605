<!-- Offers to make the note that a link names. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  interface Props {
    /** A title, which may follow its folder. */
    name: string;
    /** The note whose folder it goes in, if its name gives none. */
    beside: Id;
    close: () => void;
  }
  const { name, beside, close }: Props = $props();
  const desk = useDesk();
  const { router } = useCampaign();

  const title = $derived(name.split('/').at(-1) ?? name);
  const folder = $derived(
    name.split('/').slice(0, -1).join('/') ||
      (desk.campaign?.notes.find(({ id }) => id === beside)?.folder ?? ''),
  );

  async function make(): Promise<void> {
    const id = newId();
    if (await desk.act({ type: 'add_note_in', id, title, folder })) router.goToNote(id);
  }
</script>

<Confirm title="Make the note “{title}”?" yes="Make the note" confirm={make} {close}>
  <p>No note has that title yet. It will be private{folder && `, in ${folder}`}.</p>
</Confirm>
