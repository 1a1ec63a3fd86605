<script lang="ts">
  import type { ExportFormat } from '$ui/protocol';
  import Unsaved from '$ui/components/controls/Unsaved.svelte';
  import Backups from './Backups.svelte';
  import Space from './Space.svelte';
  import { UnsentText } from '$ui/components/controls/unsentText.svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';

  const { title }: { title: string } = $props();
  const backend = useBackend();
  const desk = useDesk();
  const { imports } = useCampaign();
  const { perform } = useCommands();

  const FILES: Record<ExportFormat | 'copy', [ending: string, extension: string]> = {
    html: [' record', 'html'],
    markdown: [' record', 'md'],
    copy: [' (copy)', 'obverse'],
    json: ['', 'json'],
    csv: [' clocks', 'csv'],
  };
  const list = new UnsentText({ label: 'A list of clocks', waiting: 'Not imported yet.' });

  function previewList(): void {
    imports.open([{ list: list.text }], list.discard);
  }

  async function save(format: keyof typeof FILES): Promise<void> {
    const [ending, extension] = FILES[format];
    const [path] = await backend.chooseFiles({ type: 'place', name: title + ending, extension });
    if (!path) return;
    if (
      await desk.fileRequest(
        format === 'copy' ? { type: 'save_copy', path } : { type: 'export', format, path },
      )
    )
      desk.news = `Saved as ${path}`;
  }
</script>

<h1>Files</h1>
<div class="columns">
  <section class="panel stack tight">
    <h2>A recap for the players</h2>
    <p class="hint grow">An evening’s scenes, clues, clocks and games, as the table saw them.</p>
    <div><button onclick={() => perform('recap')}>Write a recap…</button></div>
    <div class="row wrap" role="group" aria-label="The full record">
      <span class="hint">The full record:</span>
      <button class="small" onclick={() => save('html')}>As a web page…</button>
      <button class="small" onclick={() => save('markdown')}>As Markdown…</button>
    </div>
  </section>
  <section class="panel stack tight">
    <h2>Copies for you</h2>
    <p class="hint warning grow">
      These hold your secrets, and destroying SECRETs later will not reach them.
    </p>
    <div class="row wrap">
      <button onclick={() => save('copy')}>Save a copy…</button>
      <button onclick={() => save('json')}>JSON…</button>
      <button onclick={() => save('csv')}>Clocks as CSV…</button>
      <button onclick={() => perform('export_notes')}>Export notes…</button>
    </div>
  </section>
</div>

<section class="panel stack tight">
  <div class="row">
    <h2 class="grow">Import</h2>
    <button onclick={async () => imports.preview(await backend.chooseFiles({ type: 'imports' }))}>
      Choose files…
    </button>
    <button onclick={() => perform('import_folder')}>Import a folder…</button>
  </div>
  <p class="hint">
    Or drop them on this window: a folder of notes, a spreadsheet or workbook, Fari, Foundry’s
    Global Progress Clocks, Obsidian Progress Clocks, Iron Vault, an Obverse export, notes or
    pictures. You see it all first.
  </p>
  <div class="row">
    <textarea
      class="grow"
      rows="3"
      dir="auto"
      aria-label="A list of clocks"
      placeholder="Or paste clocks, one to a line: Alarm 6, or Ritual 2/8"
      {...list.focusHandlers}
      bind:value={list.text}></textarea>
    <button onclick={previewList}>Preview</button>
  </div>
  <Unsaved draft={list} />
</section>

<Backups />
<Space />

<style>
  .columns {
    --column: 19rem;
  }
  textarea {
    resize: vertical;
  }
  textarea + button {
    align-self: flex-end;
  }
</style>
