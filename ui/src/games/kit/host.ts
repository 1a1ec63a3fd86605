import type { Action } from '$ui/bindings/Action';
import type { GameKind } from '$ui/bindings/GameKind';
import type { Id } from '$ui/bindings/Id';
import { newId } from '$ui/lib/ids';
import { desk } from '$ui/gm/state/desk.svelte';
import { goToGame } from '$ui/gm/state/router.svelte';

/** Makes a game with a new id, and goes to it. */
export async function setUp(kind: GameKind, action: (id: Id) => Action): Promise<void> {
  const id = newId();
  if (await desk.act(action(id))) goToGame({ kind, id });
}
