<!-- The text of one note. A tap on a picture enlarges it. -->
<script lang="ts">
  import type { NoteText, NoteView } from '$ui/protocol';
  import Prose from '$ui/components/text/Prose.svelte';
  import PictureViewer from './PictureViewer.svelte';
  import { tick } from 'svelte';
  import { findHeading } from '$ui/lib/text/headings';
  import { useConnection } from './connection.svelte';

  interface Props {
    note: NoteView;
    /** The link that led here, if one did. */
    link: DOMStringMap | null;
    follow: (link: DOMStringMap) => void;
  }
  const { note, link, follow }: Props = $props();
  const connection = useConnection();

  const { id, edition } = $derived(note);
  let text = $state.raw<NoteText>();
  let asking: unknown;

  // Views hold only the titles of notes, so the text is fetched when a note is opened or changed.
  $effect(() => {
    void edition;
    const asked = (asking = connection.ask({ type: 'note', id }));
    void asked.then((answer) => {
      if (asking === asked && answer?.type === 'note') text = answer.note;
    });
  });

  function arrive(article: HTMLElement): void {
    if (!link) return;
    const { heading } = link;
    void tick().then(() =>
      (findHeading(article, heading) ?? article.previousElementSibling)?.scrollIntoView(),
    );
  }

  let enlarged = $state.raw<{ src: string; alt: string } | null>(null);

  function makePicturesButtons(next: HTMLElement): void {
    for (const picture of next.querySelectorAll('img')) {
      const button = Object.assign(document.createElement('button'), { className: 'picture' });
      button.setAttribute('aria-label', `Enlarge ${picture.alt || 'the picture'}`);
      picture.replaceWith(button);
      button.append(picture);
    }
  }

  function enlarge({ target }: MouseEvent): void {
    const picture = target instanceof Element && target.closest('.picture')?.querySelector('img');
    if (picture) enlarged = { src: picture.src, alt: picture.alt };
  }

  /** A picture that the GM takes out of the note must not stay up. */
  function closeIfGone(prose: HTMLElement): undefined {
    if (![...prose.querySelectorAll('img')].some(({ src }) => src === enlarged?.src))
      enlarged = null;
  }
</script>

{#if text}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the clicks are its buttons') -->
  <article class="paper card" onclick={enlarge} {@attach arrive}>
    <Prose html={text.html} {follow} prepare={makePicturesButtons} ondraw={closeIfGone} />
  </article>
{/if}
{#if enlarged}<PictureViewer {...enlarged} close={() => (enlarged = null)} />{/if}

<style>
  article :global(.picture) {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    cursor: zoom-in;
  }
</style>
