<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import PlayerPicker from '$ui/games/kit/PlayerPicker.svelte';
  import { useGameHost } from '$ui/games/kit/host';

  const { view }: { view: GmView } = $props();
  const host = useGameHost();

  const players = $derived(view.players);
  let byHand = $state<Id[] | null>(null);
  const seated = $derived(players.map(({ id }) => id));
  const picked = $derived(byHand?.filter((id) => seated.includes(id)) ?? seated.slice(0, 5));
  const blocked = $derived(picked.length === 0 ? 'Pick who plays.' : null);

  async function start(): Promise<void> {
    const players = picked;
    let game = '';
    await host.setUp('mirror_match', (id) => ({
      type: 'new_mirror_match',
      id: (game = id),
      players,
    }));
    // With two judges, each could take their own dice from an open roll and know the other's.
    if (players.length !== 3 || !host.view.games.some(({ id }) => id === game)) return;
    const settings = { own_institution: false, real_cup: false, veiled_cup: true };
    await host.act({ type: 'mirror_match', game, move: { type: 'set_settings', settings } });
  }
</script>

<section class="panel stack">
  <h2>A new game</h2>
  <div class="stack tight">
    <h3 class="eyebrow">Who plays · three to five, in the order that they sit</h3>
    <PlayerPicker {players} {picked} pick={(ids) => (byHand = ids)} />
  </div>
  <MainButton label="Set up" {blocked} go={start} />
</section>
