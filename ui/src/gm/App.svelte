<script lang="ts">
  import { backend } from '$backend';
  import { afterPaint } from '$ui/components/paint.svelte';
  import { keepBookmark } from './bookmark.svelte';
  import CampaignWindow from './CampaignWindow.svelte';
  import Keys from './commands/Keys.svelte';
  import TableMode from './display/TableMode.svelte';
  import Overlays from './Overlays.svelte';
  import { desk } from './desk.svelte';
  import { imports } from './files/imports.svelte';
  import Passed from './laptop/Passed.svelte';
  import Library from './library/Library.svelte';
  import Notice from './Notice.svelte';
  import { arrive } from './route.svelte';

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
  <Library listing={desk.view.listing} trouble={desk.view.trouble} />
{:else if desk.view?.screen === 'passed'}
  <Passed cover={desk.view.cover} seat={desk.view.seat} />
{:else if desk.view?.screen === 'table_mode'}
  <TableMode view={desk.view.view} />
{:else if desk.view?.screen === 'campaign'}
  {#key desk.view.path}
    <CampaignWindow view={desk.view.view} display={desk.view.display} path={desk.view.path} />
  {/key}
{/if}
<Overlays />
<Notice />
<Keys />
