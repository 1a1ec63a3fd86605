<!-- Binds the keys that work on every page of the GM's window. -->
<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { bindKey, type KeyPress } from '$ui/lib/keys/keyboard';
  import { COMMAND_IDS, COMMANDS, KEYS } from '$ui/lib/keys/registry';
  import { useClockActions } from './clocks';
  import { useCommands } from './commands';

  const desk = useDesk();
  const commands = useCommands();
  const { tickClock } = useClockActions();

  // SecretCover handles the keys that cover and uncover.
  for (const id of COMMAND_IDS.filter((id) => id !== 'cover'))
    bindKey(
      COMMANDS[id],
      () => commands.perform(id),
      () => commands.get(id).run,
    );

  const goToPage = ({ index }: KeyPress) => commands.pages()[index]?.run || undefined;
  bindKey(KEYS.goToPage, (press) => goToPage(press)?.(), goToPage);

  function clockFor({ index }: KeyPress): ClockView | undefined {
    return desk.view && 'view' in desk.view ? desk.view.view.clocks[index] : undefined;
  }

  function tick(press: KeyPress): void {
    const clock = clockFor(press);
    if (clock) tickClock(clock, press.event.shiftKey ? -1 : 1);
  }
  bindKey(KEYS.tickClock, tick, clockFor);

  const REGIONS = 'nav, main, aside, .window > header';
  bindKey(KEYS.nextRegion, ({ event }) => {
    const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)];
    const here = regions.findIndex((region) => region.contains(document.activeElement));
    regions.at((here + (event.shiftKey ? -1 : 1)) % regions.length)?.focus();
  });
</script>
