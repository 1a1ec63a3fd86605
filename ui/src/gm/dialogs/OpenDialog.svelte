<!-- The dialog that a command has opened, if any. -->
<script lang="ts">
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import About from './About.svelte';
  import Palettes from '$ui/gm/palette/Palettes.svelte';
  import ExportNotes from './ExportNotes.svelte';
  import JoinCode from './JoinCode.svelte';
  import RecapDialog from './RecapDialog.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import ShowingPicker from './ShowingPicker.svelte';
  import Settings from './Settings.svelte';
  import Tray from './tray/Tray.svelte';
  import { gameOf } from '$ui/games';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { useScreen } from '$ui/gm/state/screen.svelte';

  const desk = useDesk();
  const phones = usePhones();
  const commands = useCommands();

  const view = $derived(desk.campaign);
  const screen = useScreen();
  const close = (): null => (screen.dialog = null);
</script>

{#if screen.dialog === 'palette'}
  <Palettes {view} {close} />
{:else if screen.dialog === 'settings'}
  <Settings {view} {close} />
{:else if screen.dialog === 'shortcuts'}
  <Shortcuts {close} />
{:else if screen.dialog === 'about'}
  <About {close} />
{:else if screen.dialog === 'rules' && commands.gameAtHand}
  <RulesDialog game={gameOf(commands.gameAtHand)} {close} />
{:else if screen.dialog === 'showing' && view}
  <ShowingPicker {view} {close} />
{:else if screen.dialog === 'tray' && view}
  <Tray {view} {close} />
{:else if screen.dialog === 'recap' && view}
  <RecapDialog {close} />
{:else if screen.dialog === 'join_code' && view && phones.view.joining}
  <JoinCode joining={phones.view.joining} {close} />
{:else if screen.dialog === 'export_notes' && view}
  <ExportNotes {close} />
{:else if screen.dialog === 'undo' && view?.undo}
  <Confirm
    title="Undo {screen.campaign?.secrets.covered ? 'the last step' : view.undo.label}?"
    yes="Take it back"
    confirm={() => desk.act({ type: 'undo' })}
    {close}
  >
    <p>The table has seen this, so the journal will say that it was taken back.</p>
  </Confirm>
{:else if screen.dialog === 'leave'}
  <Confirm
    title="Leave table mode?"
    yes="Leave it"
    confirm={() => desk.setTableMode(false)}
    {close}
  >
    <p>Your own screen has secrets on it. Turn the laptop back, or stop mirroring it, first.</p>
  </Confirm>
{/if}
