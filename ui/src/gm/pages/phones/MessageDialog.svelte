<!-- A few words for one player. They become a private note, which is sent to that player. -->
<script lang="ts">
  import type { NoteView, PlayerView } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  const { player, notes, close }: { player: PlayerView; notes: NoteView[]; close: () => void } =
    $props();
  const desk = useDesk();

  const sent = $derived(notes.filter(({ sent_to }) => sent_to?.includes(player.id)));

  async function send(body: string): Promise<boolean> {
    const [id, to, title] = [newId(), player.id, `Message ${sent.length + 1} for ${player.label}`];
    const isWritten = await desk.act({ type: 'add_note', id, title: title.slice(0, 100), body });
    return isWritten && desk.act({ type: 'send_note', id, to });
  }
</script>

<Dialog title="Only for {player.label}" {close}>
  <AddLine
    label="A message"
    scope={player.id}
    placeholder="You notice that the clerk is lying"
    button="Send"
    add={send}
  />
  <p class="hint">Nobody else is told. A longer note or a picture is sent from Prep.</p>
  {#if sent.length > 0}
    <ul class="stack tight" aria-label="Sent">
      {#each sent.toReversed() as { id, title } (id)}
        <li class="row" aria-label={title}>
          <bdi class="grow">{title}</bdi>
          <button
            class="small"
            onclick={() => desk.act({ type: 'unsend_note', id, from: player.id })}
          >
            Take back
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>
