<!-- A sheet being written. Enter leads from the name to the last Trial. -->
<script lang="ts">
  import type { ColumnName, ColumnView, Id, SheetEdit, SheetView } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Ideas from './Ideas.svelte';
  import Marks from './Marks.svelte';
  import type { Snippet } from 'svelte';
  import type { Play } from '$ui/games/kit/game';
  import { newId } from '$ui/lib/ids';
  import { COLUMNS, nameOf } from './sheet';

  interface Props {
    sheet: SheetView;
    edit: Play<SheetEdit>;
    /** Called when Enter is pressed after the last trait. */
    finish: () => void;
    /** Whether the marks can be corrected. */
    marks: boolean;
    children: Snippet;
  }
  const { sheet, edit, finish, marks, children }: Props = $props();

  const MARKS = [0, 1, 2].map((marks) => [marks, String(marks)] as const);
  const lines: AddLine[] = $state([]);
  const pending: Record<ColumnName, Id[]> = { experience: [], trials: [] };

  function goTo(place: number): void {
    if (lines[place]) lines[place].focus();
    else finish();
  }

  /** Adds a trait, and goes to `next` once the column is full. Traits still being saved count too. */
  async function add(column: ColumnView, name: string, next: number | null): Promise<boolean> {
    const [id, which] = [newId(), column.name];
    const added = edit({ type: 'add_trait', id, column: which, name });
    pending[which].push(id);
    // A trait may show in the view before its request is answered.
    const coming = pending[which].filter((sent) => !column.traits.some((t) => t.id === sent));
    if (next !== null && coming.length === column.short) goTo(next);
    await added;
    pending[which] = pending[which].filter((sent) => sent !== id);
    return added;
  }
</script>

<article class="paper card" aria-label={nameOf(sheet)}>
  <h2 class="unseen">{nameOf(sheet)}</h2>
  <header class="halves serif" data-fields>
    <Field
      label="Name"
      placeholder="Name"
      value={sheet.name}
      commit={(name, typing) => edit({ type: 'describe', name }, typing)}
    />
    <Field
      label="Concept"
      placeholder="Concept"
      value={sheet.concept}
      commit={(concept, typing) => edit({ type: 'describe', concept }, typing)}
      goNext={() => goTo(0)}
    />
  </header>
  {#if sheet.hint}<p class="hint">{sheet.hint}</p>{/if}
  <div class="halves">
    {#each sheet.columns as column, place (column.name)}
      {const { heading, one, meaning } = $derived(COLUMNS[column.name])}
      <div class="stack tight" role="group" aria-label={heading}>
        <Marks {column} />
        <ul>
          {#each column.traits as { id, name } (id)}
            <li class="row">
              <Field
                bare
                required
                label="{one}: {name}"
                value={name}
                commit={(name, typing) => edit({ type: 'rename_trait', id, name }, typing)}
              />
              <RemoveButton {name} remove={() => edit({ type: 'remove_trait', id })} />
            </li>
          {/each}
        </ul>
        <AddLine
          bind:this={lines[place]}
          label="New {one}"
          placeholder={meaning}
          scope={sheet.id}
          addOnLeaving
          button={null}
          add={(name, entered) => add(column, name, entered ? place + 1 : null)}
          goNext={() => goTo(place + 1)}
        />
        {#if marks && !sheet.lacks}
          <div class="row">
            <span class="hint">Marks</span>
            <Choice
              label="Marks in {heading}"
              options={MARKS}
              value={column.marks}
              choose={(marks) => edit({ type: 'set_marks', column: column.name, marks })}
            />
          </div>
        {/if}
      </div>
    {/each}
  </div>
  <!-- After both columns, so that Tab goes straight from one column's line to the other's. -->
  {#if sheet.columns.some(({ short }) => short > 0)}
    <div class="halves ideas">
      {#each sheet.columns as column (column.name)}
        <Ideas
          topic={column.name}
          label="{COLUMNS[column.name].one} idea"
          take={(name) => add(column, name, null)}
        />
      {/each}
    </div>
  {/if}
  {@render children()}
</article>

<style>
  article {
    gap: 0.7em;
  }
  .ideas {
    align-items: start;
  }
  li {
    gap: 0;
  }
</style>
