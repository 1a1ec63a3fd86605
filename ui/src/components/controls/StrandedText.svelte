<!-- Unsaved text whose field has left the screen. It stays here until it is discarded. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { useDrafts, type StrandedDraft } from '$ui/lib/contexts/drafts.svelte';

  const { stranded } = useDrafts();

  const turnedUp = new SvelteSet<StrandedDraft>();

  /** `navigator.clipboard` does not exist on a phone, whose page is not served over HTTPS. */
  function copy({ text }: StrandedDraft): void {
    const write = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
    };
    addEventListener('copy', write);
    document.execCommand('copy');
    removeEventListener('copy', write);
  }
</script>

<svelte:window onblur={() => turnedUp.clear()} />

{#each stranded as draft (draft)}
  {const hidden = $derived(draft.faceDown && !turnedUp.has(draft))}
  <div class="panel row wrap" role="group" aria-label="Not saved: {draft.label}" data-secret>
    <div class="grow">
      <p class="hint" role="alert" data-refusal={draft.reason.code}>
        <b>Not saved: {draft.label}.</b>
        {draft.reason.message}
      </p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <p class="text" dir="auto" tabindex="0">{hidden ? 'Face down' : draft.text}</p>
    </div>
    <div class="row">
      {#if draft.faceDown}
        <button class="small" onclick={() => turnedUp.delete(draft) || turnedUp.add(draft)}>
          Turn it {hidden ? 'up' : 'down'}
        </button>
      {/if}
      <button class="small" onclick={() => copy(draft)}>Copy</button>
      <button class="small" onclick={() => stranded.delete(draft)}>Discard</button>
    </div>
  </div>
{/each}

<style>
  .panel {
    padding: 0.45rem 0.8rem;
    border-left: 0.3rem solid var(--ember);
  }
  .grow {
    flex-basis: 14rem;
  }
  .text {
    max-height: 4.2em;
    overflow-y: auto;
    white-space: pre-wrap;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
