// How a seated phone reaches the table.
import type { Action, Answer, Frame, Query, Refusal } from '$ui/protocol';
import { stepsOf } from '$ui/games/kit/steps';
import { fetchJson, REPLY_TIMEOUT } from '$ui/lib/browser/fetchJson';
import { SteadyPress } from '$ui/lib/browser/steadyPress';
import { Drafts, type Reason } from '$ui/lib/contexts/drafts.svelte';
import { newId } from '$ui/lib/ids';
import { createContext, tick } from 'svelte';

interface Reply {
  answer?: Answer;
  error?: Refusal;
}

const RETRY_DELAY = 300;
/** Retries stop after this long, so that the player is told. */
const RETRY_LIMIT = 10_000;
const NO_REPLY = {
  message: 'The GM’s laptop did not answer. Check whether that went through before trying again.',
};

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

export class Connection {
  frame = $state.raw<Frame | null>(null);
  state = $state<'connecting' | 'open' | 'lost' | 'refused'>('connecting');
  refusal = $state.raw<Reason | null>(null);
  inFlight = $state(0);
  /** A picture's address is this, then its id. */
  pictures = $state('');

  readonly drafts = new Drafts(() => {
    const reason = this.refusal ?? NO_REPLY;
    this.refusal = null;
    return reason;
  });

  #press = new SteadyPress();
  #token = /^#(\w*)/.exec(location.hash)?.[1] ?? '';
  #tag: string | null = null;
  #poll = new AbortController();
  #wake = (): void => {};
  #waiting: (() => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    // Someone has typed the joining address without its code.
    if (!this.#token) location.replace('/join');
    addEventListener('hashchange', () => location.reload());
    // After a screen lock a connection can look alive when it is not.
    document.addEventListener('visibilitychange', () => void this.#refresh());
    addEventListener('online', () => void this.#refresh());
    void this.#listen();
  }

  /** Resolves true once the action is saved and drawn, and false if it was refused. */
  act = (action: Action, typing?: string, step?: Promise<string>): Promise<boolean> => {
    this.inFlight++;
    const until = Date.now() + RETRY_LIMIT;
    const sent = this.#queue.then(async () => {
      const reply = await this.#send(
        { do: action, typing, step: await step, request: newId() },
        until,
      );
      if (reply) await Promise.race([this.#refresh(), sleep(REPLY_TIMEOUT)]);
      this.refusal = reply ? (reply.error ?? null) : NO_REPLY;
      await tick();
      this.inFlight--;
      return !!reply && !reply.error;
    });
    return (this.#queue = sent);
  };

  ask = async (query: Query): Promise<Answer | undefined> =>
    (await this.#send({ ask: query }, Date.now() + RETRY_LIMIT))?.answer;

  /** Sends and retries. Every try has the same `request` id, so the server acts at most once. */
  async #send(request: object, until: number): Promise<Reply | null> {
    const body = JSON.stringify(request);
    while (Date.now() < until) {
      const got = await fetchJson<Reply>('/play', this.#token, { method: 'POST', body });
      if (got?.body && got.status !== 429) return got.body;
      await sleep(RETRY_DELAY);
    }
    return null;
  }

  /** Resolves once the view is no older than this call. */
  #refresh(): Promise<void> {
    const fresh = new Promise<void>((done) => this.#waiting.push(done));
    this.#poll.abort();
    this.#wake();
    return fresh;
  }

  async #listen(): Promise<never> {
    for (;;) {
      // A hidden tab stops polling until it is shown again or needs the result of a move.
      if (document.hidden && (this.#waiting.length === 0 || this.state !== 'open'))
        await new Promise<void>((wake) => (this.#wake = wake));
      const waiting = this.#waiting.length;
      const knownTag = this.state === 'open' && waiting === 0 && this.#tag;
      const headers: HeadersInit = knownTag ? { 'If-None-Match': knownTag } : {};
      this.#poll = new AbortController();
      const got = await fetchJson<Frame>('/view', this.#token, { headers }, this.#poll);
      if (got?.status === 200 && got.body) {
        this.pictures = got.body.pictures;
        if (got.tag !== this.#tag) await this.#show(got.body);
        [this.state, this.#tag] = ['open', got.tag];
        for (const done of this.#waiting.splice(0, waiting)) done();
      } else if (got?.status === 401) {
        // Polling goes on, since undo may bring a removed player back.
        [this.state, this.frame, this.#tag] = ['refused', null, null];
        await sleep(REPLY_TIMEOUT);
      } else if (got?.status !== 304 && this.#waiting.length === waiting) {
        if (got?.status !== 429 && this.state !== 'refused') this.state = 'lost';
        await sleep(RETRY_DELAY);
      }
    }
  }

  async #show(frame: Frame): Promise<void> {
    await new Promise<void>((up) => this.#press.whenUp(up));
    const [was, now] = [this.frame?.view, frame.view];
    if (stepsOf(was) !== stepsOf(now)) {
      this.drafts.saveAll();
      // A refusal is about the step that it was made at.
      if (this.inFlight === 0) this.refusal = null;
    }
    this.frame = frame;
  }
}

export const [useConnection, provideConnection] = createContext<Connection>();
