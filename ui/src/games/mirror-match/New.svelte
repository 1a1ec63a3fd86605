<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import PlayerPicker from '$ui/games/kit/PlayerPicker.svelte';
  import { useGameHost } from '$ui/games/kit/host';

  const { view }: { view: GmView } = $props();
  const { setUp } = useGameHost();

  const players = $derived(view.players);
  let byHand = $state<Id[] | null>(null);
  const seated = $derived(players.map(({ id }) => id));
  const picked = $derived(byHand?.filter((id) => seated.includes(id)) ?? seated.slice(0, 5));

  const start = (): Promise<void> =>
    setUp('mirror_match', (id) => ({ type: 'new_mirror_match', id, players: picked }));
</script>

<section class="panel stack">
  <h2>A new game</h2>
  <div class="stack tight">
    <h3 class="eyebrow">Who plays · three to five, in the order that they sit</h3>
    <PlayerPicker {players} {picked} pick={(ids) => (byHand = ids)} />
  </div>
  <MainButton label="Set up" go={start} />
</section>
