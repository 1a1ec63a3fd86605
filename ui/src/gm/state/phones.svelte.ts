import { backend } from '$backend';
import { asRefusal } from '$ui/lib/backend';
import type { Attendance } from '$ui/bindings/Attendance';
import type { Id } from '$ui/bindings/Id';
import type { PhonesRequest } from '$ui/bindings/PhonesRequest';
import type { PhonesView } from '$ui/bindings/PhonesView';
import { desk } from './desk.svelte';

class Phones {
  view = $state.raw<PhonesView>({ listening: null, seats: [], trouble: null });

  constructor() {
    void backend.watchPhones((latest) => (this.view = latest));
  }

  /** With no player, for the display's link. */
  of = (player: Id | null): Attendance | undefined =>
    this.view.seats.find((seat) => seat.player === player);

  async ask(request: PhonesRequest): Promise<void> {
    desk.refusal = await backend.askPhones(request).then(() => null, asRefusal);
  }
}

export const phones = new Phones();
