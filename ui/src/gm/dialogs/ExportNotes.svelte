<!-- Warns of what a folder of notes holds, and then asks where to put it. -->
<script lang="ts">
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';

  const { close }: { close: () => void } = $props();
  const backend = useBackend();
  const desk = useDesk();

  async function save(): Promise<void> {
    const [inside] = await backend.chooseFiles({ type: 'folder' });
    if (inside && (await desk.fileRequest({ type: 'export_notes', inside })))
      desk.news = `Your notes are in a new folder in ${inside}`;
  }
</script>

<Confirm title="Export notes" yes="Choose where…" confirm={save} {close}>
  <p>Your notes and their pictures become a new folder, which Obsidian opens as a vault.</p>
  <p class="warning">
    It holds your private notes and secret passages, so do not send it to the players.
  </p>
  <p class="hint">Notes that are tied to a game’s SECRETs are left out.</p>
</Confirm>
