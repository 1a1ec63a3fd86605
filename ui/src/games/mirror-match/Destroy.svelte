<script lang="ts">
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import type { StepProps } from './game';

  const { game, play, close }: StepProps & { close: () => void } = $props();

  const early = $derived(game.phase !== 'burning');
</script>

<Confirm
  final
  title={early ? 'Abandon the game?' : 'Destroy the SECRETs?'}
  yes="Destroy them for good"
  confirm={() => play({ type: early ? 'abandon' : 'destroy_secrets' })}
  {close}
>
  <p>
    Every SECRET, your scene prep and any tied notes will be wiped from this campaign and from the
    backups that Obverse keeps. The campaign’s undo history goes too, so this cannot be taken back.
  </p>
  <p>Copies and exports that you made, and printouts, are out of reach. Destroy those yourself.</p>
  {#if early}<p class="muted">To stop just for tonight, cancel and put the game away.</p>{/if}
</Confirm>
