import { backend } from '$backend';
import { asRefusal } from '$ui/lib/backend';
import type { Action } from '$ui/bindings/Action';
import type { DeskView } from '$ui/bindings/DeskView';
import type { DisplayState } from '$ui/bindings/DisplayState';
import type { DisplayView } from '$ui/bindings/DisplayView';
import type { GmView } from '$ui/bindings/GmView';
import type { Preferences } from '$ui/bindings/Preferences';
import type { Setting } from '$ui/bindings/Setting';
import type { Errand } from '$ui/bindings/Errand';
import type { LibraryRequest } from '$ui/bindings/LibraryRequest';
import type { Refusal } from '$ui/bindings/Refusal';
import { tick } from 'svelte';
import { leaveField } from '$ui/lib/browser/focus';

/** The latest that Rust has sent to the GM's window, and the way to ask for more. */
class Desk {
  view = $state.raw<DeskView | null>(null);
  display = $state.raw<DisplayView>({
    state: 'closed',
    size: null,
    monitors: [],
    chosen: null,
    mirrored: false,
  });
  preferences = $state.raw<Preferences>({
    theme: 'dark',
    scale: 100,
    look: { theme: 'dark', margin: 0, sound: false },
    projector: null,
    window: null,
  });
  refusal = $state.raw<Refusal | null>(null);
  inFlight = $state(0);
  /** Counts accepted requests, some of which change only what views leave out. */
  done = $state(0);
  /** What came of the last request, where the screen would not otherwise show it. */
  news = $state<string | null>(null);

  #revision = -1;
  #arrived = (): void => {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    void backend.watchPreferences((latest) => (this.preferences = latest));
    void backend.watchDisplay((state) => (this.display = state));
    void backend.watchDesk(({ revision, desk }) => {
      this.view = desk;
      this.#revision = revision;
      this.#arrived();
    });
  }

  /** The open campaign, while the screen is the GM's own. */
  get campaign(): GmView | null {
    return this.view?.screen === 'campaign' ? this.view.view : null;
  }

  /** Why the open campaign is not being saved. */
  get failure(): string | null {
    return this.view?.screen === 'campaign' ? this.view.failure : null;
  }

  /** Resolves true once the action is saved and drawn, and false if it was refused. */
  act = (action: Action, typing?: string): Promise<boolean> =>
    this.#send(() => backend.act(action, typing));

  manage = (request: LibraryRequest): Promise<boolean> => this.#send(() => backend.manage(request));

  fileRequest = (request: Errand): Promise<boolean> =>
    this.#send(() => backend.runFileRequest(request));

  setTableMode = (on: boolean): Promise<boolean> => {
    leaveField();
    return this.#send(() => backend.setTableMode(on));
  };

  quit = async (): Promise<void> => {
    leaveField();
    await this.settled();
    await backend.quit();
  };

  setDisplay = (state?: DisplayState, monitor?: string): Promise<unknown> =>
    backend.setDisplay(state, monitor).catch(this.#report);

  prefer = (setting: Setting): Promise<unknown> => backend.prefer(setting).catch(this.#report);

  #report = (error: unknown): Refusal => (this.refusal = asRefusal(error));

  /** Resolves when everything asked so far has been answered. */
  settled = (): Promise<unknown> => this.#queue;

  /** One at a time, so that actions are applied in the order they were made. */
  #send(request: () => Promise<number>): Promise<boolean> {
    this.inFlight++;
    const sent = this.#queue.then(async () => {
      try {
        const revision = await request();
        while (this.#revision < revision) await new Promise<void>((wake) => (this.#arrived = wake));
        this.refusal = this.news = null;
        this.done++;
        await tick();
        return true;
      } catch (error) {
        this.refusal = asRefusal(error);
        return false;
      } finally {
        this.inFlight--;
      }
    });
    this.#queue = sent;
    return sent;
  }
}

export const desk = new Desk();
