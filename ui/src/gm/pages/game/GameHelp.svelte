<!-- The two ways to learn a game, on its page. -->
<script lang="ts">
  import type { GameKind } from '$ui/protocol';
  import { useCommands } from '$ui/gm/commands/commands';
  import { showLesson } from '$ui/gm/commands/lessons';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { kind }: { kind: GameKind } = $props();
  const desk = useDesk();
  const commands = useCommands();

  const { hint, run } = $derived(commands.rules());
</script>

<button class="quiet small" onclick={() => run && run()}>Rules<kbd data-key={hint}></kbd></button>
<button
  class="quiet small"
  title="Puts a short lesson on the display and the phones"
  onclick={() => showLesson(desk, kind)}
>
  Teach the table
</button>
