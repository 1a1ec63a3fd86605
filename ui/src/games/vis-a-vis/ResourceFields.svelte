<!-- One row of a list of resources: its name, and its effect and dice if they may be special. -->
<script lang="ts">
  import type { ResourceDesign } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import type { Play } from '$ui/games/kit/game';

  interface Props {
    resource: ResourceDesign & { label: string; spent?: boolean };
    /** The label of the name's field. */
    label: string;
    special: boolean;
    edit: Play<Partial<ResourceDesign>>;
    remove?: () => unknown;
  }
  const { resource, label, special, edit, remove }: Props = $props();
</script>

<li class={{ special }}>
  <div class={['grow', { muted: resource.spent }]}>
    <Field
      bare
      {label}
      placeholder={resource.label}
      value={resource.name}
      commit={(name, typing) => edit({ name }, typing)}
    />
  </div>
  {#if special}
    <div class="grow">
      <Field
        bare
        label="Effect of {resource.label}"
        placeholder="Effect"
        value={resource.effect}
        commit={(effect, typing) => edit({ effect }, typing)}
      />
    </div>
    <span title="How many dice it gives">
      <NumberField
        label="Dice from {resource.label}"
        value={resource.dice}
        commit={(dice) => edit({ dice })}
      />
    </span>
  {/if}
  {#if remove}<RemoveButton name={resource.label} {remove} />{/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    min-height: 2rem;
    border-bottom: 1px solid var(--line);
  }
  li:last-child {
    border-bottom: 0;
  }
  .special {
    padding-block: 0.15rem;
  }
</style>
