import type { Id } from '$ui/bindings/Id';
import type { Source } from '$ui/bindings/Source';
import { desk } from './desk.svelte';
import { leaveField } from '$ui/lib/browser/focus';

class Imports {
  /** What is being previewed. */
  sources = $state.raw<Source[] | null>(null);
  /** The note that is open, and so takes any pictures that are dropped. */
  note: Id | null = null;

  offer(paths: string[]): void {
    if (paths.length > 0) this.sources = paths.map((file) => ({ file }));
  }

  drop(paths: string[]): void {
    const [path] = paths;
    if (!path || (!desk.campaign && desk.view?.screen !== 'library')) return;
    // A field that is being typed in would write its own text back over a new picture.
    leaveField();
    if (!desk.campaign || /\.obverse$/i.test(path)) void desk.manage({ type: 'open', path });
    else if (this.note && paths.every((path) => /\.(png|jpe?g|gif|webp)$/i.test(path)))
      void desk.fileRequest({ type: 'add_pictures', note: this.note, paths });
    else this.offer(paths);
  }
}

export const imports = new Imports();
