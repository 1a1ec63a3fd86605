export type { NoteText } from '../protocol';
