<!-- Why the last thing was refused. It stays until it is dismissed or something else works. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { desk } from './desk.svelte';

  const dismiss = (): null => (desk.refusal = null);
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && dismiss()} />

{#if desk.refusal}
  <div class="panel row">
    <p class="grow" role="alert">{desk.refusal.message}</p>
    <button class="quiet icon" aria-label="Dismiss" onclick={dismiss}><X size={16} /></button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    top: 0.4rem;
    left: 50%;
    width: max-content;
    max-width: min(40rem, 90vw);
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border-color: var(--ember);
    border-left-width: 0.3rem;
    box-shadow: var(--shadow);
    translate: -50%;
  }
</style>
