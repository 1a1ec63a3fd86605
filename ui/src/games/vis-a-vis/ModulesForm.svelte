<script lang="ts">
  import type { Die, Modules, ResourceLimit } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import { LIMITS, SWITCHES } from './words';

  const { modules, change }: { modules: Modules; change: (modules: Modules) => unknown } = $props();

  const DICE = (['d4', 'd6', 'd8', 'd10', 'd12'] satisfies Die[]).map((die) => [die, die] as const);
</script>

<div class="columns">
  <label class="stack tight">
    <span class="eyebrow">A resource is</span>
    <Select
      label="Resource limit"
      options={Object.entries(LIMITS) as [ResourceLimit, string][]}
      value={modules.limit}
      choose={(limit) => change({ ...modules, limit })}
    />
  </label>
  <div class="stack tight">
    <span class="eyebrow">Dice · bigger swings more</span>
    <Choice
      label="Die size"
      options={DICE}
      value={modules.die}
      choose={(die) => change({ ...modules, die })}
    />
  </div>
  {#each SWITCHES as [key, name, meaning] (key)}
    <Toggle
      label={name}
      hint={meaning}
      on={modules[key]}
      set={(on) => change({ ...modules, [key]: on })}
    />
  {/each}
</div>
