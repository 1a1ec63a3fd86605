<script lang="ts">
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import About from './About.svelte';
  import Palette from './Palette.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import { desk } from '$ui/gm/state/desk.svelte';
  import ShowingPicker from './ShowingPicker.svelte';
  import { overlay } from '$ui/gm/state/overlay.svelte';
  import Settings from './Settings.svelte';
  import Tray from './Tray.svelte';

  const view = $derived(desk.campaign);
  const screen = $derived(desk.view?.screen);
  const close = (): null => (overlay.open = null);

  // A dialog must not outlast the GM's hold on the screen.
  $effect.pre(() => void (screen && close()));
</script>

{#if overlay.open === 'palette'}
  <Palette {view} {close} />
{:else if overlay.open === 'settings'}
  <Settings {view} {close} />
{:else if overlay.open === 'shortcuts'}
  <Shortcuts {close} />
{:else if overlay.open === 'about'}
  <About {close} />
{:else if overlay.open === 'showing' && view}
  <ShowingPicker {view} {close} />
{:else if overlay.open === 'tray' && view}
  <Tray {view} {close} />
{:else if overlay.open === 'undo' && view?.undo}
  <Confirm
    title="Undo {view.undo.label}?"
    yes="Take it back"
    confirm={() => desk.act({ type: 'undo' })}
    {close}
  >
    <p>The table has seen this, so the journal will say that it was taken back.</p>
  </Confirm>
{:else if overlay.open === 'leave'}
  <Confirm
    title="Leave table mode?"
    yes="Leave it"
    confirm={() => desk.setTableMode(false)}
    {close}
  >
    <p>Your own screen has secrets on it. Turn the laptop back, or stop mirroring it, first.</p>
  </Confirm>
{/if}
