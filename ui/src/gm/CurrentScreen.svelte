<!-- One screen and its contexts. App makes a new one when the campaign or the holder changes. -->
<script lang="ts">
  import CommandKeys from './commands/CommandKeys.svelte';
  import OpenDialog from './dialogs/OpenDialog.svelte';
  import CampaignScreen from './screens/campaign/CampaignScreen.svelte';
  import LibraryScreen from './screens/library/LibraryScreen.svelte';
  import PassedScreen from './screens/passed/PassedScreen.svelte';
  import TableModeScreen from './screens/table-mode/TableModeScreen.svelte';
  import { leaveField } from '$ui/lib/browser/focus';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { provideDrafts } from '$ui/lib/contexts/drafts.svelte';
  import { Commands, provideCommands } from './commands/commands';
  import { useBookmark } from './state/bookmark';
  import { CampaignState, provideCampaign } from './state/campaign.svelte';
  import { useDesk } from './state/desk.svelte';
  import { usePhones } from './state/phones.svelte';
  import { provideScreen, ScreenState } from './state/screen.svelte';

  const desk = useDesk();
  const bookmark = useBookmark();

  const first = desk.view;
  const inLibrary = first?.screen === 'library';
  if (inLibrary) bookmark.forget();
  const campaign =
    first?.screen === 'campaign'
      ? provideCampaign(new CampaignState(first.path, desk, bookmark))
      : null;
  const screen = provideScreen(new ScreenState(campaign));
  const commands = provideCommands(new Commands(useBackend(), desk, usePhones(), screen));
  provideDrafts(desk.drafts);

  export const perform = commands.perform;

  /** Opens or imports files that were dropped on the window. */
  export function drop(paths: string[]): void {
    const [path] = paths;
    if (!path || (!campaign && !inLibrary)) return;
    // Otherwise a note's field would later save its own text over a picture that was added to it.
    leaveField();
    if (campaign && !/\.obverse$/i.test(path)) campaign.imports.drop(paths);
    else void desk.manage({ type: 'open', path });
  }
</script>

{#if desk.view?.screen === 'library'}
  <LibraryScreen listing={desk.view.listing} trouble={desk.view.trouble} />
{:else if desk.view?.screen === 'passed'}
  <PassedScreen cover={desk.view.cover} seat={desk.view.seat} />
{:else if desk.view?.screen === 'table_mode'}
  <TableModeScreen view={desk.view.view} />
{:else if desk.view?.screen === 'campaign'}
  <CampaignScreen view={desk.view.view} display={desk.view.display} path={desk.view.path} />
{/if}
<OpenDialog />
<CommandKeys />
