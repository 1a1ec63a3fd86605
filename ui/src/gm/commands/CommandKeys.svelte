<!-- Carries out commands that come by key or from a native menu. -->
<script lang="ts">
  import { backend } from '$backend';
  import { isShortcut, keysOf } from '$ui/lib/keys/keyboard';
  import { desk } from '$ui/gm/state/desk.svelte';
  import { commands, pageCommands, perform, QUIT } from './commands';

  void backend.watchMenu((chosen) => chosen && perform(chosen));

  const REGIONS = 'nav, main, aside, .window > header';

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'F6') return nextRegion(event);
    if (event.altKey) return tickByNumber(event);
    const keys = keysOf(event);
    const all = [...Object.values(commands()), ...pageCommands(desk.campaign), QUIT];
    const command = all.find((command) => command.keys?.includes(keys));
    const free = command?.anywhere ? !document.querySelector('dialog[open]') : isShortcut(event);
    // A held key must not flicker the blackout.
    if (!command?.run || !free || (event.repeat && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    void command.run();
  }

  /** With Alt, because plain digits are for dice. */
  function tickByNumber(event: KeyboardEvent): void {
    const { view } = desk;
    const clocks = view && 'view' in view ? view.view.clocks : [];
    const clock = clocks[Number(/^Digit([1-9])$/.exec(event.code)?.[1]) - 1];
    if (!clock || event.ctrlKey || !isShortcut(event)) return;
    event.preventDefault();
    void desk.act({ type: 'tick_clock', id: clock.id, by: event.shiftKey ? -1 : 1 });
  }

  function nextRegion(event: KeyboardEvent): void {
    event.preventDefault();
    const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)];
    const here = regions.findIndex((region) => region.contains(document.activeElement));
    regions.at((here + (event.shiftKey ? -1 : 1)) % regions.length)?.focus();
  }
</script>

<svelte:window {onkeydown} />
