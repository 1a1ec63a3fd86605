<!-- A character's SECRET, face down. -->
<script lang="ts">
  import type { CharacterView } from '$ui/protocol';
  import Axis from '$ui/components/cards/Axis.svelte';
  import FaceDown from '$ui/components/cards/FaceDown.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import Ideas from './Ideas.svelte';
  import type { Snippet } from 'svelte';
  import type { Picking } from '$ui/components/cards/axis';
  import { secretOf, type StepProps } from './game';
  import { keys } from './keys';
  import { SECRET } from './prompts';

  interface Props {
    character: CharacterView;
    /** If it is given, the SECRET can be edited. */
    play?: StepProps['play'];
    /** Whether keys peek and write. Turn it off when a screen has several SECRETs. */
    hasKeys?: boolean;
    picking?: Picking;
    /** Shown under the editor while the SECRET is still blank. */
    children?: Snippet;
    onpeek?: () => void;
  }
  const { character, play, hasKeys = true, picking, children, onpeek }: Props = $props();

  const label = $derived(secretOf(character));
  const poles = $derived(character.secret ?? { high: '', low: '' });
  const player = $derived(character.player.id);
</script>

{#snippet editor(up: boolean)}
  <div class="stack tight">
    <TraitCard
      {label}
      {poles}
      example={SECRET.example}
      write={async (pole, typing) =>
        (await play?.({ type: 'set_secret', player, ...pole }, typing)) ?? false}
    />
    {#if up && play}
      <Ideas {character} topic="secret" {play} />
      {#if !poles.high}{@render children?.()}{/if}
    {/if}
  </div>
{/snippet}
{#snippet axis()}<Axis {picking} />{/snippet}

{#if character.secret}
  <FaceDown
    {label}
    blank={!poles.high && !poles.low}
    peekKey={hasKeys ? keys.peekAtSecret : undefined}
    writeKey={hasKeys ? keys.write : undefined}
    editor={play && editor}
    back={picking && axis}
    {onpeek}
  >
    <TraitCard {label} {poles} {picking} />
  </FaceDown>
{:else}
  <p class="blank">The SECRET is destroyed.</p>
{/if}
