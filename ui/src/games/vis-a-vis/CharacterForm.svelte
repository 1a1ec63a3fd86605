<!-- One ready-made character of a preset. -->
<script lang="ts">
  import type { CharacterDesign, PresetEdit } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import ResourceFields from './ResourceFields.svelte';
  import type { Play } from '$ui/games/kit/game';

  interface Props {
    character: CharacterDesign;
    seat: number;
    /** What to call this seat: "Player 1". */
    who: string;
    /** Tells this character's unsent text from that of other presets. */
    scope: string;
    special: boolean;
    edit: Play<PresetEdit>;
  }
  const { character, seat, who, scope, special, edit }: Props = $props();
</script>

<section class="panel stack tight" aria-label={who}>
  <h3 class="eyebrow">{who}</h3>
  <Field
    label="{who}’s character"
    placeholder="A character’s name"
    value={character.name}
    commit={(name, typing) => edit({ type: 'edit_character', seat, name }, typing)}
  />
  <Field
    label="{who}’s goal"
    placeholder="Their goal"
    value={character.goal}
    commit={(goal, typing) => edit({ type: 'edit_character', seat, goal }, typing)}
  />
  {#if character.resources.length > 0}
    <ul>
      {#each character.resources as resource, place (place)}
        <ResourceFields
          resource={{ ...resource, label: resource.name || `Resource ${place + 1}` }}
          {special}
          label="{who}’s resource {place + 1}"
          edit={(change, typing) => edit({ type: 'edit_resource', seat, place, ...change }, typing)}
          remove={() => edit({ type: 'remove_resource', seat, place })}
        />
      {/each}
    </ul>
  {:else}
    <p class="hint">List their resources, or leave them to be named at the table.</p>
  {/if}
  <AddLine
    label="New resource for {who}"
    {scope}
    placeholder="A tool, person or skill"
    add={(name) => edit({ type: 'add_resource', seat, name })}
  />
</section>
