<script lang="ts">
  import CampaignWindow from './CampaignWindow.svelte';
  import { desk } from './desk.svelte';
  import Passed from './laptop/Passed.svelte';
  import Library from './library/Library.svelte';
  import Notice from './Notice.svelte';
  import { go } from './route.svelte';

  $effect(() => {
    if (desk.view?.screen === 'library') go({ page: 'dashboard' });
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
{:else if desk.view?.screen === 'campaign'}
  {#key desk.view.path}
    <CampaignWindow view={desk.view.view} display={desk.view.display} path={desk.view.path} />
  {/key}
{/if}
<Notice />
