<!-- Hides the last thing shown. It keeps its place when there is none, so nothing below it moves. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { useCommands } from '$ui/gm/commands/commands';

  const { shown }: { shown: string | null } = $props();
  const commands = useCommands();

  const { name, hint, run } = $derived(commands.takeBack());
</script>

<button class="quiet small" title="{name} ({hint})" disabled={!run} onclick={() => run && run()}>
  <EyeOff size={14} />
  <span class="grow one-line">{shown ? `Take back ${shown}` : 'Nothing to take back'}</span>
</button>

<style>
  button.small {
    min-height: 1.6rem;
    padding-inline: 0.3rem;
    text-align: start;
  }
  button.quiet:not(:disabled) {
    color: var(--text);
  }
</style>
