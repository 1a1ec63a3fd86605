import type { Id, Source } from '$ui/protocol';
import type { Desk } from './desk.svelte';

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

function pathOf(source: Source): string | null {
  if ('file' in source) return source.file;
  if ('note' in source) return source.note;
  return 'table' in source ? source.table : null;
}

/** Files and folders on their way into the open campaign. */
export class Imports {
  /** What the import dialog is previewing. Null while that dialog is closed. */
  sources = $state.raw<Source[] | null>(null);
  /** Counts previews, so that one starts afresh when files are dropped on another. */
  opened = $state(0);
  /** The open note. Pictures that are dropped on the window go into it. */
  note: Id | null = null;
  /** While that note is being written, puts dropped pictures at its caret instead of its end. */
  insertPictures: ((paths: string[]) => void) | null = null;

  #desk: Desk;
  /** The keys of the offered clocks that are ticked, by their folder's place among the sources. */
  #ticked = $state.raw<Partial<Record<number, string[]>>>({});
  #onImported?: () => void;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** Previews files or folders. */
  preview(paths: string[]): void {
    if (paths.length > 0) this.open(paths.map((file) => ({ file })));
  }

  open(sources: Source[], onImported?: () => void): void {
    this.sources = sources;
    this.opened++;
    this.#ticked = {};
    this.#onImported = onImported;
  }

  /** Settles a file that could be either a note or a table of clocks. */
  readAs(place: number, asTable: boolean): void {
    this.sources &&= this.sources.map((source, at) => {
      const path = at === place && pathOf(source);
      return !path ? source : asTable ? { table: path } : { note: path };
    });
  }

  ticked(place: number): string[] {
    return this.#ticked[place] ?? [];
  }

  tick(place: number, keys: string[]): void {
    this.#ticked = { ...this.#ticked, [place]: keys };
  }

  /** Imports what is being previewed. */
  async accept(): Promise<void> {
    const onImported = this.#onImported;
    const sources = this.sources?.map((source, place) => {
      const [path, clocks] = [pathOf(source), this.#ticked[place]];
      return path && clocks ? { folder: { path, clocks } } : source;
    });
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
