<!-- One player's goal and resources, for writing and correcting. -->
<script lang="ts">
  import type { RivalView, VisAVisMove } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import type { Play } from '$ui/games/kit/game';
  import { newId } from '$ui/lib/ids';

  interface Props {
    rival: RivalView;
    special: boolean;
    play: Play<VisAVisMove>;
  }
  const { rival, special, play }: Props = $props();
  const { id: player, label: name } = $derived(rival.player);
  let list: HTMLElement;

  async function add(): Promise<void> {
    if (await play({ type: 'add_resource', player, id: newId(), name: '' }))
      list.querySelector<HTMLElement>('li:last-child input')?.focus();
  }
</script>

<section class="panel stack tight" aria-label={name}>
  <div class="row">
    <h2 class="grow"><PlayerName player={rival.player} /></h2>
    <button class="quiet small" onclick={add}>Add a resource</button>
  </div>
  <Field
    label="{name}’s goal"
    placeholder="Their goal"
    value={rival.goal}
    commit={(goal, typing) => play({ type: 'set_goal', player, goal }, typing)}
  />
  <ul class={{ special }} bind:this={list}>
    {#each rival.resources as { id: resource, ...is }, place (resource)}
      <li>
        <div class={['grow', { muted: is.spent }]}>
          <Field
            bare
            label="{name}’s resource {place + 1}"
            placeholder={is.label}
            value={is.name}
            commit={(name, typing) => play({ type: 'edit_resource', resource, name }, typing)}
          />
        </div>
        {#if special}
          <div class="grow">
            <Field
              bare
              label="Effect of {is.label}"
              placeholder="Effect"
              value={is.effect}
              commit={(effect, typing) => play({ type: 'edit_resource', resource, effect }, typing)}
            />
          </div>
          <span title="How many dice it gives">
            <NumberField
              label="Dice from {is.label}"
              value={is.dice}
              commit={(dice) => play({ type: 'edit_resource', resource, dice })}
            />
          </span>
        {/if}
        {#if is.removable}<RemoveButton
            name={is.label}
            remove={() => play({ type: 'remove_resource', resource })}
          />{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 0.7rem 0.8rem;
  }
  li {
    display: flex;
    align-items: center;
    min-height: 2rem;
    border-bottom: 1px solid var(--line);
  }
  li:last-child {
    border-bottom: 0;
  }
  .special li {
    padding-block: 0.15rem;
  }
</style>
