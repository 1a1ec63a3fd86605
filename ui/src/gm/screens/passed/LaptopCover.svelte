<script lang="ts">
  import type { CoverView } from '$ui/protocol';
  import { useBookmark } from '$ui/gm/state/bookmark';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { routeToGame } from '$ui/gm/state/routes';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS, WIDGET_KEYS } from '$ui/lib/keys/registry';

  const { cover }: { cover: CoverView } = $props();
  const desk = useDesk();
  const bookmark = useBookmark();

  let reclaiming = $state(false);
  let pin = $state('');
  const to = $derived(reclaiming ? null : cover.to);

  async function lift(event?: Event): Promise<void> {
    event?.preventDefault();
    if (to) return void desk.act({ type: 'claim_laptop' });
    bookmark.returnTo(routeToGame({ kind: cover.kind, id: cover.game }));
    const typed = pin;
    pin = '';
    await desk.act({ type: 'take_laptop_back', pin: typed || undefined });
  }

  // On a button, Space presses that button instead.
  bindKey(
    KEYS.liftLaptopCover,
    () => lift(),
    ({ event }) => !(event.target instanceof HTMLButtonElement),
  );
</script>

<div class="stack cover">
  <form class="stack" onsubmit={lift}>
    <h1 class="clamp" style:border-color="var(--{to?.colour ?? 'edge'})" aria-live="polite">
      {to ? `Pass to ${to.label}` : 'Back to the GM'}
    </h1>
    <p class="muted">
      {to
        ? 'Turn the screen so that only you can see it.'
        : 'The GM’s screen holds every SECRET. Hand it back as it is.'}
    </p>
    {#if to && cover.claimed}
      <p class="warning">This was opened once already. If that was not you, tell the GM.</p>
    {/if}
    {#if !to && cover.needs_pin}
      <input
        type="password"
        inputmode="numeric"
        autocomplete="off"
        aria-label="The GM’s PIN"
        placeholder="PIN"
        bind:value={pin}
        {@attach takeFocus}
      />
      <button class="main">I am the GM<kbd>{keyHint(WIDGET_KEYS.submit)}</kbd></button>
    {:else}
      <button class="main">
        <span class="one-line">I am {to?.label ?? 'the GM'}</span><kbd>
          {keyHint(KEYS.liftLaptopCover)}
        </kbd>
      </button>
    {/if}
  </form>
  <footer class="row">
    {#if to}
      <button class="quiet" onclick={() => desk.act({ type: 'hand_on' })}>Skip them</button>
      <button class="quiet" onclick={() => (reclaiming = true)}>Back to the GM</button>
    {:else if cover.to}
      <button class="quiet" onclick={() => (reclaiming = false)}>Go on passing</button>
    {/if}
  </footer>
</div>

<style>
  .cover,
  form {
    align-items: center;
    text-align: center;
  }
  form {
    max-width: 100%;
    margin: auto;
    font-size: 1.2rem;
  }
  h1 {
    padding-bottom: 0.2em;
    border-bottom: 0.08em solid;
    font-size: 3.5rem;
  }
  .main {
    margin-top: 0.5rem;
    padding: 0.7rem 2rem;
  }
  input {
    width: 10rem;
    text-align: center;
  }
  footer {
    min-height: 2.25rem;
  }
</style>
