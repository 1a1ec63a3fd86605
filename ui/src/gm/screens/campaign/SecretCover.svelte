<!-- Esc hides everything marked `data-secret`. Clicking a hidden part, or U, shows it again. -->
<script lang="ts">
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { isShortcut } from '$ui/lib/keys/bindings';
  import { bindKey, onAnyKey } from '$ui/lib/keys/keyboard';
  import { isKeyOf } from '$ui/lib/keys/match';
  import { COMMANDS, KEYS } from '$ui/lib/keys/registry';

  const desk = useDesk();
  const { secrets } = useCampaign();

  /** Unsaved text counts, and so does a private journal line, which the Undo button may repeat. */
  const hasSecrets = (): boolean =>
    !!document.querySelector('[data-secret]') ||
    desk.drafts.open.size > 0 ||
    !!desk.campaign?.journal.some((line) => !line.public);

  /**
   * An Esc that also left a field or closed a dialog may not have been meant to cover. That cover
   * is brief: the next click or key lifts it, unless that key is another Esc.
   */
  let briefly = false;

  function cover(event: KeyboardEvent): void {
    if (!hasSecrets() || (secrets.covered && !briefly)) return;
    const inSecret = event.target instanceof Element && event.target.closest('[data-secret]');
    briefly = !isShortcut(event) && !inSecret;
    secrets.covered = true;
  }

  function liftIfBrief(): void {
    if (briefly) secrets.covered = briefly = false;
  }

  // Not `bindKey`, because this must see Esc before a field or a dialog reacts to it.
  onAnyKey((event) => {
    if (isKeyOf(event, COMMANDS.cover)) cover(event);
    else if (!isKeyOf(event, KEYS.uncover)) liftIfBrief();
  });
  bindKey(
    KEYS.uncover,
    () => (secrets.covered = false),
    () => secrets.covered,
  );

  $effect(() => {
    if (!secrets.covered) briefly = false;
  });

  function onclickcapture(event: MouseEvent): void {
    liftIfBrief();
    if (!secrets.covered || !(event.target instanceof Element)) return;
    if (!event.target.matches('[data-secret]')) return;
    event.stopPropagation();
    secrets.covered = false;
  }
</script>

<svelte:window {onclickcapture} />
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
    /* A box cannot follow words from line to line, so these words lie hidden in a child of their own. */
    .covered [data-secret='words']:not([data-secret] *) {
      background: repeating-linear-gradient(-45deg, var(--felt) 0 8px, var(--felt-stripe) 8px 16px);
      visibility: visible;
      cursor: pointer;
    }
    .covered [data-secret='words'] > *,
    .covered [data-secret='words']::before {
      visibility: hidden;
    }
    .covered [data-secret='words']:not([data-secret] *)::after {
      content: none;
    }
    .covered [data-secret='large']:not([data-secret] *)::after {
      content: 'Covered. Press U';
    }
  }
</style>
