<!-- Ties a note to a game's SECRETs, or deletes it. -->
<script lang="ts">
  import type { GmView, NoteView } from '$ui/protocol';
  import Select from '$ui/components/controls/Select.svelte';
  import { gameOf } from '$ui/games';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view, note }: { view: GmView; note: NoteView } = $props();
  const desk = useDesk();

  const { id } = $derived(note);
  const ties = $derived(
    [...view.games, ...view.put_away]
      .filter(({ kind, status }) => gameOf(kind).destroysSecrets && status !== 'finished')
      .map(({ id, title }) => [id, `Destroy with the SECRETs of ${title}`] as const),
  );
</script>

<div class="row">
  {#if ties.length > 0}
    <Select
      label="Tied to"
      title="A tied note is kept face down, and destroyed with that game’s SECRETs"
      options={[['', 'Gives away no SECRET'], ...ties]}
      value={note.tied_to ?? ''}
      choose={(game) => desk.act({ type: 'tie_note', id, game: game || undefined })}
    />
  {/if}
  <span class="grow"></span>
  <button class="quiet small" onclick={() => desk.act({ type: 'remove_note', id })}>Delete</button>
</div>
