// The only file that knows that a window is Tauri's.
import { Channel, convertFileSrc, invoke } from '@tauri-apps/api/core';
import { backendOver } from '.';

export const backend = backendOver({
  invoke,
  watch: (command, receive) => invoke(command, { channel: new Channel(receive) }),
  pictures: convertFileSrc('', 'picture'),
});
