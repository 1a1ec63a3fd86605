// What each command of the key registry does, and when it can be done.
import type { GameKind } from '$ui/protocol';
import type { Backend } from '$ui/lib/backend';
import { keyHint, type KeyDefinition } from '$ui/lib/keys/definition';
import { COMMANDS, KEYS, type CommandId } from '$ui/lib/keys/registry';
import type { Desk } from '$ui/gm/state/desk.svelte';
import type { Phones } from '$ui/gm/state/phones.svelte';
import { PAGES, type Route } from '$ui/gm/state/routes';
import type { DialogName, ScreenState } from '$ui/gm/state/screen.svelte';
import { createContext } from 'svelte';

/** Falsy while the command cannot be done. */
type Run = (() => unknown) | false | null | undefined;

/** A command as it stands now. */
export interface Command {
  name: string;
  /** Its key, as shown beside it. Empty if it has none. */
  hint: string;
  run: Run;
}

const SCALES = [80, 90, 100, 110, 125, 150, 175, 200];

export class Commands {
  #backend: Backend;
  #desk: Desk;
  #phones: Phones;
  #screen: ScreenState;

  constructor(backend: Backend, desk: Desk, phones: Phones, screen: ScreenState) {
    this.#backend = backend;
    this.#desk = desk;
    this.#phones = phones;
    this.#screen = screen;
  }

  get(id: CommandId): Command {
    const { run, on } = this.#states()[id];
    // Esc only covers, so that pressing it again is safe. Uncovering has a key of its own.
    const entry: KeyDefinition = id === 'cover' && on ? KEYS.uncover : COMMANDS[id];
    return { name: (on && entry.nameWhenOn) || entry.name, hint: keyHint(entry), run };
  }

  /** A command for each of `PAGES`. */
  pages(): Command[] {
    const view = this.#desk.campaign;
    return PAGES.map(({ name, route }, place) => ({
      name: `Go to ${name}`,
      hint: keyHint(KEYS.goToPage, place),
      run: view && this.#goTo(route(view)),
    }));
  }

  /** Hides the last thing that the table was shown. */
  takeBack(): Command {
    const run = !!this.#desk.campaign?.last_shown && (() => this.#takeBack());
    return { name: KEYS.takeBack.name, hint: keyHint(KEYS.takeBack), run };
  }

  /** Opens the rules of `gameAtHand`. */
  rules(): Command {
    const run = this.gameAtHand && (() => (this.#screen.dialog = 'rules'));
    return { name: KEYS.rules.name, hint: keyHint(KEYS.rules), run };
  }

  /** Opens joining. With no display to show its code, the GM's own screen does. */
  async invite(address?: string): Promise<void> {
    if (!(await this.#phones.ask({ type: 'invite', address }))) return;
    const isProjected = ['window', 'fullscreen'].includes(this.#desk.display.state);
    if (!isProjected && !this.#phones.of(null)?.awake) this.#screen.dialog = 'join_code';
  }

  /** The game whose page the GM is on, or else the one that is being played. */
  get gameAtHand(): GameKind | undefined {
    const route = this.#screen.campaign?.router.route;
    if (route?.page === 'game') return route.kind;
    const now = this.#desk.view;
    if (now?.screen === 'passed')
      return now.seat?.games.find(({ id }) => id === now.cover.game)?.kind;
    const view = now?.screen === 'table_mode' ? now.view : this.#desk.campaign;
    return view?.games.find(({ id }) => id === view.playing)?.kind;
  }

  /** Does a command, if it can be done now. */
  perform = (id: CommandId): void => {
    const { run } = this.get(id);
    if (run) void run();
  };

  /** `on` is for a command that toggles something. */
  #states(): Record<CommandId, { run: Run; on?: boolean }> {
    const desk = this.#desk;
    const view = desk.campaign;
    const secrets = this.#screen.campaign?.secrets;
    const tableMode = desk.view?.screen === 'table_mode' ? desk.view.view : null;
    const table = view ?? tableMode;
    const gmHasScreen = !!view || desk.view?.screen === 'library';
    const displayOpen = desk.display.state !== 'closed';
    const open = (dialog: DialogName) => () => (this.#screen.dialog = dialog);
    return {
      choose_showing: { run: view && open('showing') },
      toggle_display: {
        on: displayOpen,
        run: gmHasScreen && (() => desk.setDisplay(displayOpen ? 'closed' : undefined)),
      },
      blackout: {
        on: table?.blackout,
        run: table && (() => desk.act({ type: 'blackout', on: !table.blackout })),
      },
      pause: {
        on: table?.paused,
        run: table && (() => desk.act({ type: table.paused ? 'resume' : 'pause' })),
      },
      table_mode: {
        on: !!tableMode,
        run: view ? () => desk.setTableMode(true) : tableMode && open('leave'),
      },
      phones: { run: this.#goTo({ page: 'phones' }) },
      invite: { run: view && (() => this.invite()) },
      tray: { run: view && open('tray') },
      cover: { on: secrets?.covered, run: secrets && (() => (secrets.covered = !secrets.covered)) },
      // In table mode, Rust undoes only the ticks made there.
      undo: { run: view ? () => this.#undo() : tableMode && (() => desk.act({ type: 'undo' })) },
      redo: { run: (view?.redo || tableMode) && (() => desk.act({ type: 'redo' })) },
      palette: { run: gmHasScreen && open('palette') },
      shortcuts: { run: (gmHasScreen || table) && open('shortcuts') },
      settings: { run: gmHasScreen && open('settings') },
      larger: { run: () => this.#rescale(1) },
      smaller: { run: () => this.#rescale(-1) },
      usual_size: { run: () => desk.prefer({ scale: 100 }) },
      files: { run: this.#goTo({ page: 'files' }) },
      recap: { run: view && open('recap') },
      import_folder: { run: view && (() => this.#importFolder()) },
      export_notes: { run: view && open('export_notes') },
      print: { run: this.#goTo({ page: 'print' }) },
      open_file: { run: gmHasScreen && (() => this.#openFile()) },
      library: { run: view && (() => desk.manage({ type: 'close' })) },
      about: { run: gmHasScreen && open('about') },
      // On Windows the menu does not get its keys while the page has the focus, so the page quits.
      quit: { run: desk.quit },
    };
  }

  #goTo(route: Route): Run {
    const router = this.#screen.campaign?.router;
    return router && (() => router.go(route));
  }

  #rescale(step: number): void {
    const { scale } = this.#desk.preferences;
    const place = SCALES.findIndex((offered) => offered >= scale);
    void this.#desk.prefer({ scale: SCALES[place + step] ?? scale });
  }

  async #takeBack(): Promise<void> {
    if (await this.#desk.act({ type: 'take_back' }))
      this.#desk.news = 'Taken back from the display, phones and recap.';
  }

  async #undo(): Promise<void> {
    // An action that is still being saved would change which step is undone.
    await this.#desk.settled();
    const step = this.#desk.campaign?.undo;
    if (step?.witnessed) this.#screen.dialog = 'undo';
    else if (step) await this.#desk.act({ type: 'undo' });
  }

  async #importFolder(): Promise<void> {
    const paths = await this.#backend.chooseFiles({ type: 'folder' });
    this.#screen.campaign?.imports.preview(paths);
  }

  async #openFile(): Promise<void> {
    const [path] = await this.#backend.chooseFiles({ type: 'campaign' });
    if (path) await this.#desk.manage({ type: 'open', path });
  }
}

export const [useCommands, provideCommands] = createContext<Commands>();
