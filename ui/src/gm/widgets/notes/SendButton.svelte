<!-- Sends a private note to single players' phones. It is out of the way until phones are on. -->
<script lang="ts">
  import type { NoteView, PlayerView } from '$ui/protocol';
  import Send from '@lucide/svelte/icons/send';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';

  const { note, players }: { note: NoteView; players: PlayerView[] } = $props();
  const desk = useDesk();
  const phones = usePhones();

  const { id, sent_to: readers = [] } = $derived(note);
  const maySend = $derived(
    !!phones.view.listening && players.length > 0 && !note.shared && !note.tied_to,
  );
  let open = $derived((void id, false));
</script>

{#if maySend || readers.length > 0}
  <button
    class={['icon', { quiet: readers.length === 0, sent: readers.length > 0 }]}
    aria-label="Send to one player"
    title="Send to one player…"
    onclick={() => (open = true)}
  >
    <Send size={16} />
  </button>
{/if}
{#if open}
  <Dialog title="Send to one player" close={() => (open = false)}>
    <!-- It takes the dialog's first focus, so that a stray Enter sends nothing. -->
    <p class="muted" tabindex="-1">
      They get “<bdi>{note.title}</bdi>” on their phone without its secret passages, and see your
      later changes. Nobody else is told.
    </p>
    <ul class="stack tight">
      {#each players as player (player.id)}
        <li class="row" aria-label={player.label}>
          <span class="grow serif"><PlayerName {player} /></span>
          {#if readers.includes(player.id)}
            <span class="hint sent">Sent</span>
            <button onclick={() => desk.act({ type: 'unsend_note', id, from: player.id })}>
              Take back
            </button>
          {:else}
            {#if !phones.of(player.id)}<span class="hint">Not joined</span>{/if}
            <button onclick={() => desk.act({ type: 'send_note', id, to: player.id })}>Send</button>
          {/if}
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .sent {
    color: var(--brass);
  }
  li button {
    min-width: 6.5rem;
  }
</style>
