<script lang="ts">
  import type { GmView } from '$ui/bindings/GmView';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import { setUp } from '$ui/games/kit/host';
  import Characters from './Characters.svelte';

  const { view }: { view: GmView } = $props();
</script>

<section class="panel row">
  <h2 class="grow">A new game</h2>
  <MainButton label="Set up" go={() => setUp('flip', (id) => ({ type: 'new_flip', id }))} />
</section>
<Characters {view} sheets={view.sheets} />
