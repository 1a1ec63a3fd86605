// Asking for a seat with the joining code, and waiting for the GM's answer.
import type { JoinAs, JoinState, Refusal } from '$ui/protocol';
import { fetchJson } from '$ui/lib/browser/fetchJson';

const ASK_EVERY = 500;
const NO_REPLY = 'The GM’s laptop did not answer. Check that you are on its wifi.';
/** The request survives a reload of this tab, and the seat outlasts the tab. */
const [TICKET, SEAT] = ['obverse ticket', 'obverse seat'];

/** Null if there was no answer. */
async function call<Body>(path: string, token: string, init?: RequestInit): Promise<Body | null> {
  return (await fetchJson<Body>(path, token, init))?.body ?? null;
}

const pause = (): Promise<void> => new Promise((wake) => setTimeout(wake, ASK_EVERY));

async function withdraw(ticket: string): Promise<void> {
  while (!(await fetchJson('/joining', ticket, { method: 'DELETE' }))) await pause();
}

/** A browser that blocks storage throws, and then simply remembers nothing. */
function withStorage<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

type Reply = JoinState | { error: Refusal };

export class Joining {
  /** It is null until the first answer, and whenever the code is not accepted. */
  now = $state.raw<JoinState | null>(null);
  trouble = $state('');
  busy = $state(true);
  /** The seat that this browser was given earlier, if its link still works. */
  earlier = $state.raw<{ link: string; name?: string } | null>(null);

  readonly code = location.pathname.replaceAll('/', '').replace(/^join$/, '');
  /** The request that is being waited on. */
  #ticket: string | null = null;

  constructor() {
    const ticket = withStorage(() => sessionStorage.getItem(TICKET));
    void this.#findEarlierSeat().then(() => (ticket ? this.#wait(ticket) : this.listNames()));
  }

  listNames = async (): Promise<void> => {
    this.busy = true;
    this.now = this.code ? this.#take(await call<Reply>(`/join/${this.code}`, '')) : null;
    this.busy = false;
  };

  async askAs(who: JoinAs): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const request = { method: 'POST', body: JSON.stringify(who) };
    const now = this.#take(await call<Reply>(`/join/${this.code}`, '', request));
    this.busy = false;
    if (now?.state !== 'waiting') return;
    this.now = now;
    await this.#wait(now.ticket);
  }

  /** Stops waiting at once, and takes the request off the GM's screen as soon as the wifi allows. */
  cancel = async (): Promise<void> => {
    const ticket = this.#ticket;
    if (!ticket) return;
    this.#setTicket(null);
    [this.now, this.busy, this.trouble] = [null, true, ''];
    void withdraw(ticket);
    await this.listNames();
  };

  #setTicket(ticket: string | null): void {
    this.#ticket = ticket;
    withStorage(() =>
      ticket ? sessionStorage.setItem(TICKET, ticket) : sessionStorage.removeItem(TICKET),
    );
  }

  async #wait(ticket: string): Promise<void> {
    this.#setTicket(ticket);
    let reply: Reply | null;
    for (;;) {
      reply = await call<Reply>('/joining', ticket);
      if (this.#ticket !== ticket) return;
      this.trouble = reply ? '' : NO_REPLY;
      if (reply && 'state' in reply) [this.now, this.busy] = [reply, false];
      if (reply && isOver(reply)) break;
      await pause();
    }
    this.#setTicket(null);
    if ('error' in reply) return this.listNames();
    if (reply.state !== 'seated') return;
    const { link } = reply;
    withStorage(() => localStorage.setItem(SEAT, link));
    location.replace(link);
  }

  async #findEarlierSeat(): Promise<void> {
    const link = withStorage(() => localStorage.getItem(SEAT));
    if (!link) return;
    type Seen = { view?: { you?: { label: string } } };
    const view = (await call<Seen>('/view', link.split('#')[1] ?? ''))?.view;
    if (view) this.earlier = { link, name: view.you?.label };
  }

  #take(reply: Reply | null): JoinState | null {
    this.trouble = reply ? ('error' in reply ? reply.error.message : '') : NO_REPLY;
    return reply && 'state' in reply ? reply : null;
  }
}

const isOver = (reply: Reply): boolean => 'error' in reply || reply.state !== 'waiting';
