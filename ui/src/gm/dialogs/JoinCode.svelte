<!-- The joining code on the GM's own screen. Nothing shows behind it, so it can face the table. -->
<script lang="ts">
  import type { JoiningView } from '$ui/protocol';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import JoinAddress from '$ui/components/players/JoinAddress.svelte';
  import QrCode from '$ui/components/players/QrCode.svelte';
  import JoinRequests from '$ui/gm/widgets/joining/JoinRequests.svelte';

  const { joining, close }: { joining: JoiningView; close: () => void } = $props();
</script>

<Dialog title="Join the table" wide {close}>
  <div class="row wrap sides">
    <!-- It takes the dialog's first focus, so that a stray Enter presses nothing. -->
    <div class="code" tabindex="-1"><QrCode code={joining.invitation.code} /></div>
    <div class="stack tight words">
      <p>Scan the code and tap your name, or type this into a browser:</p>
      <p class="address"><JoinAddress url={joining.invitation.url} /></p>
      <JoinRequests requests={joining.requests} />
    </div>
  </div>
</Dialog>

<style>
  /* It hangs from the top, so that no row moves when another comes. */
  :global(dialog.panel[aria-label='Join the table']) {
    margin-top: max(1rem, 50vh - 16rem);
    box-shadow: 0 0 0 200vmax var(--ground);
  }
  .sides {
    align-items: flex-start;
    gap: 1.4rem;
  }
  .code {
    width: min(23rem, 60vh);
  }
  .words {
    flex: 1 1 22rem;
  }
  .address {
    font-size: 1.9rem;
  }
</style>
