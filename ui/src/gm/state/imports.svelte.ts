import type { Id, Source } from '$ui/protocol';
import type { Desk } from './desk.svelte';

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

/** Files on their way into the open campaign. */
export class Imports {
  /** What the import dialog is previewing. Null while that dialog is closed. */
  sources = $state.raw<Source[] | null>(null);
  /** Called once the previewed sources have been imported. */
  onImported: (() => void) | null = null;
  /** The open note. Pictures that are dropped on the window go into it. */
  note: Id | null = null;
  /** While that note is being written, puts dropped pictures at its caret instead of its end. */
  insertPictures: ((paths: string[]) => void) | null = null;

  #desk: Desk;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  preview(paths: string[]): void {
    if (paths.length === 0) return;
    this.sources = paths.map((file) => ({ file }));
    this.onImported = null;
  }

  /** Imports what is being previewed. */
  async accept(): Promise<void> {
    const { sources, onImported } = this;
    this.sources = null;
    if (sources && (await this.#desk.fileRequest({ type: 'import', sources }))) onImported?.();
  }

  /** Takes files that were dropped on the window. */
  drop(paths: string[]): void {
    const arePictures = paths.every((path) => PICTURE.test(path));
    if (arePictures && this.insertPictures) this.insertPictures(paths);
    else if (arePictures && this.note)
      void this.#desk.fileRequest({ type: 'add_pictures', note: this.note, paths });
    else this.preview(paths);
  }
}
