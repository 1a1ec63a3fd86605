<!-- Tells someone who is typing with no field focused that their words are going nowhere. -->
<script lang="ts">
  import { useKeyboard } from '$ui/lib/keys/keyboard';

  const { stray } = useKeyboard();
</script>

{#if stray.noticed}
  <p class="panel" role="alert">Nothing is being typed into. Click a field first.</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 10;
    top: 40%;
    left: 50%;
    width: max-content;
    max-width: 90vw;
    border-color: var(--brass);
    box-shadow: 0 0.5rem 2rem var(--shade);
    font-size: 1.15rem;
    transform: translateX(-50%);
    pointer-events: none;
  }
</style>
