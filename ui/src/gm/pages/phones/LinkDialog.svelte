<!-- One seat's link and QR code. Only one is shown at a time, so nobody scans a neighbour's. -->
<script lang="ts">
  import type { PlayerView, SeatLink } from '$ui/protocol';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import QrCode from '$ui/components/players/QrCode.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { asRefusal } from '$ui/lib/backend';
  import { useBackend } from '$ui/lib/contexts/backend';

  /** A null `player` shows the browser display's link. */
  const { player, close }: { player: PlayerView | null; close: () => void } = $props();
  const backend = useBackend();
  const desk = useDesk();
  const phones = usePhones();

  const id = $derived(player?.id ?? null);
  let link = $state.raw<SeatLink | null>(null);
  let revoked = $state(false);
  const url = $derived(link?.url ?? '');

  async function fetchLink(): Promise<void> {
    try {
      link = await backend.seatLink(id);
    } catch (error) {
      desk.refusal = asRefusal(error);
      close();
    }
  }
  void fetchLink();

  async function revoke(): Promise<void> {
    await phones.ask({ type: 'revoke', player: id });
    revoked = true;
    await fetchLink();
  }
</script>

{#snippet address(label: string, url: string)}
  <label class="stack tight">
    <span class="hint">{label}</span>
    <input
      readonly
      aria-label={label}
      value={url}
      onfocus={(event) => event.currentTarget.select()}
    />
  </label>
{/snippet}

<Dialog title={player ? `Only for ${player.label}` : 'A browser as the display'} {close}>
  <p class="muted">
    {player
      ? 'Whoever scans this sits in their seat, and sees their cards.'
      : 'It shows only what the projector does. The overlay has a clear background.'}
  </p>
  <div class="code"><QrCode code={link?.code ?? []} /></div>
  {@render address('Link', url)}
  {#if !player}{@render address('Overlay', url.replace('#', '?clear#'))}{/if}
  <div class="row">
    <p class="grow" role="status">
      {#if phones.of(id)?.awake}Connected.{:else if revoked}The old link is ended. This one is new.{/if}
    </p>
    <button onclick={close}>Done</button>
    <button class="danger" onclick={revoke}>Revoke it</button>
  </div>
</Dialog>

<style>
  .code {
    width: min(17rem, 36vh);
    margin: auto;
  }
  label {
    gap: 0;
    margin-top: -0.4rem;
    font-size: 0.8rem;
  }
  p[role] {
    color: var(--moss);
  }
</style>
