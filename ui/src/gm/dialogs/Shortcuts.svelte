<script lang="ts">
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { GAMES } from '$ui/games';
  import { useCommands } from '$ui/gm/commands/commands';
  import { keyLabel, type KeyDefinition } from '$ui/lib/keys/definition';
  import { COMMANDS, type CommandId } from '$ui/lib/keys/registry';
  import { SHEET } from '$ui/lib/keys/sheet';

  const { close }: { close: () => void } = $props();
  const commands = useCommands();

  function row(entry: CommandId | KeyDefinition): [keys: string, what: string] {
    const key = typeof entry === 'string' ? COMMANDS[entry] : entry;
    const { name } = typeof entry === 'string' ? commands.get(entry) : entry;
    return [keyLabel(key), key.help ?? name];
  }

  const SECTIONS = [
    ...Object.entries(SHEET),
    ...GAMES.map(({ name, keys }) => [name, Object.values(keys)] as const),
  ];
</script>

<Dialog title="Keyboard shortcuts" wide {close}>
  <div class="sections">
    {#each SECTIONS as [heading, entries] (heading)}
      <section>
        <h3 class="eyebrow">{heading}</h3>
        <dl>
          {#each entries.map(row) as [keys, what] (what)}
            <dt><kbd>{keys}</kbd></dt>
            <dd>{what}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="hint">A letter waits a moment, so that stray words do nothing. Esc leaves a field.</p>
</Dialog>

<style>
  .sections {
    columns: 17rem;
    font-size: 0.875rem;
  }
  section {
    padding-bottom: 0.8rem;
    break-inside: avoid;
  }
  dl {
    display: grid;
    grid-template-columns: 5.3rem 1fr;
    gap: 0.2rem 0.4rem;
    margin-top: 0.3rem;
    line-height: 1.3;
  }
  kbd {
    padding: 0 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 0.25rem;
  }
</style>
