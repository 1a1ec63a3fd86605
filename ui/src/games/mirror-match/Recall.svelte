<!-- What a character did in their two scenes, for those who are to vote on it. -->
<script lang="ts">
  import type { CharacterView, SceneView } from '$ui/protocol';
  import { nameOf } from './game';
  import { ACTS } from './prompts';

  const { character }: { character: CharacterView } = $props();

  const result = ({ progress, rolls }: SceneView): string | undefined =>
    progress === 'skipped' ? 'Skipped' : rolls.at(-1)?.says;
</script>

<section class="columns" aria-label="What {nameOf(character)} did">
  {#each character.scenes.slice(0, 2) as scene (scene.act)}
    <div>
      <p class="eyebrow">{ACTS[scene.act]} · {result(scene)}</p>
      {#if scene.title}<p class="serif" dir="auto">{scene.title}</p>{/if}
      {#if scene.goal}<p class="hint" dir="auto">Goal: {scene.goal}</p>{/if}
      {#if scene.story}<p class="hint clamp" dir="auto" title={scene.story}>{scene.story}</p>{/if}
    </div>
  {/each}
</section>

<style>
  section {
    --lines: 4;
    flex: none;
  }
</style>
