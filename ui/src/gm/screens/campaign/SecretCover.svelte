<!-- Esc covers what only the GM may know, until it is clicked or U is pressed. -->
<script lang="ts">
  import { isShortcut, keysOf } from '$ui/lib/keys/keyboard';
  import { secrets } from '$ui/gm/state/cover.svelte';
  import { desk } from '$ui/gm/state/desk.svelte';

  /** A line for the GM alone may also be the name of the step to undo. */
  const hasSecrets = (): boolean =>
    !!document.querySelector('[data-secret]') ||
    !!desk.campaign?.journal.some((line) => !line.public);

  /** An Esc that also left a field or a dialog may have been meant only for that. */
  let briefly = false;

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return void (keysOf(event) !== 'U' && liftIfBrief());
    if (!hasSecrets() || (secrets.covered && !briefly)) return;
    const inSecret = event.target instanceof Element && event.target.closest('[data-secret]');
    briefly = !isShortcut(event) && !inSecret;
    secrets.covered = true;
  }

  $effect(() => {
    if (!secrets.covered) briefly = false;
  });

  function liftIfBrief(): void {
    if (briefly) secrets.covered = briefly = false;
  }

  function onclickcapture(event: MouseEvent): void {
    liftIfBrief();
    if (!secrets.covered || !(event.target instanceof Element)) return;
    if (!event.target.matches('[data-secret]')) return;
    event.stopPropagation();
    secrets.covered = false;
  }
</script>

<svelte:window {onkeydowncapture} {onclickcapture} />
<svelte:body {@attach (body) => void body.classList.toggle('covered', secrets.covered)} />

<style>
  :global {
    .covered [data-secret] {
      position: relative;
      visibility: hidden;
    }
    .covered [data-secret]:not([data-secret] *)::after {
      content: '';
      position: absolute;
      inset: 0;
      display: grid;
      place-content: center;
      max-height: 80vh;
      border: 1px solid var(--felt-edge);
      border-radius: var(--radius);
      background: repeating-linear-gradient(-45deg, var(--felt) 0 8px, var(--felt-stripe) 8px 16px);
      color: var(--teal);
      font: 0.85rem var(--sans);
      visibility: visible;
      cursor: pointer;
    }
    .covered [data-secret='large']:not([data-secret] *)::after {
      content: 'Covered. Press U';
    }
  }
</style>
