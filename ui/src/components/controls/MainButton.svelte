<!-- The button for a screen's main action, which Enter also presses. -->
<script lang="ts">
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey, useKeyboard } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  interface Props {
    label: string;
    /** Why the action cannot be done yet. */
    blocked?: string | null;
    go: () => unknown;
  }
  const { label, blocked = null, go }: Props = $props();
  const id = $props.id();

  let going = false;

  /**
   * Runs even while `blocked`: an action being saved may unblock it, and if not, the refusal says
   * why. A second press is ignored until the first is answered.
   */
  async function press(): Promise<void> {
    if (going) return;
    going = true;
    await go();
    going = false;
  }

  const keyboard = useKeyboard();
  bindKey(KEYS.mainAction, press, ({ event }) => !keyboard.isOnTabbedButton(event));
</script>

<div class="row">
  <span class="hint" {id}>{blocked}</span>
  <button class="main" aria-disabled={!!blocked} aria-describedby={id} onclick={press}>
    {label}<kbd aria-hidden="true">{keyHint(KEYS.mainAction)}</kbd>
  </button>
</div>

<style>
  div {
    margin-left: auto;
    gap: 0.75rem;
    text-align: end;
  }
</style>
