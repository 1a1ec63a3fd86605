<!-- A character sheet that switches between playing and editing. -->
<script lang="ts">
  import type { Action, PlayerView, SheetEdit } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import Sheet from './Sheet.svelte';
  import SheetForm from './SheetForm.svelte';
  import { onMount, tick, type ComponentProps } from 'svelte';
  import type { Play } from '$ui/games/kit/game';
  import { newId } from '$ui/lib/ids';
  import { COLUMNS } from './sheet';

  interface Props extends ComponentProps<typeof Sheet> {
    act: Play<Action>;
    /** Passed only on the GM's screen. It enables changing the player and marks, and deleting. */
    players?: PlayerView[];
    /** The sheet has just been added, so its name field takes the focus. */
    fresh?: boolean;
  }
  const { act, players, fresh = false, children, ...shown }: Props = $props();

  const sheet = $derived(shown.sheet);
  let latest = Promise.resolve(true);
  const edit: Play<SheetEdit> = (edit, typing) =>
    (latest = act({ type: 'edit_sheet', id: sheet.id, edit }, typing));
  const owners = $derived(
    !players || players.some(({ id }) => id === sheet.player.id)
      ? players
      : [sheet.player, ...players],
  );
  /** True only where it is being written, so a draft finished on a phone is a sheet elsewhere. */
  let writing = $state(false);
  let root: HTMLElement;

  async function write(): Promise<void> {
    writing = true;
    await tick();
    root.querySelector('input')?.focus();
  }

  /** Leaves editing once the last edit is saved. A refused trait keeps the form open. */
  async function finish(): Promise<void> {
    if ((await latest) && !sheet.lacks) writing = false;
  }

  onMount(() => void (fresh && write()));
</script>

<div bind:this={root} onfocusin={() => (writing ||= !!sheet.lacks)}>
  {#if writing || sheet.lacks}
    <SheetForm {sheet} {edit} {finish} marks={!!players}>
      {#if sheet.lacks}<p class="hint">A draft: it lacks {sheet.lacks}.</p>{/if}
      <footer class="row">
        {#if owners}<Select
            label="Played by"
            options={owners.map(({ id, label }) => [id, label])}
            value={sheet.player.id}
            choose={(player) => edit({ type: 'give_to', player })}
          />{/if}
        <span class="grow"></span>{#if owners}
          <button class="quiet small" onclick={() => act({ type: 'remove_sheet', id: sheet.id })}>
            Delete
          </button>{/if}
        {#if !sheet.lacks}<button class="small" onclick={() => (writing = false)}>Done</button>{/if}
      </footer>
    </SheetForm>
  {:else}
    <Sheet {...shown}>
      {#snippet owed({ name: column })}
        <AddLine
          label="Name the earned {COLUMNS[column].one}"
          placeholder={COLUMNS[column].meaning}
          scope={sheet.id}
          addOnLeaving
          button={null}
          add={(name) => edit({ type: 'add_trait', id: newId(), column, name })}
        />
      {/snippet}
      <footer class="row">
        <button class="quiet small" onclick={write}>Edit</button>
        <span class="grow"></span>
        {@render children?.()}
      </footer>
    </Sheet>
  {/if}
</div>
