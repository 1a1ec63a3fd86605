<script lang="ts">
  import type { GmView, Network, PlayerView } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import NewPlayer from '$ui/components/players/NewPlayer.svelte';
  import LinkDialog from './LinkDialog.svelte';
  import MessageDialog from './MessageDialog.svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { SYSTEM } from '$ui/lib/browser/system';
  import { useBackend } from '$ui/lib/contexts/backend';

  const { view }: { view: GmView } = $props();
  const commands = useCommands();
  const backend = useBackend();
  const desk = useDesk();
  const phones = usePhones();

  const FIREWALL = {
    windows:
      'Windows treats a new wifi as Public, and then blocks phones. In Settings → Network & internet → Wi-Fi, set this network to Private. Then allow Obverse through the firewall.',
    mac: 'In System Settings, allow Obverse under Network → Firewall → Options, and under Privacy & Security → Local Network.',
    linux: 'Allow Obverse through this computer’s firewall.',
  };

  let networks = $state.raw<Network[]>([]);
  let picked = $state<string | null>(null);
  /** The player whose link dialog is open. Null is the display's link, and undefined is none. */
  let showing = $state.raw<PlayerView | null>();
  let writingTo = $state.raw<PlayerView>();
  const { listening, seats, trouble } = $derived(phones.view);
  const network = $derived(
    networks.find(({ address }) => address === (listening ?? picked)) ?? networks[0],
  );

  const findNetworks = async (): Promise<unknown> => (networks = await backend.listNetworks());
  void findNetworks();

  function pick(address: string): void {
    picked = address;
    if (listening) void phones.ask({ type: 'switch_on', address });
  }
</script>

<!-- The GM may have just come back from joining a network. -->
<svelte:window onfocus={findNetworks} />

{#snippet seat(player: PlayerView | null)}
  {const here = $derived(phones.of(player?.id ?? null))}
  <li class="panel row" aria-label={player?.label ?? 'The browser display'}>
    <span class="grow serif">
      {#if player}<PlayerName {player} />{:else}A television or a stream{/if}
    </span>
    <span class={['hint', { awake: here?.awake }]} role="status">
      {here ? (here.awake ? 'Connected' : 'Locked or away') : 'Not joined'}
    </span>
    {#if player && here}
      <button class="small" onclick={() => (writingTo = player)}>Message…</button>
    {/if}
    <button class="quiet small" onclick={() => (showing = player)}>Show the code</button>
  </li>
{/snippet}

<header>
  <h1>Phones</h1>
  <p class="muted">
    Everyone on your wifi scans one code, and you let each of them in. They install nothing, and
    anyone without a phone still uses the laptop.
  </p>
</header>
{#if trouble}<p class="warning" role="alert">Phones did not come back on. {trouble}</p>{/if}
<section class="panel stack tight" aria-label="The network">
  <div class="row wrap">
    <h2 class="grow">{listening ? 'On' : 'Off'}</h2>
    <Select
      label="Address"
      options={networks.map(({ address, interface: name }) => [address, `${address} (${name})`])}
      value={network?.address}
      choose={pick}
    />
    {#if listening}
      <button onclick={() => phones.ask({ type: 'switch_off' })}>Switch off</button>
    {:else if network}
      <button
        title="Lets those who have a link back in, and shows no code"
        onclick={() => phones.ask({ type: 'switch_on', address: network.address })}
      >
        Switch on
      </button>
    {/if}
    <MainButton
      label="Invite phones"
      blocked={network ? null : 'This computer has no address.'}
      go={() => commands.invite(network?.address)}
    />
  </div>
  {#if network?.doubt}<p class="hint">{network.doubt}.</p>{/if}
  <p class="warning">
    The local network is not encrypted. Someone on it who is listening in could read a SECRET or
    take a seat, so use a network that you trust.
  </p>
</section>
{#if listening}
  <ul class="stack tight">
    {#each view.players as player (player.id)}{@render seat(player)}{/each}
    {@render seat(null)}
  </ul>
  <NewPlayer act={desk.act} />
  <details open={seats.length === 0}>
    <summary>If no phone gets through</summary>
    <ol class="hint">
      <li>Put the phones and this computer on the same wifi, and switch off any VPN on both.</li>
      <li>{FIREWALL[SYSTEM]}</li>
      <li>Try another address above, and have everyone scan again.</li>
      <li>Guest, hotel and café wifi often keeps devices apart. Join a phone’s hotspot instead.</li>
    </ol>
  </details>
{/if}

{#if writingTo}
  <MessageDialog player={writingTo} notes={view.notes} close={() => (writingTo = undefined)} />
{/if}
{#if showing !== undefined}
  <LinkDialog player={showing} close={() => (showing = undefined)} />
{/if}

<style>
  li.panel {
    gap: 0.9rem;
    padding-block: 0.45rem;
  }
  .awake {
    color: var(--moss);
  }
  /* The main button would otherwise push the others to the left. */
  h2 ~ :global(div) {
    margin-left: 0;
  }
  .row > :global(select) {
    max-width: 16rem;
  }
  ol {
    padding: 0.3rem 0 0 1.4rem;
    list-style: decimal;
  }
</style>
