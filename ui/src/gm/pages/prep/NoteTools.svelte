<!-- The small tools at the end of a note's bar. -->
<script lang="ts">
  import type { NotePage, NoteView, PlayerView } from '$ui/protocol';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import PanelRightClose from '@lucide/svelte/icons/panel-right-close';
  import PanelRightOpen from '@lucide/svelte/icons/panel-right-open';
  import TextSearch from '@lucide/svelte/icons/text-search';
  import Select from '$ui/components/controls/Select.svelte';
  import SendButton from '$ui/gm/widgets/notes/SendButton.svelte';
  import MoveNote from './MoveNote.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { KEYS } from '$ui/lib/keys/registry';

  interface Props {
    notes: NoteView[];
    players: PlayerView[];
    note: NoteView;
    wide: boolean;
    /** They share a row with the note's main buttons. Otherwise they have their own. */
    roomy: boolean;
    outline: NotePage['headings'];
    goToHeading: (index: number) => void;
    find?: () => void;
  }
  const { notes, players, note, wide, roomy, outline, goToHeading, find }: Props = $props();
  const { notebook } = useCampaign();

  let moving = $state(false);
  const folder = $derived(note.folder ?? 'No folder');
  const rail = $derived(`${wide ? 'Bring back' : 'Put away'} the display panel and clocks`);
  const headings = $derived(
    outline.map(({ level, text }, index) => [index, '\u2003'.repeat(level - 1) + text] as const),
  );
</script>

<div class={['row tools', { roomy }]}>
  {#if !note.tied_to}
    <button
      class="quiet folder"
      aria-label="Move from {folder}"
      title="Move to a folder…"
      data-secret={!!note.folder || null}
      onclick={() => (moving = true)}
    >
      <FolderInput size={17} /><bdi class="one-line">{folder}</bdi>
    </button>
  {/if}
  {#if outline.length > 0}
    <Select
      label="Outline"
      options={[[-1, 'Outline'], ...headings]}
      value={-1}
      choose={(index) => index >= 0 && goToHeading(index)}
    />
  {/if}
  <SendButton {note} {players} />
  {#if find}
    <button
      class="quiet icon"
      aria-label="Find in this note"
      title="Find in this note ({keyHint(KEYS.findInNote)})"
      onclick={find}
    >
      <TextSearch size={17} />
    </button>
  {/if}
  <button class="quiet icon" aria-label={rail} title={rail} onclick={() => (notebook.wide = !wide)}>
    {#if wide}<PanelRightOpen size={17} />{:else}<PanelRightClose size={17} />{/if}
  </button>
</div>
{#if moving}<MoveNote {notes} {note} close={() => (moving = false)} />{/if}

<style>
  .tools {
    flex: 1 1 17rem;
    justify-content: flex-end;
    gap: 0.1rem;
  }
  .roomy {
    flex: 1 1 6rem;
  }
  .folder {
    flex: 0 1 auto;
    min-height: 1.9rem;
    padding: 0 0.45rem;
    font-size: 0.875rem;
  }
  .tools:not(.roomy) .folder {
    margin-inline-end: auto;
  }
  .tools :global(select) {
    flex: none;
    width: 6.2rem;
    min-height: 1.9rem;
    padding-block: 0;
    font-size: 0.875rem;
  }
</style>
