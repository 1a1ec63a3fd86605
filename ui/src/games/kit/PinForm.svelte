<script lang="ts">
  import { useGameHost } from './host';

  const { hasPin }: { hasPin: boolean } = $props();
  const { act, refuse } = useGameHost();

  let pin = $state('');
  let again = $state('');

  /** The PIN is typed twice, since a typo would lock the GM out in the middle of a scene. */
  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (pin !== again) refuse('The two PINs differ. Type the same one twice.');
    else if (await act({ type: 'set_pin', pin })) pin = again = '';
  }

  const secret = { type: 'password', inputmode: 'numeric', autocomplete: 'off' } as const;
</script>

<form class="row wrap" {onsubmit}>
  <span class="grow hint">
    {hasPin
      ? 'Taking the laptop back needs your PIN.'
      : 'With a PIN, only you can take the laptop back.'}
  </span>
  {#if hasPin}
    <button type="button" onclick={() => act({ type: 'set_pin' })}>Remove the PIN</button>
  {:else}
    <input {...secret} aria-label="New PIN" placeholder="4 to 12 digits" bind:value={pin} />
    <input {...secret} aria-label="The PIN again" placeholder="Again" bind:value={again} />
    <button>Set a PIN</button>
  {/if}
</form>

<style>
  input {
    width: 8rem;
  }
  span {
    min-width: 12rem;
  }
</style>
