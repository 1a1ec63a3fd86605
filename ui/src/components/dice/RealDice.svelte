<!-- A field for the faces of real dice. A digit typed anywhere on the screen goes into it. -->
<script lang="ts">
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    faces: string;
    placeholder: string;
    submit: () => unknown;
  }
  let { faces = $bindable(), placeholder, submit }: Props = $props();
  let input: HTMLInputElement;

  bindKey(KEYS.realDice, ({ event }) => {
    faces += event.key;
    input.value = faces;
    input.focus();
    input.setSelectionRange(faces.length, faces.length);
  });

  function finish(event: KeyboardEvent): void {
    if (!event.repeat) {
      event.preventDefault();
      submit();
    }
    input.blur();
  }

  function clear(): void {
    faces = '';
    input.blur();
  }
</script>

<label class="row">
  <span class="eyebrow">Real dice</span>
  <input
    inputmode="numeric"
    autocomplete="off"
    aria-label="Real dice"
    {placeholder}
    bind:value={faces}
    bind:this={input}
    onkeydown={widgetKeys([WIDGET_KEYS.submit, finish], [WIDGET_KEYS.cancel, clear])}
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
