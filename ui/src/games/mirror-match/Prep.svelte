<!-- The GM's plan for a scene. It could give the SECRET away, so it is kept face down too. -->
<script lang="ts">
  import type { Id, SceneView } from '$ui/protocol';
  import FaceDown from '$ui/components/cards/FaceDown.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import type { StepProps } from './game';
  import { keys } from './keys';
  import { ACTS } from './prompts';

  interface Props {
    player: Id;
    scene: SceneView;
    play: StepProps['play'];
    hasKeys?: boolean;
  }
  const { player, scene, play, hasKeys = true }: Props = $props();

  const label = $derived(`Prep · ${ACTS[scene.act]}`);
</script>

{#if scene.prep !== null}
  <FaceDown
    slim
    {label}
    blank={!scene.prep}
    peekKey={hasKeys ? keys.peekAtPrep : undefined}
    writeKey={hasKeys ? keys.write : undefined}
  >
    <p class="paper card" dir="auto">{scene.prep}</p>
    {#snippet editor()}
      <Field
        rows={3}
        {label}
        placeholder="For your eyes only. It is destroyed with the SECRETs."
        value={scene.prep ?? ''}
        commit={(text, typing) => play({ type: 'set_prep', player, act: scene.act, text }, typing)}
      />
    {/snippet}
  </FaceDown>
{/if}

<style>
  p {
    white-space: pre-line;
  }
</style>
