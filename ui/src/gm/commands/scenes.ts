import type { GmView, PreparedScene } from '$ui/protocol';

/** The first scene that has not been started, counting on from the one that is running. */
export function nextScene({ scenes, running_scene }: GmView): PreparedScene | undefined {
  const after = scenes.findIndex(({ id }) => id === running_scene) + 1;
  return [...scenes.slice(after), ...scenes].find(({ started }) => !started);
}

/** What starting a scene shows the table. */
export const startShows = ({ parts }: PreparedScene): string =>
  `Shows its title${parts.some(({ reveal }) => reveal !== 'hidden') ? ' and public parts' : ''}`;
