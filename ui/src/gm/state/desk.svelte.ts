import { asRefusal, type Backend } from '$ui/lib/backend';
import type {
  Action,
  DeskView,
  DisplayState,
  DisplayView,
  FileRequest,
  GmView,
  LibraryRequest,
  Preferences,
  Published,
  Refusal,
  Setting,
} from '$ui/protocol';
import { createContext, tick } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { leaveField } from '$ui/lib/browser/focus';
import { SteadyPress } from '$ui/lib/browser/steadyPress';
import { Drafts, type Reason } from '$ui/lib/contexts/drafts.svelte';
import { stepsOf } from '$ui/games/kit/steps';
import { screenKey } from './screenKey';

/** The GM's window's link to Rust: the latest views, and a queue of requests. */
export class Desk {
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
  /** Why the last request was refused. */
  refusal = $state.raw<Refusal | null>(null);
  /** How many requests have not been answered yet. */
  inFlight = $state(0);
  /** Counts accepted requests. Queries watch it, since a request need not change the view. */
  accepted = $state(0);
  /** A message that the last request worked, for one that changes nothing on the screen. */
  news = $state<string | null>(null);

  /** The file requests that are under way. */
  readonly fileWork = new SvelteMap<string, { request: FileRequest; done: Promise<boolean> }>();

  readonly press = new SteadyPress();

  #backend: Backend;
  #revision = -1;
  #lastRefusal: Reason = { message: '' };
  /** Each screen's unsaved text, which is still there when the GM comes back to that screen. */
  #drafts: Partial<Record<string, Drafts>> = {};
  #rescuing = false;
  #awaitingView: (() => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend) {
    this.#backend = backend;
    void backend.watchPreferences((latest) => (this.preferences = latest));
    void backend.watchDisplay((state) => (this.display = state));
    void backend.watchDesk((published) => this.press.whenUp(() => this.#receive(published)));
  }

  #receive({ revision, desk }: Published): void {
    // A notice can quote a secret, so it must not stay up when someone else gets the screen.
    const tableHasScreen = desk.screen === 'passed' || desk.screen === 'table_mode';
    if (tableHasScreen && screenKey(desk) !== screenKey(this.view)) this.refusal = this.news = null;
    if (desk.screen === 'campaign') {
      if (stepsOf(desk.view) !== stepsOf(this.campaign)) this.drafts.saveAll();
      if (this.#rescuing && this.failure && !desk.failure) this.#carryDraftsTo(desk);
    }
    this.view = desk;
    this.#revision = revision;
    for (const wake of this.#awaitingView.splice(0)) wake();
  }

  /** A rescued campaign has another path, and so another screen, but the same unsaved text. */
  #carryDraftsTo(copy: DeskView): void {
    const { drafts } = this;
    this.#drafts[screenKey(this.view)] = undefined;
    this.#drafts[screenKey(copy)] = drafts;
    drafts.saveAgain();
  }

  /** The unsaved text of the present screen. */
  get drafts(): Drafts {
    return (this.#drafts[screenKey(this.view)] ??= new Drafts(() => {
      if (this.refusal === this.#lastRefusal) this.refusal = null;
      return this.#lastRefusal;
    }));
  }

  /** The open campaign, or null if there is none or the GM does not have the screen. */
  get campaign(): GmView | null {
    return this.view?.screen === 'campaign' ? this.view.view : null;
  }

  /** Why the open campaign is not being saved. */
  get failure(): string | null {
    return this.view?.screen === 'campaign' ? this.view.failure : null;
  }

  /** Resolves true once the action is saved and drawn, and false if it was refused. */
  act = (action: Action, typing?: string, step?: Promise<string>): Promise<boolean> =>
    this.#send(async () => this.#backend.act(action, typing, await step));

  manage = (request: LibraryRequest): Promise<boolean> =>
    this.#sendAfterTyping(() => this.#backend.manage(request));

  /** It follows what was asked before it, but nothing waits for it: play goes on meanwhile. */
  fileRequest = async (request: FileRequest): Promise<boolean> => {
    const key = JSON.stringify(request);
    // The same request, while the first is under way, is an impatient second press.
    if (this.fileWork.has(key)) return false;
    this.drafts.saveAll();
    const sentFrom = screenKey(this.view);
    const done = this.#queue.then(() =>
      this.#answer(() => this.#backend.runFileRequest(request), sentFrom),
    );
    this.fileWork.set(key, { request, done });
    return done.finally(() => this.fileWork.delete(key));
  };

  /** Carries on in a copy at `path`, and saves there the text that the failed file refused. */
  rescue = async (path: string): Promise<void> => {
    this.#rescuing = true;
    await this.#sendAfterTyping(() => this.#backend.runFileRequest({ type: 'rescue', path }));
    this.#rescuing = false;
  };

  setTableMode = (on: boolean): Promise<boolean> =>
    this.#sendAfterTyping(() => this.#backend.setTableMode(on));

  quit = async (): Promise<void> => {
    leaveField();
    this.drafts.saveAll();
    await Promise.all([this.settled(), ...[...this.fileWork.values()].map(({ done }) => done)]);
    await this.#backend.quit();
  };

  setDisplay = (state?: DisplayState, monitor?: string): Promise<unknown> =>
    this.#backend.setDisplay(state, monitor).catch(this.#report);

  prefer = (setting: Setting): Promise<unknown> =>
    this.#backend.prefer(setting).catch(this.#report);

  openLink = (url: string): Promise<unknown> => this.#backend.openLink(url).catch(this.#report);

  #report = (error: unknown): Refusal => (this.refusal = asRefusal(error));

  /** Resolves when everything asked so far has been answered. */
  settled = (): Promise<unknown> => this.#queue;

  /** For a request that may close the campaign, or copy it. */
  #sendAfterTyping(request: () => Promise<number>): Promise<boolean> {
    this.drafts.saveAll();
    return this.#send(request);
  }

  /** Sends requests one at a time, so that actions are applied in the order they were made. */
  #send(request: () => Promise<number>): Promise<boolean> {
    this.inFlight++;
    const sentFrom = screenKey(this.view);
    const sent = this.#queue
      .then(() => this.#answer(request, sentFrom))
      .finally(() => this.inFlight--);
    this.#queue = sent;
    return sent;
  }

  /** Sends a request, and waits until its result is drawn or its refusal is told. */
  async #answer(request: () => Promise<number>, sentFrom: string): Promise<boolean> {
    try {
      const revision = await request();
      while (this.#revision < revision)
        await new Promise<void>((wake) => this.#awaitingView.push(wake));
      this.refusal = this.news = null;
      this.accepted++;
      await tick();
      return true;
    } catch (error) {
      const refusal = (this.#lastRefusal = asRefusal(error));
      // The table may have been given the screen since, and a refusal can quote a secret.
      const mayBeTold =
        this.campaign || this.view?.screen === 'library' || sentFrom === screenKey(this.view);
      if (mayBeTold && refusal.code !== 'cancelled') this.refusal = refusal;
      return false;
    }
  }
}

export const [useDesk, provideDesk] = createContext<Desk>();
