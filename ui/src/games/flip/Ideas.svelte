<!-- Optional prompts, one at a time. None comes again until all have been seen. -->
<script lang="ts">
  import ideas from './ideas.json';

  interface Props {
    topic: keyof typeof ideas;
    /** The label of the button that asks for the first. */
    label: string;
    /** If it is given, an idea can be taken. */
    take?: (idea: string) => Promise<boolean>;
  }
  const { topic, label, take }: Props = $props();

  let unseen: string[] = [];
  let idea = $state<string>();

  function offer(): void {
    if (unseen.length === 0) unseen = ideas[topic].filter((other) => other !== idea);
    [idea] = unseen.splice(Math.floor(Math.random() * unseen.length), 1);
  }

  async function use(): Promise<void> {
    if (idea && (await take?.(idea))) offer();
  }
</script>

<div class="row wrap">
  <button class="quiet small" onclick={offer}>{idea ? 'Another' : label}</button>
  {#if idea && take}<button class="small" onclick={use}>Add it</button>{/if}
  <p class="serif" aria-live="polite">{idea}</p>
</div>

<style>
  div {
    gap: 0 0.4rem;
  }
  p:not(:empty) {
    flex: 1 1 9em;
    font-style: italic;
  }
</style>
