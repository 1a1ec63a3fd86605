<script lang="ts">
  import type { GmView, NoteEdit, NoteText, NoteView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import FaceDown from '$ui/components/cards/FaceDown.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import { gameOf } from '$ui/games';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { KEYS } from '$ui/lib/keys/registry';

  const { view, note }: { view: GmView; note: NoteView } = $props();
  const backend = useBackend();
  const desk = useDesk();
  const { imports } = useCampaign();

  const READERS = [
    [false, 'Private'],
    [true, 'Shared'],
  ] as const;
  // Not reactive, because a field can still save its text after another note has been opened.
  // svelte-ignore state_referenced_locally
  const id = note.id;
  const query = new LiveQuery(() => ({ type: 'note', id }));
  const text = $derived(query.answer?.note);
  const games = $derived(
    [...view.games, ...view.put_away].filter(
      ({ kind, status }) => gameOf(kind).destroysSecrets && status !== 'finished',
    ),
  );
  const ties = $derived(
    games.map(({ id, title }) => [id, `Destroy with the SECRETs of ${title}`] as const),
  );
  let chosen = $state<boolean | null>(null);
  const writing = $derived(chosen ?? text?.body === '');

  // Text that was typed meanwhile would be saved over the new pictures.
  const isGettingPictures = $derived(
    [...desk.fileWork.values()].some(
      ({ request }) => request.type === 'add_pictures' && request.note === id,
    ),
  );

  $effect(() => {
    imports.note = id;
    return () => (imports.note = null);
  });

  async function edit(change: Omit<NoteEdit, 'id'>, typing?: string): Promise<boolean> {
    chosen = writing;
    const saved = await desk.act({ type: 'edit_note', id, ...change }, typing);
    await query.refresh();
    return saved;
  }

  async function addPictures(): Promise<void> {
    const paths = await backend.chooseFiles({ type: 'pictures' });
    if (paths.length > 0) await desk.fileRequest({ type: 'add_pictures', note: id, paths });
  }
</script>

{#snippet page({ title, html }: NoteText)}
  <article class="paper card">
    {#if title}<h2 dir="auto">{title}</h2>{/if}
    <Prose {html} />
  </article>
{/snippet}

{#snippet fields({ title, body }: NoteText)}
  <div class="stack tight" data-fields inert={isGettingPictures}>
    <div class="serif">
      <Field
        label="The note’s title"
        placeholder="Title"
        value={title}
        commit={(title, typing) => edit({ title }, typing)}
      />
    </div>
    <Field
      rows={16}
      lines
      label="The note’s text"
      placeholder="Markdown works: # heading, **bold**, *italic*, - list"
      value={body}
      commit={(body, typing) => edit({ body }, typing)}
    />
  </div>
{/snippet}

<div class="row wrap">
  {#if !note.tied_to}
    <Choice
      label="Who reads it"
      options={READERS}
      value={note.shared}
      choose={(shared) => edit({ shared })}
    />
    <ShowButton {view} secret={!note.shared} what={{ type: 'note', id }} />
  {/if}
  <span class="grow"></span>
  <button class="small" aria-label="Add pictures…" onclick={addPictures}>Pictures…</button>
  {#if !note.tied_to}
    <button class="small" onclick={() => (chosen = !writing)}>{writing ? 'Read' : 'Write'}</button>
  {/if}
</div>
{#if text && note.tied_to}
  <div class="tied">
    <FaceDown label="The note" peekKey={KEYS.peekAtNote} writeKey={KEYS.writeNote}>
      {@render page(text)}
      {#snippet editor()}{@render fields(text)}{/snippet}
    </FaceDown>
  </div>
{:else if text}
  {@render (writing ? fields : page)(text)}
{/if}
<div class="row">
  {#if games.length > 0}
    <Select
      label="Tied to"
      title="A tied note is kept face down, and destroyed with that game’s SECRETs"
      options={[['', 'Gives away no SECRET'], ...ties]}
      value={note.tied_to ?? ''}
      choose={(game) => desk.act({ type: 'tie_note', id, game: game || undefined })}
    />
  {/if}
  <span class="grow"></span>
  <button class="quiet small" onclick={() => desk.act({ type: 'remove_note', id })}>Delete</button>
</div>

<style>
  article {
    justify-content: flex-start;
    min-height: 8rem;
    padding: 1.1rem 1.3rem;
    -webkit-user-select: text;
    user-select: text;
  }
  .serif {
    font-size: 1.2rem;
  }
  .tied {
    display: grid;
    min-height: 9rem;
  }
</style>
