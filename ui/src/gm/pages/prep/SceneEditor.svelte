<script lang="ts">
  import type { GmView, Id, ItemRef, PreparedScene, Shape, Visibility } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import ClockReading from '$ui/gm/clocks/ClockReading.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import SceneNote from './SceneNote.svelte';
  import { SHAPES } from '$ui/gm/commands/clocks';
  import { EXAMPLES, jotInScene } from '$ui/gm/commands/newClock';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { archived, inPlay } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  interface Props {
    view: GmView;
    scene: PreparedScene;
    openNote: (id: Id) => void;
  }
  const { view, scene, openNote }: Props = $props();
  const desk = useDesk();
  const { router } = useCampaign();

  let shape = $state<Shape>('clock');

  interface PartKind {
    noun: string;
    placeholder: string;
    all: { id: Id; name: string; known: boolean; archived?: boolean }[];
    thing: (id: Id) => ItemRef;
    /** Makes a new one, and adds it to the scene. */
    make: (id: Id, text: string) => Promise<boolean>;
    reveals: (readonly [Visibility, string])[];
    usual: Visibility;
  }
  const [KEEP, SHOW] = [
    ['hidden', 'Keep'],
    ['shown', 'Show'],
  ] as const;
  const kinds: PartKind[] = $derived([
    {
      noun: 'note',
      placeholder: 'A new note',
      all: view.notes.map(({ id, title, shared }) => ({ id, name: title, known: shared })),
      thing: (note) => ({ note }),
      make: async (id, title) =>
        (await desk.act({ type: 'add_note', id, title })) && attach({ note: id }, 'hidden'),
      reveals: [KEEP, SHOW],
      usual: 'hidden',
    },
    {
      noun: 'clock',
      placeholder: `A new ${shape}: ${EXAMPLES[shape]}`,
      all: [
        ...inPlay(view).map((clock) => ({ ...clock, known: clock.visibility === 'shown' })),
        ...archived(view).map((clock) => ({ ...clock, known: false, archived: true })),
      ],
      thing: (clock) => ({ clock }),
      make: (_, line) => desk.act(jotInScene(scene.id, { line, shape, visibility: 'shown' })),
      reveals: [KEEP, ['masked', 'Mask'], SHOW],
      usual: 'shown',
    },
    {
      noun: 'card',
      placeholder: 'A new card: FEAR/calm',
      all: view.cards.map(({ id, poles, shown }) => ({ id, name: poles.high, known: shown })),
      thing: (card) => ({ card }),
      make: async (id, high) =>
        (await desk.act({ type: 'add_card', id, high })) && attach({ card: id }, 'shown'),
      reveals: [KEEP, SHOW],
      usual: 'shown',
    },
  ]);

  const id = $derived(scene.id);
  const places = $derived(new Map(scene.parts.map(({ thing }, at) => [JSON.stringify(thing), at])));
  const placeOf = (thing: ItemRef): number => places.get(JSON.stringify(thing)) ?? -1;
  const revealOf = (thing: ItemRef): Visibility | undefined => scene.parts[placeOf(thing)]?.reveal;
  /** The scene's parts of one kind, in the order in which they were added, as on the display. */
  const partsOf = ({ all, thing }: PartKind): PartKind['all'] =>
    all
      .filter(({ id }) => revealOf(thing(id)))
      .sort((one, other) => placeOf(thing(one.id)) - placeOf(thing(other.id)));
  const attach = (thing: ItemRef, reveal: Visibility): Promise<boolean> =>
    desk.act({ type: 'add_to_scene', id, part: { thing, reveal } });
</script>

<div class="row wrap">
  <div class="grow serif title">
    <Field
      bare
      required
      label="The scene’s title"
      value={scene.title}
      commit={(title, typing) => desk.act({ type: 'rename_scene', id, title }, typing)}
    />
  </div>
  {#if scene.started}<ShowButton {view} what={{ type: 'scene', id }} />{/if}
  {#if view.running_scene === id}
    <button class="main" onclick={() => router.go({ page: 'dashboard' })}>
      Run it on the dashboard
    </button>
  {/if}
  <button class={{ main: !scene.started }} onclick={() => desk.act({ type: 'start_scene', id })}>
    {scene.started ? 'Start again' : 'Start the scene'}
  </button>
</div>
<p class="hint">Starting it shows the table its title, and each part that you do not keep back.</p>

{#each kinds as kind (kind.noun)}
  {const others = $derived(kind.all.filter(({ id }) => !revealOf(kind.thing(id))))}
  <section class="panel stack tight" aria-label="The scene’s {kind.noun}s">
    <h2 class="eyebrow">{kind.noun}s</h2>
    {#each partsOf(kind) as part (part.id)}
      {const thing = $derived(kind.thing(part.id))}
      <div class="row" role="group" aria-label={part.name}>
        <bdi class="grow serif">{part.name}</bdi>
        {#if 'note' in thing}
          <button class="quiet small" onclick={() => openNote(part.id)}>Open</button>
        {/if}
        {#if part.archived}
          <span class="hint">Archived, so the table cannot see it</span>
        {:else if part.known}
          <span class="hint">The table can see it</span>
        {:else}
          <Choice
            label="At the start"
            options={kind.reveals}
            value={revealOf(thing)}
            choose={(reveal) => reveal && attach(thing, reveal)}
          />
        {/if}
        <RemoveButton
          name="{part.name} from the scene"
          remove={() => desk.act({ type: 'take_from_scene', id, thing })}
        />
      </div>
      {#if 'note' in thing && !view.notes.find(({ id }) => id === part.id)?.tied_to}
        <SceneNote id={part.id} />
      {/if}
    {/each}
    <AddLine
      label="New {kind.noun} in the scene"
      placeholder={kind.placeholder}
      scope={id}
      button={null}
      add={(text) => kind.make(newId(), text)}
    >
      {#if kind.noun === 'clock'}
        <span class={['shape', { usual: shape === 'clock' }]}>
          <Select
            label="Shape of the scene’s new clock"
            options={SHAPES}
            value={shape}
            choose={(chosen) => (shape = chosen)}
          />
        </span>
      {/if}
      {#if others.length > 0}
        <Select
          label="Add a {kind.noun}"
          options={[['', 'Or choose one'], ...others.map(({ id, name }) => [id, name] as const)]}
          value=""
          choose={(id) => attach(kind.thing(id), kind.usual)}
        />
      {/if}
      {#snippet below(line)}
        {#if line && kind.noun === 'clock'}<ClockReading
            {line}
            {shape}
            visibility="shown"
            later={!scene.started}
          />{/if}
      {/snippet}
    </AddLine>
  </section>
{/each}
<div>
  <button class="quiet small" onclick={() => desk.act({ type: 'remove_scene', id })}>
    Delete the scene
  </button>
</div>

<style>
  .title {
    min-width: min(100%, 17rem);
    margin-left: -0.35rem;
    font-size: 1.4rem;
  }
  .panel {
    padding: 0.7rem 0.8rem;
  }
  section :global(select) {
    flex: none;
    width: 9rem;
  }
  .shape :global(select) {
    width: 6.2rem;
  }
  section:not(:focus-within) .usual:not(:hover) {
    display: none;
  }
</style>
