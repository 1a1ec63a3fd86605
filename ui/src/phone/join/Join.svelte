<!-- The page at the joining address. It knows nothing of the campaign but the players' names. -->
<script lang="ts">
  import StrayNotice from '$ui/components/text/StrayNotice.svelte';
  import { ignoreSecondPresses } from '$ui/lib/browser/secondPress';
  import { provideKeyboard } from '$ui/lib/keys/keyboard';
  import { Joining } from './joining.svelte';

  ignoreSecondPresses();
  provideKeyboard();
  const joining = new Joining();

  const { now, earlier } = $derived(joining);
  let name = $state('');
  let code = $state(joining.code);

  function askAsNew(event: SubmitEvent): void {
    event.preventDefault();
    void joining.askAs({ type: 'player', name });
  }

  function tryCode(event: SubmitEvent): void {
    event.preventDefault();
    // A whole address may have been pasted.
    const letters = code.trim().replace(/.*\/(?=.)|[^a-z0-9]/gi, '');
    location.assign(`/${letters.slice(0, 10) || 'join'}`);
  }
</script>

<svelte:body {@attach (body) => void (body.dataset.busy = String(joining.busy))} />

<main class="stack">
  {#if now?.state === 'waiting'}
    <h1>Tell the GM your word</h1>
    <p class="serif word" role="status">{now.word}</p>
    <p class="muted">You are in as soon as they say so.</p>
    <button onclick={joining.cancel}>Go back</button>
  {:else if now?.state === 'refused'}
    <h1>The GM did not let you in</h1>
    <button onclick={joining.listNames}>Ask again</button>
  {:else if now?.state === 'seated' || (!now && joining.busy)}
    <h1>Looking for the table…</h1>
  {:else}
    <h1>{now ? 'Who are you?' : 'Join the table'}</h1>
    {#if earlier}
      <button class="main" onclick={() => location.replace(earlier.link)}>
        <span>Carry on as <bdi>{earlier.name ?? 'the display'}</bdi></span>
      </button>
    {/if}
    {#if now}
      {#each now.names as name, place (place)}
        <button class="serif name" onclick={() => joining.askAs({ type: 'player', name })}>
          <bdi>{name}</bdi>
        </button>
      {/each}
      <form class="row" onsubmit={askAsNew}>
        <input
          class="grow"
          aria-label="A new name"
          placeholder={now.names.length > 0 ? 'Someone new' : 'Your name'}
          autocomplete="off"
          dir="auto"
          bind:value={name}
        />
        <button>Join</button>
      </form>
    {:else}
      <form class="row" onsubmit={tryCode}>
        <input
          class="grow"
          aria-label="The code"
          placeholder="The five letters"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          bind:value={code}
        />
        <button>Go</button>
      </form>
    {/if}
  {/if}
  {#if joining.trouble}<p class="warning" role="alert">{joining.trouble}</p>{/if}
  {#if now?.state === 'choosing'}
    <button class="quiet" onclick={() => joining.askAs({ type: 'display' })}>
      Use this screen as the display
    </button>
  {/if}
</main>
<StrayNotice />

<style>
  /* A television is read from across the room. */
  :global(html) {
    font-size: max(100%, min(2vw, 3vh));
  }
  main {
    gap: 0.6rem;
    max-width: 26rem;
    margin: auto;
    padding: 1.5rem 1rem;
    text-align: center;
  }
  h1 {
    margin-bottom: 0.4rem;
  }
  .name {
    font-size: 1.15rem;
  }
  .word {
    margin: 3rem 0;
    color: var(--brass);
    font-size: min(3.6rem, 13vw);
    text-transform: uppercase;
  }
  .warning {
    position: sticky;
    bottom: 0;
    background: var(--ground);
    text-align: start;
  }
</style>
