import type { Attendance, Id, PhonesRequest, PhonesView } from '$ui/protocol';
import { asRefusal, type Backend } from '$ui/lib/backend';
import { createContext } from 'svelte';
import type { Desk } from './desk.svelte';

/** Whether the phones' server is on, and who is connected to it. */
export class Phones {
  view = $state.raw<PhonesView>({ listening: null, seats: [], trouble: null });

  #backend: Backend;
  #desk: Desk;

  constructor(backend: Backend, desk: Desk) {
    this.#backend = backend;
    this.#desk = desk;
    void backend.watchPhones((latest) => desk.press.whenUp(() => (this.view = latest)));
  }

  /** A player's connection, if they have joined. Null asks for the browser display's. */
  of = (player: Id | null): Attendance | undefined =>
    this.view.seats.find((seat) => seat.player === player);

  /** Resolves false if it was refused. */
  async ask(request: PhonesRequest): Promise<boolean> {
    this.#desk.refusal = await this.#backend.askPhones(request).then(() => null, asRefusal);
    return !this.#desk.refusal;
  }
}

export const [usePhones, providePhones] = createContext<Phones>();
