<!-- A field for the faces of real dice. A digit typed anywhere on the screen goes into it. -->
<script lang="ts">
  import type { Die, FacesReading } from '$ui/protocol';
  import { useFaceReader } from '$ui/lib/contexts/faceReader';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    /** Send it as `{ field: faces }`, which is read as this field says. */
    faces: string;
    dice: Die[];
    placeholder: string;
    submit: () => unknown;
  }
  let { faces = $bindable(), dice, placeholder, submit }: Props = $props();
  const read = useFaceReader();
  const id = $props.id();
  let input: HTMLInputElement;

  let reading = $state.raw<FacesReading | null>(null);
  let asking: Promise<unknown> = Promise.resolve();
  $effect(() => {
    const query = { type: 'read_faces', field: faces, dice } as const;
    let isLatest = true;
    if (!faces.trim()) reading = null;
    // One at a time, so that quick typing does not use up what a phone may send.
    else
      asking = asking.then(async () => {
        const answer = isLatest ? await read(query) : undefined;
        if (isLatest) reading = answer?.type === 'read_faces' ? answer : null;
      });
    return () => (isLatest = false);
  });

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

<!-- A numeric keypad has only digits. A decimal one adds a point or a comma, to separate faces. -->
<label class="row">
  <span class="eyebrow">Real dice</span>
  <input
    inputmode="decimal"
    autocomplete="off"
    aria-label="Real dice"
    aria-describedby={id}
    {placeholder}
    bind:value={faces}
    bind:this={input}
    onkeydown={widgetKeys([WIDGET_KEYS.submit, finish], [WIDGET_KEYS.cancel, clear])}
  />
</label>
<p {id} class={['hint', { fits: reading?.fits, unseen: !reading }]} role="status">
  {reading?.says}
</p>

<style>
  label {
    flex: none;
  }
  input {
    width: 7.5rem;
  }
  /* A row of its own above the field, where a phone's keypad cannot cover it. */
  p:not(.unseen) {
    flex-basis: 100%;
    order: -1;
    color: var(--text);
  }
  p.fits {
    color: var(--teal);
  }
</style>
