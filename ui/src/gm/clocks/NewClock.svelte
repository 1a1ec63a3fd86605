<script lang="ts">
  import type { PreparedScene, Shape } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import ClockReading from './ClockReading.svelte';
  import { SHAPES, VISIBILITIES } from '$ui/gm/commands/clocks';
  import { EXAMPLES, jotAction, jotInScene } from '$ui/gm/commands/newClock';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  interface Props {
    narrow?: boolean;
    /** The running scene, which the new clock joins. */
    scene?: PreparedScene;
    onadd?: () => void;
  }
  const { narrow = false, scene, onadd }: Props = $props();
  const desk = useDesk();
  const { newClock } = useCampaign();

  const { shape, visibility } = $derived(newClock);
  let field: AddLine;

  bindKey(KEYS.newClock, () => field.focus());

  async function add(line: string): Promise<boolean> {
    const typed = { line, shape, visibility };
    const added = await desk.act(scene ? jotInScene(scene.id, typed) : jotAction(typed));
    if (added) onadd?.();
    return added;
  }

  function pick(chosen: Shape): void {
    newClock.shape = chosen;
    field.focus();
  }

  /** Once the field is left empty it makes clocks again, as Ctrl N promises. */
  function onfocusout(event: FocusEvent & { currentTarget: HTMLElement }): void {
    const { currentTarget: all, relatedTarget } = event;
    if (all.contains((relatedTarget as Node | null) ?? document.activeElement)) return;
    if (!all.querySelector('input')?.value.trim()) queueMicrotask(() => (newClock.shape = 'clock'));
  }
</script>

{#snippet shapes()}
  <span class={['shape', { usual: shape === 'clock' }]}>
    <Select label="Clock, counter or track" options={SHAPES} value={shape} choose={pick} />
  </span>
{/snippet}
{#snippet seen()}
  <Choice
    label="Who sees the new clock"
    options={VISIBILITIES}
    value={visibility}
    choose={(chosen) => (newClock.visibility = chosen)}
  />
{/snippet}

<div class={['new', { narrow }]} {onfocusout}>
  <AddLine
    bind:this={field}
    label="New clock"
    placeholder={narrow
      ? `New ${shape}: ${EXAMPLES[shape]}`
      : `New ${shape}, such as “${EXAMPLES[shape]}” (${keyHint(KEYS.newClock)})`}
    {add}
  >
    {#if !narrow}{@render shapes()}{@render seen()}{/if}
    {#snippet below(line)}
      {#if narrow}
        <div class={['row wrap', { usual: visibility === 'shown' && shape === 'clock' }]}>
          {@render shapes()}{@render seen()}
        </div>
      {/if}
      {#if line}<ClockReading {line} {shape} {visibility} />{/if}
    {/snippet}
  </AddLine>
</div>

<style>
  .new {
    flex: none;
  }
  .new:not(:focus-within) .usual:not(:hover) {
    display: none;
  }
  .shape {
    flex: none;
  }
  .narrow .shape :global(select) {
    min-height: 2.2rem;
    padding-block: 0;
    font-size: 0.875rem;
  }
  /* At the foot of the rail it grows upwards, so the field stays under the pointer. */
  @media (width >= 56rem) {
    .narrow > :global(form) {
      flex-direction: column-reverse;
    }
  }
</style>
