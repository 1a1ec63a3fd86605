<script lang="ts">
  import type { Id } from '$ui/bindings/Id';
  import type { PlayerView } from '$ui/bindings/PlayerView';
  import { newId } from '$ui/components/ids';
  import MainButton from '$ui/components/MainButton.svelte';
  import { desk } from '$ui/gm/desk.svelte';
  import { goToGame } from '$ui/gm/route.svelte';
  import PlayerPicker from '../PlayerPicker.svelte';

  const { players }: { players: PlayerView[] } = $props();

  let byHand = $state<Id[] | null>(null);
  const seated = $derived(players.map(({ id }) => id));
  const picked = $derived(byHand?.filter((id) => seated.includes(id)) ?? seated.slice(0, 5));

  async function start(): Promise<void> {
    const id = newId();
    if (await desk.act({ type: 'new_mirror_match', id, players: picked }))
      goToGame({ kind: 'mirror_match', id });
  }
</script>

<section class="panel stack">
  <h2>A new game</h2>
  <div class="stack tight">
    <h3 class="eyebrow">Who plays · three to five, in the order that they sit</h3>
    <PlayerPicker {players} {picked} pick={(ids) => (byHand = ids)} />
  </div>
  <MainButton label="Set up" go={start} />
</section>
