<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import Bold from '@lucide/svelte/icons/bold';
  import Clock from '@lucide/svelte/icons/chart-pie';
  import Dice from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Heading from '@lucide/svelte/icons/heading';
  import Image from '@lucide/svelte/icons/image';
  import Italic from '@lucide/svelte/icons/italic';
  import Key from '@lucide/svelte/icons/key-round';
  import Link from '@lucide/svelte/icons/link';
  import List from '@lucide/svelte/icons/list';
  import Numbered from '@lucide/svelte/icons/list-ordered';
  import Search from '@lucide/svelte/icons/search';
  import Box from '@lucide/svelte/icons/square-check';
  import Table from '@lucide/svelte/icons/table';
  import { keyHint, type KeyDefinition } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS, WRITING_KEYS } from '$ui/lib/keys/registry';
  import * as formats from './formats';

  interface Props {
    editor: EditorView;
    choosePictures: () => void;
    find: () => void;
  }
  const { editor, choosePictures, find }: Props = $props();

  interface Tool extends KeyDefinition {
    format: formats.Format;
    Icon: typeof Bold;
    /** An icon alone would not say what it does. */
    word?: string;
  }
  const GROUPS: Tool[][] = [
    [
      { ...WRITING_KEYS.bold, format: formats.bold, Icon: Bold },
      { ...WRITING_KEYS.italic, format: formats.italic, Icon: Italic },
      { name: 'Heading', format: formats.heading, Icon: Heading },
      { name: 'List', format: formats.bullets, Icon: List },
      { name: 'Numbered list', format: formats.numbers, Icon: Numbered },
      { name: 'Box to tick', format: formats.box, Icon: Box },
    ],
    [
      { ...WRITING_KEYS.link, format: formats.link, Icon: Link },
      { name: 'Add pictures…', format: () => choosePictures(), Icon: Image },
      { name: 'Table to roll on', format: formats.table, Icon: Table },
      { name: 'Roll to click', format: formats.roll, Icon: Dice },
      { name: 'Clock to tick', format: formats.clock, Icon: Clock },
    ],
    [
      { ...WRITING_KEYS.secret, format: formats.secret, Icon: EyeOff, word: 'Secret' },
      { ...WRITING_KEYS.clue, format: formats.clue, Icon: Key, word: 'Clue' },
    ],
    [{ ...KEYS.findInNote, name: 'Find and replace', format: () => find(), Icon: Search }],
  ];

  function use({ format }: Tool): void {
    editor.focus();
    format(editor);
  }

  for (const tool of GROUPS.flat())
    if (tool.keys)
      bindKey(
        tool,
        () => use(tool),
        () => editor.hasFocus,
      );
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (a press leaves the caret where it is) -->
<div
  class="tools row wrap"
  role="group"
  aria-label="Formatting"
  onmousedown={(event) => event.preventDefault()}
>
  {#each GROUPS as tools (tools)}
    <div class="row">
      {#each tools as tool (tool)}
        <button
          class={['quiet', tool.word ? 'small worded' : 'icon']}
          aria-label={tool.name}
          title={tool.keys ? `${tool.name} (${keyHint(tool)})` : tool.name}
          onclick={() => use(tool)}
        >
          <tool.Icon size={16} />{tool.word}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .tools {
    gap: 0 0.3rem;
    padding: 0.22rem 0.3rem;
  }
  .tools > div {
    gap: 0;
  }
  .tools > div:last-child {
    margin-inline-start: auto;
  }
  button.icon {
    width: 1.75rem;
    min-width: 0;
  }
  button.worded {
    gap: 0.3rem;
    padding-inline: 0.4rem;
    color: var(--teal);
  }
</style>
