<script lang="ts">
  import type { Die, PresetEdit, ResourceLimit } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import { LIMITS, SWITCHES, type Rules } from './words';

  interface Props {
    rules: Rules;
    /** These edits of a preset are also moves of a game's set-up. */
    edit: (
      change: Extract<PresetEdit, { type: 'set_modules' | 'set_pool_limit' | 'set_equal_turns' }>,
    ) => unknown;
  }
  const { rules, edit }: Props = $props();

  const modules = $derived(rules.modules);
  const change = (modules: Rules['modules']): unknown => edit({ type: 'set_modules', modules });
  // A script or a file may have set a limit that is not one of the usual ones.
  const pools = $derived(
    [...new Set([1, 2, 3, 4, 5, 6, rules.pool_limit, null])].map(
      (limit) => [limit, limit ? String(limit) : 'None'] as const,
    ),
  );

  const DICE = (['d4', 'd6', 'd8', 'd10', 'd12'] satisfies Die[]).map((die) => [die, die] as const);
</script>

<div class="columns" style:--column="17rem">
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
  <div class="stack tight">
    <span class="eyebrow">Most resources in one roll</span>
    <Choice
      label="Pool limit"
      options={pools}
      value={rules.pool_limit}
      choose={(limit) => edit({ type: 'set_pool_limit', resources: limit ?? undefined })}
    />
  </div>
  <Toggle
    label="Equal turns"
    hint="A side that has attacked once less gets a last attack, and may force a draw."
    on={rules.equal_turns}
    set={(on) => edit({ type: 'set_equal_turns', on })}
  />
  {#each SWITCHES as [key, name, meaning] (key)}
    <Toggle
      label={name}
      hint={meaning}
      on={modules[key]}
      set={(on) => change({ ...modules, [key]: on })}
    />
  {/each}
</div>
