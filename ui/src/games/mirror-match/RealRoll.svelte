<!-- Asks for a real roll's two highest numbers. While empty, it shows `children` as the button. -->
<script lang="ts">
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import RealDice from '$ui/components/dice/RealDice.svelte';
  import type { Snippet } from 'svelte';
  import type { StepProps } from './game';

  const { play, children }: { play: StepProps['play']; children?: Snippet } = $props();

  let highest = $state('');

  async function submit(): Promise<void> {
    if (await play({ type: 'roll_real', highest })) highest = '';
  }
</script>

<RealDice bind:faces={highest} placeholder="8 6" {submit} />
<span class="hint grow">The highest player die, then the highest GM die</span>
{#if children && !highest}
  {@render children()}
{:else}
  <MainButton label="Enter the roll" go={submit} />
{/if}
