<!-- One player's goal and resources, for writing and correcting. -->
<script lang="ts">
  import type { RivalView, VisAVisMove } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import ResourceFields from './ResourceFields.svelte';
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
    bare
    label="{name}’s character"
    placeholder="Their character’s name"
    value={rival.character}
    commit={(name, typing) => play({ type: 'name_character', player, name }, typing)}
  />
  <Field
    label="{name}’s goal"
    placeholder="Their goal"
    value={rival.goal}
    commit={(goal, typing) => play({ type: 'set_goal', player, goal }, typing)}
  />
  <ul bind:this={list}>
    {#each rival.resources as resource, place (resource.id)}
      <ResourceFields
        {resource}
        {special}
        label="{name}’s resource {place + 1}"
        edit={(change, typing) =>
          play({ type: 'edit_resource', resource: resource.id, ...change }, typing)}
        remove={resource.removable
          ? () => play({ type: 'remove_resource', resource: resource.id })
          : undefined}
      />
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 0.7rem 0.8rem;
  }
</style>
