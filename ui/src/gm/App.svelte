<script lang="ts">
  import { backend } from '$backend';
  import { keepBookmark } from './state/bookmark';
  import CampaignScreen from './screens/campaign/CampaignScreen.svelte';
  import WindowKeys from './commands/WindowKeys.svelte';
  import TableModeScreen from './screens/table-mode/TableModeScreen.svelte';
  import Overlays from './dialogs/Overlays.svelte';
  import { desk } from './state/desk.svelte';
  import { imports } from './state/imports.svelte';
  import PassedScreen from './screens/passed/PassedScreen.svelte';
  import LibraryScreen from './screens/library/LibraryScreen.svelte';
  import Notice from './Notice.svelte';
  import { arrive } from './state/router.svelte';
  import { afterPaint } from '$ui/lib/browser/paint';

  void backend.watchDrops((paths) => imports.drop(paths));

  // A passed laptop and table mode name no campaign, and come back to the page that they left.
  let campaign: string | null = keepBookmark() ? '' : null;
  $effect.pre(() => {
    const { view } = desk;
    if (view?.screen === 'library') campaign = null;
    if (view?.screen === 'passed' || view?.screen === 'table_mode') campaign ??= '';
    if (view?.screen !== 'campaign') return;
    if (campaign !== '' && campaign !== view.path) arrive();
    campaign = view.path;
  });

  $effect.pre(() => void (document.documentElement.dataset.theme = desk.preferences.theme));

  // For the benchmark: the moment that the first screen has been painted.
  const arrived = $derived(!!desk.view);
  $effect.pre(() => {
    if (arrived) afterPaint(() => performance.mark('usable'));
  });

  /** The browser's menu offers "Reload" and "Back"; only text fields need theirs. */
  function oncontextmenu(event: MouseEvent): void {
    if (!(event.target instanceof Element && event.target.matches('input, textarea')))
      event.preventDefault();
  }
</script>

<svelte:window {oncontextmenu} />
<svelte:body {@attach (body) => void (body.dataset.busy = String(desk.inFlight > 0))} />

{#if desk.view?.screen === 'library'}
  <LibraryScreen listing={desk.view.listing} trouble={desk.view.trouble} />
{:else if desk.view?.screen === 'passed'}
  <PassedScreen cover={desk.view.cover} seat={desk.view.seat} />
{:else if desk.view?.screen === 'table_mode'}
  <TableModeScreen view={desk.view.view} />
{:else if desk.view?.screen === 'campaign'}
  {#key desk.view.path}
    <CampaignScreen view={desk.view.view} display={desk.view.display} path={desk.view.path} />
  {/key}
{/if}
<Overlays />
<Notice />
<WindowKeys />
