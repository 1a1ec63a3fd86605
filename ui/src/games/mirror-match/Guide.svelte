<!-- What to say or do now. -->
<script lang="ts">
  import type { Prompt } from './prompts';

  const { prompt }: { prompt: Prompt } = $props();
</script>

<p>
  {prompt.say}
  {#if prompt.aside}<span class="hint">{prompt.aside}</span>{/if}
  {#if prompt.examples}<span class="hint">Perhaps {prompt.examples.join('; ')}.</span>{/if}
</p>

<style>
  p {
    padding-left: 0.8rem;
    border-left: 2px solid var(--teal);
  }
  span {
    display: block;
  }
</style>
