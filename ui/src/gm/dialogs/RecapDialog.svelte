<!-- Previews a recap, and lets the GM drop lines and add words before sending it. -->
<script lang="ts">
  import type { RecapChoices, RecapFormat } from '$ui/protocol';
  import Select from '$ui/components/controls/Select.svelte';
  import Unsaved from '$ui/components/controls/Unsaved.svelte';
  import { UnsentText } from '$ui/components/controls/unsentText.svelte';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import RecapLines from './RecapLines.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { asRefusal } from '$ui/lib/backend';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { day, moment } from '$ui/lib/text/time';

  const { close }: { close: () => void } = $props();
  const backend = useBackend();
  const desk = useDesk();
  const { recap: draft } = useCampaign();

  const query = new LiveQuery(() => ({ type: 'recap', of: draft.of }));
  const began = $derived(query.answer?.recap.chapters[0]?.began ?? null);
  const chosen = $derived(draft.of === 'all' ? 'all' : began);

  const words = new UnsentText({
    label: 'Your words for the recap',
    waiting: 'Your words are not sent yet.',
  });
  /** What came of the last press. */
  let outcome = $state<{ message: string; failed?: boolean } | null>(null);

  const written = (): string => words.text || draft.sentWords;

  /** Names the evening that is on the screen, which a new line could stop being the latest. */
  const choices = (): RecapChoices => ({
    of: typeof chosen === 'number' ? { at: chosen } : draft.of,
    dropped: [...draft.dropped],
    words: written(),
  });

  function report(sent: RecapChoices, message: string): void {
    if (sent.words === written()) [words.text, draft.sentWords] = ['', sent.words];
    outcome = { message };
  }

  async function save(format: RecapFormat, title: string): Promise<void> {
    const name = `${title} recap${typeof chosen === 'number' ? `, ${day(chosen)}` : ''}`;
    const extension = format === 'html' ? 'html' : 'md';
    const sent = choices();
    const [path] = await backend.chooseFiles({ type: 'place', name, extension });
    if (!path) return;
    outcome = null;
    if (await desk.fileRequest({ type: 'export_recap', format, choices: sent, path }))
      report(sent, `Saved as ${path}`);
    else outcome = { message: desk.drafts.takeRefusal().message, failed: true };
  }

  /** WebKit lets only the click itself write to the clipboard, so it is given a promise. */
  async function copy(): Promise<void> {
    const sent = choices();
    const text = backend.lookUp({ type: 'recap_text', choices: sent }).then((answer) => {
      return new Blob([answer.type === 'recap_text' ? answer.markdown : ''], {
        type: 'text/plain',
      });
    });
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
      report(sent, 'Copied, without pictures.');
    } catch (error) {
      outcome = { message: asRefusal(String(error)).message, failed: true };
    }
  }
</script>

<Dialog title="A recap for the players" wide {close}>
  {#if query.answer?.evenings.length}
    {const { evenings, recap } = $derived(query.answer)}
    <div class="row wrap">
      <Select
        label="Evening to recap"
        options={[
          ...evenings.map((at) => [at, moment(at)] as const).reverse(),
          ['all', 'All evenings'] as const,
        ]}
        value={chosen ?? undefined}
        choose={(to) => (draft.of = to === 'all' ? to : { at: to })}
      />
      <p class="hint grow">Only what the table saw. Untick a line to leave it out.</p>
    </div>
    <textarea
      rows="2"
      dir="auto"
      aria-label="Your words for the recap"
      placeholder="A few words of your own, to go at the top"
      {...words.focusHandlers}
      bind:value={written, (text) => ([words.text, draft.sentWords] = [text, ''])}></textarea>
    {#key chosen}<RecapLines {recap} />{/key}
    <div class="row wrap">
      <div class="grow outcome">
        <Unsaved draft={words} />
        <p class={['hint', { warning: outcome?.failed }]} role="status">{outcome?.message}</p>
      </div>
      <button onclick={copy}>Copy as text</button>
      <button onclick={() => save('markdown', recap.title)}>Save as Markdown…</button>
      <button class="main" onclick={() => save('html', recap.title)}>Save as a web page…</button>
    </div>
  {:else if query.answer}
    <p class="blank">
      There is nothing to tell yet. Scenes, clues, shared notes, clocks and games appear here once
      the table has seen them.
    </p>
  {:else if query.refusal}
    <p class="warning" role="alert">{query.refusal.message}</p>
  {/if}
</Dialog>

<style>
  textarea {
    flex: none;
    resize: none;
  }
  .outcome {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }
</style>
