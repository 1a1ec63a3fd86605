<!-- Binds the keys that work on every page of the GM's window. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import type { KeyPress } from '$ui/lib/keys/bindings';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { COMMAND_IDS, COMMANDS, KEYS } from '$ui/lib/keys/registry';

  import { useCommands } from './commands';

  const desk = useDesk();
  const commands = useCommands();

  // These come first, since a French keyboard's 6 also types the minus of Ctrl −.
  const goToPage = ({ index }: KeyPress) => commands.pages()[index]?.run || undefined;
  bindKey(KEYS.goToPage, (press) => goToPage(press)?.(), goToPage);

  // SecretCover handles the keys that cover and uncover.
  for (const id of COMMAND_IDS.filter((id) => id !== 'cover'))
    bindKey(
      COMMANDS[id],
      () => commands.perform(id),
      () => commands.get(id).run,
    );

  const takeBack = () => commands.takeBack().run || undefined;
  bindKey(KEYS.takeBack, () => takeBack()?.(), takeBack);

  const rules = () => commands.rules().run || undefined;
  bindKey(KEYS.rules, () => rules()?.(), rules);

  /** A clock that the table cannot see is ticked only while the GM can, so that no slip goes unnoticed. */
  function tick({ index, event }: KeyPress): void {
    const clock = desk.campaign?.clocks[index];
    if (clock && clock.visibility !== 'shown' && !isInSight(clock.id))
      desk.refusal = {
        code: 'invalid',
        message: `Clock ${index + 1} is out of sight, so it was not ticked.`,
      };
    else
      void desk.act({
        type: 'tick_numbered_clock',
        number: index + 1,
        by: event.shiftKey ? -1 : 1,
      });
  }
  bindKey(
    KEYS.tickClock,
    tick,
    ({ index }) => desk.view?.screen === 'table_mode' || desk.campaign?.clocks[index],
  );

  function isInSight(id: Id): boolean {
    return [...document.querySelectorAll(`[data-clock="${CSS.escape(id)}"]`)].some((clock) => {
      const { x, y, width, height } = clock.getBoundingClientRect();
      return clock.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }

  const REGIONS = 'nav, main, aside:not([hidden]), .window > header';
  bindKey(KEYS.nextRegion, ({ event }) => {
    const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)];
    const here = regions.findIndex((region) => region.contains(document.activeElement));
    regions.at((here + (event.shiftKey ? -1 : 1)) % regions.length)?.focus();
  });
</script>
