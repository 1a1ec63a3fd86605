<!-- Chooses a note's folder. A name that no folder has makes one. -->
<script lang="ts">
  import type { NoteView } from '$ui/protocol';
  import Picker from '$ui/components/dialogs/Picker.svelte';
  import { matching } from '$ui/components/dialogs/pickerItems';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { fold } from '$ui/lib/text/folding';
  import { byName, pathsTo } from './list/tree';

  const { notes, note, close }: { notes: NoteView[]; note: NoteView; close: () => void } = $props();
  const desk = useDesk();

  let text = $state('');
  const folders = $derived(
    [...new Set(notes.flatMap(({ folder }) => pathsTo(folder)))].sort(byName),
  );

  const row = (folder: string, name = folder) => {
    const [id, isHere] = [note.id, folder === (note.folder ?? '')];
    const run = () => isHere || desk.act({ type: 'move_note', id, folder });
    return { key: folder, name, tag: isHere ? 'here now' : undefined, run };
  };
  const typed = $derived(text.trim());
  const items = $derived([
    ...matching(
      [...(note.folder ? [row('', 'No folder')] : []), ...folders.map((path) => row(path))],
      text,
    ),
    ...(typed && !folders.some((path) => fold(path) === fold(typed))
      ? [row(typed, `A new folder, “${typed}”`)]
      : []),
  ]);
</script>

<Picker
  title="Move to a folder"
  label="Folder"
  placeholder="A folder, or a name for a new one"
  bind:text
  {items}
  usual={typed ? 0 : -1}
  note="Factions/Docks is a folder inside another. You can also drag a note onto a folder."
  {close}
/>
