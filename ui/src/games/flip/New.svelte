<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import Characters from './Characters.svelte';
  import { useGameHost } from '$ui/games/kit/host';

  const { view }: { view: GmView } = $props();
  const { setUp } = useGameHost();
</script>

<section class="panel row">
  <h2 class="grow">A new game</h2>
  <MainButton label="Set up" go={() => setUp('flip', (id) => ({ type: 'new_flip', id }))} />
</section>
<Characters {view} sheets={view.sheets} />
