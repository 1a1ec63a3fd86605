<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { THEMES } from '$ui/gm/commands/themes';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { useBackend } from '$ui/lib/contexts/backend';

  const { view, close }: { view: GmView | null; close: () => void } = $props();
  const backend = useBackend();
  const desk = useDesk();

  const SOUND = [
    [false, 'Off'],
    [true, 'On'],
  ] as const;
  const percents = (...all: number[]): [number, string][] => all.map((n) => [n, `${n}%`]);
  const { theme, scale, look } = $derived(desk.preferences);
  const { monitors, chosen } = $derived(desk.display);

  async function chooseBackdrop(): Promise<void> {
    const [path] = await backend.chooseFiles({ type: 'picture' });
    if (path) await desk.fileRequest({ type: 'set_backdrop', path });
  }
</script>

<Dialog title="Settings" {close}>
  <h3 class="eyebrow">Your window</h3>
  <div class="settings">
    <span>Theme</span>
    <Choice
      label="Your theme"
      options={THEMES}
      value={theme}
      choose={(theme) => desk.prefer({ theme })}
    />
    <span>Size</span>
    <Choice
      label="Size"
      options={percents(80, 100, 125, 150, 200)}
      value={scale}
      choose={(scale) => desk.prefer({ scale })}
    />
  </div>
  <h3 class="eyebrow">The display</h3>
  <div class="settings">
    <span>Monitor</span>
    {#if monitors.length > 0}
      <Choice
        label="Monitor"
        options={monitors.map(({ name, width, height }) => [name, `${name} ${width}×${height}`])}
        value={chosen}
        choose={(name) => name && desk.setDisplay('fullscreen', name)}
      />
    {:else}
      <p class="hint">There is only yours. Set a projector to extend it, not to mirror it.</p>
    {/if}
    <span>Theme</span>
    <Choice
      label="The display’s theme"
      options={THEMES}
      value={look.theme}
      choose={(display_theme) => desk.prefer({ display_theme })}
    />
    <span>Margin</span>
    <Choice
      label="Margin, for a television that crops"
      options={percents(0, 3, 5, 8)}
      value={look.margin}
      choose={(margin) => desk.prefer({ margin })}
    />
    <span>Sound</span>
    <Choice
      label="Sound"
      options={SOUND}
      value={look.sound}
      choose={(sound) => desk.prefer({ sound })}
    />
    {#if view}
      <span>Backdrop</span>
      <div class="row wrap">
        <button class="small" onclick={chooseBackdrop}>Choose a picture…</button>
        {#if view.backdrop}
          <button class="small" onclick={() => desk.act({ type: 'set_backdrop' })}>
            Remove it
          </button>
        {/if}
      </div>
    {/if}
  </div>
  <p class="hint">
    A margin is for a television that crops the edges. A backdrop belongs to its campaign, and high
    contrast leaves it out.
  </p>
</Dialog>

<style>
  .settings {
    display: grid;
    grid-template-columns: 5rem 1fr;
    align-items: center;
    gap: 0.4rem;
    margin-top: -0.4rem;
  }
</style>
