import type { Id } from '$ui/protocol';
import { SvelteMap } from 'svelte/reactivity';
import { asRefusal, type Backend } from '$ui/lib/backend';
import { inPlay } from './clockLists';
import type { Desk } from './desk.svelte';

export interface RolledMove {
  id: Id;
  why: string;
  /** What the rule gave, and what the GM has made of that. */
  rolled: number;
  by: number;
  /** The rule that was rolled, as JSON. */
  rule: string;
}

/** The faction turns that have been rolled and not yet taken. */
export class FactionTurns {
  readonly rolled = new SvelteMap<string, RolledMove[]>();
  /** The group whose turn is on the screen, and whether it was rolled at an earlier opening. */
  open = $state.raw<{ group: string; earlier: boolean } | null>(null);

  #backend: Backend;
  #desk: Desk;
  #busy = false;

  constructor(backend: Backend, desk: Desk) {
    this.#backend = backend;
    this.#desk = desk;
  }

  /** Shows a group's turn. A clock keeps its earlier result unless its rule has changed. */
  show = (group: string): Promise<void> => this.#roll(group, this.rolled.get(group) ?? []);

  rollAgain = (group: string): Promise<void> => this.#roll(group, []);

  adjust(group: string, id: Id, step: number): void {
    const adjusted = (move: RolledMove): RolledMove =>
      move.id === id ? { ...move, by: move.by + step } : move;
    this.rolled.set(group, this.rolled.get(group)?.map(adjusted) ?? []);
  }

  async take(group: string): Promise<void> {
    const moves = this.rolled.get(group)?.map(({ id, by }) => ({ id, by }));
    if (this.#busy || !moves) return;
    this.#busy = true;
    if (await this.#desk.act({ type: 'take_turn', group, moves })) {
      this.open = null;
      this.rolled.delete(group);
    }
    this.#busy = false;
  }

  async #roll(group: string, earlier: RolledMove[]): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    // A rule that was just typed must be saved before it is rolled.
    await this.#desk.settled();
    const answer = await this.#backend.lookUp({ type: 'faction_turn', group }).catch(asRefusal);
    this.#busy = false;
    const view = this.#desk.campaign;
    if (!view) return;
    if ('code' in answer) this.#desk.refusal = answer;
    else if (answer.type === 'faction_turn') {
      const clocks = inPlay(view);
      const moves = answer.moves.map(({ id, by, why }) => {
        const rule = JSON.stringify(clocks.find((clock) => clock.id === id)?.rule ?? null);
        const kept = earlier.find((move) => move.id === id && move.rule === rule);
        return kept ?? { id, why, rolled: by, by, rule };
      });
      this.rolled.set(group, moves);
      this.open = { group, earlier: moves.some((move) => earlier.includes(move)) };
    }
  }
}
