// The notes as a tree of folders, and that tree as the rows of a list.
import type { NoteView } from '$ui/protocol';

export interface Folder {
  path: string;
  name: string;
  folders: Folder[];
  notes: NoteView[];
  /** How many notes are in it, however deep. */
  count: number;
}

export type Row = { key: string; depth: number } & ({ note: NoteView } | { folder: Folder });

const collator = new Intl.Collator(undefined, { numeric: true });

/** "Session 2" comes before "Session 10". The C locale would put every capital first. */
export const byName = (one: string, other: string): number =>
  collator.compare(one.toLowerCase(), other.toLowerCase());

export const parentOf = (path: string): string => path.split('/').slice(0, -1).join('/');
export const nameOf = (path: string): string => path.split('/').at(-1) ?? '';
export const pathIn = (parent: string, name: string): string =>
  parent ? `${parent}/${name}` : name;

/** A folder's path, and those of the folders that it is in. */
export const pathsTo = (path = ''): string[] => (path ? [...pathsTo(parentOf(path)), path] : []);

export function treeOf(notes: NoteView[]): Folder {
  const empty = (path: string): Folder => ({
    path,
    name: nameOf(path),
    folders: [],
    notes: [],
    count: 0,
  });
  const root = empty('');
  const folders = new Map<string, Folder>();
  for (const note of notes.toSorted((one, other) => byName(one.title, other.title))) {
    let folder = root;
    for (const path of pathsTo(note.folder)) {
      const inner = folders.get(path) ?? empty(path);
      if (inner.count++ === 0) folder.folders.push(inner);
      folders.set(path, (folder = inner));
    }
    folder.notes.push(note);
  }
  for (const folder of [root, ...folders.values()])
    folder.folders.sort((one, other) => byName(one.name, other.name));
  return root;
}

export function rowsOf(parent: Folder, isOpen: (path: string) => boolean, depth = 0): Row[] {
  return [
    ...parent.folders.flatMap((folder) => [
      { key: `folder ${folder.path}`, depth, folder },
      ...(isOpen(folder.path) ? rowsOf(folder, isOpen, depth + 1) : []),
    ]),
    ...parent.notes.map((note) => ({ key: `note ${note.id}`, depth, note })),
  ];
}

/** What a row that takes a dropped note has as its `data-drop`. Scenes have numbers there. */
export const dropInto = (path = ''): string => `/${path}`;
export const droppedInto = (target: string): string | null =>
  target.startsWith('/') ? target.slice(1) : null;
