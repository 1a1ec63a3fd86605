<!-- The GM's plan for a scene. It could give the SECRET away, so it is kept face down too. -->
<script lang="ts">
  import type { CharacterView, IdeaTopic, SceneView } from '$ui/protocol';
  import FaceDown from '$ui/components/cards/FaceDown.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import Ideas from './Ideas.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import type { StepProps } from './game';
  import { keys } from './keys';
  import { ACTS, TOPICS } from './prompts';

  interface Props {
    character: CharacterView;
    scene: SceneView;
    play: StepProps['play'];
    /** Whether this is the scene in hand, so that keys turn its prep up. */
    inHand?: boolean;
  }
  const { character, scene, play, inHand = false }: Props = $props();

  const SEEDS = { first: 'first_scene', second: 'second_scene', interlude: 'interlude' } as const;

  let card = $state<{ write: () => void }>();
  let ideas = $state<{ ask: () => Promise<void> }>();
  const label = $derived(`Prep · ${ACTS[scene.act]}`);
  const player = $derived(character.player.id);
  const topic = $derived.by((): IdeaTopic | null => {
    const { act, progress, rolls } = scene;
    if (act === 'ending' || progress === 'skipped') return null;
    if (rolls.length === 0) return SEEDS[act];
    return inHand && rolls.at(-1)?.outcome === 'tie' ? 'escalation' : null;
  });

  function turnUpAndAsk(): void {
    card?.write();
    void ideas?.ask();
  }
  bindKey(keys.idea, turnUpAndAsk, () => inHand && topic && !ideas);
</script>

{#snippet secret()}
  <p class="grow" dir="auto">
    <span class="eyebrow">SECRET</span>
    {#if character.secret?.high}
      <span class="serif"><b>{character.secret.high}</b> / {character.secret.low}</span>
    {:else}
      <span class="hint">Not written yet</span>
    {/if}
  </p>
{/snippet}

{#if scene.prep !== null}
  <FaceDown
    bind:this={card}
    slim
    {label}
    blank={!scene.prep}
    peekKey={inHand ? keys.peekAtPrep : undefined}
    writeKey={inHand ? keys.write : undefined}
  >
    <p class="paper card" dir="auto">{scene.prep}</p>
    {#snippet tools()}
      {#if inHand && topic}
        <button
          class="small"
          aria-label="Turn up an idea for {TOPICS[topic].name}"
          title="It turns the prep and the SECRET up, so turn the screen away first"
          onclick={turnUpAndAsk}
        >
          Idea<kbd data-key={keyHint(keys.idea)}></kbd>
        </button>
      {/if}
    {/snippet}
    {#snippet editor(up: boolean)}
      <div class="stack tight">
        <Field
          rows={5}
          {label}
          placeholder="For your eyes only. It is destroyed with the SECRETs."
          value={scene.prep ?? ''}
          commit={(text, typing) =>
            play({ type: 'set_prep', player, act: scene.act, text }, typing)}
        />
        {#if up && topic}
          <Ideas bind:this={ideas} {character} {topic} {play} children={secret} />
        {:else if up}
          {@render secret()}
        {/if}
      </div>
    {/snippet}
  </FaceDown>
{/if}

<style>
  .card {
    white-space: pre-line;
  }
  b {
    text-transform: uppercase;
  }
</style>
