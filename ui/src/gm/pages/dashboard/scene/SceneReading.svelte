<!-- One note on the dashboard. Make a new one for each reading. -->
<script lang="ts">
  import type { Id, NoteView } from '$ui/protocol';
  import FaceDown from '$ui/components/cards/FaceDown.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import NotePaper from '$ui/gm/widgets/notes/NotePaper.svelte';
  import NoteReader from '$ui/gm/widgets/notes/NoteReader.svelte';
  import { untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import type { Reading } from '$ui/gm/state/sceneTabs.svelte';
  import { keepScroll } from '$ui/gm/widgets/notes/keepScroll';
  import { bringIntoView } from '$ui/lib/browser/scroll';
  import { KEYS } from '$ui/lib/keys/registry';
  import { findHeading } from '$ui/lib/text/headings';

  interface Props {
    note: NoteView;
    reading: Reading;
    follow: (note: Id, heading?: string) => void;
  }
  const props: Props = $props();
  const { note, follow } = $derived(props);
  const { router } = useCampaign();

  const reading = untrack(() => props.reading);
  const id = reading.note;
  const query = new LiveQuery(() => ({ type: 'note_page', id }));
  const page = $derived(query.answer?.page);

  let scroller: HTMLElement;
  /** On the way back, the place where it was left comes before the link's heading. */
  const heading = reading.scroll === 0 ? reading.heading : undefined;

  function aim(): boolean {
    const place = findHeading(scroller, heading);
    if (place) bringIntoView(place, 'start');
    return !!place;
  }
</script>

<div class="frame" data-secret={note.shared ? null : 'large'}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroller" tabindex="0" bind:this={scroller} {@attach keepScroll(reading, aim)}>
    <div class="sheet">
      {#if page && note.tied_to}
        <FaceDown label="The note" peekKey={KEYS.peekAtNote}>
          <NotePaper title={page.title} html={page.html}><Prose html={page.html} /></NotePaper>
        </FaceDown>
      {:else if page}
        <NotePaper title={page.title} html={page.html}>
          <NoteReader {id} html={page.html} refresh={() => query.refresh()} openNote={follow} />
          <p class="write">
            <button class="quiet small" onclick={() => router.goToNote(id)}>
              {page.body ? 'Open in Prep' : 'It is empty. Write it in Prep'}
            </button>
          </p>
        </NotePaper>
      {:else}
        <div class="paper"></div>
      {/if}
    </div>
  </div>
</div>

<style>
  .frame {
    flex: 1 1 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 6rem;
  }
  .scroller {
    --picture: 52vh;
    position: relative;
    overflow: hidden auto;
    border: 1px solid var(--paper-rim);
    border-radius: 0.55em;
    scroll-padding-top: 1rem;
  }
  .sheet {
    display: grid;
    min-height: 100%;
  }
  .write {
    margin: 0.6rem -0.6rem -0.6rem;
    text-align: end;
  }
</style>
