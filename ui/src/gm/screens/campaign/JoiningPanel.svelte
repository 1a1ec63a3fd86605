<!-- At the top of every page while the joining code is on the display, or anyone is waiting. -->
<script lang="ts">
  import JoinAddress from '$ui/components/players/JoinAddress.svelte';
  import JoinRequests from '$ui/gm/widgets/joining/JoinRequests.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';

  const { onDisplay }: { onDisplay: boolean } = $props();
  const phones = usePhones();

  const { joining } = $derived(phones.view);
</script>

{#if joining && (onDisplay || joining.requests.length > 0)}
  <section class="panel stack tight" aria-label="Joining">
    <div class="row">
      <p class="grow">
        <b>{onDisplay ? 'The display shows the code:' : 'Joining is open:'}</b>
        <JoinAddress url={joining.invitation.url} />
      </p>
      <button class="small" onclick={() => phones.ask({ type: 'close_joining' })}>
        Close joining
      </button>
    </div>
    <JoinRequests requests={joining.requests} />
  </section>
{/if}

<style>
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
