// The only file that knows that a window is Tauri's.
import { Channel, convertFileSrc, invoke } from '@tauri-apps/api/core';
import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import { backendOver } from '.';

export const backend = backendOver({
  invoke,
  watch: (command, receive) => invoke(command, { channel: new Channel(receive) }),
  watchView<T>(command: string, receive: (latest: T) => void): Promise<void> {
    let view: T | null = null;
    const channel = new Channel<JSONPatchDocument>((patch) =>
      receive((view = immutableJSONPatch<T>(view, patch))),
    );
    return invoke(command, { channel, patches: true });
  },
  pictures: convertFileSrc('', 'picture'),
});
