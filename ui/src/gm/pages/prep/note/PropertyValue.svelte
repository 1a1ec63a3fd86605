<!-- One value in a note's front matter. A link that leads somewhere can be followed. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { linkTarget } from '$ui/gm/widgets/notes/linkQueries';

  const { note, value }: { note: Id; value: string } = $props();
  const backend = useBackend();
  const { router } = useCampaign();

  const [, link, words] = $derived(/^\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]$/.exec(value) ?? []);
  const text = $derived(words || link || value);
</script>

{#await link ? linkTarget(backend, note, link) : null then target}
  {#if target}
    <button onclick={() => router.goToNote(target.id, { heading: target.heading })}>
      <bdi>{text}</bdi>
    </button>
  {:else}
    <bdi>{text}</bdi>
  {/if}
{/await}

<style>
  button {
    min-height: 1.6rem;
    padding: 0;
    border: 0;
    text-align: start;
    text-decoration: underline;
  }
</style>
