<!-- Asks for a real roll's two highest numbers. While empty, it shows `children` as the button. -->
<script lang="ts">
  import type { Die } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import RealDice from '$ui/components/dice/RealDice.svelte';
  import type { Snippet } from 'svelte';
  import type { StepProps } from './game';

  interface Props {
    play: StepProps['play'];
    /** The largest die that the player's side may have. */
    die?: Die;
    children?: Snippet;
  }
  const { play, die = 'd10', children }: Props = $props();

  let highest = $state('');

  async function submit(): Promise<void> {
    if (await play({ type: 'roll_real', highest: { field: highest } })) highest = '';
  }
</script>

<RealDice bind:faces={highest} dice={[die, 'd10']} placeholder="8 6" {submit} />
<span class="hint grow">The highest player die, then the highest GM die</span>
{#if children && !highest}
  {@render children()}
{:else}
  <MainButton label="Enter the roll" go={submit} />
{/if}
