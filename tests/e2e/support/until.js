import { setTimeout as sleep } from 'node:timers/promises';

/** Tries `attempt` until it stops throwing. The limit only keeps a failure from hanging. */
export async function until(attempt) {
  const limit = Date.now() + 45_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > limit) throw error;
      await sleep(40);
    }
  }
}
