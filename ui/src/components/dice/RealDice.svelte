<!-- The faces of real dice. Typing a digit anywhere on the screen lands here. -->
<script lang="ts">
  import { plainKey } from '$ui/lib/keys/keyboard';

  interface Props {
    faces: string;
    placeholder: string;
    submit: () => unknown;
  }
  let { faces = $bindable(), placeholder, submit }: Props = $props();
  let input: HTMLInputElement;

  function catchDigit(event: KeyboardEvent): void {
    if (!/^\d$/.test(plainKey(event) ?? '')) return;
    event.preventDefault();
    faces += event.key;
    input.value = faces;
    input.focus();
    input.setSelectionRange(faces.length, faces.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat) {
      event.preventDefault();
      submit();
    }
    if (event.key === 'Escape') faces = '';
    if (event.key === 'Enter' || event.key === 'Escape') input.blur();
  }
</script>

<svelte:window onkeydown={catchDigit} />

<label class="row">
  <span class="eyebrow">Real dice</span>
  <input
    inputmode="numeric"
    autocomplete="off"
    aria-label="Real dice"
    {placeholder}
    bind:value={faces}
    bind:this={input}
    {onkeydown}
  />
</label>

<style>
  label {
    flex: none;
  }
  input {
    width: 7.5rem;
  }
</style>
