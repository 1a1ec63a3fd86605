<script lang="ts">
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { keyNames } from '$ui/lib/keys/keyboard';
  import type { MenuCommand } from '$ui/bindings/MenuCommand';
  import { commands } from '$ui/gm/commands/commands';
  import { GAMES } from '$ui/games';
  import { keyLabel } from '$ui/lib/keys/definition';

  const { close }: { close: () => void } = $props();

  const all = commands();
  const of = (...ids: MenuCommand[]): string[][] =>
    ids.map((id) => [all[id].keys?.[0] ?? '', all[id].name]);
  const SECTIONS: [string, string[][]][] = [
    [
      'The table',
      [
        ...of('choose_showing', 'blackout', 'pause', 'toggle_display', 'table_mode', 'tray'),
        ['C', 'New clock'],
        ['Alt 1–9', 'Advance a clock; Shift winds it back'],
        ['Esc', 'Cover everything secret'],
        ['U', 'Uncover it'],
      ],
    ],
    [
      'Getting about',
      [
        ['Enter', 'The screen’s main action'],
        ['Tab', 'The next control; Space presses it'],
        ['F6', 'The next part of the window'],
        ['Mod 1–9', 'A page or a game'],
        ...of('palette', 'undo', 'redo', 'settings', 'larger', 'smaller'),
      ],
    ],
    ...GAMES.map(({ name, keys }): [string, string[][]] => [
      name,
      Object.values(keys).map((key) => [keyLabel(key), key.help ?? key.name]),
    ]),
  ];
</script>

<Dialog title="Keyboard shortcuts" wide {close}>
  <div class="sections">
    {#each SECTIONS as [heading, rows] (heading)}
      <section>
        <h3 class="eyebrow">{heading}</h3>
        <dl>
          {#each rows as [keys, what] (keys)}
            <dt><kbd>{keyNames(keys)}</kbd></dt>
            <dd>{what}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="hint">Letters and digits keep quiet while you type. Esc leaves a field.</p>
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
