<!-- At the top of every page while the joining code is on the display, or anyone is waiting. -->
<script lang="ts">
  import JoinAddress from '$ui/components/players/JoinAddress.svelte';
  import JoinRequests from '$ui/gm/widgets/joining/JoinRequests.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { useScreen } from '$ui/gm/state/screen.svelte';

  /** `always` keeps it up for as long as joining is open. */
  const { onDisplay, always }: { onDisplay: boolean; always: boolean } = $props();
  const screen = useScreen();
  const phones = usePhones();

  const { joining } = $derived(phones.view);
  // A phone can ask at any moment, so its request lies over the page and moves nothing under it.
  const floats = $derived(!always && !!joining?.requests.length);
  let height = $state(0);
  let room = $state(0);
  $effect(() => {
    if (!floats) room = onDisplay ? height : 0;
  });
</script>

{#if joining && (always || onDisplay || joining.requests.length > 0)}
  <section
    class="panel stack tight"
    aria-label="Joining"
    style:margin-bottom={floats ? `calc(${room - height}px - ${room ? 0 : 1} * var(--gap))` : null}
    bind:offsetHeight={height}
  >
    <div class="row wrap">
      <p class="grow">
        <b>{onDisplay ? 'The display shows the code:' : 'Joining is open:'}</b>
        <JoinAddress url={joining.invitation.url} />
      </p>
      <button class="quiet small" onclick={() => (screen.dialog = 'join_code')}>
        Show it here
      </button>
      <button class="small" onclick={() => phones.ask({ type: 'close_joining' })}>
        Close joining
      </button>
    </div>
    <JoinRequests requests={joining.requests} />
  </section>
{/if}

<style>
  p {
    min-width: 12rem;
  }
  section {
    position: sticky;
    z-index: 3;
    top: 0.4rem;
    flex: none;
    padding-block: 0.5rem;
    border-color: var(--brass);
    box-shadow: 0 0.3rem 1rem var(--shade);
  }
</style>
