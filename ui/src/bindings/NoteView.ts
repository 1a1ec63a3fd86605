export type { NoteView } from '../protocol';
