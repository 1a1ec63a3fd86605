export type { NoteEdit } from '../protocol';
