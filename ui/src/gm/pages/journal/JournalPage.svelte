<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import LineReaders from '$ui/gm/widgets/LineReaders.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import DatedLines from '$ui/gm/widgets/DatedLines.svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { newId } from '$ui/lib/ids';
  import { day, hour } from '$ui/lib/text/time';

  let { evening }: { evening?: number } = $props();
  const desk = useDesk();
  const { recap, router } = useCampaign();
  const { perform } = useCommands();

  let known = $state(false);
  const journal = new LiveQuery(() => ({ type: 'journal', evening }));

  function add(text: string): Promise<boolean> {
    evening = undefined;
    return desk.act({ type: 'add_line', id: newId(), text, public: known });
  }

  function openRecap(): void {
    const at = evening && journal.answer?.evenings[journal.answer.evening - 1];
    if (at) recap.of = { at };
    perform('recap');
  }
</script>

<header class="row">
  <h1 class="grow">Journal</h1>
  <button onclick={openRecap}>Recap for the players…</button>
</header>
<AddLine label="A line of your own" placeholder="A line of your own" {add}>
  <LineReaders bind:known />
</AddLine>
{#if journal.answer?.lines.length}
  {const { evenings, evening: shown, lines } = $derived(journal.answer)}
  <div>
    <Select
      class="serif"
      label="Evening"
      options={evenings
        .map((at, place) => [place + 1, `Evening ${place + 1} · ${day(at)}`] as const)
        .reverse()}
      value={shown}
      choose={(chosen) => (evening = chosen)}
    />
  </div>
  {#key shown}<DatedLines
      {lines}
      when={hour}
      target={router.target}
      refresh={() => journal.refresh()}
    />{/key}
{:else if journal.answer}
  <p class="blank">What happens at the table is written here as you play, evening by evening.</p>
{/if}

<style>
  div :global(select) {
    font-weight: 600;
  }
</style>
