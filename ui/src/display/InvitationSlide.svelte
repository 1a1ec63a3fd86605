<!-- The one code and address by which the whole table joins. -->
<script lang="ts">
  import type { InvitationView } from '$ui/protocol';
  import Fit from '$ui/components/layout/Fit.svelte';
  import JoinAddress from '$ui/components/players/JoinAddress.svelte';
  import QrCode from '$ui/components/players/QrCode.svelte';

  const { invitation }: { invitation: InvitationView } = $props();
</script>

<div class="slide">
  <QrCode code={invitation.code} />
  <Fit>
    <div class="stack">
      <h1>Join the table</h1>
      <p>Scan the code on the GM’s wifi, and tap your name.</p>
      <p class="muted">Or type this into a browser:</p>
      <p class="address"><JoinAddress url={invitation.url} /></p>
    </div>
  </Fit>
</div>

<style>
  .slide {
    display: grid;
    grid-template: 100% / min(80cqh, 42cqw) minmax(0, 1fr);
    align-items: center;
    gap: 1em 4cqw;
    height: 100%;
  }
  h1 {
    font-size: calc(1em + 3em * var(--grand));
  }
  p {
    font-size: calc(1em + 0.7em * var(--grand));
    text-wrap: balance;
  }
  .muted {
    margin: 0.6em 0 -0.5em;
  }
  .address {
    font-size: calc(1em + 2.2em * var(--grand));
    line-height: 1.15;
  }
  :global([data-upright]) .slide {
    grid-template: auto minmax(0, 1fr) / 100%;
    text-align: center;
  }
</style>
